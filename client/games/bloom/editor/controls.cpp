#include "client/games/bloom/editor/controls.hpp"

#include "client/games/bloom/editor/board_picture.hpp"

namespace chalkade::bloom::editor {
namespace {

using namespace ui;

constexpr float cell_gap = 6;
/// What the panel's frame and its scroll bar take.
constexpr float panel_margins = 32;

float body_size(const Bench& bench) {
    return Plan(bench.stage).roomy ? 18 : capped(bench, 17, 1.6F);
}

Painter wash_when_off(float radius) {
    return [radius](Canvas& canvas, const WidgetState& state) {
        if (!state.enabled) {
            canvas.box(state.rect, radius, palette::paper.faded(0.62F));
        }
    };
}

void draw_chosen_mark(Canvas& canvas, const WidgetState& state) {
    const Vec2 at = state.rect.at({1, 0}) + Vec2{-8, 8};
    const float radius = 10 * std::max(0.0F, state.check);
    if (radius > 1) {
        canvas.circle(at, radius, palette::outline);
        draw_symbol(canvas, Symbol::tick, Rect::around(at, Vec2{1.3F, 1.3F} * radius), white);
    }
}

Widget cell(const Bench& bench, Role role, Option option) {
    Widget widget = pressable(std::move(option.id), option.name, std::move(option.on_press));
    widget.role = role;
    if (role != Role::button) {
        widget.checked = option.chosen;
    }
    if (!option.sprite.empty()) {
        widget.add(icon(option.sprite, option.detail.empty() ? 36 : 52));
    }
    const float size = option.sprite.empty() ? 18 : 15;
    widget.add(text(std::move(option.name), capped(bench, size, 1.6F), palette::outline).bold());
    if (!option.detail.empty()) {
        widget.value = option.detail;
        widget.add(text(std::move(option.detail), capped(bench, size, 1.6F), palette::soft_ink));
    }
    return std::move(widget)
        .align(Align::center)
        .justify(option.sprite.empty() ? Align::center : Align::start)
        .padding(6, 6)
        .on(slab(option.chosen ? palette::gold : white, 14, 4))
        .painted_over(draw_chosen_mark)
        .grow();
}

Widget step_button(Bench& bench, const Stepping& stepping, bool up) {
    std::optional<std::int32_t> next;
    for (const std::int32_t stop : stepping.stops) {
        if (up ? stop > stepping.value && !next : stop < stepping.value) {
            next = std::min(stop, stepping.most);
        }
    }
    const std::int32_t value = next.value_or(stepping.value);
    const auto step = [&bench, set = stepping.set, value] {
        bench.edit([&](Level& level) { set(level, value); });
    };
    return round_action(
               stepping.id + (up ? "-more" : "-less"),
               bench.tr(up ? "bloom_editor.more" : "bloom_editor.less", {{"what", stepping.label}}),
               icon(up ? Symbol::plus : Symbol::minus), step, white)
        .enabled(value != stepping.value);
}

} // namespace

Plan::Plan(const Stage& stage) {
    const Rect screen = stage.screen();
    wide = screen.width >= 640 && screen.width > 1.15F * screen.height;
    roomy = screen.width >= (wide ? 1000.0F : 700.0F) && screen.height >= 500;
    const float share = 0.3F + 0.08F * (stage.text_scale() - 1);
    panel_width =
        wide ? std::clamp(screen.width * share, 276.0F, 520.0F) : screen.width - 2 * margin;
}

float capped(const Bench& bench, float size, float most) {
    return size * std::min(1.0F, most / bench.stage.text_scale());
}

Widget words(const Bench& bench, std::string content, Color color) {
    return text(std::move(content), body_size(bench), color).text_align(TextAlign::left);
}

Widget caption(const Bench& bench, std::string content) {
    return heading(std::move(content), body_size(bench) + 2, palette::outline)
        .text_align(TextAlign::left);
}

Widget note(const Bench& bench, Widget picture, std::string content, Color color) {
    return row(std::move(picture), words(bench, std::move(content), color).grow()).gap(10);
}

Widget icon(std::string sprite, float side) {
    return image(std::move(sprite), {side, side});
}

Widget icon(Symbol symbol) {
    return ui::symbol(symbol, 24, palette::outline);
}

Widget warning_icon() {
    return Widget().size(28, 28).painted([](Canvas& canvas, const WidgetState& state) {
        draw_warning(canvas, state.rect.center(), 12);
    });
}

Widget action(const Bench& bench, std::string id, std::string label, Widget picture,
              Action on_press, Color fill) {
    Widget widget = pressable(std::move(id), label, std::move(on_press));
    widget.layout.flow = Flow::row;
    if (picture.paint) {
        widget.add(std::move(picture));
    }
    widget.add(text(std::move(label), capped(bench, 20, 1.4F), palette::outline).bold());
    return std::move(widget)
        .centered()
        .gap(8)
        .padding(12, 8)
        .on(slab(fill))
        .painted_over(wash_when_off(16));
}

Widget round_action(std::string id, std::string label, Widget picture, Action on_press,
                    Color fill) {
    Widget widget = pressable(std::move(id), std::move(label), std::move(on_press));
    widget.add(std::move(picture));
    return std::move(widget)
        .size(48, 52)
        .centered()
        .on(slab(fill, 24, 4))
        .painted_over(wash_when_off(24));
}

Widget options(const Bench& bench, Role role, std::vector<Option> all, float least) {
    return options_within(bench, role, std::move(all), least,
                          Plan(bench.stage).panel_width - panel_margins);
}

Widget options_within(const Bench& bench, Role role, std::vector<Option> all, float least,
                      float width) {
    const float each = least * std::min(bench.stage.text_scale(), 1.6F) + cell_gap;
    const auto fit = static_cast<std::size_t>(std::max(1.0F, (width + cell_gap) / each));
    const std::size_t lines = std::max<std::size_t>(1, (all.size() + fit - 1) / fit);
    const std::size_t across = (all.size() + lines - 1) / lines;
    Widget grid = column().gap(cell_gap);
    for (std::size_t first = 0; first < all.size(); first += across) {
        Widget line = row().gap(cell_gap).align(Align::stretch);
        for (std::size_t at = first; at < first + across; ++at) {
            line.add(at < all.size() ? cell(bench, role, std::move(all[at])) : spacer());
        }
        grid.add(std::move(line));
    }
    return grid;
}

Widget switch_for(Bench& bench, std::string id, std::string label, bool on,
                  const std::function<void(Level&, bool)>& set) {
    const auto change = [&bench, set](bool now) {
        bench.edit([&](Level& level) { set(level, now); });
    };
    return toggle(std::move(id), std::move(label), on, change)
        .font_size(body_size(bench))
        .ink(palette::outline);
}

Widget stepper(Bench& bench, const Stepping& stepping) {
    const float scale = std::min(bench.stage.text_scale(), 1.4F);
    Widget value = text(stepping.shown, capped(bench, 20, 1.4F), palette::outline)
                       .bold()
                       .width(68 * scale)
                       .named(stepping.id)
                       .described(Role::status, stepping.label + ": " + stepping.shown);
    return row(words(bench, stepping.label).grow(),
               row(step_button(bench, stepping, false), std::move(value),
                   step_button(bench, stepping, true))
                   .gap(2))
        .gap(4)
        .wrap()
        .justify(Align::center);
}

} // namespace chalkade::bloom::editor

#include "client/games/bloom/camp/trimmings.hpp"

#include <utility>

namespace chalkade::bloom::camp {
namespace {

ui::Widget counter(const Visit& visit, std::string id, std::string label, std::string sprite,
                   float shown) {
    const float nearest = std::round(shown);
    const float swell = 1 + 0.4F * std::abs(shown - nearest);
    return ui::row(ui::image(std::move(sprite), {30, 30}),
                   ui::text(std::to_string(static_cast<std::int64_t>(nearest)),
                            visit.capped(22, visit.small() ? 1 : 1.4F), palette::outline)
                       .bold()
                       .described(Role::none, ""))
        .gap(4)
        .padding(10, 2)
        .min_height(48)
        .on(slab(palette::paper, 24, 0))
        .named(std::move(id))
        .described(Role::status, std::move(label))
        .posed({.scale = {swell, swell}});
}

} // namespace

ui::Widget words(const Visit& visit, std::string content, Color color) {
    const float size = visit.small() ? 16 : 20;
    return ui::text(std::move(content), size, color).text_align(TextAlign::left);
}

ui::Widget caption(const Visit& visit, std::string content) {
    const float size = visit.capped(visit.small() ? 20 : 26, 1.7F);
    return ui::heading(std::move(content), size, palette::outline).text_align(TextAlign::left);
}

ui::Widget button(const Visit& visit, std::string id, std::string label, ui::Action on_press,
                  Color fill, ui::Symbol symbol) {
    return ui::button(std::move(id), std::move(label), std::move(on_press),
                      {fill, palette::outline}, symbol)
        .on(slab(fill, 20, 6))
        .padding(14, visit.small() ? 7 : 10)
        .font_size(visit.small() ? visit.capped(20, 1.25F) : visit.capped(24, 1.6F));
}

ui::Widget round_button(std::string id, ui::Symbol symbol, std::string label, ui::Action on_press) {
    return ui::symbol_button(std::move(id), symbol, std::move(label), std::move(on_press),
                             {palette::paper, palette::outline})
        .on(slab(palette::paper, 25))
        .size(50, 53);
}

ui::Widget note(const Visit& visit, std::string sprite, std::string content, Color color) {
    const float side = visit.small() ? 24 : 30;
    return ui::row(ui::image(std::move(sprite), {side, side}),
                   words(visit, std::move(content), color).bold().grow())
        .gap(8);
}

ui::Widget tile(const Visit& visit, std::string id, std::string name, bool chosen,
                ui::Action on_press, ui::Widget picture) {
    ui::Widget widget = ui::pressable(std::move(id), name, std::move(on_press));
    widget.role = Role::radio;
    widget.checked = chosen;
    widget.add(std::move(picture));
    widget.add(
        ui::text(std::move(name), visit.capped(visit.small() ? 15 : 17, 1.6F), palette::outline)
            .bold());
    return std::move(widget)
        .on(slab(chosen ? palette::gold : palette::parchment, 16, 4))
        .padding(4, 6)
        .align(ui::Align::center)
        .painted_over([chosen](Canvas& canvas, const ui::WidgetState& state) {
            if (chosen) {
                const Vec2 corner = state.rect.at({1, 0}) + Vec2{-12, 12};
                canvas.sprite_within("bloom/camp/tick", Rect::around(corner, {28, 28}));
            } else if (!state.enabled) {
                canvas.box(state.rect, 16, palette::paper.faded(0.6F));
            }
        });
}

ui::Widget grid(std::vector<ui::Widget> cells, float width, float least, float gap) {
    const auto fitting = static_cast<std::size_t>(std::max(1.0F, (width + gap) / (least + gap)));
    const std::size_t rows = std::max<std::size_t>(1, (cells.size() + fitting - 1) / fitting);
    const std::size_t columns = std::max<std::size_t>(1, (cells.size() + rows - 1) / rows);
    const float each = std::floor((width + gap) / static_cast<float>(columns) - gap);
    ui::Widget whole = ui::column().gap(gap);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (index % columns == 0) {
            whole.add(ui::row().gap(gap).align(ui::Align::stretch).justify(ui::Align::center));
        }
        whole.children.back().add(std::move(cells[index]).width(each));
    }
    return whole;
}

ui::Widget points_counter(const Visit& visit) {
    return counter(visit, "points",
                   visit.count("bloom_camp.points", visit.scene.camp.research_points),
                   "bloom/icons/research", visit.shown_points);
}

ui::Widget acorns_counter(const Visit& visit) {
    return counter(visit, "acorns", visit.count("bloom_camp.acorns", visit.scene.camp.acorns),
                   "bloom/icons/acorn", visit.shown_acorns);
}

ui::Widget banner(const Visit& visit, std::string title) {
    const bool narrow = visit.stage.screen().width < 520;
    ui::Widget widget = ui::heading(std::move(title), visit.capped(narrow ? 22 : 34, 1), white);
    widget.text->style.outline = palette::outline;
    widget.text->style.outline_width = narrow ? 2.5F : 3.5F;
    return std::move(widget).named("page-title").max_height(header_height - 12);
}

ui::Widget header(Visit& visit, std::string title, ui::Widget counter) {
    const Rect screen = visit.stage.screen();
    return ui::row(round_button("back", ui::Symbol::back, visit.tr("bloom_camp.to_map"),
                                [&visit] { visit.section = Section::map; })
                       .sounding("shell/cancel"),
                   banner(visit, std::move(title)).grow(), std::move(counter))
        .gap(6)
        .at({margin, 0, screen.width - margin - menu_corner, header_height});
}

Rect body_area(const Visit& visit, float widest) {
    const Rect screen = visit.stage.screen();
    const float width = std::min(screen.width, widest);
    return {(screen.width - width) / 2, header_height, width, screen.height - header_height};
}

ui::Widget scroller(Rect area, ui::Widget content) {
    return ui::column(std::move(content))
        .justify(ui::Align::center)
        .padding(scroller_margins / 2, margin)
        .scroll("list")
        .at(area);
}

ui::Widget sheet(std::string id, Rect area, ui::Widget body, ui::Widget footer) {
    ui::Surface paper = slab(palette::paper, 24, 6);
    paper.shadow = true;
    const float ends = area.height > 400 ? 14 : 7;
    ui::Widget panel = ui::column(ui::column(std::move(body)).padding(12, 3).scroll(id + "-body"),
                                  ui::column(std::move(footer)).padding(6, 0))
                           .gap(ends - 2)
                           .padding(sheet_margins / 2 - 12, ends)
                           .max_height(area.height)
                           .on(paper);
    return ui::column(std::move(panel).named(std::move(id)).pop_in())
        .justify(ui::Align::center)
        .at(area);
}

Spread spread_of(const Visit& visit, float picture_share) {
    const Rect body = body_area(visit, 1280);
    if (visit.upright()) {
        const float split = body.height * picture_share;
        return {{body.x, body.y, body.width, split},
                {body.x + margin, body.y + split, body.width - 2 * margin,
                 body.height - split - margin}};
    }
    const float split = body.width * picture_share;
    const float edge = visit.small() ? margin : 3 * margin;
    return {{body.x, body.y, split, body.height},
            {body.x + split, body.y, body.width - split - edge, body.height - margin}};
}

std::string written_minutes(const Visit& visit, std::int32_t minutes) {
    const std::int32_t hours = minutes / 60;
    if (hours >= 48) {
        return visit.tr("bloom_camp.time.days", {{"days", hours / 24}, {"hours", hours % 24}});
    }
    if (hours == 0) {
        return visit.tr("bloom_camp.time.minutes", {{"minutes", minutes}});
    }
    if (minutes % 60 == 0 || hours >= 24) {
        return visit.tr("bloom_camp.time.whole_hours", {{"hours", hours}});
    }
    return visit.tr("bloom_camp.time.hours", {{"hours", hours}, {"minutes", minutes % 60}});
}

void throw_confetti(Stage& stage, Vec2 from) {
    stage.burst({.at = from,
                 .count = 44,
                 .shape = ParticleShape::confetti,
                 .colors = {palette::gold, palette::go_green, rgb(0xEE5148), rgb(0x5DAAF2), white},
                 .speed = 560,
                 .spread = 2.4F,
                 .seconds = 1.3F});
}

} // namespace chalkade::bloom::camp

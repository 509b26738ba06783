#include "client/games/bloom/editor/editor_screen.hpp"

#include "client/games/bloom/editor/board_picture.hpp"
#include "client/games/bloom/editor/panels.hpp"
#include "client/games/bloom/paint/landscape.hpp"

#include <array>

namespace chalkade::bloom::editor {
namespace {

using namespace ui;

constexpr Key key_y = static_cast<Key>(static_cast<int>(Key::z) - 1);
/// The board's height to its width, with its margins.
constexpr float board_shape = 0.66F;

struct TabLook {
    Tab tab;
    const char* name;
    const char* sprite;
};

constexpr std::array<TabLook, 7> tab_looks{{{Tab::road, "road", "bloom/editor/road"},
                                            {Tab::land, "land", "bloom/icons/terrain_rock"},
                                            {Tab::axes, "axes", "bloom/editor/axes"},
                                            {Tab::towers, "towers", "bloom/icons/tower_drop"},
                                            {Tab::waves, "waves", "bloom/icons/bloomer_sprout"},
                                            {Tab::aiming, "aiming", "bloom/icons/aim"},
                                            {Tab::file, "file", "bloom/editor/save"}}};

class EditorScreen final : public GameView {
public:
    EditorScreen(Stage& stage, const Scene& scene, std::function<void()> close)
        : stage_(stage), close_(std::move(close)), bench_(stage, scene), pencil_(bench_) {}

    void update(float elapsed) override {
        stage_.play_music("bloom/menu");
        bench_.seconds += stage_.reduced_motion() ? 0 : elapsed;
        bench_.update();
        pencil_.update(bench_.popup == Popup::none ? stage_.rect_of("board") : std::nullopt,
                       elapsed);
    }

    Widget widgets() override {
        const Plan plan(stage_);
        return stack(plan.wide ? side_by_side(plan) : one_above_another(plan), popup(bench_));
    }

    void draw(Canvas& canvas) override {
        const Ground& ground = bench_.level().ground;
        const std::optional<Rect> area = stage_.rect_of("board");
        draw_surroundings(canvas, ground.land, stage_.screen(),
                          area ? BoardFrame(ground.axes, *area) : BoardFrame(), bench_.seconds);
        // A haze keeps the forest from competing with the buttons.
        canvas.fill(stage_.screen(), palette::paper.faded(0.45F));
    }

private:
    Widget side_by_side(const Plan& plan) {
        Widget work = column(board().grow(),
                             row(status(plan).grow(), check_button(plan), play_button(plan)).gap(6))
                          .gap(6);
        return column(top_bar(back_button(), tabs(plan).grow(), undo_button(), redo_button()),
                      row(std::move(work).grow(), panel().width(plan.panel_width))
                          .align(Align::stretch)
                          .gap(margin)
                          .grow())
            .padding(margin)
            .gap(6);
    }

    Widget one_above_another(const Plan& plan) {
        Widget all = column(top_bar(back_button(), undo_button(), redo_button(), spacer(),
                                    check_button(plan), play_button(plan)));
        all.add(tabs(plan));
        // A phone gives the board's room to the tabs that don't work on it.
        if (plan.roomy || bench_.tab <= Tab::towers) {
            all.add(board().height(
                std::min(plan.panel_width * board_shape, 0.48F * stage_.screen().height)));
        }
        all.add(status(plan));
        all.add(panel().grow());
        return std::move(all).padding(margin).gap(6);
    }

    template <typename... Parts>
    static Widget top_bar(Parts... parts) {
        Widget bar = row(std::move(parts)...).gap(4).min_height(56);
        bar.layout.padding.right = menu_corner - margin;
        return bar;
    }

    Widget back_button() {
        return round_action("back", bench_.tr("bloom_editor.back"), icon(Symbol::back), close_)
            .sounding("shell/cancel");
    }

    Widget undo_button() {
        return round_action("undo", bench_.tr("bloom_editor.undo"), icon("bloom/editor/undo"),
                            [this] { bench_.undo(); })
            .shortcut(Key::z)
            .enabled(bench_.draft().can_undo());
    }

    Widget redo_button() {
        return round_action("redo", bench_.tr("bloom_editor.redo"), icon("bloom/editor/redo"),
                            [this] { bench_.redo(); })
            .shortcut(key_y)
            .enabled(bench_.draft().can_redo());
    }

    Widget bar_button(const Plan& plan, std::string id, std::string label, Widget picture,
                      Action on_press, Color fill) {
        return plan.roomy ? action(bench_, std::move(id), std::move(label), std::move(picture),
                                   std::move(on_press), fill)
                                .height(58)
                                .padding(16, 4)
                          : round_action(std::move(id), std::move(label), std::move(picture),
                                         std::move(on_press), fill);
    }

    Widget check_button(const Plan& plan) {
        return bar_button(
                   plan, "check", bench_.tr("bloom_editor.check"), icon("bloom/editor/check"),
                   [this] { bench_.check(); }, palette::gold)
            .enabled(bench_.workshop != nullptr);
    }

    Widget play_button(const Plan& plan) {
        return bar_button(
                   plan, "test-play", bench_.tr("bloom_editor.play"), icon(Symbol::play),
                   [this] { bench_.play(); }, palette::go_green)
            .enabled(bench_.can_play());
    }

    Widget tabs(const Plan& plan) {
        Widget line = row().gap(plan.roomy ? 4 : 1);
        for (const TabLook& look : tab_looks) {
            const int number = static_cast<int>(line.children.size()) + 1;
            line.add(tab_button(plan, look).shortcut(digit_key(number)).grow());
        }
        return std::move(line).padding(plan.roomy && plan.wide ? 8 : 0, 0);
    }

    Widget tab_button(const Plan& plan, const TabLook& look) {
        const std::string name = bench_.tr("bloom_editor.tab." + std::string(look.name));
        const std::vector<Flaw>& flaws = bench_.survey().flaws;
        const bool flawed = std::any_of(flaws.begin(), flaws.end(), [&look](const Flaw& flaw) {
            return tab_for(flaw) == look.tab;
        });
        const bool open = bench_.tab == look.tab;
        Widget button = pressable("tab-" + std::string(look.name), name,
                                  [this, tab = look.tab] { bench_.tab = tab; });
        button.role = Role::radio;
        button.checked = open;
        button.add(icon(look.sprite, 32));
        if (plan.roomy) {
            button.add(text(name, capped(bench_, 16, 1.3F), palette::outline).bold());
        }
        button.paint_over = [flawed](Canvas& canvas, const WidgetState& state) {
            if (flawed) {
                draw_warning(canvas, state.rect.at({1, 0}) + Vec2{-11, 10}, 9);
            }
        };
        // The open tab is also pushed in, so that it doesn't differ in colour alone.
        Surface face = slab(open ? palette::gold : palette::paper, 14, open ? 0 : 5);
        face.edge_width = open ? 4 : 3;
        return std::move(button).centered().padding(5, open ? 5.5F : 3).min_height(52).on(face);
    }

    Widget board() {
        Widget widget =
            pressable("board", bench_.tr("bloom_editor.board"), [this] { pencil_.press(); });
        widget.value = point_in_words(pencil_.cursor(), stage_.translator());
        widget.leaves_pointer = true;
        widget.on_arrow = [this](Vec2 way) { pencil_.steer(way); };
        widget.paint = [this](Canvas& canvas, const WidgetState& state) {
            draw_board(canvas, bench_, pencil_, BoardFrame(bench_.level().ground.axes, state.rect),
                       state.focused || pencil_.pointing());
        };
        return std::move(widget).sounding("");
    }

    /// Its height is fixed, so that the board doesn't shift under a finger as flaws come and go.
    Widget status(const Plan& plan) {
        const Survey& survey = bench_.survey();
        const Translator& tr = stage_.translator();
        const auto line = [&](const std::string& said, Color color) {
            const float size = plan.roomy ? capped(bench_, 18, 1.1F) : capped(bench_, 15, 1.1F);
            return text(said, size, color).bold().text_align(TextAlign::left).grow();
        };
        Widget widget;
        if (survey.flaws.empty()) {
            widget.add(Widget().size(24, 24).painted([](Canvas& canvas, const WidgetState& state) {
                draw_place(canvas, state.rect.center(), 52);
            }));
            widget.add(line(choice_in_words(survey, tr), palette::outline)
                           .named("choice")
                           .described(Role::status, ""));
            widget.surface = slab(palette::paper, 16, 0);
        } else {
            const auto count = static_cast<std::int64_t>(survey.flaws.size());
            const bool fits = count == 1 && (plan.roomy || !plan.wide);
            const std::string said =
                fits ? flaw_in_words(survey.flaws[0], bench_.level(), survey, tr)
                     : tr.count("bloom_editor.flaws.count", count);
            widget = pressable("show-flaws", said, [this] { bench_.popup = Popup::flaws; });
            widget.add(warning_icon());
            widget.add(line(said, palette::outline));
            widget.surface = slab(rgb(0xFFE0DC), 16, 3);
        }
        widget.layout.flow = Flow::row;
        return std::move(widget)
            .align(Align::center)
            .gap(8)
            .padding(10, 2)
            .height(plan.roomy ? 58 : 52);
    }

    Widget panel() {
        const std::string name = tab_looks.at(static_cast<std::size_t>(bench_.tab)).name;
        return column(column(panel_content().gap(10)).padding(12, 8).scroll("panel-" + name))
            .padding(4, 6)
            .on({palette::paper, palette::outline, 3, 22, 0, true});
    }

    Widget panel_content() {
        switch (bench_.tab) {
        case Tab::road:
            return road_panel(bench_, pencil_);
        case Tab::land:
            return land_panel(bench_);
        case Tab::axes:
            return axes_panel(bench_);
        case Tab::towers:
            return towers_panel(bench_);
        case Tab::waves:
            return waves_panel(bench_);
        case Tab::aiming:
            return aiming_panel(bench_);
        case Tab::file:
            break;
        }
        return file_panel(bench_);
    }

    Stage& stage_;
    std::function<void()> close_;
    Bench bench_;
    Pencil pencil_;
};

} // namespace
} // namespace chalkade::bloom::editor

namespace chalkade::bloom {

std::unique_ptr<GameView> make_editor_screen(Stage& stage, const Scene& scene,
                                             std::function<void()> close) {
    return std::make_unique<editor::EditorScreen>(stage, scene, std::move(close));
}

} // namespace chalkade::bloom

#include "client/games/doors/errand.hpp"
#include "client/games/doors/trimmings.hpp"
#include "client/gfx/easing.hpp"
#include "client/shell/pictograms.hpp"
#include "client/ui/widgets.hpp"

#include <array>
#include <cmath>
#include <utility>

namespace chalkade::doors {
namespace {

constexpr float door_spacing = 236;

struct HallLayout {
    Backdrop backdrop;
    Rect blackboard;
    /// Where the middle door stands.
    Vec2 doors;
    Footing child;
    Footing owl;
    Footing wardrobe;
};

HallLayout lay_out_wide(Rect screen, float text_scale) {
    const float scale =
        std::min(screen.width / 1280, screen.height / (screen.height < 500 ? 900 : 760)) /
        (1 + 0.45F * (text_scale - 1));
    const float floor = screen.height - 122 * scale;
    const float middle = screen.center().x;
    const float width = std::min(screen.width - 240, 760 * text_scale);
    const float bottom = floor - 328 * scale;
    const float top = std::max(screen_margin, bottom - 300 * text_scale);
    return {.backdrop = {screen, floor, scale},
            .blackboard = {middle - width / 2, top, width, bottom - top},
            .doors = {middle, floor},
            .child = {{middle - 450 * scale, screen.height - 24 * scale}, 1.2F * scale},
            .owl = {{middle - 590 * scale, screen.height - 20 * scale}, 0.8F * scale},
            .wardrobe = {{middle + 500 * scale, floor + 34 * scale}, 1.1F * scale}};
}

HallLayout lay_out_upright(Rect screen, float text_scale) {
    const float scale =
        std::min(screen.width / 720, screen.height / 1280) / (1 + 0.25F * (text_scale - 1));
    const float floor = screen.height - 300 * scale;
    const float bottom = floor - 336 * scale;
    const float top = std::max(menu_corner, bottom - 340 * text_scale);
    return {.backdrop = {screen, floor, scale},
            .blackboard = {screen_margin, top, screen.width - 2 * screen_margin, bottom - top},
            .doors = {screen.center().x, floor},
            .child = {{screen.width * 0.36F, screen.height - 18 * scale}, 1.05F * scale},
            .owl = {{screen.width * 0.12F, screen.height - 18 * scale}, 0.8F * scale},
            .wardrobe = {{screen.width * 0.8F, screen.height - 56 * scale}, 0.62F * scale}};
}

/// A name plate on the floor, under a door or the wardrobe.
void draw_plate(Canvas& canvas, const std::string& words, Vec2 top, float scale) {
    const TextStyle style{.size = std::max(16.0F, 25 * scale), .color = palette::ink, .bold = true};
    const Vec2 size{canvas.text_width(words, style) + style.size * 1.2F, style.size * 1.7F};
    const Rect plate = Rect::around(top + Vec2{0, size.y / 2}, size);
    canvas.box(plate, size.y / 2, palette::paper);
    canvas.outline(plate, size.y / 2, std::max(2.0F, palette::outline * scale), palette::ink);
    canvas.text(words, plate.center(), style);
}

/// The school's hall, with a door for each grade.
class HallScreen final : public Screen {
public:
    using Screen::Screen;

    ui::Widget widgets() override {
        const HallLayout layout = lay_out();
        ui::Widget screen = ui::stack(
            blackboard(layout),
            ui::row(coin_chip(visit(), scene().coins)).padding(screen_margin).pinned({0, 0}));
        for (std::int32_t grade = 1; grade <= door_count(); ++grade) {
            screen.add(door_button(layout, grade));
        }
        screen.add(wardrobe_button(layout));
        return screen;
    }

    void draw(Canvas& canvas) override {
        const HallLayout layout = lay_out();
        draw_interior(canvas, layout.backdrop, hall_decor);
        draw_bunting(canvas, layout.backdrop, -4, sway());
        furnish(canvas, layout);
        draw_blackboard(canvas, layout.blackboard, layout.backdrop.scale);
        for (std::int32_t grade = 1; grade <= door_count(); ++grade) {
            draw_grade_door(canvas, doorway(layout, grade), grade);
        }
        draw_owl(canvas, layout.owl, OwlAct::explain, sway());
        if (errand_.under_way()) {
            errand_.draw(canvas, visit(), layout.child, doorway(layout, pressed_));
        } else {
            draw_child(canvas, scene().outfit, layout.child, Act::wave, sway());
        }
    }

private:
    void update(float elapsed) override {
        since_press_ += elapsed;
        errand_.update(visit(), elapsed);
    }

    HallLayout lay_out() const {
        return (visit().upright() ? lay_out_upright : lay_out_wide)(stage().screen(),
                                                                    stage().text_scale());
    }

    std::int32_t door_count() const { return scene().graded ? grade_count : 1; }
    bool locked(std::int32_t grade) const { return grade > scene().open_grades; }
    bool passed(std::int32_t grade) const {
        return ((scene().passed_grades >> (grade - 1)) & 1) != 0;
    }

    Doorway doorway(const HallLayout& layout, std::int32_t grade) const {
        const float scale = layout.backdrop.scale;
        const float place = static_cast<float>(2 * grade - 1 - door_count()) / 2;
        return {layout.doors + Vec2{place * door_spacing * scale, 0}, scale};
    }

    std::string door_name(std::int32_t grade) const {
        return scene().graded ? tr("doors.hall.grade", {{"grade", grade}}) : tr("doors.hall.start");
    }

    void press_door(std::int32_t grade) {
        if (errand_.under_way()) {
            return;
        }
        pressed_ = grade;
        since_press_ = 0;
        if (locked(grade)) {
            stage().play_sound("doors/wrong");
            stage().toast(tr("doors.hall.pass_first", {{"grade", grade - 1}}));
        } else {
            stage().play_sound("doors/door_open");
            errand_.start(StartRun{grade});
        }
    }

    std::string invitation() const {
        const std::string name = stage().player_name();
        if (name.empty()) {
            return tr(scene().graded ? "doors.hall.choose" : "doors.hall.ready");
        }
        return tr(scene().graded ? "doors.hall.choose_by_name" : "doors.hall.ready_by_name",
                  {{"name", name}});
    }

    ui::Widget blackboard(const HallLayout& layout) {
        const Rect slate = writing_area(layout.blackboard, layout.backdrop.scale);
        const bool small = slate.width < 500 || slate.height < 170;
        const bool classic = scene().rules == RuleSet::classic;
        // A small board is all but full as it is, so its letters grow less than the rest.
        const float restraint = small ? 1 / std::sqrt(stage().text_scale()) : 1;
        ui::Widget writing =
            ui::column(ui::heading(invitation(), (small ? 24 : 48) * restraint, palette::chalk)
                           .shrink_to((small ? 19 : 26) * restraint)
                           .named("invitation"));
        if (scene().may_choose_rules) {
            ui::Widget choices = button_row();
            choices.add(ui::choice("rules-classic", tr("doors.rules.classic"), classic,
                                   [this] { visit().send(ChooseRules{RuleSet::classic}); }));
            choices.add(ui::choice("rules-gentle", tr("doors.rules.gentle"), !classic,
                                   [this] { visit().send(ChooseRules{RuleSet::gentle}); }));
            if (!small) {
                choices.children.front().add(ui::image("doors/hud/heart", {32, 32}));
                choices.children.back().add(pictogram(Pictogram::snail, 32));
            }
            writing.add(std::move(choices).font_size((small ? 18 : 24) * restraint));
        }
        writing.add(chalk(tr(classic ? "doors.rules.classic_words" : "doors.rules.gentle_words"),
                          (small ? 19 : 26) * restraint)
                        .named("rules"));
        return std::move(writing)
            .gap(small ? 4 : 10)
            .justify(ui::Align::center)
            .padding(10, 0)
            .scroll("hall-board")
            .at(slate);
    }

    ui::Widget door_button(const HallLayout& layout, std::int32_t grade) {
        std::string label = door_name(grade);
        if (locked(grade)) {
            label = tr("doors.hall.locked", {{"door", label}});
        } else if (passed(grade)) {
            label = tr("doors.hall.passed", {{"door", label}});
        }
        const bool newest = grade == std::min(scene().open_grades, door_count());
        const bool points = newest && !passed(grade) && !errand_.under_way() && age() > 0.8F;
        const Doorway door = doorway(layout, grade);
        ui::Widget button = ui::pressable("grade-" + std::to_string(grade), label,
                                          [this, grade] { press_door(grade); })
                                .shortcut(digit_key(grade))
                                .sounding("")
                                .painted([=, this](Canvas& canvas, const ui::WidgetState& state) {
                                    hovers_.at(static_cast<std::size_t>(grade - 1)) = state.hover;
                                    if (points) {
                                        draw_pointing_hand(canvas, state.rect.at({0.55F, 0.64F}),
                                                           std::max(0.6F, door.scale), sway());
                                    }
                                })
                                .at(door.frame());
        button.wants_focus = newest;
        return button;
    }

    ui::Widget wardrobe_button(const HallLayout& layout) {
        const Footing place = layout.wardrobe;
        const Vec2 size{std::max(ui::theme::touch_target, 170 * place.scale), 260 * place.scale};
        const std::string name = tr("doors.wardrobe.title");
        return ui::pressable("wardrobe", name, [this] { visit().page = Page::wardrobe; })
            .painted([place, name](Canvas& canvas, const ui::WidgetState& state) {
                draw_prop(canvas, "doors/hall/wardrobe", place.feet,
                          place.scale * (1 + 0.05F * state.hover - 0.08F * state.press));
                draw_plate(canvas, name, place.feet + Vec2{0, -6}, place.scale * 0.9F);
            })
            .at(Rect::around(place.feet - Vec2{0, size.y / 2}, size));
    }

    void furnish(Canvas& canvas, const HallLayout& layout) const {
        const Backdrop& hall = layout.backdrop;
        const float scale = hall.scale;
        const float middle = layout.doors.x;
        draw_rug(canvas, layout.child.feet + Vec2{-50, -12} * scale, 0.85F * scale, hall_decor);
        for (const float side : {-1.0F, 1.0F}) {
            if (!scene().graded) {
                const float x = middle + side * 240 * scale;
                draw_prop(canvas, "doors/room/window", {x, hall.floor - 110 * scale}, 0.9F * scale);
                draw_prop(canvas, side < 0 ? "doors/nature/small" : "doors/maths/small",
                          {x - side * 70 * scale, hall.floor + 22 * scale}, 0.8F * scale);
            }
            const float reach = layout.blackboard.width / 2 + 120 * scale;
            if (!visit().upright() && reach + 50 * scale < middle - menu_corner) {
                const Vec2 hook{middle + side * reach, -4};
                canvas.sprite("doors/room/lamp", hook,
                              {.anchor = {0.5F, 0},
                               .scale = {1.3F * scale, 1.3F * scale},
                               .turn = 0.03F * std::sin(sway() + side)});
            }
        }
        if (!visit().upright()) {
            draw_prop(canvas, "doors/room/window", {middle - 480 * scale, hall.floor - 148 * scale},
                      0.85F * scale);
            draw_prop(canvas, "doors/party/trophies",
                      {middle - 570 * scale, hall.floor + 20 * scale}, 0.9F * scale);
        }
    }

    void draw_grade_door(Canvas& canvas, const Doorway& door, std::int32_t grade) const {
        const auto index = static_cast<std::size_t>(grade - 1);
        const bool pressed = grade == pressed_ && !visit().calm();
        float open = locked(grade) ? 0 : 0.3F * std::max(0.0F, hovers_.at(index));
        if (errand_.under_way() && pressed) {
            open = std::max(open, ease::overshoot(since_press_ / 0.4F));
        }
        draw_door(canvas, door,
                  {scene().graded ? subject_decors.at(index) : party_decor, open,
                   scene().graded ? std::to_string(grade) : ""});
        const Vec2 scale{door.scale, door.scale};
        if (locked(grade)) {
            const float rattle = pressed ? 0.5F * ease::wobble(since_press_ / 0.5F) : 0;
            canvas.sprite("doors/door/padlock", door.frame().at({0.5F, 0.5F}),
                          {.anchor = {0.5F, 0}, .scale = scale * 1.15F, .turn = rattle});
        } else if (passed(grade)) {
            canvas.sprite("doors/door/rosette", door.frame().at({0.9F, 0.17F}), {.scale = scale});
        }
        draw_plate(canvas, door_name(grade), door.foot + Vec2{0, 14 * door.scale}, door.scale);
    }

    Errand errand_;
    std::int32_t pressed_ = 0;
    float since_press_ = 0;
    /// The doors are scenery, so that the child walks in front of them. Their buttons leave these.
    std::array<float, grade_count> hovers_{};
};

} // namespace

std::unique_ptr<Screen> make_hall_screen(Visit& visit) {
    return std::make_unique<HallScreen>(visit);
}

} // namespace chalkade::doors

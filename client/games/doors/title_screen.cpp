#include "client/games/doors/showcase.hpp"
#include "client/games/doors/trimmings.hpp"
#include "client/ui/widgets.hpp"

#include <utility>

namespace chalkade::doors {
namespace {

/// The school from outside, and what the game is about.
class TitleScreen final : public Screen {
public:
    using Screen::Screen;

    ui::Widget widgets() override {
        const Rect area = lay_out().sheet;
        const bool small = area.width < 400 || area.height < 500;
        const float picture = small ? 40 : 60;
        const float size = small ? 18 : 24;
        ui::Widget words =
            ui::column(ui::heading(tr("doors.title"), small ? 32 : std::min(54.0F, area.width / 10),
                                   palette::orange)
                           .shrink_to(18));
        for (const auto& [sprite, key] :
             {std::pair{"doors/language/emblem", "doors.intro.question"},
              std::pair{"doors/hud/door_first_try", "doors.intro.door"},
              std::pair{"doors/hud/coin", "doors.intro.coins"}}) {
            words.add(ui::row(ui::image(sprite, {picture, picture}),
                              ui::text(tr(key), size).text_align(TextAlign::left).grow())
                          .gap(14));
        }
        ui::Widget buttons = button_row();
        buttons.add(ui::button(
            "credits", tr("doors.credits.title"), [this] { visit().page = Page::credits; },
            ui::theme::plain));
        buttons.add(ui::button(
                        "play", tr("doors.intro.play"), [this] { visit().page = Page::hall; },
                        ui::theme::primary, ui::Symbol::play)
                        .autofocus());
        return ui::stack(sheet(visit(), area, std::move(words).gap(small ? 6 : 16).scroll("intro"),
                               std::move(buttons)));
    }

    void draw(Canvas& canvas) override {
        const Showcase layout = lay_out();
        const float scale = layout.backdrop.scale;
        const Vec2 path{layout.child.feet.x, canvas.bounds().height - 24 * scale};
        draw_outdoors(canvas, layout.backdrop, path.x, sway());
        draw_child(canvas, scene().outfit, {path - Vec2{110 * scale, 0}, 1.25F * scale}, Act::wave,
                   sway());
        draw_owl(canvas, {path + Vec2{130 * scale, 0}, 0.9F * scale}, OwlAct::explain, sway());
    }

private:
    Showcase lay_out() const {
        Showcase layout = lay_out_showcase(visit(), 0.52F);
        if (visit().upright()) {
            // The sheet stays above the school's roof.
            layout.sheet.height -= 150 * layout.backdrop.scale;
        }
        return layout;
    }
};

} // namespace

std::unique_ptr<Screen> make_title_screen(Visit& visit) {
    return std::make_unique<TitleScreen>(visit);
}

} // namespace chalkade::doors

#include "client/games/doors/showcase.hpp"
#include "client/games/doors/trimmings.hpp"
#include "client/ui/widgets.hpp"

#include <utility>

namespace chalkade::doors {
namespace {

constexpr float confetti_interval = 2.5F;

/// The whole class dances in the yard. It follows the last grade, and the title leads here too.
class CreditsScreen final : public Screen {
public:
    using Screen::Screen;

    ui::Widget widgets() override {
        const Rect area = lay_out().sheet;
        const bool small = area.width < 400 || area.height < 500;
        ui::Widget words =
            ui::column(ui::heading(tr(earned() ? "doors.credits.well_done" : "doors.credits.title"),
                                   small ? 26 : 40, palette::orange));
        for (const char* key : {"doors.credits.made_by", "doors.credits.written_by",
                                "doors.credits.fonts", "doors.credits.pictures"}) {
            words.add(ui::text(tr(key), small ? 17 : 22));
        }
        ui::Widget buttons = button_row();
        buttons.add(ui::button(
                        "done", tr(earned() ? "doors.to_hall" : "doors.credits.back"),
                        [this] { close(); }, ui::theme::primary,
                        earned() ? ui::Symbol::home : ui::Symbol::back)
                        .autofocus());
        return ui::stack(sheet(visit(), area,
                               std::move(words).gap(small ? 8 : 16).scroll("credits-text"),
                               std::move(buttons)));
    }

    void draw(Canvas& canvas) override {
        const Showcase layout = lay_out();
        const float scale = layout.backdrop.scale;
        const Vec2 middle{layout.child.feet.x, canvas.bounds().height - 22 * scale};
        draw_outdoors(canvas, layout.backdrop, middle.x, sway());
        float place = -2.5F;
        for (std::uint8_t look = 0; look < look_count; ++look) {
            const Outfit outfit = look == scene().outfit.look ? scene().outfit : Outfit{look};
            const Vec2 feet = middle + Vec2{place * 108, look % 2 == 0 ? -14.0F : 0.0F} * scale;
            draw_child(canvas, outfit, {feet, 0.85F * scale, place > 0}, Act::dance,
                       sway() + place * 0.2F);
            place += 1;
        }
    }

private:
    void update(float elapsed) override {
        until_confetti_ -= elapsed;
        if (earned() && until_confetti_ <= 0) {
            until_confetti_ = confetti_interval;
            rain_confetti(stage());
        }
    }

    Showcase lay_out() const { return lay_out_showcase(visit(), 0.52F); }
    bool earned() const { return scene().phase == Phase::credits; }

    void close() {
        if (earned()) {
            visit().send(LeaveRun{});
        } else {
            visit().page = Page::title;
        }
    }

    float until_confetti_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_credits_screen(Visit& visit) {
    return std::make_unique<CreditsScreen>(visit);
}

} // namespace chalkade::doors

#include "client/games/bloom/camp/tableau.hpp"
#include "client/games/bloom/camp/trimmings.hpp"
#include "client/gfx/easing.hpp"

#include <utility>

namespace chalkade::bloom::camp {
namespace {

constexpr Vec2 logo_shape{640, 230};
/// The part of the title that the logo's picture spells.
constexpr std::string_view lettered = " BLOOM";

/// The main menu.
class TitlePage final : public Page {
public:
    using Page::Page;

    ui::Widget widgets() override {
        const Rect screen = stage().screen();
        if (!visit().upright() && visit().small()) {
            const float half = (screen.width - menu_corner) / 2;
            return ui::stack(ui::row(logo(half - margin), buttons().grow())
                                 .gap(margin)
                                 .at({margin, 4, 2 * half - margin, screen.height * 0.56F}));
        }
        const float width = std::min({screen.width - 2 * margin, 560.0F, screen.height * 0.72F});
        return ui::stack(ui::column(logo(width), buttons())
                             .gap(12)
                             .align(ui::Align::center)
                             .padding(margin, visit().upright() ? header_height : 16));
    }

    void draw(Canvas& canvas) override {
        const Rect screen = canvas.bounds();
        draw_tableau(canvas, Tableau::defence, screen, screen.bottom() + 8, camp().outfit, sway());
    }

private:
    ui::Widget logo(float width) const {
        const std::string title = tr("bloom.title");
        const std::string lead =
            title.ends_with(lettered) ? title.substr(0, title.size() - lettered.size()) : title;
        const float scale = width / logo_shape.x;
        const float bob = 4 * std::sin(sway() * 1.8F);
        const auto paint = [lead, scale, bob](Canvas& canvas, const ui::WidgetState& state) {
            const Rect rect = state.rect.moved({0, bob});
            canvas.sprite("bloom/camp/logo", rect.at({0.5F, 1}),
                          {.anchor = {0.5F, 1}, .scale = {scale, scale}});
            canvas.text(lead, rect.at({0.5F, 0}) + Vec2{0, 30 * scale},
                        {58 * scale, white, true, TextAlign::center, palette::outline, 6 * scale});
        };
        return ui::stack()
            .size(width, (logo_shape.y + 44) * scale)
            .named("logo")
            .described(Role::heading, title)
            .painted(paint)
            .pop_in();
    }

    ui::Widget buttons() {
        const float beat = 1 + 0.025F * std::sin(sway() * 3.4F);
        ui::Widget play =
            button(
                visit(), "play", tr("bloom_camp.play"), [this] { visit().section = Section::map; },
                palette::go_green, ui::Symbol::play)
                .font_size(visit().capped(visit().small() ? 28 : 36, 1.2F))
                .min_width(visit().small() ? 200 : 280)
                .posed({.scale = {beat, beat}})
                .autofocus()
                .pop_in(0.1F);
        ui::Widget others = ui::row().wrap().gap(8).justify(ui::Align::center);
        const auto add = [&](std::string id, std::string_view key, ui::Action action) {
            others.add(button(visit(), std::move(id), tr(key), std::move(action), palette::paper)
                           .font_size(visit().capped(visit().small() ? 17 : 20, 1.3F))
                           .pop_in(0.2F));
        };
        add("settings", "bloom_camp.settings", [this] { stage().open_settings(); });
        if (camp().free_choice) {
            add("go-editor", "bloom_camp.section.editor", visit().open_editor);
        }
        add("quit", "bloom_camp.quit", [this] { stage().leave(); });
        return ui::column(std::move(play), std::move(others)).gap(10).centered();
    }
};

} // namespace

std::unique_ptr<Page> make_title_page(Visit& visit) {
    return std::make_unique<TitlePage>(visit);
}

} // namespace chalkade::bloom::camp

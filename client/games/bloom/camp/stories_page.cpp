#include "client/games/bloom/camp/journey.hpp"
#include "client/games/bloom/camp/scenery.hpp"
#include "client/games/bloom/camp/story.hpp"
#include "client/games/bloom/camp/trimmings.hpp"

#include <utility>

namespace chalkade::bloom::camp {
namespace {

/// The parts of the story, to see again.
class StoriesPage final : public Page {
public:
    using Page::Page;

    ui::Widget widgets() override {
        const Rect area = body_area(visit(), 900);
        std::vector<ui::Widget> frames;
        for (std::int32_t part = 0; part <= world_count; ++part) {
            frames.push_back(frame(part));
        }
        return ui::stack(
            header(visit(), tr("bloom_camp.section.story")),
            scroller(area, grid(std::move(frames), area.width - scroller_margins, 290, 14)));
    }

    void draw(Canvas& canvas) override {
        const Rect screen = canvas.bounds();
        draw_burrow(canvas, screen, screen.height * 0.84F, visit().small() ? 0.6F : 1, sway());
    }

private:
    ui::Widget frame(std::int32_t part) {
        const bool earned = story_earned(camp(), part);
        const std::string title =
            earned ? tr("bloom_camp.chapter." + std::to_string(part))
                   : tr("bloom_camp.chapter_locked", {{"level", level_id(boss_level_of(part))}});
        ui::Widget widget = ui::pressable("story-" + std::to_string(part), title,
                                          [this, part] { visit().wanted_story = part; });
        const auto paint = [this, part, earned](Canvas& canvas, const ui::WidgetState& state) {
            const Rect& rect = state.rect;
            if (earned) {
                draw_tableau(canvas, cover_of(part), rect, rect.bottom(), camp().outfit,
                             still_moment + sway());
            } else {
                const auto inside = canvas.clipped(rect);
                draw_vista(canvas, rect,
                           {land_of(part), Weather::plague, rect.at({0, 0.65F}).y, 0.45F}, sway());
                canvas.sprite_within("bloom/icons/lock", Rect::around(rect.center(), {64, 64}));
            }
            canvas.outline(rect.inset(-2), 6, 3, palette::outline);
        };
        widget.add(ui::stack().height(visit().small() ? 150 : 220).painted(paint));
        widget.add(words(visit(), title).bold().text_align(TextAlign::center));
        return std::move(widget)
            .on(slab(earned ? palette::paper : palette::parchment, 20))
            .padding(14, 12)
            .gap(6)
            .enabled(earned)
            .pop_in(0.05F * static_cast<float>(part));
    }
};

} // namespace

std::unique_ptr<Page> make_stories_page(Visit& visit) {
    return std::make_unique<StoriesPage>(visit);
}

} // namespace chalkade::bloom::camp

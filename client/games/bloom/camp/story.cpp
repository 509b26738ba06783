#include "client/games/bloom/camp/story.hpp"

#include "client/games/bloom/camp/journey.hpp"
#include "client/games/bloom/camp/trimmings.hpp"
#include "client/gfx/easing.hpp"
#include "common/core/enums.hpp"

#include <array>
#include <utility>

namespace chalkade::bloom::camp {
namespace {

constexpr std::int32_t opening_pictures = 4;
constexpr float turn_seconds = 0.35F;

Tableau tableau_of(std::int32_t part, std::int32_t picture) {
    return enum_up_to(Tableau::kingdom_cured, part == 0 ? picture : opening_pictures + part - 1);
}

std::string key_of(Tableau tableau) {
    constexpr std::array names{"kingdom",      "plague",      "march",        "appointment",
                               "meadow_freed", "marsh_freed", "kingdom_cured"};
    return std::string("bloom_camp.story.") + names.at(number_in(tableau));
}

ui::Widget dots(std::int32_t shown, std::int32_t count) {
    return ui::stack()
        .size(18 * static_cast<float>(count), 18)
        .painted([shown, count](Canvas& canvas, const ui::WidgetState& state) {
            for (std::int32_t dot = 0; dot < count; ++dot) {
                const float part = (static_cast<float>(dot) + 0.5F) / static_cast<float>(count);
                canvas.ring(state.rect.at({part, 0.5F}), 6, dot <= shown ? 6 : 2, palette::outline);
            }
        });
}

} // namespace

Tableau cover_of(std::int32_t part) {
    return tableau_of(part, 1);
}

Story::Story(Stage& stage, const Scene& scene, std::int32_t part)
    : visit_(stage, scene), part_(part), floor_(stage.screen().height * 0.78F) {}

std::int32_t Story::pictures() const {
    return part_ == 0 ? opening_pictures : 1;
}

void Story::finish() {
    if (!std::exchange(over_, true) && !story_seen(visit_.scene.camp, part_)) {
        visit_.stage.command(encode_command(SeeStory{part_}));
    }
}

void Story::update(float elapsed) {
    visit_.stage.play_music("bloom/menu");
    // A pause stops the clock, and must not leave the picture veiled.
    seconds_ = elapsed > 0 ? seconds_ + elapsed : std::max(seconds_, turn_seconds);
    if (const std::optional<Rect> panel = visit_.stage.rect_of("story")) {
        floor_ = visit_.calm() ? panel->y : ease::approach(floor_, panel->y, 10, elapsed);
    }
}

ui::Widget Story::widgets() {
    const Rect screen = visit_.stage.screen();
    const bool last = picture_ + 1 == pictures();
    const auto turn = [this, last] {
        if (last) {
            finish();
        } else {
            ++picture_;
            seconds_ = 0;
        }
    };
    ui::Widget next =
        button(visit_, "story-next", visit_.tr(last ? "bloom_camp.onward" : "bloom_camp.next"),
               turn, palette::go_green, ui::Symbol::forward)
            .autofocus();
    const std::string told = visit_.tr(key_of(tableau_of(part_, picture_)));
    ui::Widget text = words(visit_, told).named("story-text").described(Role::status, told);
    if (!visit_.small()) {
        text = std::move(text).font_size(visit_.capped(25, 1.6F));
    }
    ui::Widget body =
        ui::column(std::move(text)).padding(10, 0).scroll("story-body-" + std::to_string(picture_));
    ui::Widget controls = ui::container(visit_.upright() ? ui::Flow::row : ui::Flow::column);
    if (pictures() > 1) {
        controls.add(dots(picture_, pictures()));
    }
    controls.add(std::move(next));
    controls = std::move(controls).gap(visit_.upright() ? 24 : 4).centered();
    ui::Widget panel = visit_.upright() ? ui::column(std::move(body), std::move(controls))
                                        : ui::row(std::move(body).grow(), std::move(controls));
    return ui::stack(ui::row(button(
                                 visit_, "story-skip", visit_.tr("bloom_camp.skip"),
                                 [this] { finish(); }, palette::paper))
                         .padding(margin)
                         .pinned({0, 0}),
                     ui::column(std::move(panel)
                                    .gap(8)
                                    .padding(12, visit_.small() ? 8 : 14)
                                    .max_width(1000)
                                    .max_height(screen.height * 0.46F)
                                    .on(slab(palette::paper, 24, 6))
                                    .named("story"))
                         .padding(margin)
                         .justify(ui::Align::end));
}

void Story::draw(Canvas& canvas) {
    draw_tableau(canvas, tableau_of(part_, picture_), canvas.bounds(), floor_,
                 visit_.scene.camp.outfit, visit_.calm() ? still_moment : seconds_);
    if (seconds_ < turn_seconds) {
        canvas.fill(canvas.bounds(), palette::paper.faded(1 - ease::out(seconds_ / turn_seconds)));
    }
}

Story* Interlude::follow() {
    const RunSeen& run = scene_.run;
    const bool level = run.kind == RunKind::level && scene_.sharing == Sharing::own;
    if (scene_.phase == Phase::won && level && is_boss_level(run.level)) {
        victory_ = Victory{run.number, run.level};
    } else if (const std::optional<Victory> won = std::exchange(victory_, std::nullopt)) {
        const bool went_on = level && run.number == won->run + 1 && run.level == won->level + 1;
        if (went_on && !story_seen(scene_.camp, world_of(won->level))) {
            story_ = std::make_unique<Story>(stage_, scene_, world_of(won->level));
        }
    }
    if (story_ && (story_->over() || scene_.phase != Phase::planning)) {
        story_.reset();
    }
    return story_.get();
}

} // namespace chalkade::bloom::camp

#include "client/games/bloom/camp/camp_screen.hpp"

#include "client/games/bloom/camp/journey.hpp"
#include "client/games/bloom/camp/level_card.hpp"
#include "client/games/bloom/camp/story.hpp"
#include "client/games/bloom/camp/trimmings.hpp"
#include "client/gfx/easing.hpp"
#include "common/core/enums.hpp"

#include <array>
#include <utility>

namespace chalkade::bloom::camp {
namespace {

constexpr float fade_in_seconds = 0.25F;
constexpr float news_seconds = 4.5F;

std::unique_ptr<Page> make_page(Visit& visit) {
    constexpr std::array makers{make_title_page,      make_map_page,      make_free_play_page,
                                make_challenges_page, make_research_page, make_garden_page,
                                make_wardrobe_page,   make_stories_page};
    return makers.at(number_in(visit.section))(visit);
}

/// A player who comes back to a run that is under way lands where such a run is started.
Section first_section(const Stage& stage, const Scene& scene) {
    const RunKind kind = scene.run.kind;
    if (scene.phase == Phase::camp) {
        return stage.solo() ? Section::title : Section::map;
    }
    if (kind == RunKind::level || kind == RunKind::own_level) {
        return Section::map;
    }
    return kind == RunKind::skirmish ? Section::free_play : Section::challenges;
}

/// What has opened since `before`, in words. Empty if nothing has.
std::string news_since(const Camp& before, const Visit& visit) {
    const Camp& camp = visit.scene.camp;
    std::string news;
    for (std::int32_t level = 1; level < level_count; ++level) {
        if (!record_of(camp, level).open || record_of(before, level).open) {
            continue;
        }
        const std::string land(name_of(land_of(world_of(level))));
        news = level == first_level_of(world_of(level))
                   ? visit.tr("bloom_camp.news.world", {{"world", visit.tr("bloom.land." + land)}})
                   : visit.tr("bloom_camp.news.level", {{"level", level_name(visit, level)}});
    }
    if (any_challenge_open(camp) && !any_challenge_open(before)) {
        news += (news.empty() ? "" : " ") + visit.tr("bloom_camp.news.challenges");
    }
    return news;
}

class CampScreen final : public GameView {
public:
    CampScreen(Stage& stage, const Scene& scene, ui::Action open_editor)
        : visit_(stage, scene), run_(scene.run.number) {
        visit_.open_editor = std::move(open_editor);
        visit_.section = first_section(stage, scene);
        start_afresh();
    }

    void update(float elapsed) override {
        const Camp& camp = visit_.scene.camp;
        visit_.stage.play_music("bloom/menu");
        if (run_ != visit_.scene.run.number) {
            run_ = visit_.scene.run.number;
            story_.reset();
        }
        if (known_.levels.empty() && !camp.levels.empty()) {
            start_afresh();
        }
        follow_story();
        if (story_) {
            story_->update(elapsed);
            return;
        }
        if (shown_ != visit_.section) {
            turn_page();
        }
        visit_.update(elapsed);
        if (camp != known_) {
            const Camp before = std::exchange(known_, camp);
            announce(news_since(before, visit_));
            page_->react(before);
        }
        page_->advance(elapsed);
        since_news_ += elapsed;
        // A pause stops the clock, and must not leave the screen blank.
        since_turn_ = elapsed > 0 ? since_turn_ + elapsed : fade_in_seconds;
    }

    ui::Widget widgets() override {
        if (story_) {
            return story_->widgets();
        }
        ui::Widget root = ui::stack(page_->widgets());
        if (since_news_ < news_seconds) {
            root.add(news_ribbon());
        }
        return root;
    }

    void draw(Canvas& canvas) override {
        if (story_) {
            story_->draw(canvas);
        } else {
            page_->draw(canvas);
        }
    }

    void draw_over(Canvas& canvas) override {
        if (!story_ && since_turn_ < fade_in_seconds) {
            const float cover = 1 - ease::out(since_turn_ / fade_in_seconds);
            canvas.fill(canvas.bounds(), palette::paper.faded(cover));
        }
    }

private:
    /// Takes the camp as it is, with nothing in it counted as new.
    void start_afresh() {
        known_ = visit_.scene.camp;
        visit_.shown_points = static_cast<float>(known_.research_points);
        visit_.shown_acorns = static_cast<float>(known_.acorns);
        turn_page();
    }

    void turn_page() {
        shown_ = visit_.section;
        page_ = make_page(visit_);
        since_turn_ = 0;
        since_news_ = news_seconds;
    }

    /// A part that shows by itself. Where others share the board, or wait for the class, none does.
    std::optional<std::int32_t> story_due() const {
        const Camp& camp = visit_.scene.camp;
        if (visit_.section == Section::title || visit_.scene.sharing != Sharing::own) {
            return std::nullopt;
        }
        const bool teacher_leads = !camp.free_choice || camp.teacher_level;
        for (std::int32_t part = teacher_leads ? 1 : 0; part <= world_count; ++part) {
            if (story_earned(camp, part) && !story_seen(camp, part) && (told_ & (1 << part)) == 0) {
                return part;
            }
        }
        return std::nullopt;
    }

    void follow_story() {
        const Camp& camp = visit_.scene.camp;
        if (story_ && story_->over()) {
            const bool newcomer = next_level(camp) == 0 && !cleared(camp, 0);
            if (story_->part() == 0 && visit_.section == Section::map && newcomer) {
                visit_.send(StartRun{});
            }
            told_ |= 1 << story_->part();
            story_.reset();
            since_turn_ = 0;
        }
        if (!story_) {
            const std::optional<std::int32_t> wanted = std::exchange(visit_.wanted_story, {});
            if (const std::optional<std::int32_t> part = wanted ? wanted : story_due()) {
                story_ = std::make_unique<Story>(visit_.stage, visit_.scene, *part);
            }
        }
    }

    void announce(std::string news) {
        if (!news.empty()) {
            news_ = std::move(news);
            since_news_ = 0;
            visit_.stage.play_sound("bloom/star");
        }
    }

    ui::Widget news_ribbon() const {
        ui::Widget ribbon = ui::text(news_, visit_.capped(visit_.small() ? 18 : 26, 1.3F))
                                .ink(palette::gold)
                                .bold()
                                .padding(20, 8)
                                .on({palette::outline, palette::gold, 3, 24})
                                .named("news")
                                .described(Role::status, news_)
                                .faded(ease::clamped((news_seconds - since_news_) * 3))
                                .pop_in(0.2F);
        const float across = visit_.upright() ? 0.5F : 0.2F;
        const float top = header_height * (visit_.scene.camp.teacher_level ? 1.8F : 1);
        return ui::column(std::move(ribbon)).padding(margin, top).pinned({across, 0});
    }

    Visit visit_;
    std::int32_t run_;
    /// The camp as the page last saw it.
    Camp known_;
    Section shown_ = Section::map;
    std::unique_ptr<Page> page_;
    std::unique_ptr<Story> story_;
    /// The parts that have been shown here, which the scene is a moment late to tell.
    std::int32_t told_ = 0;
    std::string news_;
    float since_news_ = news_seconds;
    float since_turn_ = 0;
};

} // namespace
} // namespace chalkade::bloom::camp

namespace chalkade::bloom {

std::unique_ptr<GameView> make_camp_screen(Stage& stage, const Scene& scene,
                                           std::function<void()> open_editor) {
    return std::make_unique<camp::CampScreen>(stage, scene, std::move(open_editor));
}

} // namespace chalkade::bloom

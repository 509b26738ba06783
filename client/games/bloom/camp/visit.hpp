#pragma once

#include "client/shell/game/stage_visit.hpp"
#include "client/shell/game/visited_screen.hpp"
#include "client/ui/widget.hpp"
#include "common/games/bloom/commands.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace chalkade::bloom::camp {

/// Where the player is in the camp. The rules know nothing of these.
enum class Section : std::uint8_t {
    title,
    map,
    free_play,
    challenges,
    research,
    garden,
    wardrobe,
    stories
};

/// What all the camp's pages share.
class Visit : public StageVisit {
public:
    Visit(Stage& on, const Scene& seen) : StageVisit{on}, scene(seen) {}

    void update(float elapsed);
    /// Does nothing while an earlier press waits for its receipt, so that a double press acts once.
    void send(const Command& command);
    /// Brings the camp up to date, at most once a minute. It never stands in the way of a press.
    void look_around();

    std::string count(std::string_view key, std::int64_t number) const {
        return stage.translator().count(key, number);
    }
    bool upright() const { return stage.screen().width < stage.screen().height * 1.1F; }
    bool small() const { return std::min(stage.screen().width, stage.screen().height) < 520; }
    /// A font size that the player's text size enlarges by no more than `most`, for words that
    /// have nowhere to scroll.
    float capped(float size, float most) const {
        return size * std::min(1.0F, most / stage.text_scale());
    }

    const Scene& scene;
    Section section = Section::map;
    ui::Action open_editor;
    /// A part of the story that the player has asked to see again.
    std::optional<std::int32_t> wanted_story;
    /// The cleared level that free play opens with.
    std::optional<std::int32_t> wanted_replay;
    /// What the counters show as they roll towards the camp's numbers.
    float shown_points = 0;
    float shown_acorns = 0;

private:
    bool press_waits_ = false;
    std::optional<float> since_look_;
};

/// One page of the camp. It is kept through the runs that it starts.
class Page : public VisitedScreen<Visit, Camp> {
public:
    using VisitedScreen::VisitedScreen;

protected:
    const Camp& camp() const { return visit().scene.camp; }
};

std::unique_ptr<Page> make_title_page(Visit& visit);
std::unique_ptr<Page> make_map_page(Visit& visit);
std::unique_ptr<Page> make_free_play_page(Visit& visit);
std::unique_ptr<Page> make_challenges_page(Visit& visit);
std::unique_ptr<Page> make_research_page(Visit& visit);
std::unique_ptr<Page> make_garden_page(Visit& visit);
std::unique_ptr<Page> make_wardrobe_page(Visit& visit);
std::unique_ptr<Page> make_stories_page(Visit& visit);

} // namespace chalkade::bloom::camp

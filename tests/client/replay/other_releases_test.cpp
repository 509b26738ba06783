// Replays that were recorded under other rules, tuning and levels than this build has.
#include "client/games/views.hpp"
#include "client/shell/replay/replay_reel.hpp"
#include "common/games/bloom/scene.hpp"
#include "common/games/hotel/scene.hpp"
#include "common/sim/simulation.hpp"
#include "common/wire/feed.hpp"
#include "tests/client/tab/tab.hpp"
#include "tests/contract/later_release.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace chalkade::test {
namespace {

Recording simulated(const Game& game, BotSkill skill) {
    return simulate(game, graded_bank(), {.skill = skill, .seed = 3})->recording;
}

/// The same play, with each of its scenes changed.
Recording rewritten(Recording recording, const std::function<void(const Rows&, Rows&)>& change) {
    Reel reel = *Reel::open(encode_recording(recording));
    Feed feed;
    for (Recording::Frame& frame : recording.frames) {
        reel.wind_to(frame.tick);
        feed.tell(reel.seen().room);
        feed.tell(reel.seen().card);
        Rows rows;
        change(reel.seen().rows, rows);
        feed.show({frame.tick}, rows);
        frame.message = feed.take().value();
    }
    recording.setup.settings["level"] = "long gone";
    return recording;
}

class BlankView final : public GameView {
public:
    void update(float /*elapsed*/) override {}
    ui::Widget widgets() override { return ui::stack(); }
    void draw(Canvas& /*canvas*/) override {}
};

class OtherReleases : public testing::Test {
protected:
    /// How many vertices are drawn at each of nine places, from its start to its end.
    std::vector<std::size_t> watch(const Recording& recording, std::vector<ViewEntry> views) {
        tablet.views = std::move(views);
        tablet.viewport = {800, 520};
        tablet.frame_time = 200;
        Tab tab(tablet, Launch{.preview = encode_recording(recording)});
        for (int frame = 0; frame < 50 && !tab.shows("replay-play"); ++frame) {
            tab.pass(200);
        }
        std::vector<std::size_t> drawn;
        for (int step = 0; step <= 200; step += 25) {
            tab.send(
                WidgetEvent{.kind = WidgetEvent::Kind::adjust, .id = "replay-seek", .step = step});
            tab.pass(400);
            drawn.push_back(tab.picture().vertices.size());
        }
        EXPECT_EQ(tab.node("replay-play").label, "Watch again");
        return drawn;
    }

    void expect_watchable(const Recording& recording) {
        constexpr std::size_t fifty_shapes = 200;
        const auto blank = [](Stage& /*stage*/) -> std::unique_ptr<GameView> {
            return std::make_unique<BlankView>();
        };
        const std::vector<std::size_t> bar_alone = watch(recording, {{recording.game, blank}});
        const std::vector<std::size_t> drawn = watch(recording, registered_views());
        for (std::size_t place = 0; place < drawn.size(); ++place) {
            EXPECT_GT(drawn[place], bar_alone[place] + fifty_shapes) << place;
        }
    }

    Classroom room;
    Tablet tablet{room};
};

TEST_F(OtherReleases, EveryGamePlaysWithOtherTuningAndLevelFiles) {
    for (const Game& game : real_games().games) {
        for (const Change change : {Change::up, Change::down}) {
            SCOPED_TRACE(game.info().id);
            expect_watchable(
                simulated(in_a_later_release(game.info().id, change), BotSkill::novice));
        }
    }
}

TEST_F(OtherReleases, ALevelOfBloomThatIsNoLongerShippedPlaysToItsVictory) {
    const Recording won = simulated(*real_games().find("bloom"), BotSkill::expert);
    // It would be the fourth world's boss.
    expect_watchable(rewritten(won, [](const Rows& seen, Rows& rows) {
        bloom::Scene scene = bloom::read_scene(seen);
        scene.run.level = 20;
        scene.run.summary.next_level = 21;
        write_scene(scene, rows);
    }));
}

TEST_F(OtherReleases, ALevelOfTheHotelThatIsNoLongerShippedPlays) {
    const Recording won = simulated(*real_games().find("hotel"), BotSkill::expert);
    expect_watchable(rewritten(won, [](const Rows& seen, Rows& rows) {
        hotel::Scene scene = hotel::read_scene(seen);
        scene.shift.level = scene.levels.front().number = hotel::shipped_levels + 3;
        write_scene(scene, rows);
    }));
}

} // namespace
} // namespace chalkade::test

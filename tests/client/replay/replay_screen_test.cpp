#include "client/games/views.hpp"
#include "client/shell/replay/replay_reel.hpp"
#include "common/sim/simulation.hpp"
#include "tests/client/tab/tab.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace chalkade::test {
namespace {

Recording simulated(const std::string& game, BotSkill skill = BotSkill::novice) {
    return simulate(*real_games().find(game), graded_bank(), {.skill = skill, .seed = 3})
        ->recording;
}

TEST(Reel, WindingBackOrFarAheadGivesWhatPlayingThroughGives) {
    const Bytes file = encode_recording(simulated("hotel", BotSkill::expert));
    Reel steady = *Reel::open(file);
    Reel jumpy = *Reel::open(file);
    Random random(1);

    for (Tick tick = 0; tick <= steady.last_tick(); tick += 97) {
        steady.wind_to(tick);
        jumpy.wind_to(random.below(steady.last_tick()));
        jumpy.wind_to(tick);

        ASSERT_TRUE(jumpy.seen().rows == steady.seen().rows) << tick;
        ASSERT_EQ(jumpy.seen().stamp, steady.seen().stamp);
        ASSERT_LE(steady.seen().stamp.tick, tick);
    }
    EXPECT_GT(steady.seen().next_frame, 128U);
}

TEST(Reel, FindsEachTryThatTheJournalHolds) {
    const Recording recording = simulated("doors");
    std::vector<bool> marks;
    for (const JournalEntry& entry : recording.journal) {
        if (entry.kind == JournalEntry::Kind::mark) {
            marks.push_back(entry.mark.correct);
        }
    }

    const Reel reel = *Reel::open(encode_recording(recording));

    std::vector<bool> found;
    for (const Reel::Answer& answer : reel.answers()) {
        found.push_back(answer.correct);
    }
    EXPECT_EQ(found, marks);
    EXPECT_GT(std::ranges::count(marks, false), 0);
}

TEST(Reel, RefusesFramesThatAreMissingGarbledOrOutOfOrder) {
    const Recording good = simulated("doors");
    Recording empty = good;
    empty.frames.clear();
    Recording garbled = good;
    garbled.frames[3].message = {1, 2, 3};
    Recording muddled = good;
    muddled.frames[1].tick = good.ticks;

    for (const Recording& bad : {empty, garbled, muddled}) {
        EXPECT_EQ(Reel::open(encode_recording(bad)).error().code, "replay_damaged");
    }
}

class Watching : public testing::Test {
protected:
    void open(const Recording& recording) {
        tablet.views = registered_views();
        tablet.viewport = {800, 520};
        tablet.frame_time = 200;
        tab.emplace(tablet, Launch{.preview = encode_recording(recording)});
        for (int frame = 0; frame < 50 && !tab->shows("replay-play"); ++frame) {
            tab->pass(200);
        }
    }

    std::string time() const { return tab->node("replay-seek").value; }

    Classroom room;
    Tablet tablet{room};
    std::optional<Tab> tab;
};

TEST_F(Watching, PausesAndSpeedsUp) {
    open(simulated("doors"));
    tab->pass(3'200);
    EXPECT_EQ(time(), "0:03");

    tab->press("replay-play");
    tab->pass(3'000);
    EXPECT_EQ(time(), "0:03");

    tab->press("replay-speed");
    tab->press("replay-speed");
    tab->press("replay-play");
    const int before = std::stoi(time().substr(2));
    tab->pass(2'000);
    EXPECT_NEAR(std::stoi(time().substr(2)) - before, 4 * 2, 1);
}

TEST_F(Watching, NextAnswerShowsAVerdictOnBoardsThatCannotBePressed) {
    open(simulated("doors"));
    tab->press("replay-play");

    tab->press("replay-next");

    EXPECT_TRUE(tab->shows("question"));
    EXPECT_TRUE(tab->shows("try-1"));
    EXPECT_EQ(tab->node("board-1").role, Role::group);
}

TEST_F(Watching, EveryGamePlaysFromAnyPlaceToItsEndAndThenAgain) {
    for (const Game& game : real_games().games) {
        SCOPED_TRACE(game.info().id);
        open(simulated(game.info().id));
        for (const int step : {120, 40, 199, 200}) {
            tab->send(
                WidgetEvent{.kind = WidgetEvent::Kind::adjust, .id = "replay-seek", .step = step});
            tab->pass(600);
        }
        EXPECT_EQ(tab->node("replay-play").label, "Watch again");

        tab->press("replay-play");

        EXPECT_EQ(time(), "0:00");
    }
}

TEST_F(Watching, AFileThatCannotBePlayedSaysWhy) {
    Recording recording = simulated("doors");
    recording.game = "chess";
    open(recording);
    EXPECT_NE(tab->node("replay-failed-message").label.find("newer"), std::string::npos);

    recording.frames.clear();
    open(recording);
    EXPECT_NE(tab->node("replay-failed-message").label.find("damaged"), std::string::npos);
}

} // namespace
} // namespace chalkade::test

#include "client/games/bloom/battle/playback.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <utility>

namespace chalkade::bloom::battle {
namespace {

constexpr int frames_a_second = 60;
constexpr int frames_a_tick = 3;
constexpr int ticks_a_snapshot = 4;
constexpr Distance stride = 60;

/// A server at 20 ticks and 5 snapshots a second, whose one Bloomer walks and is hit every step.
class Broadcast : public testing::Test {
protected:
    Broadcast() { run.bloomers = {{.id = 1}}; }

    void play(float seconds) {
        for (int frame = 0; frame < static_cast<int>(seconds * frames_a_second); ++frame) {
            if (++frames % frames_a_tick == 0) {
                tick();
            }
            const float before = playback.step();
            for (const Event& event : playback.advance(1.0F / frames_a_second)) {
                heard.push_back(event.serial);
                latest_event =
                    std::max(latest_event, playback.step() - static_cast<float>(event.step));
            }
            moves.push_back(playback.step() - before);
        }
    }

    void tick() {
        for (int step = 0; phase == Phase::wave && step < static_cast<int>(run.pace); ++step) {
            ++run.step;
            run.bloomers.front().along += stride;
            run.events.push_back({.serial = ++serial, .step = run.step, .kind = Event::Kind::hit});
        }
        std::erase_if(run.events, [this](const Event& each) { return each.step < run.step - 20; });
        if (++ticks % ticks_a_snapshot == 0) {
            held.emplace_back(phase, run);
        }
        if (!stalled) {
            for (const auto& snapshot : std::exchange(held, {})) {
                playback.take(snapshot.first, snapshot.second);
            }
        }
    }

    float seconds_behind() const {
        return (static_cast<float>(run.step) - playback.step()) / playback.pace();
    }

    void expect_every_event_once() const {
        ASSERT_EQ(heard.size(), static_cast<std::size_t>(serial));
        for (std::size_t at = 0; at < heard.size(); ++at) {
            EXPECT_EQ(heard[at], static_cast<std::int32_t>(at) + 1);
        }
    }

    Phase phase = Phase::wave;
    RunSeen run;
    Playback playback{Phase::planning, run};
    bool stalled = false;
    std::vector<std::pair<Phase, RunSeen>> held;
    int frames = 0;
    int ticks = 0;
    std::int32_t serial = 0;
    std::vector<std::int32_t> heard;
    std::vector<float> moves;
    float latest_event = 0;
};

TEST_F(Broadcast, MovesEvenlyAtEveryPaceAndStaysAboutHalfASecondBehindAtMost) {
    for (const Pace pace : {Pace::normal, Pace::fastest, Pace::fast, Pace::normal}) {
        run.pace = pace;
        play(3);
        moves.clear();
        play(2);
        const float even = 20.0F * static_cast<float>(pace) / frames_a_second;
        for (const float move : moves) {
            EXPECT_NEAR(move, even, even * 0.1F);
        }
        EXPECT_LT(seconds_behind(), 0.6F);
    }
}

TEST_F(Broadcast, ABloomerIsShownBetweenItsSnapshots) {
    play(1);
    for (int frame = 0; frame < 30; ++frame) {
        play(0.02F);
        EXPECT_NEAR(playback.run().bloomers.at(0).along, playback.step() * stride, 1);
    }
}

TEST_F(Broadcast, TheWaveEndsOnlyOnceEveryEventHasBeenShownOnTime) {
    play(2);
    phase = Phase::won;
    play(0.2F);
    EXPECT_EQ(playback.phase(), Phase::wave);
    play(0.5F);

    EXPECT_EQ(playback.phase(), Phase::won);
    expect_every_event_once();
    EXPECT_LT(latest_event, 1);
}

TEST_F(Broadcast, WaitsOutAStallAndCatchesUpWithTheBurstAfterIt) {
    play(2);
    const auto known = static_cast<float>(run.step);
    stalled = true;
    play(1.4F);
    EXPECT_LE(playback.step(), known);
    stalled = false;
    play(3);
    EXPECT_LT(seconds_behind(), 0.6F);
    phase = Phase::planning;
    play(1);

    expect_every_event_once();
    EXPECT_GE(*std::min_element(moves.begin(), moves.end()), 0);
}

TEST_F(Broadcast, AfterALongAbsenceItJumpsToThePresentWithoutTheMissedNoise) {
    play(1);
    stalled = true;
    play(20);
    held.clear();
    heard.clear();
    const std::int32_t missed = serial;
    stalled = false;
    play(0.6F);

    EXPECT_LT(seconds_behind(), 0.6F);
    ASSERT_FALSE(heard.empty());
    EXPECT_GT(heard.front(), missed);
}

TEST_F(Broadcast, APauseHoldsThePicture) {
    play(2);
    run.pace = Pace::paused;
    play(0.2F);
    const float held_at = playback.step();
    play(5);
    EXPECT_EQ(playback.step(), held_at);
    run.pace = Pace::normal;
    play(1);
    EXPECT_GT(playback.step(), held_at + 10);
}

TEST_F(Broadcast, FollowsAServerThatResumesEarlierThanItStopped) {
    play(3);
    run.step = 40;
    run.events.clear();
    serial = 40;
    play(0.2F);
    EXPECT_LE(playback.step(), 44);
    heard.clear();
    play(1);
    EXPECT_EQ(heard.at(0), 45);
}

TEST(Playback, AShotSetsOffBeforeTheHitThatItMakes) {
    RunSeen run;
    Playback playback(Phase::wave, run);
    run.step = 12;
    run.events = {{.serial = 1, .step = 10, .kind = Event::Kind::hit},
                  {.serial = 2, .step = 10, .kind = Event::Kind::shot}};
    playback.take(Phase::wave, run);

    std::vector<Event> due;
    while (due.empty()) {
        due = playback.advance(0.01F);
    }
    ASSERT_EQ(due.size(), 1U);
    EXPECT_EQ(due.front().kind, Event::Kind::shot);
}

TEST(Playback, PlanningIsShownAtOnce) {
    RunSeen run{.flowers = 100};
    Playback playback(Phase::planning, run);
    run.flowers = 50;
    playback.take(Phase::planning, run);
    playback.advance(0);

    EXPECT_EQ(playback.run().flowers, 50);
}

} // namespace
} // namespace chalkade::bloom::battle

#include "client/link/playback.hpp"

#include "common/core/random.hpp"

#include <gtest/gtest.h>

namespace chalkade {
namespace {

constexpr double frame = 1.0 / 60;

/// Snapshots of a game with 30 ticks and 20 snapshots a second, each of which is its own tick.
class Watching : public testing::Test {
protected:
    /// Returns in how many frames the picture stood still.
    int watch(double seconds, double jitter) {
        int still = 0;
        for (const double end = now + seconds; now < end;) {
            now += frame;
            playback.advance(frame);
            for (; due <= now; due = ++sent / 20.0 + 0.1 + jitter * random.below(100) / 100) {
                playback.add(sent * 3 / 2, sent * 3 / 2);
            }
            const Playback<Tick>::Between between = playback.now();
            const double next = between.from + (between.to - between.from) * double{between.part};
            EXPECT_GE(next, shown - 1e-3);
            still += next - shown < 0.2 ? 1 : 0;
            shown = next;
        }
        return still;
    }

    Playback<Tick> playback{30, 20};
    Random random{1};
    double now = 0;
    double due = 0;
    double shown = 0;
    Tick sent = 0;
};

TEST_F(Watching, TheDelayGrowsToCoverJitterAndShrinksWhenItPasses) {
    watch(4, 0);
    EXPECT_EQ(watch(5, 0), 0);
    EXPECT_LT(playback.clock().delay_seconds(), 0.11);

    watch(4, 0.12);
    EXPECT_EQ(watch(10, 0.12), 0);
    EXPECT_GT(playback.clock().delay_seconds(), 0.16);

    watch(5, 0);
    EXPECT_LT(playback.clock().delay_seconds(), 0.11);
    EXPECT_LE(playback.kept(), 4U);
}

TEST_F(Watching, AfterAStallItSkipsAheadAndIsSoonSmoothAgain) {
    watch(3, 0);
    due += 1;

    EXPECT_GT(watch(1.2, 0), 40);

    EXPECT_LT(now - shown / 30, 0.45);
    EXPECT_EQ(watch(6, 0), 0);
    EXPECT_LT(now - shown / 30, 0.22);
}

TEST_F(Watching, AServerThatGoesBackIsFollowed) {
    watch(3, 0);

    playback.add(40, 40);
    playback.advance(frame);

    EXPECT_EQ(playback.now().to, 40U);
}

TEST_F(Watching, AClientThatDrawsNothingKeepsOnlyTheLatestSnapshots) {
    for (Tick tick = 0; tick < 1'000; ++tick) {
        playback.add(tick, tick);
    }

    EXPECT_EQ(playback.kept(), Playback<Tick>::most_kept);
}

} // namespace
} // namespace chalkade

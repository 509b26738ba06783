// The netcode end to end, with the real host and a real-time game.
#include "client/link/playback.hpp"
#include "client/link/prediction.hpp"
#include "common/games/pizza/scene.hpp"
#include "tests/rig/bad_wifi.hpp"
#include "tests/rig/classroom.hpp"

#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

using pizza::Controls;
using pizza::Spot;

constexpr Millis frame_ms = 16;

/// A mage who can't fall, behind 150 ms of delay and 50 ms of jitter each way.
class OnBadWifi : public testing::Test {
protected:
    OnBadWifi() { play(2'000, {}); }

    void frame(const Controls& controls) {
        room.pass(frame_ms, frame_ms);
        session.update(room.now());
        playback.advance(frame_ms / 1000.0);
        prediction.advance(frame_ms / 1000.0, pizza::encode_controls(controls));
        if (!session.rows().empty() &&
            std::exchange(seen, session.rows_version()) != session.rows_version()) {
            const std::optional<Spot> before =
                prediction.now() ? std::optional(shown()) : std::nullopt;
            prediction.correct(session.stamp(), session.rows());
            playback.add(session.stamp().tick, session.stamp().tick);
            largest_correction =
                std::max(largest_correction, length_of(before.value_or(shown()) - shown()));
        }
        most_inputs = std::max(most_inputs, prediction.inputs_kept());
        most_snapshots = std::max(most_snapshots, playback.kept());
    }

    /// The aim turns all the while, as under a mouse, so that every tick sends an input.
    void play(Millis time, Controls controls) {
        for (; time > 0; time -= frame_ms) {
            controls.aim = ++aim;
            frame(controls);
        }
    }

    pizza::Stride next() const { return pizza::stride_in(prediction.now().value().to); }
    Spot shown() const { return next().at; }
    Spot on_server() const { return pizza::read_scene(session.rows()).me().stride.at; }

    Classroom room{{.game = "pizza", .settings = {{"swarm", 300}}}};
    BadWifi wifi{.delay = 150, .jitter = 50};
    Session session{wifi.over(room.dialer(), room), {"Mari"}};
    Playback<Tick> playback{pizza::steps_per_second, pizza::snapshots_per_second};
    Prediction prediction{pizza::make_movement(), pizza::steps_per_second, [this](Bytes input) {
                              session.hold(std::move(input));
                              return session.input_sequence();
                          }};
    std::uint32_t seen = 0;
    pizza::Heading aim = 0;
    pizza::Length largest_correction = 0;
    std::size_t most_inputs = 0;
    std::size_t most_snapshots = 0;
};

TEST_F(OnBadWifi, TheMageAnswersAKeyOnTheNextFrameEvenInAStall) {
    wifi.stall_every = 3'000;
    int in_stalls = 0;
    for (int turn = 0; turn < 40; ++turn) {
        const std::int8_t way = turn % 2 == 0 ? 100 : -100;
        play(420, {.across = way});
        in_stalls += wifi.stalled(room.now()) ? 1 : 0;

        frame({.across = static_cast<std::int8_t>(-way)});

        ASSERT_LT(next().velocity.x * way, 0) << "turn " << turn;
    }
    EXPECT_GT(in_stalls, 8);
}

TEST_F(OnBadWifi, ADashStartsOnTheNextFrameAndTheServerMakesItOnce) {
    frame({.dashes = 1});
    EXPECT_GT(next().dashing, 0);

    play(2'000, {.dashes = 1});

    EXPECT_EQ(shown(), on_server());
    EXPECT_NEAR(on_server().x, 60 * pizza::pixel, 3 * pizza::pixel);
}

TEST_F(OnBadWifi, JitterDoesNotMakeASteadyWalkStagger) {
    play(1'000, {.across = 25});
    largest_correction = 0;

    play(3'000, {.across = 25});

    EXPECT_EQ(largest_correction, 0);
}

TEST_F(OnBadWifi, NoQueueGrowsOverManyStallsAndTheClientEndsWhereTheServerIs) {
    wifi.stall_every = 4'000;
    std::vector<std::size_t> in_flight;
    for (int half = 0; half < 2; ++half) {
        wifi.most_bytes_in_flight = 0;
        for (int turn = 0; turn < 20; ++turn) {
            play(1'000,
                 {.across = static_cast<std::int8_t>(turn % 2 == 0 ? 100 : -100), .fire = true});
        }
        in_flight.push_back(wifi.most_bytes_in_flight);
    }
    wifi.stall_every = 0;
    play(2'000, {});

    // Eight snapshots of a swarm, and the inputs of a stall and a round trip.
    EXPECT_LT(std::max(in_flight[0], in_flight[1]), 8'000U);
    EXPECT_LT(most_inputs, 60U);
    EXPECT_LT(most_snapshots, 12U);
    EXPECT_EQ(session.reconnects(), 0U);
    EXPECT_EQ(shown(), on_server());
}

TEST_F(OnBadWifi, ALongSilenceStopsTheInputsShortOfTheServersLimit) {
    wifi.stall_every = room.now() + 6'000;
    wifi.stall = 6'000;
    play(6'000, {.across = 100});
    wifi.stall_every = 0;
    play(3'000, {});

    EXPECT_EQ(most_inputs, Prediction::most_unconfirmed);
    EXPECT_EQ(session.reconnects(), 0U);
    EXPECT_EQ(shown(), on_server());
}

TEST_F(OnBadWifi, AMageWhoseLinkGoesQuietStopsWithinTwoSecondsAndWalksOnWhenItIsBack) {
    const Session& other = room.join("Friend");
    const auto mari = [&] { return pizza::read_scene(other.rows()).mages.at(0); };
    const auto hold_for = [&](Millis time) {
        for (; time > 0; time -= frame_ms) {
            frame({.across = 20});
        }
    };
    hold_for(1'000);
    wifi.stall_every = room.now() + 4'000;
    wifi.stall = 4'000;

    hold_for(2'000);
    EXPECT_FALSE(mari().connected);
    const Spot stopped = mari().stride.at;
    hold_for(3'000);

    EXPECT_TRUE(mari().connected);
    EXPECT_GT(mari().stride.at.x, stopped.x + pizza::pixel);
    EXPECT_EQ(session.reconnects(), 0U);
}

TEST_F(OnBadWifi, PredictionGoesOnAfterACrashOfTheServer) {
    play(1'000, {.along = 40});
    room.crash();
    play(4'000, {.across = 25});
    play(1'000, {});
    ASSERT_EQ(session.reconnects(), 1U);
    const Spot before = on_server();

    frame({.across = -100});

    EXPECT_LT(shown().x, before.x);
    EXPECT_EQ(shown().y, before.y);
}

/// The longest way that the mage goes in any second of three, while the client sends this.
pizza::Length furthest_in_a_second(Millis between_inputs,
                                   const std::function<Bytes(std::uint8_t)>& input) {
    Classroom room({.game = "pizza", .settings = {{"swarm", 1}}});
    Session& session = room.join("Mari");
    pizza::Length furthest = 0;
    Spot last;
    std::uint8_t count = 0;
    for (int second = 0; second < 3; ++second) {
        for (Millis time = 0; time < 1'000; time += between_inputs) {
            session.hold(input(++count));
            room.pass(between_inputs, between_inputs);
        }
        const Spot at = pizza::read_scene(session.rows()).me().stride.at;
        furthest = std::max(furthest, length_of(at - std::exchange(last, at)));
    }
    return furthest;
}

TEST(ACheatingClient, GainsNoSpeedFromImpossibleOrTooManyInputs) {
    const auto sending = [](Controls controls) {
        return [controls](std::uint8_t count) mutable {
            controls.aim = count;
            return pizza::encode_controls(controls);
        };
    };
    const pizza::Length honest = furthest_in_a_second(50, sending({.across = 100}));
    ASSERT_EQ(honest, 40 * pizza::steps_per_second);

    EXPECT_LE(furthest_in_a_second(50, sending({.across = 127, .along = -128})), honest);
    EXPECT_LE(furthest_in_a_second(10, sending({.across = 127})), honest);
    EXPECT_LE(furthest_in_a_second(1, sending({.across = 127})), honest);
    EXPECT_EQ(furthest_in_a_second(50, [](std::uint8_t count) { return Bytes(count, count); }), 0);

    const pizza::Length with_one_dash =
        furthest_in_a_second(50, sending({.across = 100, .dashes = 1}));
    EXPECT_LE(furthest_in_a_second(10,
                                   [](std::uint8_t count) {
                                       return pizza::encode_controls(
                                           {.across = 100, .dashes = count});
                                   }),
              with_one_dash);
}

} // namespace
} // namespace chalkade::test

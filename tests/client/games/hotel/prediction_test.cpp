#include "client/link/prediction.hpp"
#include "common/games/hotel/commands.hpp"
#include "common/games/hotel/scene.hpp"
#include "tests/rig/bad_wifi.hpp"
#include "tests/rig/classroom.hpp"

#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

using namespace hotel;

/// Plays through the real host behind a steady delay of 150 ms, three ticks to a frame. Returns in
/// how many snapshots he had this footing, each of which must be exactly as it was predicted.
int snapshots_predicted_exactly(const char* level, Footing footing,
                                const std::function<Controls(const Winston&)>& steer) {
    Classroom room({.game = "hotel", .settings = {{"level", level}, {"questions", "off"}}});
    BadWifi wifi{.delay = 150};
    Session session(wifi.over(room.dialer(), room), {"Mari"});
    Prediction prediction(make_movement(), steps_per_second, [&](Bytes input) {
        session.hold(std::move(input));
        return session.input_sequence();
    });
    const auto pass = [&] {
        room.pass(50);
        session.update(room.now());
        room.settle();
    };
    while (session.rows().empty()) {
        pass();
    }
    session.command(encode_command(Begin{}));
    std::map<std::int32_t, Winston> predicted;
    Controls controls;
    int count = 0;
    for (std::uint32_t frame = 0, seen = 0; frame < 400; ++frame) {
        pass();
        if (std::exchange(seen, session.rows_version()) != session.rows_version()) {
            prediction.correct(session.stamp(), session.rows());
            const Shift truth = read_scene(session.rows()).shift;
            if (truth.winston.footing == footing && truth.gift.number == 0) {
                EXPECT_TRUE(predicted.at(truth.winston.clock) == truth.winston)
                    << "at " << truth.winston.clock;
                ++count;
            }
        }
        controls = frame > 20 ? steer(winston_in(prediction.now().value().from)) : controls;
        for (int tick = 0; tick < 3; ++tick) {
            prediction.advance(1.0 / 60 + 1e-9, encode_controls(controls));
            if (const auto now = prediction.now()) {
                predicted.try_emplace(winston_in(now->from).clock, winston_in(now->from));
            }
        }
    }
    return count;
}

/// Runs toward a column, and jumps at whatever stops him.
Controls making_for(std::int32_t column, const Winston& winston) {
    const bool there = std::abs(winston.at.x - middle_of(column)) < cell;
    const bool stopped = !there && winston.grounded() && winston.velocity.x == 0;
    return {static_cast<std::int8_t>(winston.at.x < middle_of(column) ? 1 : -1), true,
            static_cast<std::uint8_t>(winston.jumps + (stopped ? 1 : 0))};
}

TEST(HotelPrediction, EqualsTheServerOnTheElevator) {
    EXPECT_GT(snapshots_predicted_exactly("1", Footing::lift,
                                          [](const Winston& now) { return making_for(33, now); }),
              50);
}

TEST(HotelPrediction, EqualsTheServerOnIce) {
    EXPECT_GT(snapshots_predicted_exactly("5", Footing::slippery,
                                          [](const Winston& now) { return making_for(17, now); }),
              50);
}

} // namespace
} // namespace chalkade::test

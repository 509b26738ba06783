#include "client/link/embedded_server.hpp"
#include "common/games/bloom/scene.hpp"
#include "tests/rig/classroom.hpp"

#include <gtest/gtest.h>

#include <ctime>

namespace chalkade::test {
namespace {

TEST(SoloDate, IsTheDevicesSoTheDailyChallengeIsTodays) {
    const auto today = [] { return std::time(nullptr) / 86'400; };
    const auto before = today();
    const auto server = EmbeddedServer::start({*real_games().find("bloom"), graded_bank()});
    Session session((*server)->dialer(), {"Player"});

    for (Millis now = 0; now < 100; now += 16) {
        (*server)->update(now);
        session.update(now);
    }

    const std::int32_t day = bloom::read_scene(session.rows()).camp.daily.number;
    EXPECT_GE(day, before);
    EXPECT_LE(day, today());
}

} // namespace
} // namespace chalkade::test

// Rooms share nothing but their games' rules, so a thread beside them changes nothing.
#include "tests/rig/classroom.hpp"

#include <gtest/gtest.h>

#include <future>
#include <string>
#include <vector>

namespace chalkade::test {
namespace {

/// Every byte that a seeded lesson's pupils were sent, and then every byte of its saves.
std::vector<Bytes> play_lesson(const std::string& game) {
    Classroom room({.game = game, .bank = generated_bank(), .limits = {.beats = server_beats}});
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        room.add_bot({"Pupil " + std::to_string(seed), seed, 400, nullptr, 400});
    }
    room.pass(20'000);
    room.restart_cleanly();
    std::vector<Bytes> all = room.heard;
    for (const auto& seat : room.stored().seats) {
        all.push_back(seat.second.save);
    }
    for (const auto& checkpoint : room.stored().checkpoints) {
        all.push_back(checkpoint.second.save);
    }
    return all;
}

TEST(TwoThreads, GiveTheSameBytesAsOneInEachGame) {
    for (const Game& game : real_games().games) {
        const std::string& id = game.info().id;
        const std::vector<Bytes> alone = play_lesson(id);

        auto first = std::async(std::launch::async, play_lesson, id);
        auto second = std::async(std::launch::async, play_lesson, id);

        EXPECT_GT(alone.size(), 100U) << id;
        EXPECT_TRUE(first.get() == alone) << id;
        EXPECT_TRUE(second.get() == alone) << id;
    }
}

} // namespace
} // namespace chalkade::test

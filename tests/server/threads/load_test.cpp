#include "server/threads/load.hpp"
#include "server/threads/whereabouts.hpp"

#include <gtest/gtest.h>

#include <array>
#include <string>
#include <vector>

namespace chalkade::threads {
namespace {

/// Two room threads, which are full at 60%.
class ALoad : public testing::Test {
protected:
    ALoad() { load.note(sample); }

    /// The shares are in percent.
    void pass(int seconds, int first, int second, int database, int rooms_own) {
        for (; seconds > 0; --seconds) {
            constexpr metrics::Micros percent = 10'000;
            sample.at += 100 * percent;
            sample.room_threads[0] += first * percent;
            sample.room_threads[1] += second * percent;
            sample.database += database * percent;
            sample.rooms_own += rooms_own * percent;
            load.note(sample);
        }
    }

    Load load{2, 0.6};
    Load::Sample sample{.room_threads = {0, 0}};
};

TEST_F(ALoad, IsTooMuchOnlyWhenNoRoomThreadHasTimeLeft) {
    pass(3, 95, 55, 10, 70);
    EXPECT_FALSE(load.overloaded());
    EXPECT_EQ(load.thread_for_heavy_room(), 1U);
    EXPECT_EQ(load.thread_for_light_room({1, 1}), 1U);

    pass(3, 95, 65, 10, 70);
    EXPECT_TRUE(load.overloaded());
}

TEST_F(ALoad, IsTooMuchWhenTheDatabaseIsFull) {
    pass(3, 30, 30, 70, 25);

    EXPECT_TRUE(load.overloaded());
}

TEST_F(ALoad, OfStrangersKeepsNoTeacherFromOpeningARoom) {
    pass(3, 100, 100, 100, 3);

    EXPECT_FALSE(load.overloaded());
}

TEST_F(ALoad, OfOneSecondIsNotTooMuchAndAnOldOneIsForgotten) {
    pass(1, 100, 100, 100, 100);
    EXPECT_FALSE(load.overloaded());
    pass(10, 100, 100, 100, 100);
    EXPECT_TRUE(load.overloaded());

    pass(3, 20, 10, 5, 10);

    EXPECT_FALSE(load.overloaded());
    EXPECT_DOUBLE_EQ(load.of_room_thread(0), 0.2);
    EXPECT_DOUBLE_EQ(load.of_database(), 0.05);
}

TEST_F(ALoad, ThatIsLevelSendsHeavyRoomsToEachThreadInTurn) {
    pass(3, 12, 8, 1, 10);

    EXPECT_EQ(load.thread_for_heavy_room(), 0U);
    EXPECT_EQ(load.thread_for_heavy_room(), 1U);
    EXPECT_EQ(load.thread_for_heavy_room(), 0U);
}

TEST_F(ALoad, KeepsLightRoomsTogetherUntilTheirThreadHasManyOrIsBusy) {
    EXPECT_EQ(load.thread_for_light_room({23, 0}), 0U);
    EXPECT_EQ(load.thread_for_light_room({24, 0}), 1U);

    pass(3, 25, 0, 1, 10);

    EXPECT_EQ(load.thread_for_light_room({1, 0}), 1U);
}

TEST(Whereabouts, ACodeLeadsToItsRoomsThreadOnceItIsNoted) {
    Whereabouts whereabouts(3, 1);
    std::array<int, 3> rooms{};

    for (int room = 0; room < 300; ++room) {
        const std::string id = "room " + std::to_string(room);
        whereabouts.note_code("999999", id);
        EXPECT_EQ(whereabouts.of_code("999999"), whereabouts.of_id(id));
        ++rooms.at(whereabouts.of_id(id));
    }

    EXPECT_TRUE(rooms[0] > 0 && rooms[1] > 0 && rooms[2] > 0);
}

TEST(Whereabouts, WrongCodesLeadToEveryThreadAndAnyTextToOne) {
    const Whereabouts whereabouts(3, 1);
    std::array<int, 3> guesses{};

    for (int code = 100'000; code < 100'300; ++code) {
        ++guesses.at(whereabouts.of_code(std::to_string(code)));
    }

    EXPECT_TRUE(guesses[0] > 70 && guesses[1] > 70 && guesses[2] > 70);
    for (const char* text : {"", "-1", "1000000", "12345x", "99999999999999999999999", "õ"}) {
        EXPECT_LT(whereabouts.of_code(text), 3U) << text;
    }
}

} // namespace
} // namespace chalkade::threads

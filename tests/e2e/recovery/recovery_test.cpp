// The real server is killed, runs out of disk or finds a room damaged, while bots play at sockets.
#include "server/store/sqlite_connection.hpp"
#include "tests/e2e/crowd/crowd.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <string>

namespace chalkade::test {
namespace {

class ALesson : public testing::Test {
protected:
    /// Each pupil's verdicts, in order, are those that the pupil saw.
    void expect_stored_as_acknowledged() {
        ASSERT_TRUE(crowd.wind_down());
        for (const PlayingClass& one : crowd.classes) {
            EXPECT_EQ(crowd.stored(one), one.seen()) << one.game;
        }
    }

    ServerUnderTest server;
    Crowd crowd{server};
};

TEST_F(ALesson, InEachOfTheFourGamesOutlivesAKilledServer) {
    for (const char* game : {"doors", "bloom", "pizza", "hotel"}) {
        crowd.add({{"game", game}}, 4, 60);
    }
    const PlayingClass& hotel = crowd.classes.back();
    ASSERT_TRUE(crowd.play_until([&] {
        return std::all_of(crowd.classes.begin(), crowd.classes.end(),
                           [](const PlayingClass& one) { return one.acknowledged() > 0; });
    }));

    // The second comes during the countdown after the first.
    for (std::uint32_t kills = 1; kills <= 2; ++kills) {
        server.kill();
        server.restart();
        ASSERT_TRUE(crowd.play_until([&] {
            return hotel.all(is_held(Hold::countdown)) && hotel.all([&](const PupilBot& bot) {
                return bot.session().reconnects() >= kills;
            });
        }));
    }

    ASSERT_TRUE(crowd.play_until([&] { return crowd.all(is_playing); }));
    ASSERT_TRUE(crowd.await_more_answers(crowd.classes.front(), 8));
    expect_stored_as_acknowledged();
}

TEST_F(ALesson, PausesOnAFullDiskTellsItsTeacherAndGoesOnWhenThereIsRoom) {
    const PlayingClass& doors = crowd.add({{"game", "doors"}}, 6, 60);
    const PlayingClass& pizza = crowd.add({{"game", "pizza"}}, 2, 60);
    ASSERT_TRUE(crowd.await_more_answers(doors, 20));

    server.fill_disk(true);
    ASSERT_TRUE(crowd.play_until([&] { return crowd.all(is_held(Hold::storage)); }));
    const Json held = server.get_json(pizza.room.path());
    EXPECT_EQ(held["hold"], "storage");
    EXPECT_TRUE(held["storage_problem"].is_string());
    EXPECT_EQ(server.get_json(doors.room.path("/attempts")).size(), doors.acknowledged());
    EXPECT_EQ(server.teacher().post("/api/v1/rooms", {{"game", "doors"}}).verdict(),
              "503 storage_failed");

    server.fill_disk(false);
    ASSERT_TRUE(crowd.await_more_answers(doors, 20));
    EXPECT_TRUE(server.get_json(doors.room.path())["storage_problem"].is_null());
    ASSERT_TRUE(crowd.play_until([&] { return pizza.all(is_playing); }));
    server.kill();
    server.restart();
    expect_stored_as_acknowledged();
}

TEST_F(ALesson, ThatCannotBeRestoredIsSetAsideWithItsResultsWhileAnotherGoesOn) {
    const PlayingClass& damaged = crowd.add({{"game", "doors"}}, 2, 60);
    const PlayingClass& sound = crowd.add({{"game", "doors"}}, 2, 60);
    ASSERT_TRUE(crowd.await_more_answers(damaged, 5));
    const OpenedRoom room = damaged.room;
    const std::size_t answers = damaged.acknowledged();
    crowd.classes.pop_front();
    server.kill();
    store::SqliteConnection(server.data_folder() / "chalkade.db")
        .run("UPDATE checkpoints SET save = 'rubbish' WHERE room = $1", {room.id});

    server.restart();

    const auto listed = [&] { return server.get_json("/api/v1/rooms").at(1); };
    ASSERT_TRUE(eventually([&] { return listed()["set_aside"].is_string(); }));
    EXPECT_EQ(listed()["id"], room.id);
    EXPECT_NE(server.process().err().find("is set aside"), std::string::npos);
    EXPECT_EQ(server.teacher().get(room.path()).verdict(), "409 room_damaged");
    EXPECT_GE(server.get_json(room.path("/attempts")).size(), answers);
    EXPECT_EQ(server.teacher().get(room.path("/report.xlsx")).status, 200);
    EXPECT_TRUE(crowd.await_more_answers(sound, 5));

    server.control(room, "end");
    EXPECT_EQ(listed()["state"], "ended");
}

} // namespace
} // namespace chalkade::test

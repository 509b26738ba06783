#include "client/link/session.hpp"
#include "client/platform/sockets/sockets.hpp"
#include "common/games/pizza/bot/bot.hpp"
#include "common/games/pizza/scene.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <chrono>

namespace chalkade::test {
namespace {

using namespace pizza;

/// A bot at a real socket, which always gives the same answer.
struct Member {
    std::string name;
    std::string answer;
    std::optional<Session> session;
    std::unique_ptr<Bot> bot;
    /// In place of the bot's steering.
    std::function<Controls(const Scene&)> steering;
    Scene scene;
    std::uint32_t seen = 0;
    int answers = 0;
    int offers = 0;
    std::string explanation;

    void update(Millis now) {
        session->update(now);
        for (const Receipt& receipt : session->take_receipts()) {
            answers += receipt.correct ? 1 : 0;
        }
        if (session->pending() ||
            std::exchange(seen, session->rows_version()) == session->rows_version()) {
            return;
        }
        scene = read_scene(session->rows());
        const std::optional<QuestionCard>& card = session->card();
        if (card && card->state == CardState::open) {
            const auto board = std::find_if(card->boards.begin(), card->boards.end(),
                                            [&](const Board& one) { return one.text == answer; });
            session->answer({{static_cast<std::uint8_t>(board - card->boards.begin())}});
            return;
        }
        explanation = card ? card->feedback : explanation;
        offers += scene.run.choice && !scene.run.choice->offered.empty() ? 1 : 0;
        const Bot::Move move = bot->play(session->rows());
        if (steering || move.input) {
            session->hold(steering ? encode_controls(steering(scene)) : *move.input);
        }
        if (move.command) {
            session->command(*move.command);
        }
    }
};

/// Walks into the nearest monster, and casts nothing.
Controls reckless(const Scene& scene) {
    Spot nearest{world_reach, 0};
    for (const MonsterSeen& monster : scene.run.monsters) {
        const Spot way =
            Spot{monster.track.x_at(scene.run.step), monster.track.y_at(scene.run.step)} -
            scene.me().stride.at;
        nearest = way.length_squared() < nearest.length_squared() ? way : nearest;
    }
    const Spot push = resized(nearest, 100);
    return {static_cast<std::int8_t>(push.x), static_cast<std::int8_t>(push.y)};
}

class ASquadOfFour : public testing::Test {
protected:
    ASquadOfFour() {
        server.control(room, "start");
        for (std::size_t slot = 0; slot < squad.size(); ++slot) {
            squad[slot].session.emplace(dialer, Session::Identity{squad[slot].name});
            squad[slot].bot = make_bot(BotSkill::expert, slot);
            play_until([&] { return squad[slot].scene.mages.size() > slot; });
        }
    }

    bool play_until(const std::function<bool()>& done) {
        return eventually(
            [&] {
                const auto now = std::chrono::steady_clock::now().time_since_epoch();
                sockets.poll();
                for (Member& member : squad) {
                    if (member.session) {
                        member.update(
                            std::chrono::duration_cast<std::chrono::milliseconds>(now).count());
                    }
                }
                return done();
            },
            std::chrono::seconds(120));
    }

    const MageSeen& mage(std::size_t slot) const { return squad[0].scene.mages.at(slot); }

    ServerUnderTest server;
    OpenedRoom room = server.open_room(
        {{"game", "pizza"},
         {"bank", server.upload("bank.gift", "What is 2 + 2? {=4 ~5 ####Two pairs make four.}")},
         {"settings", {{"level", "ritual"}}}});
    Sockets sockets;
    Dialer dialer = *sockets.dialer(*room_socket_address(server.url(), room.code));
    std::array<Member, 4> squad{{{"Ann", "4"}, {"Ben", "5"}, {"Cai", "4"}, {"Dot", "4"}}};
};

TEST_F(ASquadOfFour, OutlastsADropRevivesAFriendAndItsAnswersReachTheTeacher) {
    squad[3].steering = reckless;
    const std::string token = squad[2].session->token();
    squad[2].session.reset();
    ASSERT_TRUE(play_until([&] { return mage(3).health < 5; }));
    EXPECT_FALSE(mage(2).connected);
    EXPECT_EQ(mage(2).health, 5);
    squad[2].session.emplace(dialer, Session::Identity{"Cai", token});
    ASSERT_TRUE(play_until([&] { return mage(2).connected; }));

    ASSERT_TRUE(play_until([&] { return mage(3).health == 0; }));
    squad[3].steering = nullptr;
    ASSERT_TRUE(play_until([&] { return mage(3).health > 0; }));
    ASSERT_TRUE(
        play_until([&] { return squad[2].answers > 0 && squad[0].scene.phase == Phase::playing; }));
    server.control(room, "pause");
    ASSERT_TRUE(play_until([&] {
        return std::all_of(squad.begin(), squad.end(), [](const Member& member) {
            return member.session->room().state == RoomState::paused && !member.session->pending();
        });
    }));

    EXPECT_EQ(squad[0].scene.run.number, 1);
    EXPECT_GT(squad[0].offers, 0);
    EXPECT_EQ(squad[1].offers, 0);
    EXPECT_EQ(squad[1].explanation, "Two pairs make four.");
    EXPECT_NE(squad[1].scene.run.ranks, (std::array<std::int32_t, ability_count>{}));
    std::map<std::string, int> stored;
    for (const Json& attempt : server.get_json(room.path("/attempts"))) {
        ++stored[attempt["pupil"]];
        EXPECT_EQ(attempt["correct"], attempt["pupil"] != "Ben");
        EXPECT_EQ(attempt["try"], 1);
    }
    for (const Member& member : squad) {
        EXPECT_GT(member.answers, 0) << member.name;
        EXPECT_EQ(stored[member.name], member.answers) << member.name;
    }
}

} // namespace
} // namespace chalkade::test

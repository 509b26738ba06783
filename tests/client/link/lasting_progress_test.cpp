// What a mage has earned outlasts a restart, of a solo game and of a school's server.
#include "client/link/embedded_server.hpp"
#include "common/games/pizza/commands.hpp"
#include "common/games/pizza/scene.hpp"
#include "tests/rig/classroom.hpp"

#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

using namespace pizza;

/// The expert plays until it has a fragment, gives up, and buys a talent.
Hall earn_a_fragment_and_a_talent(Session& session, const std::function<void()>& pass_50_ms) {
    const auto bot = real_games().find("pizza")->rules->make_bot(BotSkill::expert, 1);
    Scene scene;
    for (int turn = 0; turn < 6'000 && (scene.hall.fragments == 0 || scene.run.step < 1'800);
         ++turn) {
        pass_50_ms();
        scene = read_scene(session.rows());
        Bot::Move move =
            session.rows().empty() || session.pending() ? Bot::Move() : bot->play(session.rows());
        if (move.input) {
            session.hold(*move.input);
        }
        if (move.command) {
            session.command(*move.command);
        }
    }
    for (const Command& command : {Command(LeaveRun{}), Command(Learn{Talent::reach})}) {
        session.command(encode_command(command));
        for (int turn = 0; turn < 30; ++turn) {
            pass_50_ms();
        }
    }
    const Hall hall = read_scene(session.rows()).hall;
    EXPECT_GT(hall.fragments, 0);
    EXPECT_EQ(hall.talents[index_of(Talent::reach)].rank, 1);
    EXPECT_EQ(hall.high_scores.size(), 1U);
    return hall;
}

struct SoloGame {
    explicit SoloGame(Bytes& profile)
        : server(*EmbeddedServer::start({.game = *real_games().find("pizza"),
                                         .bank = graded_bank(),
                                         .seed = 1,
                                         .profile = profile,
                                         .save_profile = [&profile](ByteView next) {
                                             profile.assign(next.begin(), next.end());
                                         }})) {}

    void pass_50_ms() {
        now += 50;
        server->update(now);
        session.update(now);
    }

    std::unique_ptr<EmbeddedServer> server;
    Session session{server->dialer(), {"Player"}};
    Millis now = 0;
};

TEST(LastingProgress, TalentsFragmentsAndHighScoresSurviveARestartOfSoloPlay) {
    Bytes profile;
    std::optional<SoloGame> game(std::in_place, profile);
    const Hall before = earn_a_fragment_and_a_talent(game->session, [&] { game->pass_50_ms(); });

    game.emplace(profile);
    for (int turn = 0; turn < 5; ++turn) {
        game->pass_50_ms();
    }

    EXPECT_TRUE(read_scene(game->session.rows()).hall == before);
}

TEST(LastingProgress, TalentsFragmentsAndHighScoresSurviveACrashOfTheServer) {
    Classroom room({.game = "pizza", .settings = {{"questions", "off"}}});
    Session& session = room.join("Mari");
    const Hall before = earn_a_fragment_and_a_talent(session, [&] { room.pass(50); });

    room.crash();
    room.pass(3'000);

    ASSERT_EQ(session.reconnects(), 1U);
    EXPECT_TRUE(read_scene(session.rows()).hall == before);
}

} // namespace
} // namespace chalkade::test

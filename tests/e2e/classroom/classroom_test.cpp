// Pupils in rooms of the real server, over real sockets and on SQLite.
#include "client/link/session.hpp"
#include "client/platform/sockets/sockets.hpp"
#include "common/games/doors/commands.hpp"
#include "server/files/files.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <csignal>
#include <list>
#include <set>

namespace chalkade::test {
namespace {

constexpr std::string_view five_kinds = R"($CATEGORY: Maths
What is 6 × 7?{#42}

Which are even?{~%50%2 ~%-100%3 ~%50%4 ~%-100%5}

$CATEGORY: Nature
Ice floats on water.{T}

Kes magab talveund?{=siil =karu}

Which is a "bird", <b>really</b>?{=owl ~bat ~bee}
)";

/// Each pupil's tries in order: the question, what was given, the verdict and the try's number.
using Tries = std::map<std::string, std::vector<Json>>;

Tries acknowledged_in(const std::filesystem::path& log) {
    Tries tries;
    for (const Json& answer : Json::parse(*read_file(log))) {
        tries[answer["pupil"]].push_back({answer["question"],
                                          answer["given"].get<std::set<std::string>>(),
                                          answer["correct"], answer["try"]});
    }
    return tries;
}

Tries stored_in(const Json& attempts) {
    constexpr std::string_view separator = " | ";
    Tries tries;
    for (const Json& attempt : attempts) {
        const std::string answer = attempt["answer"];
        std::set<std::string> given;
        for (std::size_t start = 0, end = 0; end != std::string::npos;
             start = end + separator.size()) {
            end = answer.find(separator, start);
            given.insert(answer.substr(start, end - start));
        }
        tries[attempt["pupil"]].push_back(
            {attempt["question"], given, attempt["correct"], attempt["try"]});
    }
    return tries;
}

class AClass : public testing::Test {
protected:
    void open(std::string_view questions, const Json& settings = Json::object()) {
        file = folder.write("bank.txt", questions);
        room = server.open_room({{"game", "doors"},
                                 {"bank", server.upload("bank.txt", questions)},
                                 {"settings", settings}});
    }

    /// They play until they are stopped.
    void send_in_bots(int count, const std::string& prefix, bool knowing) {
        std::vector<std::string> words{program("chalkade-bots"),
                                       "--server",
                                       server.url(),
                                       "--code",
                                       room.code,
                                       "--count",
                                       std::to_string(count),
                                       "--seconds",
                                       "300",
                                       "--think-ms",
                                       "60",
                                       "--name-prefix",
                                       prefix,
                                       "--json",
                                       "--log",
                                       folder.path() / prefix};
        if (knowing) {
            words.insert(words.end(), {"--answers", file});
        }
        crowds.try_emplace(prefix, words);
    }

    bool await_pupils(std::size_t count, const std::string& figure, int least) {
        return eventually([&] {
            const Json pupils = server.get_json(room.path())["pupils"];
            return pupils.size() == count &&
                   std::all_of(pupils.begin(), pupils.end(), [&](const Json& pupil) {
                       return pupil["connected"] && pupil[figure] >= least;
                   });
        });
    }

    /// Stops the bots, and returns what they saw acknowledged.
    Tries dismiss() {
        Tries tries;
        for (auto& [prefix, crowd] : crowds) {
            crowd.signal(SIGTERM);
            EXPECT_EQ(crowd.wait(), 0) << crowd.err();
            reports.push_back(Json::parse(crowd.out()));
            tries.merge(acknowledged_in(folder.path() / prefix));
        }
        return tries;
    }

    void finish_with_thirty(std::string_view questions, const Json& settings) {
        open(questions, settings);
        send_in_bots(20, "Early", true);
        ASSERT_TRUE(await_pupils(20, "runs_finished", 0));
        server.control(room, "start");
        send_in_bots(10, "Late", false);
        ASSERT_TRUE(await_pupils(30, "runs_finished", 1));
        const Tries acknowledged = dismiss();
        const Json attempts = server.get_json(room.path("/attempts"));
        const std::string csv = server.teacher().get(room.path("/attempts.csv")).body;
        const Json pupils = server.get_json(room.path())["pupils"];

        EXPECT_EQ(acknowledged.size(), 30U);
        EXPECT_EQ(stored_in(attempts), acknowledged);
        EXPECT_EQ(reports[0]["joined"], 20);
        EXPECT_EQ(reports[0]["answers_acknowledged"].get<std::size_t>() +
                      reports[1]["answers_acknowledged"].get<std::size_t>(),
                  attempts.size());
        EXPECT_GE(pupils[0]["runs_won"], 1);

        EXPECT_EQ(server.stop(), 0);
        server.restart();
        EXPECT_EQ(server.get_json(room.path("/attempts")), attempts);
        EXPECT_EQ(server.teacher().get(room.path("/attempts.csv")).body, csv);
        EXPECT_EQ(server.get_json(room.path())["pupils"][29]["latest_run"],
                  pupils[29]["latest_run"]);
    }

    ScratchFolder folder;
    std::filesystem::path file;
    ServerUnderTest server;
    OpenedRoom room;
    std::map<std::string, Process> crowds;
    std::vector<Json> reports;
};

TEST_F(AClass, OfThirtyFinishesAnUploadedBankAndEveryAcknowledgedTryIsStored) {
    finish_with_thirty(five_kinds, Json::object());
}

TEST_F(AClass, OfThirtyFinishesMoodlesExampleFile) {
    if (!samples_folder()) {
        GTEST_SKIP() << "CHALKADE_SAMPLES is not set.";
    }
    finish_with_thirty(*read_file(*samples_folder() / "public/gift/moodle-examples.txt"),
                       {{"questions", 40}});
}

TEST_F(AClass, LosesNoAnswerWhenTheServerIsKilledOrStoppedInMidLesson) {
    open(five_kinds, {{"rules", "classic"}});
    server.control(room, "start");
    send_in_bots(30, "Bot", false);

    ASSERT_TRUE(await_pupils(30, "questions_tried", 2));
    server.kill();
    server.restart();
    ASSERT_TRUE(await_pupils(30, "questions_tried", 8));
    server.restart();
    ASSERT_TRUE(await_pupils(30, "questions_tried", 14));

    const Tries acknowledged = dismiss();
    EXPECT_EQ(stored_in(server.get_json(room.path("/attempts"))), acknowledged);
    EXPECT_GE(reports[0]["reconnects"], 60);
}

class Pupils {
public:
    explicit Pupils(const ServerUnderTest& server) : address_(server.address()) {}

    /// Returns once it is seated or has failed.
    Session& join(const std::string& code, Session::Identity identity) {
        Session& session = sessions.emplace_back(
            *sockets_.dialer(*room_socket_address(address_, code)), std::move(identity));
        run_until([&] { return session.status() != Session::Status::joining; });
        return session;
    }

    void run_until(const std::function<bool()>& done) {
        EXPECT_TRUE(eventually([&] {
            const auto now = std::chrono::steady_clock::now().time_since_epoch();
            sockets_.poll();
            for (Session& session : sessions) {
                session.update(std::chrono::duration_cast<std::chrono::milliseconds>(now).count());
            }
            return done();
        }));
    }

private:
    std::string address_;
    Sockets sockets_;

public:
    std::list<Session> sessions;
};

TEST(APupil, WhoDropsComesBackToTheSameDoorWithTheSameScore) {
    ServerUnderTest server;
    const OpenedRoom room = server.open_room(
        {{"game", "doors"}, {"bank", server.upload("a.gift", "A?{#1}\n\nB?{#1}")}});
    server.control(room, "start");
    Pupils pupils(server);
    Session& before = pupils.join(room.code, {"Uku"});
    before.answer({.typed = "1"});
    before.command(doors::encode_command(doors::WalkOn{0}));
    pupils.run_until([&] { return !before.pending(); });
    const std::string token = before.token();
    const std::string question = before.card()->text;

    pupils.sessions.clear();
    pupils.run_until(
        [&] { return server.get_json(room.path())["pupils"][0]["connected"] == false; });
    const Session& after = pupils.join(room.code, {"Uku", token});

    EXPECT_EQ(doors::read_scene(after.rows()).door, 1);
    EXPECT_EQ(doors::read_scene(after.rows()).first_tries_right, 1);
    EXPECT_EQ(after.card()->text, question);
}

TEST(APupil, WhoCannotJoinIsToldWhy) {
    ServerUnderTest server("[limits]\npupils_per_room = 2");
    const OpenedRoom room = server.open_room({{"game", "doors"}});
    Pupils pupils(server);
    pupils.join(room.code, {"Uku"});

    EXPECT_EQ(pupils.join("000000", {"Mari"}).failure().code, "wrong_code");
    EXPECT_EQ(pupils.join(room.code, {"uku"}).failure().code, "name_taken");
    pupils.join(room.code, {"Mari"});
    EXPECT_EQ(pupils.join(room.code, {"Jaan"}).failure().message,
              "This room is full: it holds 2 pupils.");
    server.stop();
    EXPECT_EQ(pupils.join(room.code, {"Jaan"}).failure().code, "server_unreachable");
}

TEST(Bots, SayWhyTheyCannotJoinAndHowToUseThem) {
    const ServerUnderTest server;
    const std::string bots = program("chalkade-bots");

    const Finished refused = run(
        {bots, "--server", server.url(), "--code", "000000", "--count", "2", "--seconds", "60"});

    EXPECT_EQ(refused.status, 1);
    EXPECT_EQ(refused.err, "2 of 2 bots: No room has that code. Check it and try again.\n");
    EXPECT_EQ(run({bots, "--count", "2"}).status, 2);
    EXPECT_EQ(run({bots, "--version"}).status, 0);
}

TEST(Simulate, PlaysEveryShippedLevelAndItsRecordingRunsAgain) {
    const std::string server = program("chalkade-server");
    const ScratchFolder folder;
    const std::string file = folder.path() / "run.replay";
    const Json levels = Json::parse(run({server, "levels", "doors", "--json"}).out);
    ASSERT_EQ(levels.size(), 3U);
    for (const Json& level : levels) {
        const auto play = [&](const char* bot) {
            return Json::parse(run({server, "simulate", "doors", "--level", level["id"], "--bot",
                                    bot, "--seed", "5", "--record", file, "--json"})
                                   .out);
        };
        const Json idle = play("idle");
        const Json expert = play("expert");

        EXPECT_EQ(idle["won"], false);
        EXPECT_EQ(idle["seconds"], 1'200);
        EXPECT_EQ(expert["won"], true);
        EXPECT_EQ(expert["score"], 15);
        EXPECT_EQ(Json::parse(run({server, "replay", file, "--json"}).out), expert);
    }
    const Finished broken = run({server, "replay", folder.write("broken", "not a replay")});
    EXPECT_EQ(broken.status, 1);
    EXPECT_NE(broken.err.find("The replay is damaged"), std::string::npos);
}

} // namespace
} // namespace chalkade::test

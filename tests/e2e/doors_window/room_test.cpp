#include "server/import/import.hpp"
#include "tests/e2e/doors_window/pupil.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <csignal>
#include <set>

namespace chalkade::test {
namespace {

constexpr std::string_view five_kinds = R"(
$CATEGORY: Geography

Which river flows through Tartu? {=Emajõgi ~Narva#That one is on the border. ~Pärnu
####The Emajõgi joins two great lakes.}

Which of these are islands? {~%50%Saaremaa ~%50%Hiiumaa ~%-100%Tartu ~%-100%Narva}

What is the capital of Finland? {=Helsinki ####It lies across the gulf from Tallinn.}

$CATEGORY: Science

The Sun is a star. {T ####It is the nearest one.}

How many legs has a spider? {#8 ####Insects have six, and spiders eight.}
)";

constexpr std::string_view crowded = R"(
Mari's class is planning a trip to the seaside. They want to go in the month in which the days are
longest in Estonia, when the sun hardly sets and people light bonfires on Midsummer Eve. In which
month should they book the bus? {~January ~February ~March ~April ~May =June ~July ~August
~September ~October ~November ~December ####Midsummer Eve is on the twenty-third of June.}
)";

Bank bank_of(std::string_view gift) {
    return import_questions(gift, "bank.gift")->bank;
}

OpenedRoom start_room(const ServerUnderTest& server, std::string_view gift, const Json& settings) {
    const OpenedRoom room = server.open_room(
        {{"game", "doors"}, {"bank", server.upload("bank.gift", gift)}, {"settings", settings}});
    server.control(room, "start");
    return room;
}

std::vector<std::string> joining(const ServerUnderTest& server, const OpenedRoom& room) {
    return {"--server", server.url(), "--code", room.code, "--name", "Mari", "--lang", "en"};
}

std::vector<std::string> score_shown(ClientWindow& window) {
    return {window.await("progress").label, window.await("question").label,
            window.await("lives").label, window.await("bonus").label};
}

TEST(DoorsRoom, ALatePupilPlaysAllFiveKindsSurvivesACrashAndReachesTheTeacher) {
    const ServerUnderTest server;
    const OpenedRoom room = start_room(server, five_kinds, {{"rules", "classic"}});
    const Comforts calm(true);
    ClientWindow window({.flags = joining(server, room), .profile = calm.profile()});
    Pupil pupil(window, bank_of(five_kinds));

    std::set<QuestionKind> kinds;
    Json expected = Json::array();
    for (int door = 1; door <= 5; ++door) {
        const Question* question = pupil.question();
        ASSERT_NE(question, nullptr);
        kinds.insert(question->kind);
        if (door == 3) {
            pupil.miss();
            expected.push_back({"Mari", question->text, 1, false});
            const std::vector<std::string> before = score_shown(window);
            EXPECT_EQ(before, (std::vector<std::string>{"Door 3 of 5", question->text, "4 lives",
                                                        "Bonus: 10"}));
            window.process().signal(SIGKILL);
            window.process().wait();
            window.restart(joining(server, room));
            EXPECT_EQ(score_shown(window), before);
        }
        pupil.look("kind-" + std::string(kind_name(question->kind)));
        pupil.solve();
        expected.push_back({"Mari", question->text, door == 3 ? 2 : 1, true});
        pupil.walk_on();
    }

    EXPECT_EQ(kinds.size(), 5U);
    window.await_label("knowledge", "4 of 5 right at the first try");
    pupil.look("results-of-a-bank");
    Json stored = Json::array();
    for (const Json& attempt : server.get_json(room.path("/attempts"))) {
        stored.push_back(
            {attempt["pupil"], attempt["question"], attempt["try"], attempt["correct"]});
    }
    EXPECT_EQ(stored, expected);

    window.click("to-hall");
    window.await_label("grade-1", "Start");
    EXPECT_FALSE(window.find("grade-2"));
    EXPECT_FALSE(window.find("rules-gentle"));
    pupil.look("hall-of-a-bank");
}

TEST(DoorsRoom, TwelveBoardsFitAPhoneAndAnOpenDoorOutlastsAPauseAndARestartOfTheServer) {
    ServerUnderTest server;
    const OpenedRoom room = start_room(server, crowded, Json::object());
    ClientWindow window({.flags = joining(server, room), .width = 360, .height = 640});
    Pupil pupil(window, bank_of(crowded));

    window.await("board-12");
    pupil.look("twelve-boards");
    pupil.miss();
    pupil.solve();
    window.await_label("feedback", "Midsummer Eve is on the twenty-third of June.");

    server.control(room, "pause");
    window.await_gone("door");
    server.restart();
    server.control(room, "resume");
    window.await("door");
    pupil.walk_on();

    window.await_label("knowledge", "0 of 1 right at the first try");
    window.await_label("result-level", "Result level 1 of 5");
}

} // namespace
} // namespace chalkade::test

// What the projector is sent, and what it never is.
#include "tests/e2e/projector/projected_room.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <set>
#include <string>
#include <vector>

namespace chalkade::test {
namespace {

constexpr const char* bird = "Which is a bird?{=owl ~bat ~bee ####Owls have feathers.}\n\n";
constexpr const char* sleeper = "Who sleeps all winter?{=hedgehog ####It curls up.}\n\n";
constexpr const char* evens = "Which are even?{~%50%10 ~%-100%3 ~%50%4}\n\n";

/// One field of each item.
Json column(const Json& items, const char* field) {
    Json values = Json::array();
    for (const Json& item : items) {
        values.push_back(item.value(field, Json()));
    }
    return values;
}

class Projector : public ProjectedRoom {
protected:
    void start_quiz(const std::string& questions, Json settings = Json::object()) {
        settings["pace"] = "together";
        open("quiz", questions, settings);
        join({"Anna", "Bert", "Cleo", "Dan"});
        server.control(room, "start");
        ask_next();
    }

    void answer_in_turn(const std::vector<std::string>& texts) {
        auto pupil = pupils.begin();
        for (const std::string& text : texts) {
            answer((pupil++)->first, {text});
        }
    }

    std::string asked_id() const { return server.get_json(room.path())["quiz"]["question"]["id"]; }

    void expect_absent(const std::vector<std::string>& texts) const {
        const std::string body = view().body;
        for (const std::string& text : texts) {
            EXPECT_EQ(body.find(text), std::string::npos) << text << " is in " << body;
        }
    }
};

TEST_F(Projector, NoByteDependsOnTheRightAnswerOrOnWhoHadItBeforeTheReveal) {
    std::set<std::string> sent;
    for (const char* question : {bird, "Which is a bird?{~bee ~owl =bat ####Bats fly.}"}) {
        pupils.clear();
        start_quiz(question, {{"leaderboard", "on"}, {"seconds", 0}});
        answer_in_turn({"owl", "owl", "bat"});
        sent.insert(screen().dump());
        EXPECT_EQ(screen()["answered"], 3);
        EXPECT_EQ(screen()["pupils"], 4);
        EXPECT_EQ(column(screen()["question"]["options"], "text"), Json({"bat", "bee", "owl"}));
        expect_absent({"count", "correct", "Anna"});
    }
    EXPECT_EQ(sent.size(), 1U);
}

TEST_F(Projector, TheRevealHasTheSpreadAndTheExplanationAndNoName) {
    start_quiz(std::string(bird) + evens);
    answer_in_turn({"owl", "bat", "owl", "owl"});
    reveal();

    const Json question = screen()["question"];
    EXPECT_EQ(column(question["options"], "count"), Json({1, 0, 3}));
    EXPECT_EQ(column(question["options"], "correct"), Json({false, false, true}));
    EXPECT_EQ(question["reveal"]["explanation"], "Owls have feathers.");
    EXPECT_EQ(question["reveal"]["right"], 3);
    expect_absent({"Anna", "Bert", "Cleo", "Dan"});

    ask_next();
    answer("Anna", {"4", "10"});
    answer("Bert", {"3", "4"});
    reveal();
    EXPECT_EQ(column(screen()["question"]["options"], "text"), Json({"3", "4", "10"}));
    EXPECT_EQ(column(screen()["question"]["options"], "count"), Json({1, 2, 1}));
}

TEST_F(Projector, TypedWordsAreShownOnlyIfANumberOrSharedAndNeverIfRude) {
    start_quiz(sleeper);
    join({"Eve", "Finn", "Gus"});
    answer_in_turn({"hedgehog", "Bear", "bear", "Anna smells", "fuck", "fuck", "12"});
    reveal();

    const Json spread = screen()["question"]["spread"];
    EXPECT_EQ(column(spread["typed"], "text"), Json({"hedgehog", "Bear", "12"}));
    EXPECT_EQ(column(spread["typed"], "count"), Json({1, 2, 1}));
    EXPECT_EQ(spread["other"], 3);

    put("/showing", {{"view", "missed"}});
    expect_absent({"hedgehog", "smells", "fuck", "correct", "curls"});
    EXPECT_EQ(screen()["question"]["spread"]["other"], 4);
}

TEST_F(Projector, OnePupilTypingTheSameWordsTwiceIsStillOnePupil) {
    start_quiz(sleeper);
    answer("Anna", {"Bert smells"});
    reveal();
    server.teacher().post(room.path("/steps"), {{"game", "quiz"}});
    ask_next();
    answer("Anna", {"Bert smells"});
    reveal();
    put("/showing", {{"view", "missed"}, {"revealed", true}});

    EXPECT_EQ(screen()["question"]["spread"]["other"], 1);
    expect_absent({"smells"});
}

TEST_F(Projector, TheMostMissedLeaveOutWhatIsSealedOrVoidAndKeepTheAnswerBack) {
    start_quiz(std::string(bird) + "Ice floats.{T}\n\n" + sleeper);
    const std::string first = asked_id();
    answer_in_turn({"bat", "bat", "bee", "owl"});
    reveal();
    ask_next();
    answer_in_turn({"false", "true"});
    reveal();
    ask_next();
    const std::string sealed = asked_id();
    answer_in_turn({"fox", "fox", "fox", "fox"});

    put("/showing", {{"view", "missed"}});
    EXPECT_EQ(screen()["places"], 2);
    EXPECT_EQ(column(screen()["question"]["options"], "count"), Json({2, 1, 1}));
    expect_absent({"correct", "right", "feathers"});
    EXPECT_EQ(column(server.get_json(room.path("/projector"))["missed"], "text"),
              Json({"Which is a bird?", "Ice floats."}));

    put("/showing", {{"view", "missed"}, {"item", sealed}, {"revealed", true}});
    expect_absent({"fox", "hedgehog", "correct", "feathers"});

    put("/showing", {{"view", "missed"}, {"item", first}, {"revealed", true}});
    const std::string tag = view().header("etag");
    const Caller up_to_date = server.bearer(token).with("if-none-match", tag);
    EXPECT_EQ(screen()["question"]["reveal"]["explanation"], "Owls have feathers.");
    EXPECT_EQ(up_to_date.get("/projector/view").status, 304);

    put("/voided/" + first, Json::object());
    EXPECT_EQ(up_to_date.get("/projector/view").status, 200);
    EXPECT_EQ(screen()["question"]["text"], "Ice floats.");
    expect_absent({"correct", "bird"});
}

TEST_F(Projector, AVoidQuestionLeavesTheWall) {
    start_quiz(bird);
    put("/voided/" + asked_id(), Json::object());

    EXPECT_EQ(screen()["voided"], true);
    expect_absent({"bird"});
}

TEST_F(Projector, OwnNumbersShowNoQuestionUntilTheRevealGivesAnExample) {
    open("quiz", "", Json::object());
    const std::string table = "Question,Correct answer,Wrong answer 1,Wrong answer 2,Generator\n"
                              "{a} + {b} = ___,{answer},{wrong1},{wrong2},add 20\n";
    server.teacher().post(room.path("/steps"), {{"game", "quiz"},
                                                {"bank", server.upload("sums.csv", table)},
                                                {"settings", {{"numbers", "own"}}}});
    join({"Anna"});
    server.control(room, "start");
    ask_next();
    answer("Anna", {pupils.at("Anna").card().value_or(QuestionCard{}).boards.at(0).text});
    EXPECT_EQ(screen()["question"], nullptr);

    reveal();
    EXPECT_EQ(screen()["question"]["is_example"], true);
    EXPECT_EQ(screen()["question"]["reveal"]["answered"], 1);
    EXPECT_EQ(column(screen()["question"]["options"], "count"), Json({nullptr, nullptr, nullptr}));
}

TEST_F(Projector, TheLeaderboardIsTheLeadingFiveAndNobodyWhoHasNothing) {
    start_quiz(bird, {{"leaderboard", "on"}});
    join({"Eve", "Finn", "Gus"});
    answer_in_turn({"bat", "owl", "owl", "owl", "owl", "owl", "owl"});
    reveal();

    const Json board = screen()["leaderboard"];
    EXPECT_EQ(column(board["leaders"], "name"), Json({"Bert", "Cleo", "Dan", "Eve", "Finn"}));
    EXPECT_EQ(column(board["leaders"], "place"), Json({1, 1, 1, 1, 1}));
    EXPECT_EQ(board["level_with_last"], 1);
    expect_absent({"Anna"});
}

TEST_F(Projector, ProgressIsANameAndHowFarAndARetryIsOnlyATotal) {
    open("quiz", std::string(bird) + sleeper, {{"pace", "own"}});
    join({"Anna", "Bert", "Cleo"});
    server.control(room, "start");
    const auto is_bird = [&](const char* name) {
        await([&] { return pupils.at(name).card().has_value(); });
        return !pupils.at(name).card().value_or(QuestionCard{}).boards.empty();
    };
    answer("Anna", {is_bird("Anna") ? "owl" : "hedgehog"});
    answer("Bert", {is_bird("Bert") ? "bat" : "fox"});
    server.teacher().call("DELETE", room.path("/pupils/" + id_of("Cleo")));

    EXPECT_EQ(screen(), Json::parse(R"({"type": "progress", "steps": 2, "pupils": [
        {"seat": 0, "name": "Anna", "furthest": 1}, {"seat": 1, "name": "Bert", "furthest": 1}]})"));

    server.teacher().post(room.path("/steps"),
                          {{"game", "quiz"}, {"settings", {{"pace", "retry"}}}});
    EXPECT_EQ(screen(), Json({{"type", "retry"}, {"done", 0}, {"steps", 1}}));
}

TEST_F(Projector, TheAbsentAreNotNamedAndTheLanguageIsTheClasss) {
    const Json roster = {{"name", "2b"}, {"language", "et"}, {"pupils", {"Uku", "Maria"}}};
    const Json made = server.teacher().post("/api/v1/classes", roster).json();
    room = server.open_room({{"game", "doors"}, {"class", made["id"]}});
    token = make_token();
    join({"Uku"});

    EXPECT_EQ(view().json()["language"], "et");
    EXPECT_EQ(column(screen()["pupils"], "name"), Json({"Uku"}));
    expect_absent({"Maria", id_of("Uku"), room.id});
}

TEST_F(Projector, SquadsHaveTheirMembersAndNoFigureOfOnePupils) {
    open("pizza", "", {{"squad", 2}});
    join({"Anna", "Bert", "Cleo"});
    server.control(room, "start");

    const Json squads = screen()["squads"];
    EXPECT_EQ(column(squads, "number"), Json({1, 2}));
    EXPECT_EQ(squads[0]["members"],
              Json::parse(R"([{"seat": 0, "name": "Anna"}, {"seat": 1, "name": "Bert"}])"));
    expect_absent({"health", "score"});

    pupils.erase("Cleo");
    await([&] { return screen()["squads"][1]["state"] == "away"; });
    EXPECT_NE(screen()["squads"][0]["state"], "away");
}

TEST_F(Projector, ARaceGivesThoseWhoAreLevelOnePlace) {
    open("hotel", "", Json::object());
    join({"Anna", "Bert"});
    server.control(room, "start");

    EXPECT_EQ(screen()["racers"], Json::parse(R"([
        {"seat": 0, "name": "Anna", "count": 0, "place": 1},
        {"seat": 1, "name": "Bert", "count": 0, "place": 1}])"));
}

TEST_F(Projector, LinesHaveNoSolutionVerdictOrSlipUntilRevealed) {
    open("bloom", "", {{"level", "1-3"}, {"board", "whole_class"}, {"aiming", "write"}});
    Process bots({program("chalkade-bots"), "--server", server.url(), "--code", room.code,
                  "--count", "6", "--seconds", "300", "--think-ms", "50", "--skill", "novice"});
    await([&] { return screen()["pupils"].size() == 6; });
    server.control(room, "start");
    await([&] {
        const Json lines = server.get_json(room.path("/projector"))["lines"];
        return !lines.empty() && lines[0]["pupils"] == 6;
    });

    put("/showing", {{"view", "lines"}});
    EXPECT_EQ(screen()["graph"]["pupils"], 6);
    expect_absent({"correct", "solution", "expected", "slips", "Bot"});

    put("/showing", {{"view", "lines"}, {"revealed", true}});
    const Json graph = screen()["graph"];
    for (const Json& line : graph["answers"]) {
        EXPECT_EQ(line["correct"], line["figures"][0] == graph["reveal"]["solution"]);
    }
    expect_absent({"Bot"});
}

} // namespace
} // namespace chalkade::test

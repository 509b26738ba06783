#include "tests/client/tab/tab.hpp"

#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

constexpr Key q_key = static_cast<Key>(20);

class InClass : public testing::Test {
protected:
    explicit InClass(Classroom::Plan plan = {}) : room(std::move(plan)) {}

    Launch link() const { return {.code = room.room.code}; }
    Launch link_for(std::string name) const {
        return {.code = room.room.code, .name = std::move(name)};
    }
    static void join(Tab& tab, const std::string& name) {
        tab.fill("name", name);
        tab.press("submit");
    }
    std::size_t attempts() { return room.stored().attempts.size(); }
    std::size_t seats() { return room.stored().seats.size(); }

    Classroom room;
    Tablet tablet{room};
};

class InLobby : public InClass {
protected:
    InLobby() : InClass({.started = false}) {}
};

class AtATypedQuestion : public InClass {
protected:
    AtATypedQuestion() : InClass({.bank = bank_of({typed_question()})}) {}

    static Question typed_question() {
        const std::vector<Question> all = mixed_bank()->questions;
        return *std::find_if(all.begin(), all.end(),
                             [](const Question& one) { return one.kind == QuestionKind::number; });
    }
};

TEST_F(InLobby, ARoomsLinkAsksOnlyForAName) {
    Tab tab(tablet, link());
    EXPECT_FALSE(tab.shows("code") || tab.shows("server"));
    EXPECT_EQ(tab.whereabouts, Whereabouts{room.room.code});

    join(tab, "Mari");

    EXPECT_EQ(tab.node("hello").label, "You’re in, Mari!");
    EXPECT_EQ(tab.whereabouts, (Whereabouts{room.room.code, "Mari"}));
}

TEST_F(InLobby, ALinkWithAWrongCodeLetsThePupilCorrectIt) {
    Tab tab(tablet, {.code = room.room.code == "111111" ? "222222" : "111111"});
    join(tab, "Mari");

    tab.fill("code", room.room.code);
    tab.press("submit");

    EXPECT_TRUE(tab.shows("lobby"));
}

TEST_F(InLobby, TheGameIsFetchedOnlyOnceTheLobbyShows) {
    Tab tab(tablet, link_for("Mari"));
    ASSERT_TRUE(tab.shows("lobby"));
    EXPECT_FALSE(tab.fetched("art/doors.atlas"));

    tab.pass(3'000);

    EXPECT_TRUE(tab.fetched("art/doors.atlas"));
    EXPECT_FALSE(tab.fetched("packs/en.bank") || tab.fetched("fonts/DejaVuSans.ttf"));
}

TEST_F(InLobby, ATabletChangesPupilAndGivesEachTheirOwnSeatBack) {
    Tab tab(tablet, link_for("Mari"));
    EXPECT_EQ(tab.node("not-me").label, "Not Mari?");
    tab.press("not-me");
    join(tab, "Jaan");
    tab.press("not-me");

    tab.press("seat-Mari");

    EXPECT_EQ(tab.node("hello").label, "You’re in, Mari!");
    EXPECT_EQ(seats(), 2U);
}

TEST_F(InLobby, ANewPupilIsNeverSeatedAsTheLastOneEvenUnderTheSameName) {
    ASSERT_TRUE(Tab(tablet, link_for("Mari")).shows("lobby"));
    Tab tab(tablet, link());
    EXPECT_EQ(tab.node("name").value, "");

    join(tab, "mari");
    tab.press("other-pupil");
    EXPECT_TRUE(tab.shows("failure"));
    join(tab, "Mari K");

    EXPECT_EQ(tab.node("hello").label, "You’re in, Mari K!");
    EXPECT_EQ(seats(), 2U);
}

TEST_F(InLobby, TabsKeepEachOthersSeatsAndSettings) {
    Tab first(tablet, link());
    Tab second(tablet, {});
    join(first, "Mari");
    second.press("language");
    first.reload();

    EXPECT_EQ(first.mirrored.language, "et");
    EXPECT_TRUE(first.shows("lobby"));
}

TEST_F(InClass, ASecondTabTakesTheSeatAndTheFirstCanTakeItBack) {
    Tab first(tablet, link_for("Mari"));
    Tab second(tablet, link());
    join(second, "Mari");
    second.press("same-pupil");
    first.pass();
    EXPECT_TRUE(second.shows("question"));

    first.press("take-back");
    second.pass();

    EXPECT_TRUE(first.shows("question"));
    EXPECT_TRUE(second.shows("taken-over"));
    EXPECT_EQ(seats(), 1U);
}

TEST_F(InClass, AnAnswerGivenOfflineOutlastsReloadsAndCountsOnce) {
    Tab tab(tablet, link_for("Mari"));
    const std::string wrong = tab.board("wrong");
    tablet.go_offline();
    tab.send(WidgetEvent{WidgetEvent::Kind::press, wrong});

    tab.reload();
    tab.pass(60'000);
    EXPECT_TRUE(tab.shows("reconnecting"));
    tab.reload();
    tablet.online = true;
    tab.pass(3'000);

    EXPECT_EQ(tab.node(wrong).value, "wrong answer");
    tab.reload();
    EXPECT_EQ(attempts(), 1U);
}

TEST_F(InClass, AnAnswerWhoseReceiptWasLostInAReloadCountsOnceAndTheNextCountsToo) {
    Tab tab(tablet, link_for("Mari"));
    tab.send(WidgetEvent{WidgetEvent::Kind::press, tab.board("wrong")});
    room.settle();
    ASSERT_EQ(attempts(), 1U);

    tab.reload();
    EXPECT_EQ(attempts(), 1U);
    tab.press(tab.board("right"));
    EXPECT_EQ(attempts(), 2U);
}

TEST_F(InClass, OnePupilsUnsentAnswerWaitsForHerAndIsNotSentForTheNext) {
    Tab tab(tablet, link_for("Mari"));
    tablet.go_offline();
    tab.send(WidgetEvent{WidgetEvent::Kind::press, tab.board("wrong")});
    tab.pass(2'000);
    tab.press("change-pupil");
    tablet.online = true;
    join(tab, "Jaan");
    EXPECT_EQ(attempts(), 0U);

    tab.press("menu");
    tab.press("change-pupil");
    tab.press("seat-Mari");

    ASSERT_EQ(attempts(), 1U);
    EXPECT_EQ(room.stored().attempts[0].seat, 0U);
}

TEST_F(InClass, ADamagedRecordOfUnsentWorkIsPassedOverAndANewerOneIsLeftAlone) {
    Tab tab(tablet, link_for("Mari"));
    const std::string token = decode_preferences(tablet.records["settings.json"])->seats[0].token;
    const std::string seat = R"({"version":1,"seats":[7,{"token":")" + token + R"(","orders":)";
    for (const std::string& record :
         {std::string("{"), seat + "[{}]}]}", seat + R"([{"id":1,"message":[1,2,3]}]}]})",
          std::string(R"({"version":2})")}) {
        tablet.records["unsent.json"] = record;
        tab.reload();
        EXPECT_TRUE(tab.shows("question")) << record;
    }
    tab.press(tab.board("wrong"));
    EXPECT_EQ(tablet.records["unsent.json"], R"({"version":2})");
}

TEST_F(InClass, EachVerdictIsAnnouncedToAScreenReader) {
    Tab tab(tablet, link_for("Mari"));
    EXPECT_EQ(tab.node("question").role, Role::status);

    tab.press(tab.board("wrong"));
    EXPECT_EQ(tab.node("try-1").label, "wrong answer");
    tab.press(tab.board("right"));
    EXPECT_EQ(tab.node("try-2").label, "right answer");
    EXPECT_EQ(tab.node("try-2").role, Role::status);
}

TEST_F(AtATypedQuestion, WhatIsTypedOutlastsAReload) {
    Tab tab(tablet, link_for("Mari"));
    tab.fill("typed-answer", "12,");

    tab.reload();

    EXPECT_EQ(tab.node("typed-answer").value, "12,");
    EXPECT_EQ(attempts(), 0U);
}

TEST_F(InClass, ATabThatSleptForAnHourGoesOnInItsSeat) {
    Tab tab(tablet, link_for("Mari"));
    const std::string question = tab.node("question").label;
    tab.updates_asked_for = 0;
    room.network.cut();
    room.pass(3'600'000, 60'000);

    tab.pass(1'000);

    EXPECT_EQ(tab.node("question").label, question);
    EXPECT_EQ(tab.updates_asked_for, 1) << "the server may be a newer one by now";
    EXPECT_EQ(seats(), 1U);
}

TEST_F(InClass, AReloadAfterTheRoomEndedSaysSoAndForgetsTheSeat) {
    Tab tab(tablet, link_for("Mari"));
    ASSERT_TRUE(room.control(RoomAction::end));

    tab.reload();
    EXPECT_TRUE(tab.shows("ended"));
    tab.reload();

    EXPECT_TRUE(tab.shows("join"));
    EXPECT_FALSE(tab.shows("resume"));
}

TEST_F(InClass, AFailedFetchIsShownAndTriedAgain) {
    tablet.failing = {{"art/doors-", "fetch_failed"}};
    Tab tab(tablet, link_for("Mari"));
    tab.pass(20'000);
    EXPECT_EQ(tab.node("loading-message").label, "The download stopped. Trying again…");
    EXPECT_EQ(tab.node("loading-bar").label, "10%");

    tab.updates_asked_for = 0;
    tablet.failing.clear();
    tab.pass(5'000);

    EXPECT_TRUE(tab.shows("question"));
    EXPECT_EQ(tab.updates_asked_for, 0);
}

TEST_F(InClass, FilesThatHaveGoneMakeItAskForAnUpdateEveryFewSeconds) {
    tablet.failing = {{"art/doors", "file_missing"}};
    Tab tab(tablet, link_for("Mari"));
    tab.updates_asked_for = 0;

    tab.pass(10'000);

    EXPECT_EQ(tab.updates_asked_for, 2);
}

TEST_F(InClass, AClientThatLacksTheRoomsGameAsksForAnUpdateAndThenPlaysInTheSameSeat) {
    tablet.game = "older";
    Tab tab(tablet, link_for("Mari"));
    tab.updates_asked_for = 0;
    tab.pass(10'000);
    EXPECT_TRUE(tab.shows("outdated"));
    EXPECT_EQ(tab.updates_asked_for, 2);

    tablet.game = "doors";
    tab.reload();

    EXPECT_TRUE(tab.shows("question"));
    EXPECT_EQ(seats(), 1U);
}

TEST_F(InClass, AReloadComesBackToTheSoloGameUntilItIsLeft) {
    Tab tab(tablet, {});
    tab.press("solo-doors");
    tab.reload();
    EXPECT_TRUE(tab.shows("pose"));

    tab.press("menu");
    tab.press("leave");
    EXPECT_EQ(tab.whereabouts, Whereabouts());
}

TEST_F(InClass, MessagesInABrowserNameNoFile) {
    tablet.records = {{"settings.json", "{"}, {"doors.profile", "x"}};
    Tab tab(tablet, {});
    const std::string about_settings = tab.node("toast-1").label;
    tab.press("solo-doors");

    for (const std::string& message : {about_settings, tab.node("profile-kept-message").label}) {
        EXPECT_NE(message.find("browser"), std::string::npos) << message;
        EXPECT_EQ(message.find("file"), std::string::npos) << message;
    }
}

void bind(Tab& tab, const std::string& action, Key key) {
    for (const char* id : {"menu", "open-settings", "open-keys"}) {
        tab.press(id);
    }
    tab.press("bind-" + action);
    tab.press(Key::enter);
    ASSERT_TRUE(tab.shows("key-prompt")) << "Enter can't be given away";
    tab.press(key);
    for (int layer = 0; layer < 3; ++layer) {
        tab.press(Key::escape);
    }
}

TEST_F(InClass, AReboundKeyAnswersInPlaceOfTheUsualOneAlsoAfterAReload) {
    Tab tab(tablet, link_for("Mari"));
    bind(tab, "answer-1", q_key);
    tab.reload();

    tab.press(Key::digit_1);
    EXPECT_EQ(attempts(), 0U);
    tab.press(q_key);
    EXPECT_EQ(attempts(), 1U);
}

TEST_F(InClass, AGamesOwnActionIsHeldByItsNewKey) {
    Tab tab(tablet, link_for("Mari"));
    bind(tab, "doors-jump", q_key);

    tab.send(KeyEvent{q_key, true});
    tab.pass();
    EXPECT_EQ(tab.node("pose").label, "jumping");
    tab.send(KeyEvent{q_key, false});
    tab.pass();
    EXPECT_EQ(tab.node("pose").label, "standing");
}

TEST_F(AtATypedQuestion, ALetterThatOpensTheMenuStillTypes) {
    Tab tab(tablet, link_for("Mari"));
    bind(tab, "menu", q_key);
    tab.fill("typed-answer", "");

    tab.press(q_key);

    EXPECT_FALSE(tab.shows("game-menu"));
}

} // namespace
} // namespace chalkade::test

#include "tests/client/lessons/lesson.hpp"

#include <vector>

namespace chalkade::test {
namespace {

void collect_names(const AccessibleNode& node, std::vector<AccessibleNode>& names) {
    if (node.id.starts_with("name-")) {
        names.push_back(node);
    }
    for (const AccessibleNode& child : node.children) {
        collect_names(child, names);
    }
}

std::vector<AccessibleNode> name_buttons(const Tab& tab) {
    std::vector<AccessibleNode> names;
    collect_names(tab.mirrored, names);
    return names;
}

class AtARoster : public Lesson {
protected:
    AtARoster() : Lesson({.started = false, .roster = class_of_24(false)}) {}
};

class WithPictures : public Lesson {
protected:
    WithPictures() : Lesson({.started = false, .roster = class_of_24(true)}) {}

    static void join_as_mari(Tab& tab) {
        tab.press("name-Mari");
        tab.press("picture-frog");
    }
};

class AtAnOpenRoom : public Lesson {
protected:
    AtAnOpenRoom() : Lesson({.started = false}) {}
};

class Homework : public Lesson {
protected:
    /// Midday in UTC on 17 January 2027, two days after the classroom's clock starts.
    static constexpr UnixMillis deadline = 1'800'187'200'000;

    Homework() : Lesson({.roster = class_of_24(true), .options = {.deadline = deadline}}) {
        room.store.roster.pupils[0].pass_digests = {room.digest("maris-key")};
        room.refresh_class();
    }

    Launch personal_link(std::string key = "maris-key") const {
        return {.code = room.room.code, .pass = std::move(key)};
    }
};

TEST_F(AtARoster, TwentyFourNamesFitATabletEitherWayUp) {
    for (const Viewport viewport : {Viewport{1024, 768}, {768, 1024}, {1024, 600}}) {
        tablet.viewport = viewport;
        const std::vector<AccessibleNode> names = name_buttons(Tab(tablet, link()));

        ASSERT_EQ(names.size(), 24U);
        for (const AccessibleNode& name : names) {
            EXPECT_GE(name.visible.height, 56) << name.id << " at " << viewport.height;
            EXPECT_NEAR(name.visible.height, name.rect.height, 1) << name.id;
        }
    }
}

TEST_F(AtARoster, ATypedCodeLeadsToTheNamesWithNoFurtherPress) {
    Tab tab(tablet, {});
    tab.press("join");
    tab.fill("code", room.room.code);
    tab.pass();

    tab.press("name-Jaan");

    EXPECT_EQ(tab.node("hello").label, "You’re in, Jaan!");
}

TEST_F(AtARoster, ATakenNameIsMarkedAndNeedsTheTeacher) {
    Tab second(other_tablet, link());
    Tab first(tablet, link("Mari"));
    second.pass(5'000);
    EXPECT_EQ(second.node("name-Mari").value, "already here");
    EXPECT_EQ(second.node("name-Jaan").value, "");

    second.press("name-Mari");
    second.pass(30'000);
    ASSERT_TRUE(second.shows("approval"));
    answer_knock(true);
    second.pass();
    first.pass();

    EXPECT_TRUE(second.shows("lobby"));
    first.press("take-back");
    first.pass();
    EXPECT_TRUE(first.shows("approval"));
}

TEST_F(AtARoster, TheLastPupilsNameIsNotTakenByOneTap) {
    ASSERT_TRUE(Tab(tablet, link("Mari")).shows("lobby"));
    Tab tab(tablet, link());

    tab.press("name-Mari");
    tab.press("other-pupil");
    tab.press("name-Jaan");

    EXPECT_EQ(tab.node("hello").label, "You’re in, Jaan!");
}

TEST_F(AtARoster, ANameThatIsNotListedLeadsToTheList) {
    Tab tab(tablet, link("Maali"));

    EXPECT_TRUE(tab.node("failure").label.starts_with("That name isn’t on the class list."));
    EXPECT_TRUE(tab.shows("name-Mari"));
}

TEST_F(AtARoster, ALockedDoorLetsAKeptSeatInAndOpensByItself) {
    ASSERT_TRUE(Tab(tablet, link("Mari")).shows("lobby"));
    direct(direction::SetOptions{.locked = true});
    Tab newcomer(other_tablet, link());
    EXPECT_TRUE(newcomer.node("failure").label.starts_with("This room is locked."));

    Tab mari(tablet, link());
    mari.press("seat-Mari");
    EXPECT_TRUE(mari.shows("lobby"));

    direct(direction::SetOptions{.locked = false});
    newcomer.pass(5'000);
    EXPECT_TRUE(newcomer.shows("name-Jaan"));
    EXPECT_FALSE(newcomer.shows("failure"));
}

TEST_F(WithPictures, AWrongPictureCanBeTriedAgain) {
    Tab tab(tablet, link());
    tab.press("name-Mari");

    tab.press("picture-owl");
    EXPECT_EQ(tab.node("failure").label, "Not that one. Try again!");
    tab.press("picture-frog");

    EXPECT_EQ(tab.node("hello").label, "You’re in, Mari!");
}

TEST_F(WithPictures, ALinkWithANameGoesToThePicturesAndBackGoesToTheNames) {
    Tab tab(tablet, link("Mari"));
    EXPECT_EQ(tab.node("join-title").label, "Hi, Mari!");
    EXPECT_FALSE(tab.shows("failure"));
    tab.reload();
    EXPECT_EQ(tab.node("picture-red-apple").label, "apple");

    tab.press("back");

    EXPECT_TRUE(tab.shows("name-Jaan"));
}

TEST_F(WithPictures, AKeptSeatNeedsItsPictureAgainExceptAfterAReload) {
    {
        Tab tab(tablet, link());
        join_as_mari(tab);
        tab.reload();
        ASSERT_TRUE(tab.shows("lobby"));
    }
    Tab from_title(tablet, {});
    from_title.press("resume");
    EXPECT_TRUE(from_title.shows("pictures"));

    Tab tab(tablet, link("Mari"));
    tab.press("picture-owl");
    EXPECT_TRUE(tab.shows("failure"));
    tab.reload();
    join_as_mari(tab);

    EXPECT_TRUE(tab.shows("lobby")) << "her own tablet needs no approval";
    EXPECT_EQ(seats(), 1U);
}

TEST_F(AtAnOpenRoom, OffersNamesBesideTheFieldAndMoreOnRequest) {
    Tab tab(tablet, link());
    ASSERT_TRUE(tab.shows("name"));
    const std::vector<AccessibleNode> first = name_buttons(tab);

    tab.press("more-names");
    const std::vector<AccessibleNode> second = name_buttons(tab);
    ASSERT_NE(first, second);
    tab.press(second.at(0).id);

    EXPECT_EQ(tab.node("hello").label, "You’re in, " + second[0].label + "!");
}

TEST_F(AtAnOpenRoom, WithGeneratedNamesNothingIsTyped) {
    direct(direction::SetOptions{.naming = Naming::generated});
    Tab tab(tablet, link("Mari"));
    EXPECT_EQ(tab.node("failure").label, "In this room, you pick a name from the list.");
    EXPECT_FALSE(tab.shows("name"));

    tab.press(name_buttons(tab).at(0).id);

    EXPECT_TRUE(tab.shows("lobby"));
}

TEST_F(AtAnOpenRoom, WaitingForTheTeacherOutlastsAReloadAndCanBeGivenUp) {
    direct(direction::SetOptions{.approval = true});
    Tab tab(tablet, link("Mari"));
    tab.reload();
    ASSERT_TRUE(tab.shows("approval"));

    tab.press("stop-waiting");
    EXPECT_TRUE(room.describe()->knocks.empty());
    tab.press("submit");
    answer_knock(false);
    tab.pass();

    EXPECT_TRUE(tab.node("failure").label.starts_with("Your teacher didn’t let you in"));
    EXPECT_EQ(tab.node("name").value, "Mari");
}

TEST_F(Homework, APersonalLinkJoinsAtOnceAndShowsTheDeadline) {
    Tab tab(tablet, personal_link());
    EXPECT_EQ(tab.node("next-game").label, "Hi, Mari! Classroom Doors");
    EXPECT_TRUE(tab.node("due").label.starts_with("This homework is open until 1"));
    tab.pass(3'000);
    EXPECT_TRUE(tab.shows("question"));

    tab.press("menu");

    EXPECT_NE(tab.node("deadline").label.find(" January, "), std::string::npos);
}

TEST_F(Homework, ItResumesOnAnyDeviceAndTheFirstCanTakeItBack) {
    Tab first(tablet, personal_link());
    first.pass(3'000);
    const std::string wrong = first.board("wrong");
    first.press(wrong);

    Tab second(other_tablet, personal_link());
    second.pass(3'000);
    EXPECT_EQ(second.node(wrong).value, "wrong answer");
    first.pass();
    first.press("take-back");
    first.reload();
    first.pass(3'000);

    EXPECT_EQ(first.node(wrong).value, "wrong answer");
    EXPECT_EQ(seats(), 1U);
}

TEST_F(Homework, AWrongLinkOrNoneIsExplained) {
    EXPECT_TRUE(Tab(tablet, personal_link("maris-ke"))
                    .node("failure")
                    .label.starts_with("This link doesn’t work."));
    EXPECT_TRUE(Tab(tablet, link()).node("failure").label.starts_with("This is homework."));
}

TEST_F(Homework, ItSaysWhenItHasClosed) {
    Tab tab(tablet, personal_link());
    ASSERT_TRUE(room.control(RoomAction::end));
    tab.pass();
    EXPECT_EQ(tab.node("ended").label, "This homework has closed");

    tab.reload();

    EXPECT_TRUE(tab.node("failure").label.starts_with("This homework has closed."));
}

} // namespace
} // namespace chalkade::test

// A child on a tablet, who taps twice and can't read yet.
#include "tests/client/lessons/lesson.hpp"

namespace chalkade::test {
namespace {

class SmallHands : public Lesson {
protected:
    explicit SmallHands(Classroom::Plan plan = {}) : Lesson(std::move(plan)) {
        tablet.views = other_tablet.views = registered_views();
        tablet.viewport = other_tablet.viewport = {1024, 768};
        tab.emplace(tablet, link("Mari"));
        tab->pass(2'000);
    }

    void tap(Vec2 place) {
        using Kind = PointerEvent::Kind;
        ++finger;
        tab->frame(
            {PointerEvent{Kind::down, place, finger}, PointerEvent{Kind::up, place, finger}});
        tab->pass(200);
    }
    Vec2 middle(const std::string& id) const { return tab->node(id).rect.center(); }
    std::size_t attempts() { return room.stored().attempts.size(); }

    std::optional<Tab> tab;
    std::int64_t finger = 0;
};

class TickingBoards : public SmallHands {
protected:
    TickingBoards()
        : SmallHands({.bank = bank_of({{.kind = QuestionKind::multiple,
                                        .text = "Which bark?",
                                        .options = {{"dog", true}, {"cat"}, {"fox", true}}}})}) {}
};

class FourRivers : public SmallHands {
protected:
    FourRivers()
        : SmallHands(
              {.bank = bank_of(
                   {{.kind = QuestionKind::single,
                     .text = "Which river flows through Tartu?",
                     .options = {{"Emajõgi", true}, {"Narva"}, {"Pärnu"}, {"Valgejõgi"}}}})}) {}
};

class TypingNumbers : public SmallHands {
protected:
    TypingNumbers()
        : SmallHands({.bank = bank_of({{.kind = QuestionKind::number,
                                        .text = "5 + 6",
                                        .numbers = {{*parse_number("11")}}}})}) {}
};

TEST_F(SmallHands, TheSecondTapOnADialogsButtonDoesNotAnswerTheBoardBehindIt) {
    const Rect board = tab->node("board-2").rect;
    tap(middle("leave-run"));
    tab->pass();
    const Rect both = tab->node("stay").rect.overlap(board.inset(-15));
    ASSERT_FALSE(both.empty());
    const Vec2 on_board{both.center().x, std::max(both.center().y, board.y + 2)};

    tap(both.center());
    ASSERT_FALSE(tab->shows("stay"));
    tap(on_board);
    EXPECT_EQ(attempts(), 0U);

    tab->pass();
    tap(on_board);
    EXPECT_EQ(attempts(), 1U);
}

TEST_F(SmallHands, ADoubleClickOnADialogsButtonDoesNotAnswerTheBoardBehindIt) {
    const auto click = [this](Vec2 place) {
        using Kind = PointerEvent::Kind;
        tab->frame({PointerEvent{Kind::down, place}, PointerEvent{Kind::up, place}});
        tab->pass(200);
    };
    tablet.viewport = {1024, 600};
    tab->pass();
    const Rect board = tab->node("board-2").rect;
    click(middle("leave-run"));
    tab->pass();
    const Rect both = tab->node("stay").rect.overlap(board.inset(-1));
    ASSERT_FALSE(both.empty());

    click(both.center());
    ASSERT_FALSE(tab->shows("stay"));
    click(both.center());
    EXPECT_EQ(attempts(), 0U);

    click(board.center());
    EXPECT_EQ(attempts(), 1U);
}

TEST_F(TickingBoards, ADoubleTapLeavesABoardTicked) {
    tap(middle("board-1"));
    tap(middle("board-1"));
    EXPECT_EQ(tab->node("board-1").checked, true);

    tab->pass();
    tap(middle("board-1"));
    EXPECT_EQ(tab->node("board-1").checked, false);
}

TEST_F(TickingBoards, TheirButtonIsInSightOnAPhoneHeldSideways) {
    tablet.viewport = {640, 360};
    tab->pass();

    EXPECT_EQ(tab->node("confirm").visible, tab->node("confirm").rect);
}

TEST_F(TypingNumbers, TwoQuickTapsOnAKeyTypeTwoDigits) {
    tap(middle("key-1"));
    tap(middle("key-1"));

    EXPECT_EQ(tab->node("typed-answer").value, "11");
}

TEST_F(TickingBoards, BoardsShowTheirKeysExceptUnderAFinger) {
    const auto drawn_at_corner = [this] {
        const Rect corner = Rect::around(tab->node("board-3").rect.origin(), {60, 60});
        const std::vector<Vertex>& vertices = tab->picture().vertices;
        return std::count_if(vertices.begin(), vertices.end(),
                             [&](const Vertex& each) { return corner.contains(each.position); });
    };
    const auto with_key = drawn_at_corner();

    tap({5, 760});
    EXPECT_LT(drawn_at_corner(), with_key);

    tab->press(Key::a);
    EXPECT_EQ(drawn_at_corner(), with_key);
}

TEST_F(SmallHands, TryingTheShutDoorMakesTheOwlSayWhatOpensIt) {
    tab->press(tab->board("right"));
    tab->pass(6'000);
    ASSERT_EQ(tab->node("progress").label, "Door 2 of 15");
    ASSERT_FALSE(tab->shows("owl-says"));

    tap({940, 540});
    EXPECT_TRUE(tab->shows("owl-says"));
    EXPECT_EQ(attempts(), 1U);
}

TEST_F(SmallHands, LeavingOpenedDoorsIsWarnedOfAndTakesAMoment) {
    tab->press(tab->board("right"));
    tab->pass(6'000);
    tap(middle("leave-run"));
    tab->pass(600);
    EXPECT_EQ(tab->node("leaving-loss").label,
              "You have opened 1 door. If you leave, it will shut again.");

    tap(middle("to-hall"));
    ASSERT_TRUE(tab->shows("leaving"));

    tab->pass(1'500);
    tap(middle("to-hall"));
    tab->pass();
    EXPECT_EQ(tab->node("invitation").label, "Mari, choose your grade");
}

TEST_F(SmallHands, ThePupilsNameIsInSightAndOffTheBoards) {
    for (const Viewport& screen : {Viewport{1024, 768}, Viewport{360, 640}, Viewport{640, 360}}) {
        tablet.viewport = screen;
        tab->pass();

        const AccessibleNode& name = tab->node("player-name");
        EXPECT_EQ(name.label, "Mari");
        EXPECT_EQ(name.visible, name.rect);
        for (const char* id : {"board-1", "board-2", "question", "progress", "leave-run"}) {
            EXPECT_TRUE(name.rect.overlap(tab->node(id).rect).empty()) << id << screen.width;
        }
    }
}

TEST_F(SmallHands, TheTextSizeButtonsStayUnderTheFinger) {
    tab->press("menu");
    tab->press("open-settings");
    for (const Viewport& screen :
         {Viewport{1024, 768}, Viewport{360, 640}, Viewport{640, 360}, Viewport{768, 1024}}) {
        tablet.viewport = screen;
        tab->pass();
        for (const auto& [id, size] :
             {std::pair{"text-larger", "200%"}, std::pair{"text-smaller", "100%"}}) {
            const Rect place = tab->node(id).rect;
            for (int taps = 0; taps < 4; ++taps) {
                tap(place.center());
                EXPECT_EQ(tab->node(id).rect, place) << id << screen.width;
            }
            EXPECT_EQ(tab->node("text-size").label, size) << screen.width;
        }
    }
}

TEST_F(SmallHands, AToastKeepsOffTheButtonsAtTheFootOfAPhone) {
    tablet.viewport = {360, 640};
    for (const char* id : {"menu", "open-settings", "open-keys", "keys-reset"}) {
        tab->press(id);
    }

    const Rect toast = tab->node("toast-1").rect;
    EXPECT_FALSE(toast.empty());
    EXPECT_TRUE(toast.overlap(tab->node("keys-done").rect).empty());
}

TEST_F(FourRivers, BoardsAreAllInSightOnAPhoneAtTheLargestText) {
    tablet.viewport = {360, 640};
    for (const char* id : {"menu", "open-settings", "text-larger", "text-larger", "text-larger",
                           "text-larger", "settings-done", "continue"}) {
        tab->press(id);
    }

    for (const char* id : {"board-1", "board-2", "board-3", "board-4"}) {
        EXPECT_EQ(tab->node(id).visible, tab->node(id).rect) << id;
    }
}

TEST_F(SmallHands, EveryGameIsInSightOnTheTitleScreen) {
    for (const char* language : {"en", "et"}) {
        const Tab title(other_tablet, {.language = language});
        for (const char* id : {"join", "solo-doors", "solo-bloom", "solo-pizza", "solo-hotel"}) {
            EXPECT_EQ(title.node(id).visible, title.node(id).rect) << id << " in " << language;
        }
    }
}

} // namespace
} // namespace chalkade::test

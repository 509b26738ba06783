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

TEST_F(TickingBoards, ADoubleTapLeavesABoardTicked) {
    tap(middle("board-1"));
    tap(middle("board-1"));
    EXPECT_EQ(tab->node("board-1").checked, true);

    tab->pass();
    tap(middle("board-1"));
    EXPECT_EQ(tab->node("board-1").checked, false);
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

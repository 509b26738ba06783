#include "client/ui/widgets.hpp"
#include "tests/client/headless/headless.hpp"

#include <gtest/gtest.h>

namespace chalkade::ui {
namespace {

using Ids = std::vector<std::string>;
constexpr std::int64_t finger = 1;

class Controls : public testing::Test, protected test::Headless {
protected:
    Widget key(const std::string& id) {
        return button(id, id, [this, id] { pressed.push_back(id); });
    }

    Widget long_list() {
        Widget list = column().scroll("list");
        for (int number = 1; number <= 20; ++number) {
            list.add(key("item-" + std::to_string(number)));
        }
        return list;
    }

    Ids pressed;
};

TEST_F(Controls, TabGoesRoundInReadingOrderAndSkipsWhatIsDisabled) {
    show([this] { return column(key("a"), key("b").enabled(false), key("c")); });
    Ids visited;
    for (const bool shift : {false, false, false, true}) {
        press(Key::tab, shift);
        visited.push_back(tree.focus());
    }
    EXPECT_EQ(visited, (Ids{"a", "c", "a", "c"}));
}

TEST_F(Controls, AFocusedCursorTakesTheArrowsAndKeepsTheFocus) {
    Vec2 cursor;
    show([&] {
        Widget steered = key("a").autofocus();
        steered.on_arrow = [&cursor](Vec2 way) { cursor = cursor + way; };
        return column(std::move(steered), key("b"));
    });
    press(Key::down);
    press(Key::right);

    EXPECT_EQ(cursor, (Vec2{1, 1}));
    EXPECT_EQ(tree.focus(), "a");
}

TEST_F(Controls, AWidgetThatLeavesThePointerToTheViewIsStillPressedByKeys) {
    show([this] {
        Widget pin = key("a").autofocus();
        pin.leaves_pointer = true;
        return column(std::move(pin));
    });
    EXPECT_FALSE(send(PointerEvent{PointerEvent::Kind::down, rect("a").center()}));
    EXPECT_FALSE(send(PointerEvent{PointerEvent::Kind::up, rect("a").center()}));
    EXPECT_EQ(pressed, Ids{});

    press(Key::enter);
    EXPECT_EQ(pressed, Ids{"a"});
}

TEST_F(Controls, ArrowsMoveToTheNeighbourOnThatSide) {
    show([this] {
        return column(row(key("a").grow(), key("b").grow()), row(key("c").grow(), key("d").grow()));
    });
    Ids visited;
    for (const Key arrow : {Key::down, Key::right, Key::down, Key::down, Key::left, Key::up}) {
        press(arrow);
        visited.push_back(tree.focus());
    }
    EXPECT_EQ(visited, (Ids{"a", "b", "d", "d", "c", "a"}));
}

TEST_F(Controls, EnterAndSpacePressTheFocusButAHeldKeyDoesNotRepeat) {
    show([this] { return column(key("a"), key("b").autofocus()); });
    press(Key::enter);
    send(KeyEvent{Key::enter, true, true});
    press(Key::space);

    EXPECT_EQ(pressed, (Ids{"b", "b"}));
}

TEST_F(Controls, AGameKeepsItsKeysWhileOnlyTheMenuButtonShows) {
    show([this] { return column(key("menu").shortcut(Key::escape)); });

    EXPECT_FALSE(press(Key::left));
    EXPECT_FALSE(press(Key::space));
    EXPECT_TRUE(press(Key::escape));
}

TEST_F(Controls, AnArrowHeldSincePlayMovesNoFocusUntilItIsPressedAgain) {
    show([this] { return column(key("menu").shortcut(Key::escape)); });
    press(Key::tab);
    send(KeyEvent{Key::down});
    show([this] { return column(key("a").autofocus(), key("b"), key("c")); });

    send(KeyEvent{Key::down, true, true});
    EXPECT_EQ(tree.focus(), "a");

    send(KeyEvent{Key::down});
    send(KeyEvent{Key::down, true, true});
    EXPECT_EQ(tree.focus(), "c");
}

TEST_F(Controls, ADialogTrapsInputAndGivesTheFocusBack) {
    bool open = false;
    show([&] {
        Widget root = stack(column(key("a").shortcut(Key::digit_1), key("b")));
        if (open) {
            root.add(dialog("box", "Title", key("inside")));
        }
        return root;
    });
    press(Key::tab, true);
    open = true;
    refresh();

    click("a");
    press(Key::digit_1);
    press(Key::tab);
    press(Key::tab);
    EXPECT_EQ(pressed, Ids{});
    EXPECT_EQ(tree.focus(), "inside");
    EXPECT_EQ(tree.describe(1).children.at(0).role, Role::dialog);

    open = false;
    refresh();
    EXPECT_EQ(tree.focus(), "b");
}

TEST_F(Controls, APressThatSlidesOffTheButtonIsCancelled) {
    show([this] { return column(key("a"), key("b")); });
    drag(rect("a").center(), rect("b").center());
    EXPECT_EQ(pressed, Ids{});

    drag(rect("a").center(), rect("a").center() + Vec2{30, 0}, finger);
    EXPECT_EQ(pressed, Ids{"a"});
}

TEST_F(Controls, DraggingAListScrollsItAndPressesNothing) {
    show([this] { return long_list(); });
    drag({300, 350}, {300, 50}, finger);

    EXPECT_EQ(rect("item-1").y, -300);
    EXPECT_EQ(pressed, Ids{});
}

TEST_F(Controls, TheWheelStopsAtTheEndOfAList) {
    show([this] { return long_list(); });
    send(WheelEvent{{300, 200}, 100'000});

    EXPECT_NEAR(rect("item-20").bottom(), 400, 0.01);
}

TEST_F(Controls, TheFocusScrollsIntoSight) {
    show([this] { return long_list(); });
    press(Key::tab, true);

    EXPECT_EQ(tree.focus(), "item-20");
    EXPECT_LE(rect("item-20").bottom(), 400.01);
}

TEST_F(Controls, WhatIsScrolledOutOfSightCannotBePressed) {
    show([this] { return column(long_list().height(100)); });
    click("item-4");

    EXPECT_EQ(pressed, Ids{});
}

TEST_F(Controls, TheKeyboardScrollsPlainText) {
    show([] { return column(Widget().named("tall").height(1000)).scroll("page"); });
    press(Key::tab);
    press(Key::down);
    EXPECT_EQ(rect("tall").y, -64);
    press(Key::page_down);
    EXPECT_EQ(rect("tall").y, -384);
}

TEST_F(Controls, ASliderFollowsTapsDragsAndArrowsInSteps) {
    float position = 0;
    show([&] {
        return column(
            slider("level", "Level", "", {position, 10, [&](float to) { position = to; }}));
    });
    click("level");
    EXPECT_FLOAT_EQ(position, 0.5F);
    press(Key::left);
    EXPECT_FLOAT_EQ(position, 0.4F);
    drag(rect("level").center(), {5000, 20}, finger);
    EXPECT_FLOAT_EQ(position, 1);
}

TEST_F(Controls, AFocusedFieldGoesToThePlatformAndKeepsDigitsFromShortcuts) {
    std::string typed;
    show([&] {
        const auto change = [&](std::string text) { typed = std::move(text); };
        return column(text_field("field", "Name", typed, {TextKind::words, 24, "", change}),
                      key("one").shortcut(Key::digit_1));
    });
    EXPECT_FALSE(tree.text_entry(1));

    click("field");
    press(Key::digit_1);
    send(TextEvent{"Õie 1", 5});

    EXPECT_EQ(tree.text_entry(1).value().text, "Õie 1");
    EXPECT_EQ(pressed, Ids{});
}

TEST_F(Controls, TheDescriptionHasRolesLabelsStatesAndCssRectangles) {
    show([] { return column(heading("Title"), toggle("sound", "Sound", true, [](bool) {})); });
    const AccessibleNode root = tree.describe(1.5F);

    ASSERT_EQ(root.children.size(), 2U);
    EXPECT_EQ(root.children[0].role, Role::heading);
    EXPECT_EQ(root.children[0].label, "Title");
    EXPECT_EQ(root.children[1].role, Role::checkbox);
    EXPECT_EQ(root.children[1].checked, true);
    EXPECT_EQ(root.children[1].rect.size(), (Vec2{900, 72}));
}

} // namespace
} // namespace chalkade::ui

#include "client/shell/input/pad_steering.hpp"

#include "client/ui/widgets.hpp"
#include "tests/client/headless/headless.hpp"

#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

class Steering : public testing::Test {
protected:
    Steering() {
        client.show([this] {
            ui::Widget list = ui::column();
            for (int row = 1; row <= rows; ++row) {
                list.add(ui::pressable(std::to_string(row), "", [] {}).height(30));
            }
            list.add(ui::pressable("menu", "", [this] { menu_open = true; })
                         .height(30)
                         .shortcut(Key::escape));
            return list;
        });
    }

    void hold(const Gamepad& pad, Millis time = 10) {
        for (const Millis end = now + time; now < end; now += 10) {
            client.refresh();
            if (const auto event = steering.steer(pad, now, client.tree)) {
                client.send(*event);
            }
        }
    }
    void lean(float down, Millis time = 10) { hold({true, {0, down}}, time); }

    Headless client;
    PadSteering steering;
    Millis now = 0;
    int rows = 9;
    bool menu_open = false;
};

TEST_F(Steering, AHeldStickMovesOnceAndAfterAPauseRepeats) {
    lean(1, 390);
    EXPECT_EQ(client.tree.focus(), "1");

    lean(1, 300);
    EXPECT_EQ(client.tree.focus(), "4");
}

TEST_F(Steering, ADriftingStickDoesNothingAndATremblingOneCountsOnce) {
    lean(0.5F, 1'000);
    EXPECT_EQ(client.tree.focus(), "");

    for (const float down : {0.65F, 0.55F, 0.65F, 0.5F, 0.7F}) {
        lean(down);
    }
    EXPECT_EQ(client.tree.focus(), "1");
}

TEST_F(Steering, DuringPlayOnlyStartOpensTheMenuEvenIfItsButtonHasTheFocus) {
    rows = 0;
    client.refresh();
    client.press(Key::tab);

    for (unsigned button = 0; button < 16; ++button) {
        menu_open = false;
        hold({true, {}, {}, static_cast<std::uint16_t>(1U << button)});

        EXPECT_EQ(menu_open, button == static_cast<unsigned>(Gamepad::Button::start)) << button;
    }
}

TEST_F(Steering, AStickHeldFromPlayDoesNotSteerWhatOpens) {
    rows = 0;
    lean(1, 100);
    rows = 3;
    lean(1, 1'000);
    EXPECT_EQ(client.tree.focus(), "");

    lean(0);
    lean(1);
    EXPECT_EQ(client.tree.focus(), "1");
}

} // namespace
} // namespace chalkade::test

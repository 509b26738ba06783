#include "tests/e2e/bloom_player/strategist.hpp"

#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

std::vector<std::string> solo(const std::string& level, const std::string& language = "en") {
    return {"--solo", "bloom", "--level", level, "--lang", language};
}

void point_at_middle(ClientWindow& window, const Box& box, int right = 0, int down = 0) {
    window.point_at(box.x + box.width / 2 + right, box.y + box.height / 2 + down);
}

void await_advice(ClientWindow& window, const std::string& part) {
    window.await("advice", [&part](const Shown& advice) {
        return advice.label.find(part) != std::string::npos;
    });
}

/// Repairs or purifies for as long as the strategist asks for it. Returns how often he did.
int mend(ClientWindow& window, Strategist& player) {
    int mended = 0;
    for (const Shown& tower : player.towers()) {
        window.click(tower.id);
        window.await("next-tower", [&](const Shown& head) { return head.value == tower.label; });
        const std::optional<Shown> cure = window.find(window.find("purify") ? "purify" : "repair");
        if (cure && std::stoi(cure->value) <= player.flowers()) {
            if (mended++ == 0) {
                player.look("tutorial-mending");
            }
            window.click(cure->id);
            window.await_gone(cure->id);
        }
    }
    window.click("cancel");
    window.await_gone("cancel");
    return mended;
}

TEST(BloomSolo, TheTutorialIsPlayedToVictoryByMouse) {
    ClientWindow window({.flags = solo("tutorial")});
    Strategist player(window);
    await_advice(window, "Drop tower");
    EXPECT_EQ(player.flowers(), 100);
    window.await_gone("banner-1");
    player.look("tutorial-opening");

    const Shown drop = player.towers().front();
    window.click(drop.id);
    EXPECT_TRUE(window.await("target-1").label.ends_with("Bloomers gather here"));
    player.look("tutorial-targets");
    player.take_up(point_in(drop.label));
    player.pick_target();
    player.look("tutorial-given");
    player.answer();
    await_advice(window, "Bomb tower");
    player.aim(player.towers().front());
    await_advice(window, "Start the wave");
    player.look("tutorial-aimed");

    player.start_wave();
    window.await("combo");
    player.look("tutorial-wave");
    ASSERT_FALSE(player.await_wave_end());
    EXPECT_EQ(player.flowers(), 100 + 5 * 10 + 2 * 30);

    await_advice(window, "Take one from the tray");
    player.look("tutorial-build");
    player.build("drop");
    EXPECT_GT(mend(window, player), 0);
    do {
        player.build("drop");
        player.start_wave();
    } while (!player.await_wave_end());

    EXPECT_EQ(window.await("results").label, "Victory!");
    EXPECT_EQ(window.await("first-tries").label, "First try: 1 of 1");
    player.look("tutorial-victory");
    window.click("next-level");
    await_advice(window, "Now you choose");
}

TEST(BloomSolo, ADraggedTowerIsToldWhereItCannotStandAndWhyNoLineGoesStraightUp) {
    ClientWindow window({.flags = solo("1-1")});
    Strategist player(window);
    point_at_middle(window, window.await("tray-drop").rect);
    window.hold_button(true);
    const Shown place = window.await("place-1");
    window.point_at(100, 110);
    window.await_label("advice", "Too far from the road");
    player.look("ghost-red");
    point_at_middle(window, place.rect, 14, -9);
    window.await_label("confirm-point", place.label);
    player.look("ghost-green");
    window.hold_button(false);

    window.await("target-1");
    EXPECT_EQ(player.flowers(), 50);
    const int away_from_road = window.await("target-1").rect.y > place.rect.y ? -96 : 96;
    point_at_middle(window, place.rect, 0, away_from_road);
    window.hold_button(true);
    window.hold_button(false);
    await_advice(window, "No function");
    player.look("vertical");

    window.click("cancel");
    window.await("next-tower");
    window.click("remove");
    window.await_label("flowers", "100 flowers");
}

TEST(BloomSolo, TheKeyboardAloneBuildsPausesAndRetriesALostLevel) {
    ClientWindow window({.flags = solo("1-1")});
    Strategist player(window);
    window.await("tray-drop");
    window.press("1");
    const bloom::Point first = point_in(window.await("confirm-point").label);
    window.press("Left");
    const bloom::Point moved{first.x - 1, first.y};
    window.await("confirm-point", [&](const Shown& at) { return point_in(at.label) == moved; });
    window.press("Return");
    window.await("target-1");
    window.press("Return");
    for (const std::string card : {"1", "2", "3"}) {
        window.await("aim-card-" + card);
        window.press(card);
        window.await("aim-confirm", [](const Shown& button) { return button.enabled; });
        window.press("Return");
        window.await("aim-verdict");
        const std::string way_on = window.find("aim-done") ? "aim-done" : "aim-again";
        window.await(way_on, [](const Shown& button) { return button.enabled; });
        window.press("Return");
        window.await_gone(way_on);
        if (way_on == "aim-done") {
            break;
        }
    }
    window.await("start-wave");
    window.press("w");
    window.await("pace-1");
    window.press("p");
    window.await("resume");
    player.look("paused");
    window.press("Return");
    window.await_gone("resume");
    window.press("f");
    window.await("pace-2", [](const Shown& pace) { return pace.checked; });
    window.press("f");
    while (!player.await_wave_end()) {
        window.press("w");
        window.await_gone("start-wave");
    }

    window.await("defeat");
    player.look("defeat");
    window.press("Return");
    window.await_label("flowers", "100 flowers");
}

TEST(BloomSolo, TheTimedChallengesClockRunsInPlanningAndGoesOnAfterAPause) {
    ClientWindow window({.flags = solo("timed")});
    Strategist player(window);
    const std::string before = window.await("clock").label;
    window.await("clock", [&before](const Shown& clock) { return clock.label != before; });
    window.click("pause");
    player.look("timed-paused");
    window.click("resume");
    player.build("drop");
    window.await("clock");
}

TEST(BloomSolo, ANewTowerIsAimedByAdjustingAndByATable) {
    ClientWindow window({.flags = solo("1-2"), .width = 960, .height = 600});
    Strategist player(window);
    player.build("drop");
    EXPECT_NE(player.towers().at(0).label.find("y = "), std::string::npos);

    window.restart(solo("2-1"));
    player.build("drop");
    EXPECT_NE(player.towers().at(0).label.find("y = "), std::string::npos);
}

struct Phone {
    std::string name;
    int width = 0;
    int height = 0;
    std::string language;
    int text_percent = 100;
};

void PrintTo(const Phone& phone, std::ostream* out) {
    *out << phone.name;
}

class BloomScreens : public testing::TestWithParam<Phone> {};

TEST_P(BloomScreens, EveryStepOfPlanningFits) {
    const Phone& phone = GetParam();
    const ScratchFolder profile;
    profile.write("settings.json",
                  R"({"version": 1, "text_percent": )" + std::to_string(phone.text_percent) + "}");
    ClientWindow window({.flags = solo("2-4", phone.language),
                         .width = phone.width,
                         .height = phone.height,
                         .profile = profile.path()});
    Strategist player(window);
    window.click("tray-drop");
    player.take_up(point_in(window.await("place-1").label));
    player.look(phone.name + "-placing");
    window.click("place-1");
    player.pick_target();
    player.answer();
    window.click(player.towers().front().id);
    window.await("upgrade");
    player.look(phone.name + "-tower");
    window.click("set-trap");
    window.await("trap-1");
    player.look(phone.name + "-traps");
    window.click("trap-1");
    EXPECT_EQ(window.await("aim-title").value, "solve");
    window.click("aim-close");
    window.click("forecast");
    window.await("coming");
    player.look(phone.name + "-forecast");
    window.click("cancel");
    window.await_gone("cancel");
    player.start_wave();
    player.look(phone.name + "-wave");
}

INSTANTIATE_TEST_SUITE_P(, BloomScreens,
                         testing::Values(Phone{"upright", 360, 640, "et"},
                                         Phone{"sideways", 640, 360, "en"},
                                         Phone{"large_text", 1280, 720, "et", 200}),
                         testing::PrintToStringParamName());

} // namespace
} // namespace chalkade::test

#include "tests/e2e/doors_window/pupil.hpp"

#include <gtest/gtest.h>

#include <ostream>

namespace chalkade::test {
namespace {

const std::vector<std::string> solo{"--solo", "doors", "--lang", "en"};

bool is_checked(const Shown& widget) {
    return widget.checked;
}

TEST(DoorsSolo, AWholeRunOfThePackIsPlayedByMouseAndRememberedAfterARestart) {
    const Comforts calm(true);
    ClientWindow window({.flags = solo, .profile = calm.profile()});
    Pupil pupil(window, built_pack("en"));
    window.click("play");
    window.click("rules-gentle");
    window.await("rules-gentle", is_checked);
    window.click("grade-1");

    window.await_label("progress", "Door 1 of 15");
    EXPECT_FALSE(window.find("lives"));
    EXPECT_FALSE(window.find("bonus"));
    const int right = pupil.finish_run();

    window.await_label("knowledge", std::to_string(right) + " of 15 right at the first try");
    EXPECT_FALSE(window.find("run-bonus"));
    const bool passed = right >= 12;
    window.await_label("coins", passed ? "40 coins" : "0 coins");
    pupil.look("results-of-a-whole-run");

    window.restart(solo);
    window.click("play");
    EXPECT_TRUE(window.await("rules-gentle").checked);
    EXPECT_EQ(window.await("grade-2").label, passed ? "Grade 2" : "Grade 2, locked");
}

TEST(DoorsSolo, APerfectRunOpensTheNextGradeAndItsCoinsBuyAHatThatIsKept) {
    const ShortSchool school("en");
    ClientWindow window({.flags = solo, .environment = school.environment()});
    Pupil pupil(window, school.pack());
    window.click("play");
    EXPECT_EQ(window.await("grade-2").label, "Grade 2, locked");
    window.click("grade-1");

    EXPECT_EQ(pupil.finish_run(), 3);
    window.await_label("verdict", "Grade 2 is open! You earned 40 coins.");
    window.await_label("result-level", "Result level 5 of 5");
    window.await_label("best-subject", "Your best subjects: Maths, English, Nature");
    pupil.look("promotion");
    window.click("to-hall");
    window.click("wardrobe");
    window.click("look-5");
    window.await("look-5", is_checked);
    window.click("item-crown");
    window.await_label("too-dear", "You need 40 more coins.");
    window.click("item-party_hat");
    window.click("buy");
    window.await_label("coins", "15 coins");
    pupil.look("purchase");

    window.restart(solo);
    window.click("play");
    EXPECT_EQ(window.await("grade-1").label, "Grade 1, passed");
    EXPECT_EQ(window.await("grade-2").label, "Grade 2");
    EXPECT_EQ(window.await("coins").label, "15 coins");
    pupil.look("hall-after-a-pass");
    window.click("wardrobe");
    EXPECT_TRUE(window.await("look-5").checked);
    EXPECT_TRUE(window.await("item-party_hat").checked);
}

TEST(DoorsSolo, TheKeyboardAloneLosesARunStartsOverAndSeesEachBonusApart) {
    const ShortSchool school("en");
    const Comforts calm(true);
    ClientWindow window({.flags = solo,
                         .width = 800,
                         .height = 600,
                         .profile = calm.profile(),
                         .environment = school.environment()});
    Pupil pupil(window, school.pack(), Pupil::Hands::keyboard);
    const auto enter_at = [&window](const std::string& id) {
        window.await(id);
        window.press("Return");
    };
    enter_at("play");
    enter_at("grade-1");

    for (const char* left : {"3 lives", "1 life"}) {
        pupil.miss();
        pupil.miss();
        window.await_label("lives", left);
        pupil.solve();
        pupil.walk_on();
    }
    pupil.miss();
    window.await("start-over");
    pupil.look("out-of-lives");
    enter_at("start-over");
    window.await_label("lives", "5 lives");
    window.await_label("progress", "Door 1 of 3");

    pupil.miss();
    EXPECT_EQ(pupil.finish_run(), 2);
    window.await_label("run-bonus", "Bonus: 10");
    window.await_label("verdict", "Get 3 right at the first try to pass.");
    enter_at("play-again");
    EXPECT_EQ(pupil.finish_run(), 3);
    window.await_label("run-bonus", "Bonus: 15");
    window.await_label("earlier-bonuses", "Earlier runs: 10");
}

struct Device {
    std::string name;
    int width = 0;
    int height = 0;
    std::string language;
    int text_percent = 100;
};

void PrintTo(const Device& device, std::ostream* out) {
    *out << device.name;
}

class DoorsScreens : public testing::TestWithParam<Device> {};

TEST_P(DoorsScreens, EveryScreenIsReachedAndHoldsItsLayout) {
    const Device& device = GetParam();
    const ShortSchool school(device.language);
    const Comforts comforts(true, device.text_percent);
    const auto at_level = [&device](const std::string& level) {
        return std::vector<std::string>{"--solo", "doors",  "--level",
                                        level,    "--lang", device.language};
    };
    ClientWindow window({.flags = at_level("hall"),
                         .width = device.width,
                         .height = device.height,
                         .profile = comforts.profile(),
                         .environment = school.environment()});
    Pupil pupil(window, school.pack());
    const auto look_at = [&](const std::string& id, const std::string& screen) {
        window.await(id);
        pupil.look(device.name + "-" + screen);
    };

    look_at("play", "title");
    window.click("play");
    look_at("grade-1", "hall");
    window.click("wardrobe");
    window.click("item-rocket_pack");
    look_at("too-dear", "wardrobe");
    window.click("done");
    window.click("grade-1");
    look_at("question", "question");
    pupil.miss();
    look_at("feedback", "hint");
    pupil.solve();
    look_at("door", "explanation");
    window.click("leave-run");
    look_at("stay", "leaving");
    window.click("to-hall");
    window.await("grade-1");

    window.restart(at_level("grade3"));
    EXPECT_EQ(pupil.finish_run(), 3);
    look_at("go-on", "results");
    window.click("go-on");
    look_at("done", "credits");
    window.click("done");
    window.await("grade-3");
}

INSTANTIATE_TEST_SUITE_P(On, DoorsScreens,
                         testing::Values(Device{"desktop", 1280, 720, "en"},
                                         Device{"desktop-large-text", 1280, 720, "et", 200},
                                         Device{"phone", 360, 640, "et"},
                                         Device{"phone-large-text", 360, 640, "en", 200},
                                         Device{"phone-sideways", 640, 360, "en"}));

} // namespace
} // namespace chalkade::test

#include "tests/e2e/window/client_window.hpp"
#include "tests/support/places.hpp"

#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

/// A newcomer goes through the opening to the tutorial, leaves it, and visits every page.
void tour(ClientWindow& window, const std::string& name) {
    const auto look = [&](const std::string& page) {
        window.screenshot("bloom-camp-" + name + "-" + page);
        EXPECT_EQ(window.layout_faults(), std::vector<std::string>{}) << "on the page " << page;
    };
    window.await("logo");
    look("menu");
    window.click("play");
    std::string told;
    for (const std::string picture : {"1", "2", "3", "4"}) {
        told =
            window.await("story-text", [&](const Shown& text) { return text.label != told; }).label;
        look("story-" + picture);
        window.click("story-next");
    }
    window.click("pause");
    window.click("to-camp");

    EXPECT_TRUE(window.await("level-tutorial").checked);
    look("map-1");
    for (const std::string world : {"2", "3"}) {
        window.click("world-on");
        window.await("level-" + world + "-1");
        look("map-" + world);
    }
    for (const std::string page :
         {"free", "challenges", "research", "garden", "wardrobe", "story"}) {
        window.click("go-" + page);
        window.await_gone("go-" + page);
        look(page);
        window.click("back");
    }
}

TEST(BloomCamp, EveryPageIsReachedOnALaptop) {
    ClientWindow window({.flags = {"--solo", "bloom", "--lang", "en"}});
    tour(window, "laptop");
}

TEST(BloomCamp, EveryPageIsReachedOnAPhoneInEstonianWithTheLargestText) {
    ScratchFolder profile;
    profile.write("settings.json",
                  R"({"version": 1, "reduced_motion": true, "text_percent": 200})");
    ClientWindow window({.flags = {"--solo", "bloom", "--lang", "et"},
                         .width = 360,
                         .height = 640,
                         .profile = profile.path()});
    tour(window, "phone");
}

} // namespace
} // namespace chalkade::test

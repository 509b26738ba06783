#pragma once

#include "common/core/bytes.hpp"
#include "tests/e2e/harness/server_under_test.hpp"
#include "tests/e2e/window/client_window.hpp"

#include <gtest/gtest.h>

/// A real window in a real room, whose match a test can set to any moment.
namespace chalkade::test {

WindowSetup joining(const ServerUnderTest& server, const OpenedRoom& room, WindowSetup setup = {},
                    const std::string& language = "en");
/// Restarts the server with this save as its only match, to reach a late moment without the wait.
void restage(ServerUnderTest& server, Bytes save);
/// Saves a screenshot, and fails the test for a fault in the layout.
void look(ClientWindow& window, const std::string& name);

struct TourScreen {
    std::string name;
    int width = 0;
    int height = 0;
    std::string language;
    int text_percent = 100;
};

void PrintTo(const TourScreen& screen, std::ostream* out);
std::vector<TourScreen> tour_screens();

/// A pupil in a started room, on each of `tour_screens`.
class Tour : public testing::TestWithParam<TourScreen> {
protected:
    /// `questions` is the text of a GIFT file.
    Tour(std::string game, std::string_view questions);

    /// Waits for the widget, and looks at the screen.
    void see(const std::string& id, const std::string& name);

    ServerUnderTest server;
    ScratchFolder profile;
    std::optional<ClientWindow> window;

private:
    std::string game_;
};

} // namespace chalkade::test

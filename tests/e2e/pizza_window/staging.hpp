#pragma once

#include "tests/common/games/pizza/ritual/ritual.hpp"
#include "tests/e2e/harness/server_under_test.hpp"
#include "tests/e2e/window/client_window.hpp"

namespace chalkade::test {

WindowSetup joining(const ServerUnderTest& server, const OpenedRoom& room, WindowSetup setup = {},
                    const std::string& language = "en");
/// Restarts the server with this squad as its only match, to reach a late moment without the wait.
void restage(ServerUnderTest& server, pizza::rules::Squad squad);
/// Saves a screenshot, and fails the test for a fault in the layout.
void look(ClientWindow& window, const std::string& name);

} // namespace chalkade::test

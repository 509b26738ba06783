#pragma once

#include <string_view>

/// The server's log, on stderr. An entry is always one line, whatever its text holds.
namespace chalkade::log {

/// Also sends the lines of code that calls spdlog itself to stderr. Debug entries show only when
/// `verbose`.
void start(bool verbose);

void debug(std::string_view text);
void info(std::string_view text);
void warn(std::string_view text);
void error(std::string_view text);

} // namespace chalkade::log

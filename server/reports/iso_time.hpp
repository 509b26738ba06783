#pragma once

#include "common/core/time.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace chalkade::reports {

/// ISO 8601 in UTC: "2026-09-01T08:05:00.250Z".
std::string iso_time(UnixMillis time);

/// Reads a day, "2026-09-01", as its start in UTC, or a time that names its zone:
/// "2026-09-01T08:05Z", "2026-09-01T11:05:00.250+03:00".
std::optional<UnixMillis> parse_iso_time(std::string_view text);

} // namespace chalkade::reports

#pragma once

#include "common/core/time.hpp"

#include <string>

namespace chalkade::reports {

/// ISO 8601 in UTC: "2026-09-01T08:05:00.250Z".
std::string iso_time(UnixMillis time);

} // namespace chalkade::reports

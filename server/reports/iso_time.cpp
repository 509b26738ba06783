#include "server/reports/iso_time.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

namespace chalkade::reports {

std::string iso_time(UnixMillis time) {
    time = std::max<UnixMillis>(time, 0);
    const std::time_t seconds = time / 1000;
    std::tm utc{};
    ::gmtime_r(&seconds, &utc);
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}Z", utc.tm_year + 1900,
                       utc.tm_mon + 1, utc.tm_mday, utc.tm_hour, utc.tm_min, utc.tm_sec,
                       time % 1000);
}

} // namespace chalkade::reports

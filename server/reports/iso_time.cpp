#include "server/reports/iso_time.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <ctime>

namespace chalkade::reports {
namespace {

/// Takes pieces off the front of a text. After one that doesn't fit, it is never `finished`.
class Reader {
public:
    explicit Reader(std::string_view text) : rest_(text) {}

    bool finished() const { return sound_ && rest_.empty(); }
    bool at_digit() const { return !rest_.empty() && rest_.front() >= '0' && rest_.front() <= '9'; }

    bool skip(char mark) {
        const bool there = rest_.starts_with(mark);
        rest_.remove_prefix(there ? 1 : 0);
        return there;
    }

    void expect(char mark) { sound_ = skip(mark) && sound_; }

    int number(int digits, int most) {
        int value = 0;
        for (; digits > 0 && at_digit(); --digits) {
            value = 10 * value + (rest_.front() - '0');
            rest_.remove_prefix(1);
        }
        sound_ = sound_ && digits == 0 && value <= most;
        return value;
    }

private:
    std::string_view rest_;
    bool sound_ = true;
};

UnixMillis read_hours_and_minutes(Reader& reader) {
    const UnixMillis hours = reader.number(2, 23);
    reader.expect(':');
    return (60 * hours + reader.number(2, 59)) * 60'000;
}

/// Since the start of the day in UTC.
UnixMillis read_time_of_day(Reader& reader) {
    UnixMillis time = read_hours_and_minutes(reader);
    if (reader.skip(':')) {
        time += UnixMillis{1000} * reader.number(2, 59);
        const bool has_fraction = reader.skip('.');
        for (UnixMillis worth = 100; has_fraction && reader.at_digit(); worth /= 10) {
            time += worth * reader.number(1, 9);
        }
    }
    if (reader.skip('Z')) {
        return time;
    }
    if (reader.skip('-')) {
        return time + read_hours_and_minutes(reader);
    }
    reader.expect('+');
    return time - read_hours_and_minutes(reader);
}

} // namespace

std::string iso_time(UnixMillis time) {
    time = std::max<UnixMillis>(time, 0);
    const std::time_t seconds = time / 1000;
    std::tm utc{};
    ::gmtime_r(&seconds, &utc);
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}Z", utc.tm_year + 1900,
                       utc.tm_mon + 1, utc.tm_mday, utc.tm_hour, utc.tm_min, utc.tm_sec,
                       time % 1000);
}

std::optional<UnixMillis> parse_iso_time(std::string_view text) {
    Reader reader(text);
    const std::chrono::year year(reader.number(4, 9999));
    reader.expect('-');
    const int month = reader.number(2, 12);
    reader.expect('-');
    const std::chrono::year_month_day day = year / month / reader.number(2, 31);
    const UnixMillis time = reader.skip('T') ? read_time_of_day(reader) : 0;
    if (!reader.finished() || !day.ok()) {
        return std::nullopt;
    }
    return std::chrono::milliseconds(std::chrono::sys_days(day).time_since_epoch()).count() + time;
}

} // namespace chalkade::reports

#include "common/games/hotel/rules/level.hpp"

#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "common/games/hotel/bot/distances.hpp"
#include "common/games/hotel/rules/plan_lint.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <set>

namespace chalkade::hotel::rules {
namespace {

constexpr std::int32_t file_version = 1;
constexpr std::string_view plan_characters = ".|DBMb*#LJ_T-^ov~cCkdzsh";
constexpr std::size_t fewest_floors = 3;
constexpr std::size_t longest_name = 40;

struct Line {
    /// From 1.
    std::size_t number = 0;
    std::string_view text;

    /// `at` counts from 0.
    Error fault(std::size_t at, std::string_view problem, const char* code = "bad_level") const {
        return {code, fmt::format("Line {}, column {}: {}.", number, at + 1, problem)};
    }
};

/// Without blank lines, comments, or the spaces and marks that editors add.
std::vector<Line> lines_of(std::string_view file) {
    file.remove_prefix(file.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    std::vector<Line> lines;
    for (std::size_t number = 1; !file.empty(); ++number) {
        const std::size_t end = std::min(file.find_first_of("\r\n"), file.size());
        const std::string_view whole = file.substr(0, end);
        const std::string_view text = whole.substr(0, whole.find_last_not_of(" \t") + 1);
        if (!text.empty() && text.front() != '#') {
            lines.push_back({number, text});
        }
        file.remove_prefix(std::min(end + (file.substr(end, 2) == "\r\n" ? 2 : 1), file.size()));
    }
    return lines;
}

std::optional<std::int32_t> number_in(std::string_view text) {
    std::int32_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                    : std::nullopt;
}

class Reader {
public:
    Result<Level> read(const std::vector<Line>& lines) {
        const Line first = lines.empty() ? Line{1, ""} : lines.front();
        const auto version =
            first.text.starts_with("hotel ") ? number_in(first.text.substr(6)) : std::nullopt;
        if (version.value_or(0) < 1) {
            return first.fault(0, "a hotel level is UTF-8 text that starts with \"hotel 1\"");
        }
        if (*version > file_version) {
            return first.fault(6, "this level comes from a newer Chalkade", "level_too_new");
        }
        for (auto line = lines.begin() + 1; line != lines.end(); ++line) {
            const Result<void> taken =
                line->text.front() == '|' ? take_floor(*line) : take_setting(*line);
            if (!taken) {
                return taken.error();
            }
        }
        for (const char* key : {"name", "bags", "seconds", "gold", "silver"}) {
            if (!keys_.contains(key)) {
                return first.fault(0, fmt::format("the level has no \"{}:\" line", key));
            }
        }
        if (floors_.size() < fewest_floors) {
            return lines.back().fault(0, "a plan has 3 to 6 floors, each between two |");
        }
        return build();
    }

private:
    Result<void> take_floor(const Line& line) {
        const std::string_view text = line.text;
        if (const std::size_t odd = text.find_first_not_of(plan_characters); odd != text.npos) {
            return line.fault(odd, fmt::format("a plan is made of {}", plan_characters));
        }
        if (text.size() < 3 || text.back() != '|') {
            return line.fault(text.size(), "a floor ends with |");
        }
        if (text.size() > most_columns + 2) {
            return line.fault(most_columns + 1, "a floor is at most 54 cells long");
        }
        if (!floors_.empty() && text.size() != floors_.front().text.size()) {
            return line.fault(std::min(text.size(), floors_.front().text.size()) - 1,
                              "every floor is as long as the first");
        }
        if (floors_.size() == most_floors) {
            return line.fault(0, "a plan has 3 to 6 floors");
        }
        floors_.insert(floors_.begin(), line);
        return {};
    }

    Result<void> take_setting(const Line& line) {
        const std::size_t colon = line.text.find(':');
        const std::string key(line.text.substr(0, colon));
        const std::size_t at =
            std::min(line.text.find_first_not_of(" \t", colon + 1), line.text.size());
        const std::string_view value = line.text.substr(at);
        if (colon == line.text.npos) {
            return line.fault(
                0, "a line is a setting, such as \"bags: 4\", or a floor that starts with |");
        }
        if (!keys_.insert(key).second) {
            return line.fault(0, "this setting is given twice");
        }
        const auto count = [&](std::int32_t& out, std::int32_t least, std::int32_t most) {
            out = number_in(value).value_or(least - 1);
            return out >= least && out <= most
                       ? Result<void>()
                       : line.fault(at, fmt::format("{} is a whole number from {} to {}", key,
                                                    least, most));
        };
        const auto flag = [&](bool& out) {
            out = value == "yes";
            return out || value == "no" ? Result<void>() : line.fault(at, key + " is yes or no");
        };
        const auto name = [&](std::string& out) {
            out = value;
            return !value.empty() && is_valid_utf8(value) && !has_control_characters(value) &&
                           count_characters(value) <= longest_name
                       ? Result<void>()
                       : line.fault(at, "a name is 1 to 40 characters of UTF-8 text");
        };
        return key == "name"         ? name(level_.name.en)
               : key == "name_et"    ? name(level_.name.et)
               : key == "bags"       ? count(level_.bags, 1, 10)
               : key == "seconds"    ? count(level_.seconds, 10, 600)
               : key == "gold"       ? count(level_.gold_seconds, 1, 900)
               : key == "silver"     ? count(level_.silver_seconds, 1, 900)
               : key == "bad_powers" ? flag(level_.bad_powers)
               : key == "wanderer"   ? flag(level_.wanderer)
               : key == "moody_cabinets"
                   ? flag(moody_)
                   : line.fault(0, "the settings are name, name_et, bags, seconds, "
                                   "gold, silver, bad_powers, wanderer and moody_cabinets");
    }

    Result<Level> build() {
        std::vector<std::string> plan;
        for (const Line& floor : floors_) {
            plan.emplace_back(floor.text.substr(1, floor.text.size() - 2));
        }
        const Building& building = level_.building = Building(plan, moody_);
        if (const std::optional<PlanFault> fault = find_fault(building)) {
            return floors_[static_cast<std::size_t>(fault->floor)].fault(
                static_cast<std::size_t>(fault->column) + 1, fault->problem);
        }
        level_.name.et = level_.name.et.empty() ? level_.name.en : level_.name.et;
        level_.desk = building.places_of(Part::desk).front();
        level_.doors = building.places_of(Part::door);
        level_.power_spots = building.places_of(Part::power_spot);
        level_.baldrics = building.places_of(Part::baldric);
        for (const Place door : level_.doors) {
            const std::int32_t shortest = Distances(building, door).from(0, level_.desk.x / cell);
            level_.quick_steps.push_back(shortest * 3 / 2 + steps_per_second);
        }
        return level_;
    }

    Level level_;
    bool moody_ = false;
    std::set<std::string> keys_;
    /// From the ground floor up.
    std::vector<Line> floors_;
};

} // namespace

Result<Level> parse_level(std::string_view file) {
    if (file.size() > limits::level_file_bytes) {
        return Error{"bad_level", fmt::format("A level file can have at most {} kB.",
                                              limits::level_file_bytes / limits::kilobyte)};
    }
    return Reader().read(lines_of(file));
}

} // namespace chalkade::hotel::rules

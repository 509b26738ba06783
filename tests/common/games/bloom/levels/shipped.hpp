#pragma once

#include "common/games/bloom/level/holds.hpp"
#include "common/games/bloom/level/level.hpp"
#include "tests/fixtures/games.hpp"
#include "tests/support/places.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace chalkade::bloom {

inline constexpr std::array every_dial{
    EquationDial::as_designed, EquationDial::given, EquationDial::cards,  EquationDial::adjust,
    EquationDial::table,       EquationDial::write, EquationDial::extreme};
inline constexpr std::array every_road{RoadDial::straight, RoadDial::bends, RoadDial::winding};

inline std::string source_file(const std::string& path) {
    return test::contents_of((test::source_folder() / path).string());
}

inline std::string shipped_file(std::int32_t number) {
    return source_file("assets/content/bloom/levels/" + level_id(number) + ".json");
}

inline Level shipped(std::int32_t number) {
    const Result<Level> level = parse_level(shipped_file(number));
    if (!level) {
        throw std::runtime_error(level.error().message);
    }
    return *level;
}

/// The one in the manual.
inline std::string example_file() {
    const std::string page = source_file("docs/levels.md");
    const std::size_t start = page.find('{', page.find("```json"));
    return page.substr(start, page.find("```", start) - start);
}

inline std::size_t turns_in(const Level& level) {
    return level.ground.road.size() - 2;
}

} // namespace chalkade::bloom

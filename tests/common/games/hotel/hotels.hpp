#pragma once

#include "common/games/hotel/rules/level.hpp"
#include "common/games/hotel/scene.hpp"
#include "tests/fixtures/games.hpp"
#include "tests/support/places.hpp"

namespace chalkade::hotel {

inline const std::vector<rules::Level>& shipped() {
    static const std::vector<rules::Level> levels = [] {
        std::vector<rules::Level> all;
        for (int number = 1; number <= shipped_levels; ++number) {
            const std::string name = (number < 10 ? "0" : "") + std::to_string(number) + ".txt";
            all.push_back(*rules::parse_level(
                test::contents_of(test::source_folder() / "assets/content/hotel/levels" / name)));
        }
        return all;
    }();
    return levels;
}

/// Winston in a building of the test's own, whose floors are given from the top as in a file.
struct Stunt {
    Stunt(std::vector<std::string> floors, std::int32_t floor, std::int32_t column)
        : building({floors.rbegin(), floors.rend()}) {
        stand({middle_of(column), floor * storey});
    }

    void stand(Place at) {
        winston = {.at = at, .fell_from = at.y};
        hold(0, 1);
    }

    void hold(std::int8_t way, std::int32_t steps, bool jump = false) {
        for (; steps > 0; --steps) {
            move(winston, {way, jump, presses}, building, charms);
            highest = std::max(highest, winston.at.y);
            knocked = knocked || winston.stun > 0;
        }
    }

    /// Presses, and holds the button until he is down again.
    void jump(std::int8_t way) {
        ++presses;
        hold(way, 1, true);
        for (int step = 0; step < 300 && !winston.grounded(); ++step) {
            hold(way, 1, true);
        }
    }

    std::int32_t column() const { return divided_down(winston.at.x, cell); }

    Building building;
    Charms charms;
    Winston winston;
    std::uint8_t presses = 0;
    Length highest = 0;
    bool knocked = false;
};

inline const std::string empty_room(21, '.');

} // namespace chalkade::hotel

#pragma once

#include "client/games/doors/palette.hpp"

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade::doors {

/// How a room is furnished.
struct Decor {
    /// Its folder under assets/art/doors.
    std::string_view name;
    Color wall;
    Color panelling;
    Color rug;

    std::string sprite(std::string_view part) const {
        return "doors/" + std::string(name) + "/" + std::string(part);
    }
};

inline constexpr Decor maths_decor{"maths", rgb(0xCDEDF7), rgb(0x7CC8E6), palette::sun};
inline constexpr Decor language_decor{"language", rgb(0xFFE3B8), rgb(0xF9A98B), palette::teal};
inline constexpr Decor nature_decor{"nature", rgb(0xDDF2AE), rgb(0x9BD273), palette::sky};
inline constexpr Decor party_decor{"party", rgb(0xE6D9FA), palette::lilac, palette::sun};
inline constexpr Decor hall_decor{"party", rgb(0xF6F3B0), rgb(0x6FD0C0), palette::coral};

inline constexpr std::array<Decor, 3> subject_decors{maths_decor, language_decor, nature_decor};

/// The packs' subjects have their own rooms. Any other category takes the three in turn.
inline const Decor& decor_of(const std::vector<std::string>& categories, std::size_t subject) {
    const std::string_view name =
        subject < categories.size() ? std::string_view(categories[subject]) : std::string_view();
    if (name == "Maths" || name == "Matemaatika") {
        return maths_decor;
    }
    if (name == "English" || name == "Eesti keel") {
        return language_decor;
    }
    if (name == "Nature" || name == "Loodusõpetus") {
        return nature_decor;
    }
    return subject_decors[subject % subject_decors.size()];
}

} // namespace chalkade::doors

#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade {

/// The icons that a picture password is one of. The names are stored and sent: append only.
inline constexpr std::array<std::string_view, 12> password_pictures{
    "dog-face",  "cat-face", "frog",   "owl",         "fish",    "butterfly",
    "red-apple", "banana",   "rocket", "soccer-ball", "rainbow", "sun"};

/// How a pupil gets their name. The numbers are stored and sent: append only.
enum class Naming : std::uint8_t {
    /// Typed, or one of those offered.
    typed,
    /// Only one of those offered.
    generated,
    roster,
};

/// What a client needs in order to ask who its pupil is.
struct Entrance {
    struct Name {
        std::string name;
        /// Another device has this pupil's seat, so taking it needs the teacher's approval.
        bool taken = false;
        bool needs_picture = false;

        bool operator==(const Name&) const = default;
    };

    Naming naming = Naming::typed;
    /// The class's name and language, or empty.
    std::string title;
    std::string language;
    /// The roster, or else a few generated names that are free.
    std::vector<Name> names;

    bool operator==(const Entrance&) const = default;
};

} // namespace chalkade

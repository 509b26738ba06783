#pragma once

#include "common/wire/supports.hpp"

#include <string>
#include <vector>

namespace chalkade {

/// A room's class, as the store holds it now. The host reads it and never writes it.
struct Roster {
    struct Pupil {
        std::string id;
        /// Unique in the class, whatever its case.
        std::string name;
        /// One of `password_pictures`, or empty when the class has no picture passwords.
        std::string picture;
        /// The pupil's own, together with those of the whole class.
        Supports supports;
        /// Those of their personal links to this room.
        std::vector<std::string> pass_digests;
    };

    std::string title;
    /// "en", "et" or empty.
    std::string language;
    std::vector<Pupil> pupils;
};

} // namespace chalkade

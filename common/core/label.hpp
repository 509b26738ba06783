#pragma once

#include <string>

namespace chalkade {

/// Words that reach the teacher's console as data, in both of its languages.
struct Label {
    std::string en;
    std::string et;
};

} // namespace chalkade

#pragma once

#include "client/ui/translator.hpp"

#include <string>

namespace chalkade {

/// A bank's category as it is written, unless it is a name that reports share with a game.
inline std::string subject_title(const std::string& category, const Translator& tr) {
    const std::string key = "figures.subject." + category;
    return tr.has(key) ? tr(key) : category;
}

} // namespace chalkade

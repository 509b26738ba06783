#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace chalkade {

/// What to say for a text, with a pause between the phrases. A gap (`___`) is a pause, and
/// arithmetic signs that stand alone become words in English and Estonian.
std::vector<std::string> spoken_phrases(std::string_view text, std::string_view language);

} // namespace chalkade

#pragma once

#include <string>
#include <vector>

namespace chalkade::test {

/// Finds each sum in a sentence, such as "(2 + 3) × 4 = 20" or "£10 − £7 = £3", and says whether it
/// holds. It knows the signs of both languages, and shares nothing with the generators.
std::vector<bool> judge_equations(const std::string& text);

} // namespace chalkade::test

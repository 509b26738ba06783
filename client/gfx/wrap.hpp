#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade {

struct Wrapped {
    /// At least one.
    std::vector<std::string> lines;
    /// Of the widest line.
    float width = 0;
    /// Of the widest piece that has no place to break. Any narrower, and it is cut in two.
    float widest_word = 0;
};

/// Breaks at line feeds, at spaces and after a hyphen between letters. A word that is wider than
/// `width` by itself is cut, so no character is ever lost.
Wrapped wrap_text(std::u32string_view text, float width,
                  const std::function<float(char32_t)>& advance);

} // namespace chalkade

#pragma once

#include <string>
#include <string_view>

/// Raised and lowered text as plain text: ² and ₂ where Unicode has the letters, else x^(a/b).
namespace chalkade {

std::string as_superscript(std::string_view text);
std::string as_subscript(std::string_view text);

} // namespace chalkade

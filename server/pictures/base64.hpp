#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace chalkade {

std::string to_base64(std::string_view bytes);
/// White space and missing padding don't matter.
std::optional<std::string> from_base64(std::string_view text);

} // namespace chalkade

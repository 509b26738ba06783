#pragma once

#include <string_view>

namespace chalkade {

/// The release's number, as `--version` prints it.
std::string_view product_version();

} // namespace chalkade

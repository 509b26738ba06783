#include "common/core/version.hpp"

namespace chalkade {

std::string_view product_version() {
    return CHALKADE_VERSION;
}

} // namespace chalkade

#include "common/core/hash.hpp"

#include <fmt/core.h>

namespace chalkade {

Hasher& Hasher::add(std::string_view text) {
    add(text.size());
    for (const char byte : text) {
        mix(static_cast<std::uint8_t>(byte));
    }
    return *this;
}

std::string to_hex(std::uint64_t value) {
    return fmt::format("{:016x}", value);
}

} // namespace chalkade

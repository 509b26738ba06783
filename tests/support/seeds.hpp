#pragma once

#include <cstdint>
#include <cstdlib>

namespace chalkade::test {

/// How many seeds a property test tries: `usual`, times `CHALKADE_SEED_FACTOR` in a long sweep.
inline std::uint64_t seed_count(std::uint64_t usual) {
    const char* factor = std::getenv("CHALKADE_SEED_FACTOR");
    return usual * (factor != nullptr ? std::strtoull(factor, nullptr, 10) : 1);
}

} // namespace chalkade::test

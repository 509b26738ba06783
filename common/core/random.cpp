#include "common/core/random.hpp"

namespace chalkade {

Random Random::stream(std::uint64_t seed, std::uint64_t purpose) {
    Random mixer(Random(seed).next() ^ purpose);
    return Random(mixer.next());
}

std::uint64_t Random::next() {
    state_ += 0x9E3779B97F4A7C15ULL;
    std::uint64_t bits = state_;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
    return bits ^ (bits >> 31U);
}

std::uint32_t Random::below(std::uint32_t bound) {
    return static_cast<std::uint32_t>(next() % bound);
}

std::int32_t Random::between(std::int32_t low, std::int32_t high) {
    const auto span = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<std::int32_t>(low + static_cast<std::int64_t>(next() % span));
}

} // namespace chalkade

#include "server/threads/whereabouts.hpp"

#include "common/core/hash.hpp"
#include "common/core/random.hpp"

#include <charconv>

namespace chalkade::threads {
namespace {

constexpr std::size_t codes = 1'000'000;

/// 0, which is no room's, for what isn't a code.
std::size_t number_of(std::string_view code) {
    std::size_t number = 0;
    const char* end = code.data() + code.size();
    return std::from_chars(code.data(), end, number).ptr == end && number < codes ? number : 0;
}

} // namespace

Whereabouts::Whereabouts(std::size_t threads, std::uint64_t seed)
    : threads_(threads), by_code_(codes) {
    Random random(seed);
    for (std::atomic<std::uint8_t>& thread : by_code_) {
        thread.store(static_cast<std::uint8_t>(random.below(static_cast<std::uint32_t>(threads))),
                     std::memory_order_relaxed);
    }
}

std::size_t Whereabouts::of_id(std::string_view id) const {
    return (Hasher().add(id).value() >> 32U) % threads_;
}

std::size_t Whereabouts::of_code(std::string_view code) const {
    return by_code_[number_of(code)];
}

void Whereabouts::note_code(std::string_view code, std::string_view id) {
    by_code_[number_of(code)] = static_cast<std::uint8_t>(of_id(id));
}

} // namespace chalkade::threads

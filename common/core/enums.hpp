#pragma once

#include <cstdint>

namespace chalkade {

/// A stored or received number as an enum whose values run from 0 to `last`. Any other number
/// gives the first value.
template <typename Enum>
constexpr Enum enum_up_to(Enum last, std::int64_t number) {
    const bool known = number >= 0 && number <= static_cast<std::int64_t>(last);
    return static_cast<Enum>(known ? number : 0);
}

template <typename Enum>
constexpr std::uint8_t number_in(Enum value) {
    return static_cast<std::uint8_t>(value);
}

} // namespace chalkade

#pragma once

#include "common/core/rational.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace chalkade::bloom {

/// Typed text with each way of writing a sign replaced by its plain one: `x`, `y`, `f`, `-`, `*`,
/// `/`, `^` or a space. Every character keeps its position. `×` stays, as it can be taken for x.
std::u32string plain_signs(std::string_view typed);

constexpr bool is_digit(char32_t sign) {
    return sign >= U'0' && sign <= U'9';
}

/// The value of a sign such as ½.
std::optional<Rational> vulgar_fraction(char32_t sign);

} // namespace chalkade::bloom

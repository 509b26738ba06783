#pragma once

#include "client/ui/translator.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace chalkade {

/// A number as the translator's language writes it: "-0.5" is "−0,5" in Estonian. It takes either
/// decimal mark, and no separators of thousands.
std::string written_number(std::string_view number, const Translator& tr);
/// "(3, −2)" in English and "(3; −2)" in Estonian.
std::string written_point(std::string_view x, std::string_view y, const Translator& tr);
/// "4:07".
std::string minutes_and_seconds(std::int32_t seconds);

} // namespace chalkade

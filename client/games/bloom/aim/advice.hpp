#pragma once

#include "client/ui/translator.hpp"
#include "common/games/bloom/maths/formula.hpp"
#include "common/games/bloom/scene.hpp"

#include <cstdint>
#include <string>
#include <vector>

/// What is said to a pupil about a task, a miss, or text that can't be read.
namespace chalkade::bloom::aim {

/// How much help is shown. It grows with each miss.
enum class Help : std::uint8_t { none, method, first_step, all_steps };

/// Cards get it a miss sooner, as two misses leave nothing to choose.
Help help_after(const Task& task, std::int32_t misses);

/// What a line's a and b do, in words.
std::string slope_in_words(const Rational& a, const Translator& tr);
std::string intercept_in_words(const Rational& b, const Translator& tr);

/// Where a wrong reply went. Empty where the board says it better.
std::string miss_in_words(const Task& task, const Reply& reply, const Translator& tr);
/// A sentence for each slip that fits, or else one that says which part is off.
std::vector<std::string> advice_on(const Task& task, const Try& wrong, const Translator& tr);
std::string method_of(const Task& task, const Translator& tr);
std::string reason_for(const Unreadable& unreadable, const Translator& tr);

} // namespace chalkade::bloom::aim

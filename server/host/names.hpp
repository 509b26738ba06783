#pragma once

#include "common/core/random.hpp"
#include "common/core/result.hpp"

#include <string>
#include <string_view>

/// The names that pupils may have in a room that has no class.
namespace chalkade {

/// The name with its spaces tidied. Fails with `bad_name`.
Result<std::string> tidy_name(std::string_view typed);

/// Whether it holds a swear word or a slur, in English or Estonian, however thinly disguised. It
/// errs towards letting a text pass, since a refused real name hurts a child.
bool is_rude(std::string_view text);

/// Such as "Brave Otter". A language other than "et" gives English.
std::string generate_name(std::string_view language, Random& random);
bool is_generated_name(std::string_view name);

} // namespace chalkade

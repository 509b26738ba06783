#pragma once

#include "common/core/result.hpp"
#include "common/questions/generators/value.hpp"

#include <string>
#include <string_view>

namespace chalkade::generators {

/// Replaces `{a}` with that value, and `{a|1=apple|apples}` with the wording listed for the value,
/// or else the last one. `{{` and `}}` are plain braces. Whether it fails depends on the values'
/// names alone.
Result<std::string> fill_template(std::string_view text, const NamedValues& values,
                                  const Notation& notation);

/// Whether a template that fills without error uses this value.
bool template_uses(std::string_view text, std::string_view name);

} // namespace chalkade::generators

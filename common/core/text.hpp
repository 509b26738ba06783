#pragma once

#include <cstddef>
#include <string>
#include <string_view>

/// All text is UTF-8.
namespace chalkade {

bool is_valid_utf8(std::string_view text);
/// Each broken byte becomes U+FFFD.
std::u32string to_code_points(std::string_view text);
std::string to_utf8(std::u32string_view code_points);
std::size_t count_characters(std::string_view text);
/// Whether it holds a line break or other control code, or a mark that reverses the text round it.
bool has_control_characters(std::string_view text);

/// Without ASCII white space at either end.
std::string_view trim(std::string_view text);
/// Trimmed, with each run of white space of any script as one plain space.
std::string collapse_spaces(std::string_view text);
/// The form in which typed texts are compared: lower case in any script, collapsed spaces, and
/// straight quotes for the curly ones that tablets put in.
std::string fold_for_comparison(std::string_view text);

} // namespace chalkade

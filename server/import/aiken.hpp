#pragma once

#include "server/import/collector.hpp"

#include <string_view>

/// Aiken text: a question, lettered options, and a line that names the right one. In a text with no
/// such lines, a star marks it.
namespace chalkade::importer {

/// How many `ANSWER: B` lines follow a lettered option.
std::size_t count_aiken_questions(std::string_view text);

/// Whether a star marks the right option of some question: `*a) Owl`, `a) Owl *` or `a) *Owl`.
bool has_starred_options(std::string_view text);

void read_aiken(std::string_view text, Collector& collector);

} // namespace chalkade::importer

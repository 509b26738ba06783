#pragma once

#include "server/import/collector.hpp"

#include <string_view>

/// Aiken text: a question, lettered options, and a line that names the right one.
namespace chalkade::importer {

/// How many `ANSWER: B` lines follow a lettered option.
std::size_t count_aiken_questions(std::string_view text);

void read_aiken(std::string_view text, Collector& collector);

} // namespace chalkade::importer

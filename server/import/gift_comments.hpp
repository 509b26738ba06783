#pragma once

#include "server/import/collector.hpp"

/// The comments in which our own GIFT files keep what the format has no place for.
namespace chalkade::importer {

bool is_own_gift(std::string_view text);
Result<void> read_gift_head(std::string_view text, Collector& collector);

/// Shelves the picture, if the comment holds one.
void take_picture_comment(std::string_view comment, Collector& collector);
/// `extras` is the JSON of the comment above the question.
void apply_gift_extras(std::string_view extras, Question& question, Remarks& remarks);

} // namespace chalkade::importer

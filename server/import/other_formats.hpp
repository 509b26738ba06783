#pragma once

#include "common/core/result.hpp"

#include <optional>
#include <string_view>

/// Recognises the formats that aren't read, so that none is mistaken for one that is. Each error
/// names the format and says what to do.
namespace chalkade::importer {

/// Workbooks, documents, archives and pictures, by their first bytes.
std::optional<Error> refuse_by_signature(std::string_view bytes);

/// XML, HTML, JSON and RTF, by how the text opens.
std::optional<Error> refuse_by_opening(std::string_view text);

/// How many `ANSWER: B` lines follow a lettered option.
std::size_t count_aiken_questions(std::string_view text);

/// For a text that is neither GIFT nor a table with a header.
Error refuse_other_text(std::string_view text);

} // namespace chalkade::importer

#pragma once

#include "common/core/result.hpp"

#include <optional>
#include <string_view>

/// Recognises the formats that aren't read, so that none is mistaken for one that is. Each error
/// names the format and says what to do.
namespace chalkade::importer {

/// Documents and pictures, by their first bytes.
std::optional<Error> refuse_by_signature(std::string_view bytes);
/// For an archive that is neither a workbook nor ours.
Error refuse_zip(std::string_view bytes);

/// XML, HTML and RTF, by how the text opens.
std::optional<Error> refuse_by_opening(std::string_view text);

/// For a text in which no format was recognised.
Error no_format_found();

} // namespace chalkade::importer

#pragma once

#include <string_view>

/// What marks the files that Chalkade exports, which hold a bank with nothing left out.
namespace chalkade::own_formats {

/// Of all three.
inline constexpr int version = 1;

inline constexpr const char* archive_index = "chalkade-bank.json";
inline constexpr std::string_view archive_pictures = "pictures/";

/// A workbook's first cell, followed by the version. The title, the language and "graded" stand in
/// the next cells.
inline constexpr std::string_view sheet_mark = "Chalkade bank ";

/// GIFT comments, which Moodle passes over: the bank's JSON on the first line, the base64 of each
/// picture, and before a question the JSON of what GIFT has no place for.
inline constexpr std::string_view gift_bank_mark = "// chalkade-bank ";
inline constexpr std::string_view gift_picture_mark = "// chalkade-picture ";
inline constexpr std::string_view gift_extras_mark = "// chalkade ";

} // namespace chalkade::own_formats

#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

/// Pictures and question files, made on the spot.
namespace chalkade::test {

std::string repeated(std::string_view text, std::size_t times);

/// A bar chart. Another `variant` gives another picture.
std::string png_file(int width = 320, int height = 200, int variant = 0);
/// Noise, which compresses as badly as a photograph.
std::string jpeg_file(int width, int height, int variant = 0);
/// Begins a GIFT question with `png_file`, described as "a bar chart".
std::string gift_picture();

using Cells = std::vector<std::vector<std::string>>;

struct MadeSheet {
    std::string name;
    /// The `<row>` elements.
    std::string rows;
    bool hidden = false;
};

/// A cell that begins with `<c` is taken as its own XML, and any other as text.
std::string sheet_rows(const Cells& cells, std::size_t first_row = 1);
/// `parts` can hold "styles" and "sharedStrings".
std::string xlsx_file(const std::vector<MadeSheet>& sheets,
                      const std::map<std::string, std::string>& parts = {});

/// The same `count` questions, by the name that a report gives the format. Question N, from 0, is
/// "What is N + 1?", and is a choice between four.
std::map<std::string, std::string> file_in_each_format(std::size_t count);

struct OversizedFile {
    std::string name;
    std::string (*make)();
    /// Words of its refusal.
    std::string limit;
};

/// Files that pass a limit, in the ways that are dearest to find out.
std::vector<OversizedFile> oversized_files();

} // namespace chalkade::test

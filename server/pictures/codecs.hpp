#pragma once

#include "common/core/bytes.hpp"

#include <optional>
#include <string>
#include <string_view>

/// The picture libraries, behind one shape. Each call gives nothing for a damaged file.
namespace chalkade::codecs {

struct Size {
    int width = 0;
    int height = 0;
};

struct Pixels {
    Size size;
    /// Red, green and blue, row by row.
    Bytes rgb;
};

bool is_png(std::string_view file);
bool is_jpeg(std::string_view file);
bool is_gif(std::string_view file);
bool is_webp(std::string_view file);

/// Of any of the four kinds.
std::optional<Size> size_of(std::string_view file);
/// What is see-through becomes white. Check `size_of` first.
std::optional<Pixels> decode(std::string_view file);
/// As Exif numbers them: 1 is upright.
int orientation_of(std::string_view jpeg);

std::optional<std::string> encode_png(const Pixels& pixels);
std::optional<std::string> encode_jpeg(const Pixels& pixels);
/// Decodes to the coefficients and encodes those alone, which loses no quality. Not for CMYK.
std::optional<std::string> recode_jpeg(std::string_view jpeg);

} // namespace chalkade::codecs

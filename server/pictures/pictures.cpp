#include "server/pictures/pictures.hpp"

#include "common/core/limits.hpp"
#include "server/pictures/codecs.hpp"
#include "server/secrets/secrets.hpp"

#include <fmt/core.h>
#include <stb/stb_image_resize.h>

#include <algorithm>

namespace chalkade {
namespace {

using codecs::Pixels;
using codecs::Size;

/// A whole class fetches each picture over one access point.
constexpr int longest_side = 1024;
/// A drawing stays sharp as PNG. Past this it is a photograph, and JPEG suits it better.
constexpr std::size_t largest_png = 200 * limits::kilobyte;
constexpr std::size_t largest_kept_jpeg = 1 * limits::megabyte;

Error damaged() {
    return {"bad_picture", "The picture is damaged, or isn't a PNG, JPEG, GIF or WebP file."};
}

Pixels scaled(Pixels pixels) {
    const Size from = pixels.size;
    const int side = std::max(from.width, from.height);
    if (side <= longest_side) {
        return pixels;
    }
    const Size to{std::max(1, from.width * longest_side / side),
                  std::max(1, from.height * longest_side / side)};
    Pixels small{to, Bytes(3 * static_cast<std::size_t>(to.width * to.height))};
    stbir_resize_uint8_generic(pixels.rgb.data(), from.width, from.height, 0, small.rgb.data(),
                               to.width, to.height, 0, 3, STBIR_ALPHA_CHANNEL_NONE, 0,
                               STBIR_EDGE_CLAMP, STBIR_FILTER_TRIANGLE, STBIR_COLORSPACE_LINEAR,
                               nullptr);
    return small;
}

/// A phone stores its sensor's rows, and only notes which way up it was held.
Pixels upright(const Pixels& stored, int orientation) {
    const bool turned = orientation >= 5;
    const bool from_right = orientation % 4 == 2 || orientation % 4 == 3;
    const bool from_bottom = orientation % 4 == 3 || orientation % 4 == 0;
    const Size size = turned ? Size{stored.size.height, stored.size.width} : stored.size;
    Pixels shown{size, Bytes(stored.rgb.size())};
    auto out = shown.rgb.begin();
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const std::ptrdiff_t across = from_right ? size.width - 1 - x : x;
            const std::ptrdiff_t down = from_bottom ? size.height - 1 - y : y;
            const std::ptrdiff_t at =
                turned ? across * stored.size.width + down : down * stored.size.width + across;
            out = std::copy_n(stored.rgb.begin() + 3 * at, 3, out);
        }
    }
    return shown;
}

std::optional<std::string> encoded_again(std::string_view content) {
    std::optional<Pixels> pixels = codecs::decode(content);
    if (!pixels) {
        return std::nullopt;
    }
    const bool jpeg = codecs::is_jpeg(content);
    const int orientation = jpeg ? codecs::orientation_of(content) : 1;
    if (jpeg && orientation == 1 &&
        std::max(pixels->size.width, pixels->size.height) <= longest_side) {
        std::optional<std::string> same = codecs::recode_jpeg(content);
        if (same && same->size() <= largest_kept_jpeg) {
            return same;
        }
    }
    const Pixels shown = upright(scaled(*std::move(pixels)), orientation);
    if (std::optional<std::string> png = jpeg ? std::nullopt : codecs::encode_png(shown);
        png && png->size() <= largest_png) {
        return png;
    }
    const std::optional<std::string> photograph = codecs::encode_jpeg(shown);
    return photograph ? codecs::recode_jpeg(*photograph) : std::nullopt;
}

} // namespace

Result<PictureFile> inspect_picture(std::string_view content) {
    if (content.size() > limits::picture_bytes) {
        return Error{"picture_too_large",
                     fmt::format("A picture is larger than the limit of {} MB.",
                                 limits::picture_bytes / limits::megabyte)};
    }
    const std::optional<Size> size = codecs::size_of(content);
    if (!size) {
        return damaged();
    }
    if (static_cast<std::size_t>(std::max(size->width, size->height)) > limits::picture_side) {
        return Error{"picture_too_large",
                     fmt::format("A picture is larger than the limit of {},{:03} pixels a side.",
                                 limits::picture_side / 1000, limits::picture_side % 1000)};
    }
    return PictureFile{picture_id_of(content), size->width, size->height};
}

Result<PreparedPicture> prepare_picture(std::string_view content) {
    if (const Result<PictureFile> sound = inspect_picture(content); !sound) {
        return sound.error();
    }
    std::optional<std::string> encoded = encoded_again(content);
    Result<PictureFile> file = encoded ? inspect_picture(*encoded) : damaged();
    if (!file) {
        return file.error();
    }
    return PreparedPicture{*std::move(file), *std::move(encoded)};
}

std::string picture_id_of(std::string_view content) {
    return secrets::digest(content).substr(0, 32);
}

std::string_view picture_type_of(std::string_view content) {
    return codecs::is_png(content) ? "png" : "jpeg";
}

std::vector<PictureFile> picture_files_in(std::string_view notation) {
    std::vector<PictureFile> files;
    while (!notation.empty()) {
        const std::string_view item = notation.substr(0, notation.find(' '));
        notation.remove_prefix(std::min(item.size() + 1, notation.size()));
        if (std::optional<PictureFile> file = parse_picture_file(item)) {
            files.push_back(*std::move(file));
        }
    }
    return files;
}

std::set<std::string> picture_ids_of(std::span<const Question> questions) {
    std::set<std::string> ids;
    const auto note = [&](const std::string& notation) {
        for (PictureFile& file : picture_files_in(notation)) {
            ids.insert(std::move(file.id));
        }
    };
    for (const Question& question : questions) {
        note(question.picture);
        for (const Option& option : question.options) {
            note(option.picture);
        }
    }
    return ids;
}

Error too_many_pictures() {
    return {"picture_too_large",
            fmt::format("The pictures of one bank pass the limit of {} MB in all. Split the "
                        "questions between banks.",
                        limits::picture_bytes_per_bank / limits::megabyte)};
}

} // namespace chalkade

#include "server/pictures/codecs.hpp"

#include <libexif/exif-data.h>
#include <png.h>
#include <stb/stb_image.h>
#include <turbojpeg.h>
#include <webp/decode.h>

#include <algorithm>
#include <array>
#include <memory>

namespace chalkade::codecs {
namespace {

constexpr int jpeg_quality = 84;

using Jpeg = std::unique_ptr<void, decltype(&tjDestroy)>;

std::size_t area_of(Size size) {
    return static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
}

Pixels on_white(const std::uint8_t* rgba, Size size) {
    Pixels pixels{size, Bytes(3 * area_of(size))};
    for (std::size_t at = 0; at < area_of(size); ++at) {
        const unsigned alpha = rgba[4 * at + 3];
        for (std::size_t part = 0; part < 3; ++part) {
            const unsigned mixed = rgba[4 * at + part] * alpha + 255 * (255 - alpha);
            pixels.rgb[3 * at + part] = static_cast<std::uint8_t>(mixed / 255);
        }
    }
    return pixels;
}

/// Takes over a buffer that TurboJPEG has made.
std::optional<std::string> taken(int status, unsigned char* buffer, unsigned long size) {
    const std::unique_ptr<unsigned char, decltype(&tjFree)> owner(buffer, &tjFree);
    return status == 0 ? std::optional(std::string(as_text({buffer, size}))) : std::nullopt;
}

struct JpegHeader {
    Size size;
    int colours = TJCS_RGB;

    /// Pictures from printed books are stored as four inks.
    bool in_inks() const { return colours == TJCS_CMYK || colours == TJCS_YCCK; }
};

JpegHeader header_of(ByteView file) {
    const Jpeg jpeg(tjInitDecompress(), &tjDestroy);
    JpegHeader header;
    int sampling = 0;
    tjDecompressHeader3(jpeg.get(), file.data(), file.size(), &header.size.width,
                        &header.size.height, &sampling, &header.colours);
    return header;
}

/// In a JPEG file, 255 means none of that ink.
void turn_inks_to_rgb(Bytes& pixels) {
    std::size_t out = 0;
    for (std::size_t at = 0; at < pixels.size(); at += 4) {
        const int unblackened = pixels[at + 3];
        for (std::size_t ink = 0; ink < 3; ++ink) {
            pixels[out++] = static_cast<std::uint8_t>(pixels[at + ink] * unblackened / 255);
        }
    }
    pixels.resize(out);
}

/// Phones and scanners write files that draw a warning and yet are whole. Only the first warning
/// is reported, so a file that is also cut short is known by its missing end.
bool is_whole_despite(std::string_view warning, std::string_view file) {
    constexpr std::array harmless{"extraneous bytes before marker", "Invalid SOS parameters",
                                  "unknown JFIF revision", "Unknown Adobe color transform"};
    constexpr std::string_view start_of_scan = "\xFF\xDA";
    constexpr std::string_view end_of_image = "\xFF\xD9";
    const auto is_said = [&](std::string_view words) {
        return warning.find(words) != std::string_view::npos;
    };
    return std::ranges::any_of(harmless, is_said) &&
           file.find(end_of_image, file.rfind(start_of_scan)) != std::string_view::npos;
}

std::optional<Pixels> decode_jpeg(ByteView file, Size size) {
    const Jpeg jpeg(tjInitDecompress(), &tjDestroy);
    const bool inks = header_of(file).in_inks();
    Pixels pixels{size, Bytes((inks ? 4 : 3) * area_of(size))};
    if (tjDecompress2(jpeg.get(), file.data(), file.size(), pixels.rgb.data(), size.width, 0,
                      size.height, inks ? TJPF_CMYK : TJPF_RGB, TJFLAG_LIMITSCANS) != 0 &&
        !is_whole_despite(tjGetErrorStr2(jpeg.get()), as_text(file))) {
        return std::nullopt;
    }
    if (inks) {
        turn_inks_to_rgb(pixels.rgb);
    }
    return pixels;
}

std::optional<Pixels> decode_png(ByteView file, Size size) {
    png_image image{.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_memory(&image, file.data(), file.size()) == 0) {
        return std::nullopt;
    }
    image.format = PNG_FORMAT_RGBA;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    Bytes rgba(4 * area_of(size));
    if (png_image_finish_read(&image, nullptr, rgba.data(), 0, nullptr) == 0) {
        return std::nullopt;
    }
    return on_white(rgba.data(), size);
}

std::optional<Pixels> decode_gif(ByteView file) {
    Size size;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> rgba(
        stbi_load_from_memory(file.data(), static_cast<int>(file.size()), &size.width, &size.height,
                              nullptr, 4),
        &stbi_image_free);
    return rgba ? std::optional(on_white(rgba.get(), size)) : std::nullopt;
}

std::optional<Pixels> decode_webp(ByteView file) {
    Size size;
    const std::unique_ptr<std::uint8_t, decltype(&WebPFree)> rgba(
        WebPDecodeRGBA(file.data(), file.size(), &size.width, &size.height), &WebPFree);
    return rgba ? std::optional(on_white(rgba.get(), size)) : std::nullopt;
}

} // namespace

bool is_png(std::string_view file) {
    return file.starts_with("\x89PNG");
}

bool is_jpeg(std::string_view file) {
    return file.starts_with("\xFF\xD8\xFF");
}

bool is_gif(std::string_view file) {
    return file.starts_with("GIF87a") || file.starts_with("GIF89a");
}

bool is_webp(std::string_view file) {
    return file.size() > 12 && file.starts_with("RIFF") && file.substr(8).starts_with("WEBP");
}

std::optional<Size> size_of(std::string_view file) {
    const ByteView bytes = as_bytes(file);
    Size size;
    if (is_jpeg(file)) {
        size = header_of(bytes).size;
    } else if (png_image image{.version = PNG_IMAGE_VERSION};
               is_png(file) &&
               png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) != 0) {
        size = {static_cast<int>(image.width), static_cast<int>(image.height)};
        png_image_free(&image);
    } else if (is_gif(file)) {
        stbi_info_from_memory(bytes.data(), static_cast<int>(bytes.size()), &size.width,
                              &size.height, nullptr);
    } else if (is_webp(file)) {
        WebPGetInfo(bytes.data(), bytes.size(), &size.width, &size.height);
    }
    return size.width > 0 && size.height > 0 ? std::optional(size) : std::nullopt;
}

std::optional<Pixels> decode(std::string_view file) {
    const std::optional<Size> size = size_of(file);
    if (!size) {
        return std::nullopt;
    }
    if (is_jpeg(file)) {
        return decode_jpeg(as_bytes(file), *size);
    }
    if (is_png(file)) {
        return decode_png(as_bytes(file), *size);
    }
    return is_gif(file) ? decode_gif(as_bytes(file)) : decode_webp(as_bytes(file));
}

int orientation_of(std::string_view jpeg) {
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
        exif_data_new_from_data(as_bytes(jpeg).data(), static_cast<unsigned>(jpeg.size())),
        &exif_data_unref);
    const ExifEntry* entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) {
        return 1;
    }
    const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

std::optional<std::string> encode_png(const Pixels& pixels) {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(pixels.size.width),
                    .height = static_cast<png_uint_32>(pixels.size.height),
                    .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string file(size, '\0');
    if (png_image_write_to_memory(&image, file.data(), &size, 0, pixels.rgb.data(), 0, nullptr) ==
        0) {
        return std::nullopt;
    }
    return file.substr(0, size);
}

std::optional<std::string> encode_jpeg(const Pixels& pixels) {
    const Jpeg jpeg(tjInitCompress(), &tjDestroy);
    unsigned char* buffer = nullptr;
    unsigned long size = 0;
    const int status =
        tjCompress2(jpeg.get(), pixels.rgb.data(), pixels.size.width, 0, pixels.size.height,
                    TJPF_RGB, &buffer, &size, TJSAMP_420, jpeg_quality, 0);
    return taken(status, buffer, size);
}

std::optional<std::string> recode_jpeg(std::string_view file) {
    if (header_of(as_bytes(file)).in_inks()) {
        return std::nullopt;
    }
    const Jpeg jpeg(tjInitTransform(), &tjDestroy);
    tjtransform unchanged{.op = TJXOP_NONE, .options = TJXOPT_COPYNONE};
    unsigned char* buffer = nullptr;
    unsigned long size = 0;
    const int status = tjTransform(jpeg.get(), as_bytes(file).data(), file.size(), 1, &buffer,
                                   &size, &unchanged, TJFLAG_LIMITSCANS);
    return taken(status, buffer, size);
}

} // namespace chalkade::codecs

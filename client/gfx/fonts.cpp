#include "client/gfx/fonts.hpp"

#include "common/core/text.hpp"

#include <stb/stb_truetype.h>

namespace chalkade {
namespace {

constexpr std::size_t most_wrapped_texts = 2000;
constexpr std::size_t font_header_bytes = 12;

bool is_invisible(char32_t character) {
    constexpr char32_t soft_hyphen = 0xAD;
    constexpr char32_t byte_order_mark = 0xFEFF;
    const bool joiner_or_direction = character >= 0x200B && character <= 0x200F;
    const bool variation_selector = character >= 0xFE00 && character <= 0xFE0F;
    return character < U' ' || character == soft_hyphen || character == byte_order_mark ||
           joiner_or_direction || variation_selector;
}

/// Andika has only the few Greek letters that phonetics borrows, and a word in two fonts looks
/// broken.
bool is_greek(char32_t character) {
    return (character >= 0x370 && character <= 0x3FF) ||
           (character >= 0x1F00 && character <= 0x1FFF);
}

} // namespace

struct Fonts::Face {
    Bytes file;
    stbtt_fontinfo info{};

    float scale(float pixel_size) const {
        return stbtt_ScaleForMappingEmToPixels(&info, pixel_size);
    }
    int find(char32_t character) const {
        return stbtt_FindGlyphIndex(&info, static_cast<int>(character));
    }
};

Fonts::Fonts(Gpu& gpu, AssetSource& assets) : gpu_(gpu), assets_(assets) {
    load(regular, "fonts/Chalkade-Regular.ttf");
    load(heavy, "fonts/Chalkade-Bold.ttf");
}

Fonts::~Fonts() = default;

void Fonts::load(FaceIndex index, const std::string& path) {
    assets_.load_bytes(path, [this, index, path](Result<Bytes> file) {
        if (!file) {
            failure_ = file.error();
            return;
        }
        auto face = std::make_unique<Face>();
        face->file = *std::move(file);
        if (face->file.size() < font_header_bytes ||
            stbtt_GetFontOffsetForIndex(face->file.data(), 0) != 0 ||
            stbtt_InitFont(&face->info, face->file.data(), 0) == 0) {
            failure_ = Error{"font_damaged", "The file " + path + " isn't a font."};
            return;
        }
        faces_.at(index) = std::move(face);
        outlines_.clear();
        wrapped_.clear();
        clear_sheet();
    });
}

const Fonts::Outline& Fonts::outline(char32_t character, bool bold) {
    const auto [entry, added] = outlines_.try_emplace(character * 2 + (bold ? 1 : 0));
    Outline& found = entry->second;
    if (!added || !ready() || is_invisible(character)) {
        return found;
    }
    found.face = faces_[bold ? heavy : regular].get();
    found.index = found.face->find(character);
    if (found.index == 0 || is_greek(character)) {
        const FaceIndex fallback = bold ? heavy_fallback : regular_fallback;
        if (faces_[fallback]) {
            found.face = faces_[fallback].get();
            found.index = found.face->find(character);
        } else if (!std::exchange(asked_for_[fallback], true)) {
            load(fallback, bold ? "fonts/DejaVuSans-Bold.ttf" : "fonts/DejaVuSans.ttf");
        }
    }
    int units = 0;
    stbtt_GetGlyphHMetrics(&found.face->info, found.index, &units, nullptr);
    found.advance = static_cast<float>(units) * found.face->scale(1);
    return found;
}

bool Fonts::covers(char32_t character) {
    return outline(character, false).index != 0 && outline(character, true).index != 0;
}

float Fonts::advance(char32_t character, bool bold) {
    return outline(character, bold).advance;
}

float Fonts::width(std::u32string_view line, bool bold) {
    float total = 0;
    for (const char32_t character : line) {
        total += advance(character, bold);
    }
    return total;
}

const Wrapped& Fonts::wrap(const std::string& text, bool bold, float width) {
    if (const auto found = wrapped_.find(std::tie(width, bold, text)); found != wrapped_.end()) {
        return found->second;
    }
    if (wrapped_.size() >= most_wrapped_texts) {
        wrapped_.clear();
    }
    const auto measure = [&](char32_t character) { return advance(character, bold); };
    return wrapped_[{width, bold, text}] = wrap_text(to_code_points(text), width, measure);
}

std::optional<Vec2> Fonts::reserve(int width, int height) {
    if (shelf_x_ + width > Gpu::glyph_sheet_side) {
        shelf_y_ += std::exchange(shelf_height_, 0);
        shelf_x_ = 0;
    }
    if (shelf_y_ + height > Gpu::glyph_sheet_side) {
        return std::nullopt;
    }
    const Vec2 place{static_cast<float>(shelf_x_), static_cast<float>(shelf_y_)};
    shelf_x_ += width;
    shelf_height_ = std::max(shelf_height_, height);
    return place;
}

std::optional<Glyph> Fonts::glyph(char32_t character, bool bold, int pixel_size) {
    const std::uint64_t key =
        (static_cast<std::uint64_t>(pixel_size) << 32U) + character * 2 + (bold ? 1 : 0);
    if (const auto found = glyphs_.find(key); found != glyphs_.end()) {
        return found->second;
    }
    const Outline& shape = outline(character, bold);
    if (shape.face == nullptr || stbtt_IsGlyphEmpty(&shape.face->info, shape.index) != 0) {
        return glyphs_[key] = Glyph{};
    }
    const stbtt_fontinfo* font = &shape.face->info;
    const float scale = shape.face->scale(static_cast<float>(pixel_size));
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    stbtt_GetGlyphBitmapBox(font, shape.index, scale, scale, &left, &top, &right, &bottom);

    // A clear margin keeps filtering from reaching the neighbours.
    constexpr int margin = 2;
    const int width = right - left + 2 * margin;
    const int height = bottom - top + 2 * margin;
    const std::optional<Vec2> place = reserve(width, height);
    if (!place) {
        return std::nullopt;
    }
    Bytes coverage(static_cast<std::size_t>(width) * height);
    stbtt_MakeGlyphBitmap(font, &coverage[margin * width + margin], right - left, bottom - top,
                          width, scale, scale, shape.index);
    gpu_.write_glyph(static_cast<int>(place->x), static_cast<int>(place->y), width, height,
                     coverage);
    const Rect cell{place->x, place->y, static_cast<float>(width), static_cast<float>(height)};
    return glyphs_[key] = {
               cell.inset(1),
               {static_cast<float>(left - margin + 1), static_cast<float>(top - margin + 1)}};
}

void Fonts::clear_sheet() {
    glyphs_.clear();
    shelf_x_ = 0;
    shelf_y_ = 0;
    shelf_height_ = 0;
}

} // namespace chalkade

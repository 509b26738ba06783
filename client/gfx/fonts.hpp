#pragma once

#include "client/gfx/wrap.hpp"
#include "client/platform/platform.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace chalkade {

/// A character drawn at one pixel size, on the glyph sheet.
struct Glyph {
    Rect source;
    /// From the pen, on the baseline, to the top left corner of `source`.
    Vec2 offset;
};

/// Andika, with DejaVu Sans for what it lacks. DejaVu is fetched only once some text needs it.
class Fonts {
public:
    /// Both in ems: the distance between lines, and from a line's middle down to its baseline.
    static constexpr float line_height = 1.28F;
    static constexpr float baseline_drop = 0.35F;
    static constexpr int most_pixel_size = 320;

    Fonts(Gpu& gpu, AssetSource& assets);
    ~Fonts();

    bool ready() const { return faces_[regular] && faces_[heavy]; }
    std::optional<Error> take_failure() { return std::exchange(failure_, std::nullopt); }
    /// Whether it has a shape of its own in the fonts that have loaded.
    bool covers(char32_t character);

    /// In ems.
    float advance(char32_t character, bool bold);
    float width(std::u32string_view line, bool bold);
    /// `width` is in ems. The result is valid until the next call.
    const Wrapped& wrap(const std::string& text, bool bold, float width);

    /// Nothing when the sheet is full: draw what is waiting, call `clear_sheet` and ask again.
    std::optional<Glyph> glyph(char32_t character, bool bold, int pixel_size);
    void clear_sheet();

private:
    enum FaceIndex : std::uint8_t { regular, heavy, regular_fallback, heavy_fallback, face_count };
    struct Face;
    struct Outline {
        const Face* face = nullptr;
        int index = 0;
        float advance = 0;
    };

    void load(FaceIndex index, const std::string& path);
    const Outline& outline(char32_t character, bool bold);
    std::optional<Vec2> reserve(int width, int height);

    Gpu& gpu_;
    AssetSource& assets_;
    std::array<std::unique_ptr<Face>, face_count> faces_;
    std::array<bool, face_count> asked_for_{};
    std::optional<Error> failure_;

    std::unordered_map<std::uint32_t, Outline> outlines_;
    std::unordered_map<std::uint64_t, Glyph> glyphs_;
    std::map<std::tuple<float, bool, std::string>, Wrapped, std::less<>> wrapped_;
    /// The sheet fills shelf by shelf.
    int shelf_x_ = 0;
    int shelf_y_ = 0;
    int shelf_height_ = 0;
};

} // namespace chalkade

#include "client/gfx/canvas.hpp"
#include "client/gfx/fonts.hpp"
#include "common/core/text.hpp"

namespace chalkade {
namespace {

/// Text that is being scaled is drawn from a few sizes, or each frame would add one to the sheet.
float next_stock_size(float pixels) {
    constexpr float sizes_per_doubling = 4;
    return std::exp2(std::ceil(std::log2(pixels) * sizes_per_doubling) / sizes_per_doubling);
}

/// Where the copies of a glyph go, in outline widths.
std::span<const Vec2> copies_for(float outline_width) {
    constexpr std::size_t most = 20;
    static const auto round = [] {
        // The even ones first, which are enough for a thin outline.
        std::array<Vec2, most> ways;
        for (std::size_t copy = 0; copy < most; ++copy) {
            ways[copy / 2 + copy % 2 * most / 2] =
                heading(2 * pi * static_cast<float>(copy) / most);
        }
        return ways;
    }();
    return std::span(round).first(outline_width > 3 ? most : outline_width > 0 ? most / 2 : 1);
}

} // namespace

float Canvas::text_width(std::string_view line, const TextStyle& style) {
    return fonts_.width(to_code_points(line), style.bold) * style.size;
}

void Canvas::text(std::string_view line, Vec2 position, const TextStyle& style) {
    const std::u32string characters = to_code_points(line);
    const float width = fonts_.width(characters, style.bold) * style.size;
    const float before = style.align == TextAlign::left     ? 0
                         : style.align == TextAlign::center ? width / 2
                                                            : width;
    const Vec2 baseline = position + Vec2{-before, style.size * Fonts::baseline_drop};
    if (style.outline_width > 0) {
        add_glyphs(characters, baseline, style, style.outline);
    }
    TextStyle plain = style;
    plain.outline_width = 0;
    add_glyphs(characters, baseline, plain, style.color);
}

/// With an outline width, it draws the outline alone.
void Canvas::add_glyphs(std::u32string_view line, Vec2 baseline, const TextStyle& style,
                        Color color) {
    const float scale = state().scale();
    const float pixels = style.size * scale;
    if (!(pixels >= 1)) {
        return;
    }
    const State& screen = states_.front();
    const bool crisp = (state().x_axis - screen.x_axis).length() < 0.002F &&
                       (state().y_axis - screen.y_axis).length() < 0.002F &&
                       pixels <= Fonts::most_pixel_size;
    const float drawn = std::round(
        std::min<float>(crisp ? pixels : next_stock_size(pixels), Fonts::most_pixel_size));
    const float units_per_texel = crisp ? 1 / scale : style.size / drawn;
    const Vertex common = vertex(color, Vertex::glyph);

    Vec2 pen = baseline;
    for (const char32_t character : line) {
        std::optional<Glyph> glyph = fonts_.glyph(character, style.bold, static_cast<int>(drawn));
        if (!glyph) {
            flush();
            fonts_.clear_sheet();
            glyph = fonts_.glyph(character, style.bold, static_cast<int>(drawn));
        }
        if (glyph && !glyph->source.empty()) {
            std::array<Vertex, 4> corners{common, common, common, common};
            std::array<Vec2, 4> from_origin;
            for (std::size_t index = 0; index < corners.size(); ++index) {
                const Vec2 texel = glyph->source.at(quad_corners[index]);
                const Vec2 way = (texel - glyph->source.origin() + glyph->offset) * units_per_texel;
                from_origin[index] = state().x_axis * way.x + state().y_axis * way.y;
                corners[index].source = texel * (1.0F / Gpu::glyph_sheet_side);
            }
            for (const Vec2 way : copies_for(style.outline_width)) {
                Vec2 origin = state().place(pen + way * style.outline_width);
                if (crisp) {
                    origin = {std::floor(origin.x + 0.5F), std::floor(origin.y + 0.5F)};
                }
                for (std::size_t index = 0; index < corners.size(); ++index) {
                    corners[index].position = origin + from_origin[index];
                }
                add_quad(corners);
            }
        }
        pen.x += fonts_.advance(character, style.bold) * style.size;
    }
}

} // namespace chalkade

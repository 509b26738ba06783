#pragma once

#include "client/platform/geometry.hpp"
#include "common/core/bytes.hpp"

#include <array>
#include <cstdint>
#include <span>

namespace chalkade {

/// Rows from the top, of red, green, blue and alpha bytes, with the colours multiplied by alpha.
struct Image {
    int width = 0;
    int height = 0;
    Bytes pixels;
};

/// 0 is no texture.
using TextureId = std::uint32_t;

enum class Sampling : std::uint8_t { smooth, pixelated };

/// Sprites, glyphs and shapes share one vertex and one shader, so only a change of sprite sheet
/// or of clip ends a draw call.
struct Vertex {
    static constexpr float flat = 0;
    static constexpr float rounded_box = 1;
    static constexpr float glyph = 2;
    static constexpr float sprite = 3;

    /// In device pixels.
    Vec2 position;
    /// A texture coordinate; or for a box, the distance from its centre in device pixels.
    Vec2 source;
    /// Multiplied by alpha.
    std::array<std::uint8_t, 4> color{};
    /// A box's measures, in device pixels. A `stroke` of 0 fills it.
    Vec2 half_size;
    float radius = 0;
    float stroke = 0;
    /// The width of a box's blurred edge; or for a sprite, how white it flashes, from 0 to 1.
    float effect = 0;
    float paint = flat;
};

/// The little that drawing needs from OpenGL 3.3 or WebGL 2.
class Gpu {
public:
    static constexpr int glyph_sheet_side = 2048;
    static constexpr std::size_t most_quads = 4096;

    virtual ~Gpu() = default;

    virtual TextureId create_texture(const Image& image, Sampling sampling) = 0;
    virtual void destroy_texture(TextureId texture) = 0;
    /// Replaces part of the glyph sheet, at one byte a pixel.
    virtual void write_glyph(int x, int y, int width, int height, ByteView coverage) = 0;

    virtual void begin_frame(int width, int height) = 0;
    /// Four vertices a quad, going round it; at most `most_quads`. `clip` is in device pixels.
    virtual void draw(std::span<const Vertex> quads, TextureId texture, Rect clip) = 0;
};

} // namespace chalkade

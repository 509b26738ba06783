#pragma once

/// One body for OpenGL 3.3 and WebGL 2. The inputs follow `Vertex`.
namespace chalkade::shaders {

#ifdef __EMSCRIPTEN__
inline constexpr const char* preamble = "#version 300 es\nprecision highp float;\n";
#else
inline constexpr const char* preamble = "#version 330 core\n";
#endif

inline constexpr const char* vertex = R"(
uniform vec2 screen;
layout(location = 0) in vec4 in_place;
layout(location = 1) in vec4 in_color;
layout(location = 2) in vec4 in_box;
layout(location = 3) in vec2 in_style;
out vec2 source;
out vec4 color;
flat out vec4 box;
flat out vec2 style;

void main() {
    source = in_place.zw;
    color = in_color;
    box = in_box;
    style = in_style;
    gl_Position = vec4((in_place.xy / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
)";

inline constexpr const char* fragment = R"(
uniform sampler2D sprites;
uniform sampler2D glyphs;
in vec2 source;
in vec4 color;
flat in vec4 box;
flat in vec2 style;
out vec4 pixel;

float box_coverage(vec2 half_size, float radius, float stroke, float blur) {
    vec2 corner = abs(source) - half_size + radius;
    float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - radius;
    if (stroke > 0.0) {
        outside = max(outside, -outside - stroke);
    }
    return 1.0 - smoothstep(-0.7 * blur, 0.7 * blur, outside);
}

void main() {
    float effect = style.x;
    float paint = style.y;
    if (paint > 2.5) {
        // The bias keeps the larger mipmap until the smaller one has a texel for each pixel.
        vec4 texel = texture(sprites, source, -0.4);
        pixel = mix(texel, texel.aaaa, effect) * color;
    } else if (paint > 1.5) {
        pixel = color * textureLod(glyphs, source, 0.0).r;
    } else if (paint > 0.5) {
        pixel = color * box_coverage(box.xy, box.z, box.w, effect);
    } else {
        pixel = color;
    }
}
)";

} // namespace chalkade::shaders

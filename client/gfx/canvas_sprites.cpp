#include "client/gfx/art.hpp"
#include "client/gfx/canvas.hpp"

namespace chalkade {
namespace {

constexpr Rect whole{0, 0, 1, 1};

} // namespace

void Canvas::add_sprite(const Sprite& sprite, Rect part, Rect target, Color tint, float flash) {
    Vertex common = vertex(tint, Vertex::sprite);
    common.effect = flash;
    std::array<Vertex, 4> corners{common, common, common, common};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        corners[index].position = state().place(target.at(quad_corners[index]));
        corners[index].source = sprite.source.at(part.at(quad_corners[index]));
    }
    add_quad(corners, sprite.texture);
}

void Canvas::sprite(std::string_view name, Vec2 position, const SpriteStyle& style) {
    if (const Sprite* found = art_.sprite(name)) {
        const Scope posed = transformed({position, style.scale, style.turn});
        const Vec2 size = found->size;
        const Rect target{-size.x * style.anchor.x, -size.y * style.anchor.y, size.x, size.y};
        add_sprite(*found, whole, target, style.tint, style.flash);
    }
}

void Canvas::sprite_over(std::string_view name, Rect rect, Color tint) {
    if (const Sprite* found = art_.sprite(name)) {
        add_sprite(*found, whole, rect, tint);
    }
}

void Canvas::sprite_within(std::string_view name, Rect rect, Color tint) {
    if (const Sprite* found = art_.sprite(name)) {
        add_sprite(*found, whole, rect.fit(found->size), tint);
    }
}

void Canvas::nine_slice(std::string_view name, Rect rect, float border, Color tint) {
    const Sprite* found = art_.sprite(name);
    if (found == nullptr) {
        return;
    }
    const float drawn = std::min({border, rect.width / 2, rect.height / 2});
    const Vec2 part{border / found->size.x, border / found->size.y};
    const std::array<Vec2, 4> cuts{Vec2{}, part, Vec2{1, 1} - part, Vec2{1, 1}};
    const std::array<Vec2, 4> places{rect.origin(), rect.inset(drawn).origin(),
                                     rect.inset(drawn).at({1, 1}), rect.at({1, 1})};
    for (std::size_t down = 0; down < 3; ++down) {
        for (std::size_t across = 0; across < 3; ++across) {
            const auto cell = [&](const std::array<Vec2, 4>& lines) {
                return Rect{lines[across].x, lines[down].y, lines[across + 1].x - lines[across].x,
                            lines[down + 1].y - lines[down].y};
            };
            add_sprite(*found, cell(cuts), cell(places), tint);
        }
    }
}

Vec2 Canvas::sprite_size(std::string_view name) {
    const Sprite* found = art_.sprite(name);
    return found != nullptr ? found->size : Vec2{};
}

bool Canvas::icon(std::string_view name, Rect rect, Color tint) {
    const Art::Icon& found = art_.icon(name);
    if (found.sprite.texture != 0) {
        add_sprite(found.sprite, whole, rect.fit(found.sprite.size), tint);
    }
    return !found.missing;
}

bool Canvas::picture_file(std::string_view id, Rect rect) {
    const Sprite& sprite = art_.picture_file(id).sprite;
    if (sprite.texture != 0) {
        add_sprite(sprite, whole, rect, white);
    }
    return sprite.texture != 0;
}

} // namespace chalkade

#pragma once

#include "client/gfx/canvas.hpp"
#include "common/games/bloom/camp.hpp"

#include <cstdint>
#include <optional>
#include <string>

/// Characters, put together from parts and animated. `foot` is where one touches the ground, `side`
/// is a tile's side (any size: menus draw them large), and times are in seconds.
namespace chalkade::bloom {

struct TowerPose {
    TowerKind kind = TowerKind::drop;
    std::int32_t rank = 1;
    Ammo ammo = Ammo::water;
    Element element = Element::none;
    /// The muzzle's direction on the screen. With none the tower is unaimed, and looks puzzled.
    std::optional<float> muzzle;
    bool bonus = false;
    bool asleep = false;
    /// From 0 to 1, which is infected.
    float overgrown = 0;
    float seconds = 0;
    float since_landing = 9;
    float since_shot = 9;
    float since_hit = 9;
    /// For a ghost.
    Color tint = white;
};

struct BloomerPose {
    BloomerKind kind = BloomerKind::sprout;
    bool faces_left = false;
    bool walking = true;
    bool burning = false;
    bool slowed = false;
    bool stung = false;
    bool raging = false;
    /// From 0 to 1, which is under the ground.
    float sunk = 0;
    /// Give each Bloomer its own offset, or they march in step.
    float seconds = 0;
    float since_attack = 9;
    float since_hit = 9;
    /// It wilts, and a cured mushroom hops off. Nothing is left after `defeat_seconds`.
    std::optional<float> since_defeat;
};

inline constexpr float defeat_seconds = 0.9F;

enum class Stance : std::uint8_t { studying, pointing, watching, worried, cheering, sad };

void draw_tower(Canvas& canvas, Vec2 foot, float side, const TowerPose& pose);
/// Where its shots start, and how high its cap reaches.
Vec2 muzzle_of(Vec2 foot, float side);
float tower_height(float side);
void draw_bloomer(Canvas& canvas, Vec2 foot, float side, const BloomerPose& pose);
float bloomer_height(BloomerKind kind, float side);
/// The castle behind the kingdom's arch, on the road's last point. `health` runs from 0 to 1.
void draw_castle(Canvas& canvas, Vec2 foot, float side, float health, float since_hit,
                 float seconds);
void draw_trap(Canvas& canvas, Vec2 foot, float side, float since_sprung);
/// The mark of a gathering point.
void draw_gathering(Canvas& canvas, Vec2 foot, float side, float seconds);
/// A shot in flight, heading that way on the screen.
void draw_shot(Canvas& canvas, Vec2 center, float side, TowerKind from, Ammo ammo, float heading,
               float seconds);
/// He faces left, towards the board.
void draw_strategist(Canvas& canvas, Vec2 foot, float height, const Outfit& outfit, Stance stance,
                     float seconds);

/// Sprite names of square icons. There are also `bloom/icons/` `flower`, `acorn`, `research`,
/// `heart`, `castle`, `star`, `star_empty`, `lock`, `clock`, `upgrade`, `repair`, `purify`,
/// `remove`, `aim`, `trap`, `combo`, `bonus`, `play`, `pause`, `fast`, `garden`, `wardrobe`,
/// `challenge`, `editor` and `story`.
std::string icon_of(TowerKind kind);
std::string icon_of(BloomerKind kind);
std::string icon_of(Strain strain);
std::string icon_of(Ammo ammo);
std::string icon_of(Element element);
std::string icon_of(Terrain terrain);
std::string icon_of(Research research);
std::string icon_of(Hat hat);

} // namespace chalkade::bloom

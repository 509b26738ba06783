#include "client/games/bloom/camp/scenery.hpp"

#include "client/games/bloom/paint/palette.hpp"
#include "client/gfx/easing.hpp"
#include "common/core/enums.hpp"

#include <array>
#include <string>

namespace chalkade::bloom::camp {
namespace {

struct Tints {
    Color sky;
    Color haze;
    Color ridge;
    Color far_ground;
    Color near_ground;
};

Tints tints_of(const Vista& vista) {
    constexpr std::array<Tints, 3> lands{{
        {rgb(0x58BDF2), rgb(0xD9F5FF), rgb(0x69BE7B), rgb(0xB4E477), rgb(0x72C352)},
        {rgb(0x62A9B8), rgb(0xDDF3DC), rgb(0x4C9584), rgb(0x98CC92), rgb(0x5BA27C)},
        {rgb(0x7B6BD0), rgb(0xFFD2B4), rgb(0x9A84BC), rgb(0xDCC4B4), rgb(0xAE94A8)},
    }};
    Tints tints = lands.at(number_in(vista.land));
    if (vista.weather != Weather::fair) {
        const bool plague = vista.weather == Weather::plague;
        const Color gloom = plague ? rgb(0x3D2166) : rgb(0x74203F);
        tints = {gloom, plague ? rgb(0xD883D8) : rgb(0xFF9A5C), mix(tints.ridge, gloom, 0.65F),
                 mix(tints.far_ground, gloom, 0.35F), mix(tints.near_ground, gloom, 0.5F)};
    }
    return tints;
}

void draw_clouds(Canvas& canvas, Rect sky, float scale, Color tint, float seconds) {
    const float lap = sky.width + 300 * scale;
    for (std::uint32_t cloud = 0; cloud < 5; ++cloud) {
        const float size = (0.7F + 0.6F * scatter(cloud + 40)) * scale;
        const float x = std::fmod(lap * static_cast<float>(cloud) / 5 + seconds * 9 * size, lap);
        const float y = sky.height * (0.12F + 0.5F * scatter(cloud + 53));
        canvas.sprite("bloom/camp/cloud", sky.origin() + Vec2{x - 150 * scale, y},
                      {.scale = {size, size}, .tint = tint});
    }
}

void draw_ridge(Canvas& canvas, Rect area, const Vista& vista, float size, Color tint) {
    const std::string sprite = "bloom/camp/ridge_" + std::string(name_of(vista.land));
    const Vec2 piece = Vec2{480, 100} * (size * vista.scale);
    const int pieces = static_cast<int>(area.width / piece.x) + 2;
    for (int index = 0; index < pieces; ++index) {
        const float x = area.x + piece.x * (static_cast<float>(index) - 0.3F * size);
        canvas.sprite_over(sprite, {x, vista.horizon + 1 - piece.y, piece.x + 1, piece.y}, tint);
    }
}

void draw_grass(Canvas& canvas, Rect ground, float scale, Color dark) {
    for (std::uint32_t patch = 0; patch < 12; ++patch) {
        const Vec2 size = Vec2{260, 56} * (scale * (0.5F + scatter(patch + 7)));
        Vec2 center = ground.at({scatter(patch + 100), scatter(patch + 200)});
        center.y = std::max(center.y, ground.y + size.y);
        canvas.ellipse(Rect::around(center, size), patch % 2 == 0 ? white.faded(0.1F) : dark);
    }
    for (std::uint32_t tuft = 0; tuft < 46; ++tuft) {
        const Vec2 root = ground.at({scatter(tuft + 300), 0.06F + 0.94F * scatter(tuft + 400)});
        for (const Vec2 tip : {Vec2{-6, -8}, Vec2{0, -12}, Vec2{6, -8}}) {
            canvas.line(root + Vec2{tip.x * 0.5F * scale, 0}, root + tip * scale, 2.5F * scale,
                        dark.faded(3));
        }
    }
}

} // namespace

float scatter(std::uint32_t number) {
    std::uint32_t bits = (number + 1) * 0x9E3779B1U;
    bits = (bits ^ (bits >> 15U)) * 0x85EBCA6BU;
    bits = (bits ^ (bits >> 13U)) * 0xC2B2AE35U;
    return static_cast<float>(bits >> 16U) / 65536;
}

void draw_vista(Canvas& canvas, Rect area, const Vista& vista, float seconds) {
    const Tints tints = tints_of(vista);
    const Rect sky{area.x, area.y, area.width, vista.horizon - area.y};
    const Rect ground{area.x, vista.horizon, area.width, area.bottom() - vista.horizon};
    canvas.gradient(sky, tints.sky, tints.haze);
    const bool fair = vista.weather == Weather::fair;
    draw_clouds(canvas, sky, vista.scale, fair ? white.faded(0.9F) : tints.sky.faded(0.6F),
                seconds);
    draw_ridge(canvas, area, vista, 1.5F, mix(tints.ridge, tints.haze, 0.55F));
    draw_ridge(canvas, area, vista, 0.85F, tints.ridge);
    canvas.gradient(ground, tints.far_ground, tints.near_ground);
    draw_grass(canvas, ground, vista.scale,
               tints_of({vista.land, Weather::plague}).ridge.faded(0.05F));
}

void draw_tree_line(Canvas& canvas, Rect area, const Vista& vista, float seconds) {
    const float step = 84 * vista.scale;
    const auto trees = static_cast<std::uint32_t>(area.width / step) + 2;
    const Color tint = mix(white, tints_of(vista).sky, vista.weather == Weather::fair ? 0 : 0.5F);
    for (std::uint32_t tree = 0; tree < trees; ++tree) {
        const Prop prop = prop_of(vista.land, static_cast<std::uint32_t>(scatter(tree + 9) * 4));
        const Vec2 foot{area.x + step * (static_cast<float>(tree) + scatter(tree) - 0.5F),
                        vista.horizon + (10 + 12 * scatter(tree + 70)) * vista.scale};
        const float lean = prop.sways ? 0.02F * std::sin(seconds * 1.3F + foot.x) : 0;
        stand(canvas, prop.sprite, foot,
              prop.height * vista.scale * (0.55F + 0.3F * scatter(tree + 31)), lean, tint);
    }
}

void draw_burrow(Canvas& canvas, Rect area, float floor, float scale, float seconds) {
    const Rect wall{area.x, area.y, area.width, floor - area.y};
    canvas.gradient(wall, rgb(0x6E4230), rgb(0xB47C4C));
    const float plank = 96 * scale;
    for (std::uint32_t seam = 0; static_cast<float>(seam) * plank < area.width; ++seam) {
        const float x = area.x + static_cast<float>(seam) * plank;
        canvas.fill({x, wall.y, plank, wall.height}, white.faded(0.07F * scatter(seam)));
        canvas.fill({x, wall.y, 3 * scale, wall.height}, palette::outline.faded(0.25F));
        const Vec2 knot{x + plank * 0.55F, wall.y + wall.height * scatter(seam + 20)};
        canvas.outline(Rect::around(knot, Vec2{16, 34} * scale), 8 * scale, 2.5F * scale,
                       palette::outline.faded(0.16F));
    }
    const Rect boards{area.x, floor, area.width, area.bottom() - floor};
    canvas.gradient(boards, rgb(0xD9A868), rgb(0xB9824A));
    for (const float part : {0.14F, 0.36F, 0.66F}) {
        canvas.fill({area.x, boards.at({0, part}).y, area.width, 2}, palette::outline.faded(0.14F));
    }
    canvas.fill({area.x, floor - 16 * scale, area.width, 16 * scale}, rgb(0x6B412C));
    canvas.fill({area.x, floor - 1, area.width, 3}, palette::outline);
    // On a narrow screen they would hang behind the page's title.
    if (area.width < 760) {
        return;
    }
    for (const float across : {0.16F, 0.32F, 0.68F}) {
        const Vec2 hook = area.at({across, 0});
        const Rect flame = Rect::around(hook + Vec2{0, 88 * scale}, Vec2{110, 110} * scale);
        canvas.shadow(flame, 55 * scale, 50 * scale, palette::gold.faded(0.3F));
        canvas.sprite("bloom/camp/lantern", hook,
                      {.anchor = {0.5F, 0.03F},
                       .scale = Vec2{1.15F, 1.15F} * scale,
                       .turn = 0.05F * std::sin(seconds * 1.4F + across * 9)});
    }
}

void draw_motes(Canvas& canvas, Rect area, Color color, float seconds) {
    for (std::uint32_t mote = 0; mote < 26; ++mote) {
        const float speed = 0.03F + 0.05F * scatter(mote + 500);
        const float risen = std::fmod(scatter(mote + 600) + seconds * speed, 1.0F);
        const float drift = 0.03F * std::sin(seconds + static_cast<float>(mote));
        const Vec2 spot = area.at({scatter(mote + 700) + drift, 1 - risen});
        const float radius = 1.5F + 2.5F * scatter(mote + 800);
        canvas.circle(spot, radius * 2.2F, color.faded(0.25F * ease::arc(risen)));
        canvas.circle(spot, radius, color.faded(ease::arc(risen)));
    }
}

void draw_rays(Canvas& canvas, Vec2 center, float radius, Color color, float seconds) {
    constexpr int rays = 12;
    for (int ray = 0; ray < rays; ++ray) {
        const float angle = seconds * 0.12F + 2 * pi * static_cast<float>(ray) / rays;
        const std::array corners{center, center + heading(angle) * radius,
                                 center + heading(angle + pi / rays) * radius};
        canvas.polygon(corners, color);
    }
}

void stand(Canvas& canvas, std::string_view sprite, Vec2 foot, float height, float lean,
           Color tint) {
    const float scale = height / std::max(1.0F, canvas.sprite_size(sprite).y);
    canvas.sprite(sprite, foot,
                  {.anchor = {0.5F, 0.94F}, .scale = {scale, scale}, .turn = lean, .tint = tint});
}

Prop prop_of(Land land, std::uint32_t which) {
    constexpr std::array<std::array<Prop, 8>, 3> props{{
        {{{"bloom/land/meadow/apple_tree", 150, true},
          {"bloom/land/crags/pine", 150, true},
          {"bloom/land/meadow/blossom_tree", 150, true},
          {"bloom/land/meadow/bush", 60},
          {"bloom/land/meadow/flowers", 50, true},
          {"bloom/land/meadow/cottage", 120},
          {"bloom/land/meadow/mushrooms", 50},
          {"bloom/land/meadow/giant_mushroom", 100}}},
        {{{"bloom/land/marsh/willow", 150, true},
          {"bloom/camp/snag", 120},
          {"bloom/land/marsh/giant_mushroom", 130},
          {"bloom/land/marsh/reeds", 76, true},
          {"bloom/land/marsh/pool", 62},
          {"bloom/land/marsh/mushrooms", 50},
          {"bloom/land/marsh/stump", 60},
          {"bloom/land/marsh/bush", 60}}},
        {{{"bloom/land/crags/crag", 160},
          {"bloom/land/crags/pine", 150, true},
          {"bloom/land/crags/giant_mushroom", 120},
          {"bloom/land/crags/bush", 60},
          {"bloom/land/crags/crystals", 84},
          {"bloom/camp/snag", 110},
          {"bloom/land/crags/shards", 52},
          {"bloom/land/board/boulder_round", 54}}},
    }};
    return props.at(number_in(land)).at(which % 8);
}

void draw_prop(Canvas& canvas, const Prop& prop, Vec2 foot, float scale, float seconds) {
    const float lean = prop.sways ? 0.025F * std::sin(seconds * 1.5F + foot.x) : 0;
    stand(canvas, prop.sprite, foot, prop.height * scale, lean);
}

} // namespace chalkade::bloom::camp

#include "client/games/bloom/paint/land_look.hpp"
#include "client/games/bloom/paint/landscape.hpp"
#include "client/gfx/easing.hpp"

namespace chalkade::bloom {
namespace {

constexpr std::string_view glow = "bloom/land/light/glow";

struct Prop {
    std::string_view sprite;
    /// How far the wind bends it, in radians.
    float sway = 0;
};

/// A place gets a tall prop if there is room for one, and else a low one.
struct Flora {
    std::array<Prop, 6> tall;
    std::array<Prop, 4> low;
};

constexpr Flora meadow{{{{"bloom/land/meadow/apple_tree", 0.012F},
                         {"bloom/land/meadow/apple_tree", 0.012F},
                         {"bloom/land/meadow/blossom_tree", 0.012F},
                         {"bloom/land/meadow/giant_mushroom", 0.008F},
                         {"bloom/land/meadow/cottage"},
                         {"bloom/land/meadow/apple_tree", 0.012F}}},
                       {{{"bloom/land/meadow/bush"},
                         {"bloom/land/meadow/flowers", 0.06F},
                         {"bloom/land/meadow/bush"},
                         {"bloom/land/meadow/mushrooms"}}}};

constexpr Flora marsh{{{{"bloom/land/marsh/willow", 0.016F},
                        {"bloom/land/marsh/giant_mushroom", 0.012F},
                        {"bloom/land/marsh/willow", 0.016F},
                        {"bloom/land/marsh/pool"},
                        {"bloom/land/marsh/reeds", 0.05F},
                        {"bloom/land/marsh/willow", 0.016F}}},
                      {{{"bloom/land/marsh/reeds", 0.05F},
                        {"bloom/land/marsh/bush"},
                        {"bloom/land/marsh/stump"},
                        {"bloom/land/marsh/mushrooms"}}}};

constexpr Flora crags{{{{"bloom/land/crags/crag"},
                        {"bloom/land/crags/pine", 0.012F},
                        {"bloom/land/crags/crystals"},
                        {"bloom/land/crags/crag"},
                        {"bloom/land/crags/giant_mushroom", 0.008F},
                        {"bloom/land/crags/pine", 0.012F}}},
                      {{{"bloom/land/crags/shards"},
                        {"bloom/land/crags/bush"},
                        {"bloom/land/board/boulder_sharp"},
                        {"bloom/land/crags/shards"}}}};

const Flora& flora_of(Land land) {
    return land == Land::marsh ? marsh : land == Land::crags ? crags : meadow;
}

struct Country {
    Land land = Land::meadow;
    Rect screen;
    /// With its front edge.
    Rect slab;
    /// A tile's side, but never so small that a screen needs many props.
    float unit = 1;
    float seconds = 0;
};

/// What stands behind the slab shows over its far edge. Anywhere else it must keep clear.
bool has_room(const Country& country, Rect prop) {
    const Rect hidden = prop.overlap(country.slab.inset(0.12F * country.unit));
    const bool behind = prop.bottom() < country.slab.y + 0.5F * prop.height;
    return hidden.empty() || behind;
}

/// False if there is no room for it.
bool plant(Canvas& canvas, const Country& country, const Prop& prop, Vec2 foot, float chance) {
    constexpr Vec2 anchor{0.5F, 0.92F};
    const float nearness = ease::progress(foot.y, country.screen.y, country.screen.height);
    const float scale = country.unit / drawn_tile * (0.8F + 0.2F * chance + 0.15F * nearness);
    const Vec2 size = canvas.sprite_size(prop.sprite) * scale;
    if (!has_room(country,
                  {foot.x - size.x * anchor.x, foot.y - size.y * anchor.y, size.x, size.y})) {
        return false;
    }
    canvas.sprite(prop.sprite, foot,
                  {.anchor = anchor,
                   .scale = {scale, scale},
                   .turn = prop.sway * std::sin(country.seconds * 1.3F + chance * 2 * pi),
                   .tint = mix(white, look_of(country.land).haze, 1 - 0.35F * chance),
                   .flash = 0.3F - 0.12F * nearness});
    return true;
}

/// Row by row from the back, on a lattice that is fixed to the slab's far left corner.
void draw_props(Canvas& canvas, const Country& country) {
    const Flora& flora = flora_of(country.land);
    const Vec2 spacing = Vec2{1.55F, 1.05F} * country.unit;
    const Vec2 from = country.screen.origin() - country.slab.origin();
    const Vec2 to = from + country.screen.size();
    const auto cell = [](float way, float step) {
        return static_cast<std::int32_t>(std::floor(way / step));
    };
    for (std::int32_t row = cell(from.y, spacing.y); row <= cell(to.y, spacing.y) + 2; ++row) {
        for (std::int32_t column = cell(from.x, spacing.x) - 1; column <= cell(to.x, spacing.x) + 1;
             ++column) {
            const auto chance = [&](std::uint32_t purpose) {
                return scatter(column, row, purpose);
            };
            const auto one_of = [&](const auto& props) {
                return props[static_cast<std::size_t>(chance(0) *
                                                      static_cast<float>(props.size()))];
            };
            const float across = static_cast<float>(column) + (row % 2 == 0 ? 0.0F : 0.5F);
            const Vec2 foot = country.slab.origin() +
                              Vec2{(across + 0.45F * chance(1) - 0.45F) * spacing.x,
                                   (static_cast<float>(row) + 0.5F * chance(2)) * spacing.y};
            const bool tall = chance(3) < (row == 0 ? 0.9F : 0.42F);
            if (!(tall && plant(canvas, country, one_of(flora.tall), foot, chance(4))) &&
                chance(5) < 0.8F) {
                plant(canvas, country, one_of(flora.low), foot, chance(4));
            }
        }
    }
}

void draw_mist(Canvas& canvas, const Country& country) {
    constexpr std::int32_t banks = 8;
    for (std::int32_t bank = 0; bank < banks; ++bank) {
        const float angle = 2 * pi * (static_cast<float>(bank) + 0.5F) / banks;
        const float drift = std::sin(country.seconds * 0.15F + angle * 3) * country.unit;
        const Vec2 center = country.screen.at(Vec2{0.5F, 0.5F} + heading(angle) * 0.5F);
        canvas.sprite_over(glow,
                           Rect::around(center + Vec2{drift, 0}, Vec2{9, 2.4F} * country.unit),
                           white.faded(0.4F));
    }
}

void draw_motes(Canvas& canvas, const Country& country) {
    constexpr std::int32_t motes = 48;
    for (std::int32_t mote = 0; mote < motes; ++mote) {
        const float phase = country.seconds * 0.5F + 2 * pi * scatter(mote, 0, 6);
        const Vec2 center = country.screen.at({scatter(mote, 0, 7), scatter(mote, 0, 8)}) +
                            Vec2{std::sin(phase), std::cos(phase * 0.7F)} * (0.5F * country.unit);
        if (!country.slab.contains(center)) {
            canvas.sprite_over(
                glow, Rect::around(center, Vec2{0.3F, 0.3F} * country.unit),
                look_of(country.land).motes.faded(0.7F + 0.3F * std::sin(phase * 3)));
        }
    }
}

} // namespace

void draw_surroundings(Canvas& canvas, Land land, Rect screen, const BoardFrame& frame,
                       float seconds) {
    if (screen.empty()) {
        return;
    }
    Country country{land, screen, slab_top(frame),
                    std::max({frame.side(), screen.width / 32, screen.height / 20}), seconds};
    country.slab.height += slab_thickness * frame.side();

    const Canvas::Scope within = canvas.clipped(screen);
    canvas.gradient(screen, look_of(land).distance, look_of(land).foreground);
    draw_props(canvas, country);
    if (land == Land::marsh) {
        draw_mist(canvas, country);
    }
    draw_motes(canvas, country);
}

void draw_light(Canvas& canvas, Rect screen, Mood mood, float strength) {
    if (mood == Mood::calm) {
        return;
    }
    const Color light = mood == Mood::happy   ? rgb(0xFFE14A).faded(0.7F)
                        : mood == Mood::angry ? rgb(0xE8231E).faded(0.55F)
                                              : rgb(0x2447C4).faded(0.85F);
    canvas.sprite_over("bloom/land/light/vignette", screen, light.faded(ease::clamped(strength)));
}

} // namespace chalkade::bloom

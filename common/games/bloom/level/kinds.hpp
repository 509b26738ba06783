#pragma once

#include <cstdint>
#include <string_view>

/// The kinds of things on a board. The numbers are stored and sent: append only.
namespace chalkade::bloom {

enum class TowerKind : std::uint8_t {
    drop,
    bomb,
    /// From research. Aimed by a function; it hits every Bloomer on its line.
    beam,
    /// From research. Aimed by coordinates; its mist slows and chips at a patch of road.
    mist,
};

constexpr bool aimed_by_function(TowerKind kind) {
    return kind == TowerKind::drop || kind == TowerKind::beam;
}

enum class BloomerKind : std::uint8_t {
    /// The design's types 1 and 2.
    sprout,
    thorn,
    /// Quick. It floats over mud and past towers, straight for the castle.
    puff,
    /// Slow and armoured: every hit loses some of its force.
    shell,
    /// Heals those near it.
    blossom,
    /// Bursts into buds.
    cluster,
    bud,
    /// The bosses. The first calls up sprouts, the second sinks out of reach now and then, and the
    /// third puts towers to sleep and rages at half health.
    bramble_baron,
    bog_hag,
    bloom_heart,
};

constexpr bool is_boss(BloomerKind kind) {
    return kind >= BloomerKind::bramble_baron && kind <= BloomerKind::bloom_heart;
}

/// In the order of the ammunition that is strong against them.
enum class Strain : std::uint8_t { weed, mite, spore, pollen };
/// Water is free. A tornado also pushes back, and bees go on stinging.
enum class Ammo : std::uint8_t { water, herbicide, pesticide, tornado, bees };
/// Fire burns, ice slows, and a spark leaps to a neighbour.
enum class Element : std::uint8_t { none, fire, ice, spark };
/// Of a grid point. Nothing is built on rock or water. On the road, mud slows and water hurries.
enum class Terrain : std::uint8_t { grass, water, rock, mud };
enum class Boost : std::uint8_t { attack, defence };
/// A level's look, and the three worlds.
enum class Land : std::uint8_t { meadow, marsh, crags };

/// As the enums spell them, for files, sprites and translation keys.
std::string_view name_of(TowerKind kind);
std::string_view name_of(BloomerKind kind);
std::string_view name_of(Strain strain);
std::string_view name_of(Ammo ammo);
std::string_view name_of(Element element);
std::string_view name_of(Terrain terrain);
std::string_view name_of(Boost boost);
std::string_view name_of(Land land);

} // namespace chalkade::bloom

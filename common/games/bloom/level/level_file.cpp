#include "common/core/enums.hpp"
#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "common/games/bloom/level/bounds.hpp"
#include "common/games/bloom/level/field.hpp"
#include "common/games/bloom/level/level.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace chalkade::bloom {
namespace {

/// In the order of `Terrain`.
constexpr std::string_view terrain_signs = ".~#%";

template <typename Enum>
Enum read_name(const Field& field, Enum first, Enum last) {
    const std::string name = field.is(JsonValue::Kind::text) ? field.text() : "";
    std::string known;
    for (std::int32_t number = number_in(first); number <= number_in(last); ++number) {
        const Enum value = enum_up_to(last, number);
        if (name == name_of(value)) {
            return value;
        }
        known += fmt::format("{}{}", known.empty() ? "" : ", ", name_of(value));
    }
    field.complain("must be one of " + known);
    return first;
}

template <typename Item, typename Read>
std::vector<Item> read_distinct(const Field& field, std::size_t most, Read read) {
    std::vector<Item> items;
    for (const Field& entry : field.list(most)) {
        const Item item = read(entry);
        if (std::find(items.begin(), items.end(), item) != items.end()) {
            entry.complain("is in the list already");
        }
        items.push_back(item);
    }
    return items;
}

template <typename Enum>
std::vector<Enum> read_names(const Field& field, Enum first, Enum last) {
    return read_distinct<Enum>(field, std::size_t{1} + number_in(last) - number_in(first),
                               [&](const Field& entry) { return read_name(entry, first, last); });
}

Point read_place(const Field& field, const Axes& axes) {
    const std::vector<Field> parts = field.list(2);
    if (parts.size() != 2) {
        field.complain("must be a point, such as [3, 5]");
        return {};
    }
    return {parts[0].whole(axes.left, axes.right()), parts[1].whole(axes.bottom, axes.top())};
}

Rational read_slope(const Field& field) {
    if (field.is(JsonValue::Kind::whole)) {
        return field.whole(-bounds::slope_part, bounds::slope_part);
    }
    const std::optional<Rational> slope =
        field.is(JsonValue::Kind::text) ? parse_number(field.text()) : std::nullopt;
    if (!slope || std::abs(slope->numerator()) > bounds::slope_part ||
        slope->denominator() > bounds::slope_part) {
        field.complain(fmt::format(
            R"(must be a whole number or a fraction in quotes, such as "-1/2", with parts up to {})",
            bounds::slope_part));
        return {};
    }
    return *slope;
}

void read_terrain(const Field& field, Ground& ground) {
    const std::vector<Field> rows = field.list(board_height + 1);
    if (rows.size() != board_height + 1) {
        field.complain(fmt::format("must have {} rows", board_height + 1));
        return;
    }
    std::int32_t y = ground.axes.top();
    for (const Field& row : rows) {
        const std::string signs = row.text();
        if (signs.size() != board_width + 1 ||
            signs.find_first_not_of(terrain_signs) != std::string::npos) {
            row.complain(fmt::format("must be {} of the signs {}", board_width + 1, terrain_signs));
            return;
        }
        std::int32_t x = ground.axes.left;
        for (const char sign : signs) {
            ground.set_terrain({x++, y}, static_cast<Terrain>(terrain_signs.find(sign)));
        }
        --y;
    }
}

Ground read_ground(const Field& file) {
    Ground ground;
    if (const Field land = file["land"]; land.present()) {
        ground.land = read_name(land, Land::meadow, Land::crags);
    }
    if (const Field axes = file["axes"]; axes.present()) {
        axes.allow_only({"left", "bottom"});
        ground.axes = {axes["left"].whole(-board_width, 0), axes["bottom"].whole(-board_height, 0)};
    }
    for (const Field& corner : file["road"].list(bounds::road_corners)) {
        ground.road.push_back(read_place(corner, ground.axes));
    }
    if (const Field terrain = file["terrain"]; terrain.present()) {
        read_terrain(terrain, ground);
    }
    return ground;
}

void read_flag(const Field& field, bool& flag) {
    if (field.present()) {
        flag = field.flag();
    }
}

Aiming read_aiming(const Field& field) {
    field.allow_only({"modes", "prompts", "slopes", "extreme", "preview", "traps"});
    Aiming aiming;
    aiming.modes.clear();
    for (const Field& mode : field["modes"].list(bounds::modes)) {
        aiming.modes.push_back(read_name(mode, AimMode::given, AimMode::write));
    }
    if (const Field prompts = field["prompts"]; prompts.present()) {
        aiming.prompts = read_names(prompts, CardPrompt::slope, CardPrompt::sentence);
    }
    aiming.slopes = read_distinct<Rational>(field["slopes"], bounds::slopes, read_slope);
    read_flag(field["extreme"], aiming.extreme);
    read_flag(field["preview"], aiming.preview);
    read_flag(field["traps"], aiming.traps);
    return aiming;
}

Group read_group(const Field& field) {
    field.allow_only({"kind", "count", "gap_ms", "strength"});
    Group group;
    group.kind = read_name(field["kind"], BloomerKind::sprout, BloomerKind::bloom_heart);
    group.count = field["count"].whole(1, bounds::bloomers_per_wave);
    if (const Field gap = field["gap_ms"]; gap.present()) {
        group.gap_ms = gap.whole(bounds::least_gap_ms, bounds::most_gap_ms);
    }
    if (const Field strength = field["strength"]; strength.present()) {
        group.strength = strength.whole(bounds::least_strength, bounds::most_strength);
    }
    return group;
}

Wave read_wave(const Field& field) {
    field.allow_only({"groups"});
    Wave wave;
    std::int32_t bloomers = 0;
    for (const Field& group : field["groups"].list(bounds::groups_per_wave)) {
        wave.groups.push_back(read_group(group));
        bloomers += wave.groups.back().count;
        if (bloomers > bounds::bloomers_per_wave) {
            group["count"].complain(
                fmt::format("takes the wave past {} Bloomers", bounds::bloomers_per_wave));
        }
    }
    return wave;
}

std::string read_title(const Field& field) {
    std::string title = field.present() ? field.text() : "";
    if (count_characters(title) > bounds::title_characters || has_control_characters(title)) {
        field.complain(
            fmt::format("must be one line of at most {} characters", bounds::title_characters));
    }
    return title;
}

Level read_level(const Field& file) {
    file.allow_only({"version", "title", "land", "axes", "road", "terrain", "aiming", "flowers",
                     "tray", "ammo", "upgrades", "combo", "towers", "waves"});
    Level level;
    level.title = read_title(file["title"]);
    level.ground = read_ground(file);
    level.aiming = read_aiming(file["aiming"]);
    if (const Field flowers = file["flowers"]; flowers.present()) {
        level.flowers = flowers.whole(0, bounds::flowers);
    }
    if (const Field tray = file["tray"]; tray.present()) {
        level.tray = read_names(tray, TowerKind::drop, TowerKind::mist);
    }
    if (const Field ammo = file["ammo"]; ammo.present()) {
        level.ammo = read_names(ammo, Ammo::herbicide, Ammo::bees);
    }
    read_flag(file["upgrades"], level.upgrades);
    if (const Field combo = file["combo"]; combo.present()) {
        level.combo = read_name(combo, Boost::attack, Boost::defence);
    }
    if (const Field towers = file["towers"]; towers.present()) {
        for (const Field& tower : towers.list(bounds::placed_towers)) {
            tower.allow_only({"kind", "at"});
            level.towers.push_back({read_name(tower["kind"], TowerKind::drop, TowerKind::mist),
                                    read_place(tower["at"], level.ground.axes)});
        }
    }
    for (const Field& wave : file["waves"].list(bounds::waves)) {
        level.waves.push_back(read_wave(wave));
    }
    return level;
}

/// A title may hold anything while it is being edited.
std::string in_quotes(std::string_view text) {
    std::string out = "\"";
    for (const char sign : text) {
        if (static_cast<unsigned char>(sign) < ' ') {
            out += fmt::format("\\u{:04x}", static_cast<unsigned char>(sign));
        } else {
            out += fmt::format("{}{}", sign == '"' || sign == '\\' ? "\\" : "", sign);
        }
    }
    return out + '"';
}

template <typename Item, typename Write>
std::string on_one_line(const std::vector<Item>& items, Write write) {
    std::string out;
    for (const Item& item : items) {
        out += (out.empty() ? "" : ", ") + write(item);
    }
    return '[' + out + ']';
}

template <typename Item, typename Write>
std::string one_a_line(const std::vector<Item>& items, const std::string& indent, Write write) {
    std::string out;
    for (const Item& item : items) {
        out += fmt::format("{}\n{}  {}", out.empty() ? "" : ",", indent, write(item));
    }
    return items.empty() ? "[]" : fmt::format("[{}\n{}]", out, indent);
}

template <typename Enum>
std::string names_text(const std::vector<Enum>& values) {
    return on_one_line(values, [](Enum value) { return in_quotes(name_of(value)); });
}

std::string point_text(Point point) {
    return fmt::format("[{}, {}]", point.x, point.y);
}

std::string slope_text(const Rational& slope) {
    return slope.denominator() == 1
               ? fmt::format("{}", slope.numerator())
               : fmt::format(R"("{}/{}")", slope.numerator(), slope.denominator());
}

std::string terrain_text(const Ground& ground) {
    std::vector<std::string> rows;
    for (std::int32_t y = ground.axes.top(); y >= ground.axes.bottom; --y) {
        std::string& row = rows.emplace_back();
        for (std::int32_t x = ground.axes.left; x <= ground.axes.right(); ++x) {
            row += terrain_signs.at(number_in(ground.terrain_at({x, y})));
        }
    }
    return one_a_line(rows, "  ", [](const std::string& row) { return '"' + row + '"'; });
}

std::string aiming_text(const Aiming& aiming) {
    return fmt::format(R"({{
    "modes": {},
    "prompts": {},
    "slopes": {},
    "extreme": {},
    "preview": {},
    "traps": {}
  }})",
                       names_text(aiming.modes), names_text(aiming.prompts),
                       on_one_line(aiming.slopes, slope_text), aiming.extreme, aiming.preview,
                       aiming.traps);
}

std::string tower_text(const PlacedTower& tower) {
    return fmt::format(R"({{"kind": "{}", "at": {}}})", name_of(tower.kind), point_text(tower.at));
}

std::string group_text(const Group& group) {
    return fmt::format(R"({{"kind": "{}", "count": {}, "gap_ms": {}, "strength": {}}})",
                       name_of(group.kind), group.count, group.gap_ms, group.strength);
}

std::string wave_text(const Wave& wave) {
    return fmt::format(R"({{"groups": {}}})", one_a_line(wave.groups, "    ", group_text));
}

} // namespace

Result<Level> parse_level(std::string_view file) {
    if (file.size() > limits::level_file_bytes) {
        return Error{"level_too_large", fmt::format("The level file is larger than {} kB.",
                                                    limits::level_file_bytes / limits::kilobyte)};
    }
    const Result<JsonValue> json = parse_json(file);
    if (!json) {
        return json.error();
    }
    std::optional<Error> complaint;
    const Field root(*json, complaint);
    const std::int32_t version = root["version"].whole(1, std::numeric_limits<std::int32_t>::max());
    if (version > level_format_version) {
        return Error{"level_too_new",
                     fmt::format("version is {}, but this Chalkade reads levels up to version {}.",
                                 version, level_format_version)};
    }
    Level level = read_level(root);
    if (complaint) {
        return *complaint;
    }
    return level;
}

std::string write_level(const Level& level) {
    const Ground& ground = level.ground;
    std::string out = fmt::format("{{\n  \"version\": {}", level_format_version);
    const auto add = [&out](std::string_view key, const auto& value) {
        out += fmt::format(",\n  \"{}\": {}", key, value);
    };
    if (!level.title.empty()) {
        add("title", in_quotes(level.title));
    }
    add("land", in_quotes(name_of(ground.land)));
    add("axes",
        fmt::format(R"({{"left": {}, "bottom": {}}})", ground.axes.left, ground.axes.bottom));
    add("road", on_one_line(ground.road, point_text));
    add("terrain", terrain_text(ground));
    add("aiming", aiming_text(level.aiming));
    add("flowers", level.flowers);
    add("tray", names_text(level.tray));
    add("ammo", names_text(level.ammo));
    add("upgrades", level.upgrades);
    add("combo", in_quotes(name_of(level.combo)));
    add("towers", one_a_line(level.towers, "  ", tower_text));
    add("waves", one_a_line(level.waves, "  ", wave_text));
    return out + "\n}\n";
}

} // namespace chalkade::bloom

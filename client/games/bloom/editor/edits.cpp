#include "client/games/bloom/editor/edits.hpp"

#include "common/core/text.hpp"
#include "common/games/bloom/level/bounds.hpp"

#include <cmath>
#include <cstdlib>

namespace chalkade::bloom::editor {
namespace {

constexpr std::int32_t stronger_by = 25;
constexpr std::int32_t usual_group = 3;

std::int32_t part_way(std::int32_t from, std::int32_t to, std::int32_t step, std::int32_t steps) {
    const double part = steps > 0 ? static_cast<double>(step) / steps : 0;
    return from + static_cast<std::int32_t>(std::lround((to - from) * part));
}

} // namespace

Level with_terrain(Level level, Point from, Point to, Terrain terrain) {
    const Road road(level.ground.road);
    const std::int32_t steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    for (std::int32_t step = 0; step <= steps; ++step) {
        const Point point{part_way(from.x, to.x, step, steps), part_way(from.y, to.y, step, steps)};
        const bool blocks_road = terrain == Terrain::rock && road.along(point);
        const bool topples_tower =
            (terrain == Terrain::rock || terrain == Terrain::water) && has_tower_at(level, point);
        if (!blocks_road && !topples_tower) {
            level.ground.set_terrain(point, terrain);
        }
    }
    return level;
}

Level with_origin(Level level, Point point) {
    const Axes old = level.ground.axes;
    if (!old.contains(point)) {
        return level;
    }
    return with_axes(std::move(level), {old.left - point.x, old.bottom - point.y});
}

Level with_title(Level level, std::string_view title) {
    std::u32string letters = to_code_points(title);
    std::erase_if(letters, [](char32_t sign) {
        return has_control_characters(to_utf8(std::u32string_view(&sign, 1)));
    });
    level.title = to_utf8(letters.substr(0, bounds::title_characters));
    return level;
}

bool has_tower_at(const Level& level, Point point) {
    return std::any_of(level.towers.begin(), level.towers.end(),
                       [point](const PlacedTower& tower) { return tower.at == point; });
}

std::optional<Obstacle> obstacle_at(const Level& level, TowerKind kind, Point point) {
    std::vector<Standing> standing;
    for (const PlacedTower& tower : level.towers) {
        standing.push_back({tower.at, tower.at});
    }
    return Sites(level.ground, level.aiming, 0).obstacle(kind, point, standing);
}

Level with_tower_switched(Level level, TowerKind kind, Point point) {
    const auto stands_there = [point](const PlacedTower& tower) { return tower.at == point; };
    if (std::erase_if(level.towers, stands_there) == 0 &&
        level.towers.size() < bounds::placed_towers && !obstacle_at(level, kind, point)) {
        level.towers.push_back({kind, point});
    }
    return level;
}

Level with_another_wave(Level level) {
    if (level.waves.empty()) {
        level.waves.emplace_back();
        return with_another_group(std::move(level), 0, BloomerKind::sprout);
    }
    if (level.waves.size() < bounds::waves) {
        Wave wave = level.waves.back();
        for (Group& group : wave.groups) {
            group.strength = std::min(group.strength + stronger_by, bounds::most_strength);
        }
        level.waves.push_back(std::move(wave));
    }
    return level;
}

std::int32_t room_in(const Wave& wave) {
    std::int32_t room = bounds::bloomers_per_wave;
    for (const Group& group : wave.groups) {
        room -= group.count;
    }
    return room;
}

bool has_room_for_group(const Wave& wave) {
    return wave.groups.size() < bounds::groups_per_wave && room_in(wave) > 0;
}

Level with_another_group(Level level, std::size_t wave, BloomerKind kind) {
    if (wave < level.waves.size() && has_room_for_group(level.waves[wave])) {
        const std::int32_t wanted = is_boss(kind) ? 1 : usual_group;
        level.waves[wave].groups.push_back({kind, std::min(wanted, room_in(level.waves[wave]))});
    }
    return level;
}

} // namespace chalkade::bloom::editor

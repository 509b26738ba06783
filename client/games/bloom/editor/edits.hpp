#pragma once

#include "common/games/bloom/level/holds.hpp"
#include "common/games/bloom/level/level.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

/// Changes that keep a level within its `bounds`, so that its file can always be read again.
namespace chalkade::bloom::editor {

/// Paints every grid point from one to the other. No rock goes on the road, and neither rock nor
/// water under a tower.
Level with_terrain(Level level, Point from, Point to, Terrain terrain);
/// `point` becomes (0, 0), and nothing moves on the board.
Level with_origin(Level level, Point point);
/// Cut to one line that fits.
Level with_title(Level level, std::string_view title);

bool has_tower_at(const Level& level, Point point);
std::optional<Obstacle> obstacle_at(const Level& level, TowerKind kind, Point point);
/// Takes away the tower that stands there, or else places one if it can stand.
Level with_tower_switched(Level level, TowerKind kind, Point point);

/// The new last wave is a copy of the one before it, a little stronger.
Level with_another_wave(Level level);
/// How many more Bloomers the wave may hold.
std::int32_t room_in(const Wave& wave);
bool has_room_for_group(const Wave& wave);
Level with_another_group(Level level, std::size_t wave, BloomerKind kind);

/// Takes the item out, or puts it in before the first greater one unless `most` are there.
template <typename Item>
void switch_item(std::vector<Item>& items, const Item& item, std::size_t most) {
    if (std::erase(items, item) == 0 && items.size() < most) {
        const auto greater = [&item](const Item& other) { return item < other; };
        items.insert(std::find_if(items.begin(), items.end(), greater), item);
    }
}

} // namespace chalkade::bloom::editor

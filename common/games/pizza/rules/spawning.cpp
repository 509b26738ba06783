#include "common/games/pizza/rules/spawning.hpp"

#include <algorithm>
#include <numeric>

namespace chalkade::pizza::rules {
namespace {

constexpr std::int32_t steps_per_minute = 60 * steps_per_second;
/// Distances, in percent of a mage's sight.
constexpr std::int32_t spawn_ring = 104;
constexpr std::int32_t left_behind = 135;
constexpr std::int32_t swarm_ring = 96;
constexpr std::int32_t prowl_ring = 170;
constexpr std::int32_t prowl_inner = 112;
/// More than this many that shoot would fill the screen with bullets.
constexpr std::int32_t most_shooters = 12;

bool seen_by_anybody(const Squad& squad, Spot at, std::int32_t percent) {
    return std::any_of(squad.mages.begin(), squad.mages.end(), [&](const Mage& mage) {
        return mage.connected && in_sight(mage.life.stride.at, at, percent);
    });
}

/// On the border of a random mage's sight, scaled by `ring`; inside the world; and beyond `clear`
/// percent of everybody's sight.
std::optional<Spot> find_place(Squad& squad, std::int32_t ring, std::int32_t clear) {
    const Spot half = Spot{sight_across, sight_along} * ring / 100;
    const Length edge = world_reach - body;
    for (int tries = 0; tries < 24; ++tries) {
        const Mage& mage = squad.random.pick(squad.mages);
        const std::uint32_t side = squad.random.below(4);
        const std::int32_t along = squad.random.between(-256, 256);
        const Spot way =
            side < 2 ? Spot{half.x, half.y * along / 256} : Spot{half.x * along / 256, half.y};
        const Spot at = mage.life.stride.at + way * (side % 2 == 0 ? 1 : -1);
        if (mage.connected && std::max(at.x, at.y) < edge && std::min(at.x, at.y) > -edge &&
            !seen_by_anybody(squad, at, clear)) {
            return at;
        }
    }
    return std::nullopt;
}

/// Counts the ones that shoot as it draws them.
MonsterKind draw_kind(Squad& squad, std::int32_t& shooters) {
    const auto& shares = squad.minute().shares;
    std::int32_t draw = squad.random.between(1, std::accumulate(shares.begin(), shares.end(), 0));
    std::uint8_t number = 0;
    for (; draw > shares[number]; ++number) {
        draw -= shares[number];
    }
    const MonsterKind kind{number};
    return level_of(kind) == 3 && ++shooters > most_shooters ? MonsterKind::margherita : kind;
}

std::int32_t count_shooters(const World& world) {
    return static_cast<std::int32_t>(
        std::count_if(world.monsters.begin(), world.monsters.end(),
                      [](const Monster& monster) { return level_of(monster.kind) == 3; }));
}

void keep_swarm(Squad& squad) {
    std::vector<Monster>& monsters = squad.world.monsters;
    std::erase_if(monsters, [&](const Monster& monster) {
        return monster.prowls ? seen_by_anybody(squad, monster.at, prowl_inner) ||
                                    !seen_by_anybody(squad, monster.at, prowl_ring + 30)
                              : !seen_by_anybody(squad, monster.at, 100);
    });
    if (monsters.size() == squad.most_monsters()) {
        return;
    }
    std::int32_t shooters = count_shooters(squad.world);
    auto prowlers = std::count_if(monsters.begin(), monsters.end(),
                                  [](const Monster& monster) { return monster.prowls; });
    for (std::size_t missing = squad.most_monsters() - monsters.size(); missing > 0; --missing) {
        const bool prowls = prowlers < squad.lesson.swarm / 3;
        // The first are spread out, so that they don't come as one ring.
        const std::int32_t inward = squad.world.step <= 1 ? squad.random.between(0, 55) : 0;
        const std::optional<Spot> at = prowls ? find_place(squad, prowl_ring - inward, prowl_inner)
                                              : find_place(squad, swarm_ring - inward, 35);
        if (at) {
            const MonsterKind kind = prowls ? MonsterKind::slice : draw_kind(squad, shooters);
            add_monster(squad, kind, *at)->prowls = prowls;
            prowlers += prowls ? 1 : 0;
        }
    }
}

void follow_schedule(Squad& squad) {
    World& world = squad.world;
    const Minute& minute = squad.minute();
    std::int32_t shooters = count_shooters(world);
    // Those that were outrun come round again.
    const auto outrun = std::erase_if(world.monsters, [&](const Monster& monster) {
        return !seen_by_anybody(squad, monster.at, left_behind);
    });
    const std::int32_t percent = 100 + 60 * (squad.connected() - 1);
    world.spawn_credit += minute.spawns * percent / 100;
    std::int32_t due = static_cast<std::int32_t>(outrun) + world.spawn_credit / steps_per_minute;
    world.spawn_credit %= steps_per_minute;
    // A shortfall is made up over some seconds, and not as one wall.
    const auto alive = static_cast<std::int32_t>(world.monsters.size());
    const std::int32_t shortfall = minute.least_alive * percent / 100 - alive - due;
    due += std::clamp(shortfall, 0, 2 * squad.connected());
    for (; due > 0; --due) {
        if (const std::optional<Spot> at = find_place(squad, spawn_ring, 100)) {
            add_monster(squad, draw_kind(squad, shooters), *at);
        }
    }
}

} // namespace

Monster* add_monster(Squad& squad, MonsterKind kind, Spot at) {
    World& world = squad.world;
    if (world.monsters.size() >= squad.most_monsters()) {
        return nullptr;
    }
    const std::int32_t health = squad.tuning().monsters[index_of(kind)].health;
    return &world.monsters.emplace_back(
        Monster{.id = ++world.last_monster,
                .kind = kind,
                .at = at,
                .health = health * squad.minute().health_percent / 100,
                .until = world.step + squad.random.between(steps_per_second, 3 * steps_per_second),
                .track = course_of(at, {}, world.step)});
}

void renew_horde(Squad& squad) {
    std::erase_if(squad.world.monsters, [](const Monster& monster) { return monster.health <= 0; });
    if (squad.lesson.swarm > 0) {
        keep_swarm(squad);
    } else {
        follow_schedule(squad);
    }
}

} // namespace chalkade::pizza::rules

// A scene as rows. Row types and fields are sent: append only. In the rows of crowds, the fields
// that change often come first, so that the mask of a delta takes one byte.
#include "common/core/enums.hpp"
#include "common/games/pizza/scene.hpp"

#include <algorithm>

namespace chalkade::pizza {
namespace {

enum RowType : std::uint16_t {
    hall_row,
    talent_row,
    spell_row,
    high_score_row,
    ranks_row,
    choice_row,
    /// The run itself has id 0, and the mages follow it.
    squad_row,
    monster_row,
    shot_row,
    pickup_row,
    event_row,
};

constexpr std::int32_t most_mages = 4;
/// How many fields of a mage's row hold its stride.
constexpr std::size_t stride_fields = 11;

template <typename... Fields>
void add(Rows& rows, RowType type, std::size_t id, Fields... fields) {
    rows.add(type, static_cast<std::uint32_t>(id), {static_cast<std::int32_t>(fields)...});
}

/// Nothing is 0, and a count of n is n + 1.
std::int32_t field_of(std::optional<std::int32_t> count) {
    return count ? *count + 1 : 0;
}

std::optional<std::int32_t> count_in(std::int32_t field) {
    return field > 0 ? std::optional(field - 1) : std::nullopt;
}

Spot spot_in(const Row& row, std::size_t first) {
    constexpr std::int32_t farthest = 2 * world_reach / pixel;
    return Spot{std::clamp(row[first], -farthest, farthest),
                std::clamp(row[first + 1], -farthest, farthest)} *
           pixel;
}

Track track_in(const Row& row) {
    const Spot at = spot_in(row, 0);
    return {at.x, at.y, row[2], row[3], row[4]};
}

Stride stride_in(const Row& row) {
    Pose pose{};
    for (std::size_t field = 0; field < stride_fields; ++field) {
        pose[field] = row[field];
    }
    return pizza::stride_in(pose);
}

void write_hall(const Hall& hall, Rows& rows) {
    add(rows, hall_row, 0, hall.stardust, hall.spell, hall.fragments, hall.runs, hall.wins,
        hall.opening_seen);
    const auto write_lore = [&](RowType type, const auto& lores) {
        for (std::size_t index = 0; index < lores.size(); ++index) {
            if (const Lore& lore = lores[index]; lore != Lore{}) {
                add(rows, type, index, lore.rank, lore.most, lore.price);
            }
        }
    };
    write_lore(talent_row, hall.talents);
    write_lore(spell_row, hall.spells);
    for (std::size_t place = 0; place < hall.high_scores.size(); ++place) {
        const HighScore& best = hall.high_scores[place];
        add(rows, high_score_row, place, best.score, best.seconds, best.spell, best.day);
    }
}

void write_choice(const Choice& choice, Rows& rows) {
    const auto offered = [&](std::size_t index) {
        return index < choice.offered.size() ? number_in(choice.offered[index]) + 1 : 0;
    };
    add(rows, choice_row, 0, choice.number, choice.state, offered(0), offered(1), offered(2),
        choice.taken ? number_in(*choice.taken) + 1 : 0, choice.rerolls,
        field_of(choice.seconds_left));
}

Choice choice_in(const Row& row) {
    Choice choice{.number = row[0],
                  .state = enum_up_to(Choice::State::done, row[1]),
                  .rerolls = row[6],
                  .seconds_left = count_in(row[7])};
    for (std::size_t field = 2; field < 5; ++field) {
        if (const auto ability = count_in(row[field])) {
            choice.offered.push_back(enum_up_to(Ability::wrath, *ability));
        }
    }
    if (const auto ability = count_in(row[5])) {
        choice.taken = enum_up_to(Ability::wrath, *ability);
    }
    return choice;
}

void write_squad(const Scene& scene, Rows& rows) {
    const Run& run = scene.run;
    const Score& score = run.score;
    add(rows, squad_row, 0, run.step, score.kills[0], score.kills[1], score.kills[2],
        score.kills[3], score.coins, run.purse, run.coins_needed, score.health, scene.phase,
        scene.slot, field_of(scene.seconds_to_start), run.number, run.field_seed, run.swarm,
        run.new_fragments, run.stardust, run.place);
    for (std::size_t slot = 0; slot < scene.mages.size(); ++slot) {
        const MageSeen& mage = scene.mages[slot];
        const Pose pose = pose_of(mage.stride);
        add(rows, squad_row, slot + 1, pose[0], pose[1], pose[2], pose[3], pose[4], pose[5],
            pose[6], pose[7], pose[8], pose[9], pose[10], mage.aim, mage.casting, mage.spell,
            mage.health, mage.full_health, mage.connected, mage.ready, mage.shielded,
            mage.safe_until, mage.revived, mage.orbs, mage.familiars);
    }
}

void read_run(const Row& row, Scene& scene) {
    Run& run = scene.run;
    run.step = row[0];
    run.score = {row[8], {row[1], row[2], row[3], row[4]}, row[5]};
    run.purse = row[6];
    run.coins_needed = row[7];
    scene.phase = enum_up_to(Phase::lost, row[9]);
    scene.slot = row[10];
    scene.seconds_to_start = count_in(row[11]);
    run.number = row[12];
    run.field_seed = static_cast<std::uint32_t>(row[13]);
    run.swarm = row[14] != 0;
    run.new_fragments = row[15];
    run.stardust = row[16];
    run.place = row[17];
}

MageSeen mage_in(const Row& row) {
    constexpr std::int32_t most_shown = 32;
    return {.stride = stride_in(row),
            .aim = static_cast<Heading>(row[11]),
            .spell = enum_up_to(Spell::cutter, row[13]),
            .health = std::clamp(row[14], 0, most_shown),
            .full_health = std::clamp(row[15], 0, most_shown),
            .connected = row[16] != 0,
            .ready = row[17] != 0,
            .casting = row[12] != 0,
            .shielded = row[18] != 0,
            .safe_until = row[19],
            .revived = row[20],
            .orbs = std::clamp(row[21], 0, most_shown),
            .familiars = std::clamp(row[22], 0, most_shown)};
}

void write_crowds(const Run& run, Rows& rows) {
    for (const MonsterSeen& monster : run.monsters) {
        const Track& track = monster.track;
        const int flags = (monster.burning ? 1 : 0) + (monster.chilled ? 2 : 0);
        add(rows, monster_row, monster.id, track.x / pixel, track.y / pixel, track.dx, track.dy,
            track.since, monster.damage, flags, monster.kind, monster.doing,
            monster.intent.x / pixel, monster.intent.y / pixel);
    }
    for (const ShotSeen& shot : run.shots) {
        const Track& track = shot.track;
        const int flags = (shot.small ? 1 : 0) + (shot.homing ? 2 : 0) + (shot.explosive ? 4 : 0);
        add(rows, shot_row, shot.id, track.x / pixel, track.y / pixel, track.dx, track.dy,
            track.since, field_of(shot.caster), flags, shot.spell);
    }
    for (const PickupSeen& pickup : run.pickups) {
        add(rows, pickup_row, pickup.id, pickup.at.x / pixel, pickup.at.y / pixel, pickup.kind);
    }
    for (const Event& event : run.events) {
        add(rows, event_row, event.id, event.step, event.kind, event.at.x / pixel,
            event.at.y / pixel, event.amount, event.who, event.to.x / pixel, event.to.y / pixel);
    }
}

void read_crowd(const Row& row, Run& run) {
    const auto id = static_cast<std::int32_t>(row.id);
    const auto flag = [&](unsigned bit) { return (static_cast<unsigned>(row[6]) & bit) != 0; };
    if (row.type == monster_row) {
        run.monsters.push_back({id, enum_up_to(MonsterKind::crumb, row[7]), track_in(row),
                                enum_up_to(MonsterSeen::Doing::rushing, row[8]), spot_in(row, 9),
                                flag(1), flag(2), row[5]});
    } else if (row.type == shot_row) {
        run.shots.push_back({id, count_in(row[5]), enum_up_to(Spell::cutter, row[7]), track_in(row),
                             flag(1), flag(2), flag(4)});
    } else if (row.type == pickup_row) {
        run.pickups.push_back({id, enum_up_to(PickupSeen::Kind::glyph, row[2]), spot_in(row, 0)});
    } else if (row.type == event_row && row[1] <= number_in(Event::Kind::revived)) {
        run.events.push_back({id, row[0], enum_up_to(Event::Kind::revived, row[1]), spot_in(row, 2),
                              spot_in(row, 6), row[4], row[5]});
    }
}

void read_hall(const Row& row, Hall& hall) {
    const Lore lore{row[0], std::clamp(row[1], 0, 10), row[2]};
    if (row.type == hall_row) {
        hall.stardust = row[0];
        hall.spell = enum_up_to(Spell::cutter, row[1]);
        hall.fragments = std::clamp(row[2], 0, fragment_count);
        hall.runs = row[3];
        hall.wins = row[4];
        hall.opening_seen = row[5] != 0;
    } else if (row.type == talent_row && row.id < talent_count) {
        hall.talents[row.id] = lore;
    } else if (row.type == spell_row && row.id < spell_count) {
        hall.spells[row.id] = lore;
    } else if (row.type == high_score_row) {
        hall.high_scores.push_back({row[0], row[1], enum_up_to(Spell::cutter, row[2]), row[3]});
    }
}

/// Rows of a later type than `last` are left out.
Scene read_up_to(RowType last, const Rows& rows) {
    Scene scene;
    for (std::size_t index = 0; index < rows.size() && rows[index].type <= last; ++index) {
        const Row row = rows[index];
        if (row.type > squad_row) {
            read_crowd(row, scene.run);
        } else if (row.type < ranks_row) {
            read_hall(row, scene.hall);
        } else if (row.type == ranks_row) {
            for (std::size_t ability = 0; ability < ability_count; ++ability) {
                scene.run.ranks[ability] = row[ability];
            }
        } else if (row.type == choice_row) {
            scene.run.choice = choice_in(row);
        } else if (row.id == 0) {
            read_run(row, scene);
        } else if (row.id <= most_mages) {
            scene.mages.push_back(mage_in(row));
        }
    }
    scene.mages.resize(std::max<std::size_t>(scene.mages.size(), 1));
    scene.slot = std::clamp(scene.slot, 0, static_cast<std::int32_t>(scene.mages.size()) - 1);
    return scene;
}

} // namespace

void write_scene(const Scene& scene, Rows& rows) {
    write_hall(scene.hall, rows);
    rows.add(ranks_row, 0, scene.run.ranks);
    if (scene.run.choice) {
        write_choice(*scene.run.choice, rows);
    }
    write_squad(scene, rows);
    write_crowds(scene.run, rows);
}

std::optional<std::pair<Stride, Field>> read_stride(const Rows& rows) {
    const Scene scene = read_up_to(squad_row, rows);
    if (scene.phase == Phase::hall) {
        return std::nullopt;
    }
    return std::pair(scene.me().stride, Field(scene.run.field_seed));
}

Scene read_scene(const Rows& rows) {
    return read_up_to(event_row, rows);
}

} // namespace chalkade::pizza

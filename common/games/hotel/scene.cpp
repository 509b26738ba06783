// A scene as rows. Row types and fields are sent: append only.
#include "common/games/hotel/scene.hpp"

#include "common/core/enums.hpp"

#include <algorithm>

namespace chalkade::hotel {
namespace {

enum RowType : std::uint16_t { level_row, floor_row, potion_row, moving_row, race_row };
/// The ids of `moving_row`. They share a type, since each change of type costs a delta five bytes.
enum MovingId : std::uint32_t { player_id, shift_id, winston_id, charms_id, first_rival_id };

constexpr Length rival_grain = body / 16;
constexpr std::size_t most_rivals = 8;

template <typename... Fields>
void add(Rows& rows, RowType type, std::int32_t id, Fields... fields) {
    rows.add(type, static_cast<std::uint32_t>(id), {static_cast<std::int32_t>(fields)...});
}

std::int32_t below(std::int32_t count, std::int32_t field) {
    return std::clamp(field, 0, count - 1);
}

void write_shift(const Shift& shift, Rows& rows) {
    const Delivery& delivery = shift.delivery;
    add(rows, moving_row, shift_id, shift.steps_left, shift.steps_taken, shift.number, shift.level,
        shift.door, shift.carrying, shift.delivered, shift.started, shift.tips, delivery.door,
        delivery.tip, delivery.quick, delivery.streak, delivery.seconds, shift.gift.number,
        shift.gift.power, shift.baldric_from, shift.record);
    rows.add(moving_row, winston_id, pose_of(shift.winston));
    const Charms& charms = shift.charms;
    const Wanderer& wanderer = charms.wanderer;
    add(rows, moving_row, charms_id, charms.seed, charms.swift_until, charms.frozen_until,
        charms.inverted_until, charms.dark_until, wanderer.start.x, wanderer.start.y,
        wanderer.velocity.x, wanderer.velocity.y, wanderer.since, wanderer.until);
}

void read_shift(const Row& row, Shift& shift) {
    shift.steps_left = std::max(row[0], 0);
    shift.steps_taken = std::max(row[1], 0);
    shift.number = row[2];
    shift.level = below(shipped_levels + 1, row[3]);
    shift.door = below(most_doors, row[4]);
    shift.carrying = row[5] != 0;
    shift.delivered = row[6];
    shift.started = row[7] != 0;
    shift.tips = row[8];
    shift.delivery = {below(most_doors, row[9]), row[10], row[11] != 0, row[12], row[13]};
    shift.gift = {row[14], enum_up_to(Power::dark, row[15])};
    shift.baldric_from = row[16];
    shift.record = row[17] != 0;
}

void read_moving(const Row& row, Scene& scene) {
    constexpr auto uniforms = static_cast<std::int32_t>(uniform_tips.size());
    if (row.id == player_id) {
        scene.phase = enum_up_to(Phase::lost, row[0]);
        scene.tips = row[1];
        scene.uniform = below(uniforms, row[2]);
    } else if (row.id == shift_id) {
        read_shift(row, scene.shift);
    } else if (row.id == winston_id) {
        Pose pose{};
        std::copy_n(row.fields.begin(), std::min(row.fields.size(), pose.size()), pose.begin());
        scene.shift.winston = winston_in(pose);
    } else if (row.id == charms_id) {
        scene.shift.charms = {static_cast<std::uint32_t>(row[0]),
                              row[1],
                              row[2],
                              row[3],
                              row[4],
                              {{row[5], row[6]}, {row[7], row[8]}, row[9], row[10]}};
    } else if (scene.rivals.size() < most_rivals) {
        const auto length = [&](std::size_t field) {
            return std::clamp(row[field], -2'000, 2'000) * rival_grain;
        };
        scene.rivals.push_back({static_cast<std::int32_t>(row.id - first_rival_id),
                                {length(0), length(1)},
                                row[2] != 0,
                                row[3] != 0,
                                row[4] != 0,
                                row[5] != 0,
                                below(most_doors, row[6]),
                                below(uniforms, row[7])});
    }
}

} // namespace

const LevelSeen& Scene::level() const {
    const auto found = std::find_if(levels.begin(), levels.end(), [&](const LevelSeen& each) {
        return each.number == shift.level;
    });
    return found != levels.end() ? *found : levels.front();
}

Place Scene::goal() const {
    const std::vector<Place> places = building.places_of(shift.carrying ? Part::door : Part::desk);
    const auto index = static_cast<std::size_t>(shift.carrying ? shift.door : 0);
    return index < places.size() ? places[index] : Place{};
}

void write_scene(const Scene& scene, Rows& rows) {
    for (const LevelSeen& level : scene.levels) {
        add(rows, level_row, level.number, level.open, level.bags, level.seconds,
            level.gold_seconds, level.silver_seconds, level.best_steps);
    }
    const bool in_level = scene.phase != Phase::menu;
    for (std::int32_t floor = 0; in_level && floor < scene.building.floors(); ++floor) {
        const std::string& line = scene.building.plan()[static_cast<std::size_t>(floor)];
        std::array<std::int32_t, most_columns> parts{};
        std::copy(line.begin(), line.end(), parts.begin());
        rows.add(floor_row, static_cast<std::uint32_t>(floor),
                 std::span(parts.data(), line.size()));
    }
    for (const Potion& potion : scene.shift.potions) {
        add(rows, potion_row, potion.spot, potion.power, potion.until);
    }
    add(rows, moving_row, player_id, scene.phase, scene.tips, scene.uniform,
        scene.building.moody_cabinets());
    if (in_level) {
        write_shift(scene.shift, rows);
    }
    for (const Rival& rival : scene.rivals) {
        add(rows, moving_row, static_cast<std::int32_t>(first_rival_id) + rival.slot,
            rival.at.x / rival_grain, rival.at.y / rival_grain, rival.grounded, rival.stunned,
            rival.faces_left, rival.carrying, rival.door, rival.uniform);
    }
    if (scene.place > 0) {
        add(rows, race_row, 0, scene.place);
    }
}

Scene read_scene(const Rows& rows) {
    Scene scene;
    std::vector<std::string> plan;
    bool moody = false;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Row row = rows[index];
        const auto id = static_cast<std::int32_t>(row.id);
        if (row.type == level_row && row.id <= shipped_levels) {
            scene.levels.push_back({id, row[0] != 0, below(100, row[1]), below(10'000, row[2]),
                                    below(10'000, row[3]), below(10'000, row[4]),
                                    std::max(row[5], 0)});
        } else if (row.type == floor_row) {
            plan.emplace_back(row.fields.begin(), row.fields.end());
        } else if (row.type == potion_row) {
            scene.shift.potions.push_back({id, enum_up_to(Power::dark, row[0]), row[1]});
        } else if (row.type == moving_row) {
            moody = row.id == player_id ? row[3] != 0 : moody;
            read_moving(row, scene);
        } else if (row.type == race_row) {
            scene.place = below(10'000, row[0]);
        }
    }
    scene.building = Building(std::move(plan), moody);
    scene.levels.resize(std::max<std::size_t>(scene.levels.size(), 1));
    return scene;
}

} // namespace chalkade::hotel

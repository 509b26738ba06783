#include "common/games/pizza/rules/tuning.hpp"

#include "common/sim/tuning_file.hpp"

#include <string>

namespace chalkade::pizza::rules {
namespace {

constexpr std::int32_t tuning_version = 1;
constexpr std::int32_t largest = 1'000;

template <typename Kind>
std::string path_of(const std::string& table, std::size_t index) {
    return table + "/" + std::string(name_of(static_cast<Kind>(index))) + "/";
}

SpellStats read_spell(TuningFile& file, const std::string& path) {
    return {.damage = file.number(path + "damage", 1, largest),
            .every = file.number(path + "every", 1, largest),
            .speed = file.number(path + "speed", 1, body),
            .life = file.number(path + "life", 1, 100),
            .shots = file.number(path + "shots", 1, 10),
            .pierces = file.number(path + "pierces", 0, 20),
            .price = file.number(path + "price", 0, largest)};
}

Minute read_minute(TuningFile& file, const std::string& path) {
    Minute minute{.spawns = file.number(path + "spawns", 1, largest),
                  .least_alive = file.number(path + "least_alive", 0, largest),
                  .speed_percent = file.number(path + "speed_percent", 1, 200),
                  .health_percent = file.number(path + "health_percent", 50, largest)};
    for (std::size_t kind = 0; kind < minute.shares.size(); ++kind) {
        minute.shares[kind] =
            file.number(path + "shares/" + std::to_string(kind), kind == 0 ? 1 : 0, 100);
    }
    return minute;
}

Growth read_growth(TuningFile& file, const std::string& path) {
    const Growth growth{.most = file.number(path + "most", 1, highest_rank),
                        .first = file.number(path + "first", 1, largest),
                        .further = file.number(path + "further", -largest, 100)};
    if (growth.at(growth.most) < 1) {
        file.complain(path + "further", "such that the last rank's strength is at least 1");
    }
    return growth;
}

} // namespace

Result<Tuning> parse_tuning(std::string_view text) {
    TuningFile file(tuning_path, text, tuning_version);
    Tuning tuning{.health = file.number("mage/health", 1, 10),
                  .speed = file.number("mage/speed", 1, 4 * pixel),
                  .reach = file.number("mage/reach", 1, 100),
                  .drop_percent = file.number("coins/drop_percent", 1, 100),
                  .first_upgrade = file.number("coins/first_upgrade", 1, largest),
                  .each_further = file.number("coins/each_further", 0, largest),
                  .heart_per_mille = file.number("coins/heart_per_mille", 0, largest)};
    for (std::size_t index = 0; index < spell_count; ++index) {
        tuning.spells[index] = read_spell(file, path_of<Spell>("spells", index));
    }
    for (std::size_t index = 0; index < monster_kinds; ++index) {
        const std::string path = path_of<MonsterKind>("monsters", index);
        tuning.monsters[index] = {.health = file.number(path + "health", 2, largest),
                                  .speed = file.number(path + "speed", 1, 3 * pixel)};
    }
    for (std::size_t index = 0; index < tuning.minutes.size(); ++index) {
        tuning.minutes[index] = read_minute(file, "minutes/" + std::to_string(index) + "/");
    }
    for (std::size_t index = 0; index < ability_count; ++index) {
        tuning.abilities[index] = read_growth(file, path_of<Ability>("abilities", index));
    }
    for (std::size_t index = 0; index < talent_count; ++index) {
        const std::string path = path_of<Talent>("talents", index);
        tuning.talents[index] = read_growth(file, path);
        tuning.talents[index].price = file.number(path + "price", 1, largest);
    }
    if (file.complaint()) {
        return *file.complaint();
    }
    return tuning;
}

} // namespace chalkade::pizza::rules

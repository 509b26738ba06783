#include "common/games/bloom/rules/tuning.hpp"

#include "common/sim/tuning_file.hpp"

#include <fmt/core.h>

namespace chalkade::bloom::rules {
namespace {

constexpr std::int32_t tuning_version = 1;
constexpr std::int32_t largest_number = 10'000;
constexpr Percent largest_percent = 1'000;
constexpr std::int32_t step_ms = 1'000 / steps_per_second;
constexpr std::int32_t longest_ms = 60'000;
constexpr std::int32_t most_offspring = 10;

/// The kinds of number that this game's tuning holds.
class Fields : public TuningFile {
public:
    using TuningFile::TuningFile;

    std::int32_t number(const std::string& field, std::int32_t least = 0,
                        std::int32_t most = largest_number) {
        return TuningFile::number(field, least, most);
    }

    Percent percent(const std::string& field) { return number(field, 1, largest_percent); }

    Steps time(const std::string& field) {
        const std::int32_t ms = number(field, step_ms, longest_ms);
        if (ms % step_ms != 0) {
            complain(field, fmt::format("a multiple of {}", step_ms));
        }
        return steps_in(ms);
    }

    Strain strain(const std::string& field) {
        for (const Strain strain : {Strain::weed, Strain::mite, Strain::spore, Strain::pollen}) {
            if (text(field) == name_of(strain)) {
                return strain;
            }
        }
        complain(field, "weed, mite, spore or pollen");
        return Strain::weed;
    }

    Lingering lingering(const std::string& path) {
        return {number(path + "/damage"), time(path + "/for_ms")};
    }

    Reward reward(const std::string& path) {
        return {number(path + "/research_points"), number(path + "/acorns")};
    }

    /// The kinds before `first` cost nothing.
    template <typename Prices>
    void prices(const std::string& path, Prices& prices, std::uint8_t first) {
        for (std::uint8_t index = first; index < Prices::size; ++index) {
            const typename Prices::Kind kind{index};
            prices[kind] = number(fmt::format("{}/{}", path, name_of(kind)), 1);
        }
    }
};

void read_towers(Fields& fields, Tuning& tuning) {
    for (std::uint8_t index = 0; index < tuning.towers.size; ++index) {
        const TowerKind kind{index};
        const std::string path = fmt::format("towers/{}/", name_of(kind));
        tuning.towers[kind] = {.price = fields.number(path + "price", 1),
                               .damage = fields.number(path + "damage", 1),
                               .reload = fields.time(path + "reload_ms"),
                               .health = fields.number(path + "health", 1)};
    }
    for (std::size_t rank = 2; rank <= tuning.ranks.size(); ++rank) {
        const std::string path = fmt::format("ranks/{}/", rank);
        tuning.ranks[rank - 1] = {fields.percent(path + "price_percent"),
                                  fields.number(path + "damage_percent", 100, largest_percent),
                                  fields.number(path + "health_percent", 100, largest_percent)};
    }
    tuning.repair = fields.percent("care/repair_percent");
    tuning.purify = fields.percent("care/purify_percent");
    tuning.refund = fields.number("care/refund_percent", 0, 100);
    tuning.moss = fields.percent("care/moss_percent");
    tuning.first_try = fields.percent("first_try/percent");
    tuning.assisted_first_try = fields.percent("first_try/assisted_percent");
}

void read_bloomers(Fields& fields, Tuning& tuning) {
    constexpr Distance slowest = 100;
    constexpr Distance fastest = 4 * tile;
    for (std::uint8_t index = 0; index < tuning.bloomers.size; ++index) {
        const BloomerKind kind{index};
        const std::string path = fmt::format("bloomers/{}/", name_of(kind));
        tuning.bloomers[kind] = {.strain = fields.strain(path + "strain"),
                                 .health = fields.number(path + "health", 1),
                                 .damage = fields.number(path + "damage", 1),
                                 .attack = fields.time(path + "attack_ms"),
                                 .flowers = fields.number(path + "flowers"),
                                 .speed = fields.number(path + "speed", slowest, fastest),
                                 .armour = fields.number(path + "armour")};
    }
    tuning.powers = {.heal_every = fields.time("powers/heal/every_ms"),
                     .heal_health = fields.number("powers/heal/health"),
                     .heal_reach = fields.number("powers/heal/reach"),
                     .buds = fields.number("powers/split/buds", 1, most_offspring),
                     .call_every = fields.time("powers/call/every_ms"),
                     .call_sprouts = fields.number("powers/call/sprouts", 1, most_offspring),
                     .call_times = fields.number("powers/call/times", 1, most_offspring),
                     .sink_every = fields.time("powers/sink/every_ms"),
                     .sink_for = fields.time("powers/sink/for_ms"),
                     .lull_every = fields.time("powers/lull/every_ms"),
                     .lull_for = fields.time("powers/lull/for_ms"),
                     .lull_reach = fields.number("powers/lull/reach"),
                     .rage = fields.percent("powers/rage/percent")};
    // A hag that never rose would never end her wave.
    fields.number("powers/sink/for_ms", step_ms, (tuning.powers.sink_every - 1) * step_ms);
}

void read_battle(Fields& fields, Tuning& tuning) {
    fields.prices("ammo/prices", tuning.ammo_prices, 1);
    tuning.strong = fields.percent("ammo/strong_percent");
    tuning.push = fields.number("ammo/push");
    tuning.most_pushes = fields.number("ammo/most_pushes");
    tuning.sting = fields.lingering("ammo/sting");
    fields.prices("elements/prices", tuning.element_prices, 1);
    tuning.burn = fields.lingering("elements/burn");
    tuning.spark = fields.percent("elements/spark/percent");
    tuning.spark_reach = fields.number("elements/spark/reach");
    tuning.slow = fields.percent("slow/percent");
    tuning.slow_for = fields.time("slow/for_ms");
    tuning.mud = fields.percent("terrain/mud_percent");
    tuning.water = fields.percent("terrain/water_percent");
    tuning.flight = fields.time("flight_ms");
    tuning.trap_price = fields.number("trap/price", 1);
    tuning.trap_damage = fields.number("trap/damage", 1);
    tuning.boost_for = fields.time("combo/for_ms");
    tuning.attack_boost = fields.percent("combo/attack_percent");
    tuning.defence_boost = fields.percent("combo/defence_percent");
    tuning.question_flowers = fields.number("flowers/question", 1);
    tuning.partner_flowers = fields.number("flowers/partner");
    tuning.timed_seconds = fields.number("timed_seconds", 1);
}

void read_camp(Fields& fields, Tuning& tuning) {
    tuning.score = {.flower = fields.number("score/flower"),
                    .combo = fields.number("score/combo"),
                    .wave = fields.number("score/wave"),
                    .castle_health = fields.number("score/castle_health"),
                    .bonus_tower = fields.number("score/bonus_tower"),
                    .second_left = fields.number("score/second_left")};
    tuning.rewards = {.first_clear = fields.reward("rewards/first_clear"),
                      .new_star = fields.reward("rewards/new_star"),
                      .replay = fields.reward("rewards/replay"),
                      .timed = fields.reward("rewards/timed"),
                      .daily = fields.reward("rewards/daily"),
                      .weekly = fields.reward("rewards/weekly")};
    tuning.minutes_per_point = fields.number("garden/minutes_per_point", 1);
    tuning.garden_cap = fields.number("garden/cap", 1);
    tuning.bigger_garden_cap = fields.number("garden/bigger_cap", tuning.garden_cap);
    fields.prices("research", tuning.research_prices, 0);
    fields.prices("hats", tuning.hat_prices, 1);
    fields.prices("colours", tuning.colour_prices, 1);
}

} // namespace

Result<Tuning> parse_tuning(std::string_view text) {
    Fields fields(tuning_path, text, tuning_version);
    Tuning tuning;
    read_towers(fields, tuning);
    read_bloomers(fields, tuning);
    read_battle(fields, tuning);
    read_camp(fields, tuning);
    if (fields.complaint()) {
        return *fields.complaint();
    }
    return tuning;
}

} // namespace chalkade::bloom::rules

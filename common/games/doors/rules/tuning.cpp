#include "common/games/doors/rules/tuning.hpp"

#include "common/sim/tuning_file.hpp"

namespace chalkade::doors {
namespace {

constexpr std::int32_t tuning_version = 1;
constexpr std::int32_t most_coins = 10'000;

} // namespace

Result<Tuning> parse_tuning(std::string_view text) {
    TuningFile file(tuning_path, text, tuning_version);
    Tuning tuning;
    tuning.first_pass_reward = file.number("rewards/first_pass", 0, most_coins);
    tuning.later_pass_reward = file.number("rewards/later_pass", 0, most_coins);
    for (const ItemInfo& info : all_items) {
        tuning.prices[info.item] = file.number("prices/" + std::string(info.name), 0, most_coins);
    }
    if (file.complaint()) {
        return *file.complaint();
    }
    return tuning;
}

} // namespace chalkade::doors

#include "common/games/hotel/rules/trial.hpp"

#include "common/games/hotel/bot/planner.hpp"
#include "common/games/hotel/rules/orders.hpp"
#include "common/games/hotel/rules/projection.hpp"
#include "common/games/hotel/rules/shifts.hpp"

namespace chalkade::hotel::rules {

Butler try_level(const Level& level, Bot& bot, std::uint64_t seed,
                 const std::function<void(const Butler&)>& after_step) {
    constexpr std::int32_t patience = 65 * steps_per_second;
    const std::vector<Level> levels(shipped_levels, level);
    Race race{{.levels = &levels, .set_level = 0, .seed = seed}};
    join(race, {});
    Butler& butler = race.butlers.front();
    set_connected(butler, true);
    rules::apply(race.lesson, butler, Begin{});
    Rows rows;
    while (butler.running() && butler.shift.winston.clock < butler.shift.picked_up_at + patience) {
        if (butler.shift.winston.clock % steps_per_move == 0) {
            rows.clear();
            write_scene(scene_of(race, 0), rows);
            if (const std::optional<Bytes> input = bot.play(rows).input) {
                hold(butler, decode_controls(*input).value());
            }
        }
        step(race.lesson, butler);
        if (after_step) {
            after_step(butler);
        }
    }
    return butler;
}

} // namespace chalkade::hotel::rules

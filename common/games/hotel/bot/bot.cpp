#include "common/games/hotel/bot/bot.hpp"

#include "common/core/random.hpp"
#include "common/games/hotel/bot/planner.hpp"
#include "common/games/hotel/commands.hpp"
#include "common/games/hotel/scene.hpp"

namespace chalkade::hotel {
namespace {

/// A plan's last moves were chosen blind to what comes after them.
constexpr std::size_t moves_in_reserve = 11;
constexpr std::uint32_t novice_dawdle_percent = 5;
constexpr std::uint32_t novice_careless_percent = 25;

class HotelBot final : public Bot {
public:
    HotelBot(BotSkill skill, std::uint64_t seed, bool takes_lift)
        : skill_(skill), random_(seed), takes_lift_(takes_lift) {}

    Move play(const Rows& seen) override {
        const Scene scene = read_scene(seen);
        if (scene.phase != Phase::running) {
            const std::optional<Command> command = command_for(scene);
            return command ? Move{.command = encode_command(*command)} : Move{};
        }
        if (skill_ == BotSkill::idle) {
            return {};
        }
        const Controls next = steer(scene);
        return std::exchange(held_, next) == next ? Move{} : Move{.input = encode_controls(next)};
    }

private:
    std::optional<Command> command_for(const Scene& scene) {
        held_.reset();
        if (scene.phase == Phase::asking) {
            return scene.shift.delivery.seconds > 0
                       ? std::optional<Command>(Proceed{scene.shift.delivered})
                       : std::nullopt;
        }
        if (scene.phase == Phase::card || scene.phase == Phase::lost) {
            return Begin{};
        }
        Choose newest;
        for (const LevelSeen& level : scene.levels) {
            newest.level = level.open ? level.number : newest.level;
        }
        return newest;
    }

    Controls steer(const Scene& scene) {
        const Winston& winston = scene.shift.winston;
        const Controls nothing{.jumps = winston.jumps};
        if (skill_ == BotSkill::novice && winston.grounded() &&
            random_.chance(novice_dawdle_percent)) {
            dawdle_until_ = winston.clock + random_.between(10, steps_per_second);
        }
        const bool dawdles =
            winston.clock < dawdle_until_ && dawdle_until_ <= winston.clock + steps_per_second;
        if (winston.stun > 0 || dawdles) {
            return nothing;
        }
        if (scene.building != building_ || scene.goal() != goal_ || !distances_) {
            building_ = scene.building;
            goal_ = scene.goal();
            distances_.emplace(building_, goal_, takes_lift_);
            plan_ = {};
        }
        if (distances_->from(winston) >= Distances::no_way && winston.grounded()) {
            return nothing;
        }
        // A fruitless search is costly, so the next one waits.
        if (plan_.stuck && next_ >= plan_.moves.size() && next_++ < moves_in_reserve) {
            return nothing;
        }
        const std::size_t reserve = plan_.arrives || plan_.stuck ? 0 : moves_in_reserve;
        if (plan_.moves.size() <= next_ + reserve || plan_.moves[next_].from != winston) {
            const bool careless =
                skill_ == BotSkill::novice && random_.chance(novice_careless_percent);
            plan_ = plan_route(winston, goal_, careless ? building_.emptied() : building_,
                               scene.shift.charms, *distances_);
            next_ = 0;
        }
        return next_ < plan_.moves.size() ? plan_.moves[next_++].controls : nothing;
    }

    BotSkill skill_;
    Random random_;
    bool takes_lift_;
    Building building_;
    Place goal_;
    std::optional<Distances> distances_;
    Plan plan_;
    std::size_t next_ = 0;
    std::optional<Controls> held_;
    std::int32_t dawdle_until_ = 0;
};

} // namespace

std::unique_ptr<Bot> make_bot(BotSkill skill, std::uint64_t seed, bool takes_lift) {
    return std::make_unique<HotelBot>(skill, seed, takes_lift);
}

} // namespace chalkade::hotel

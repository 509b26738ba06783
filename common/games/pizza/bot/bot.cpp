#include "common/games/pizza/bot/bot.hpp"

#include "common/core/random.hpp"
#include "common/games/pizza/bot/steering.hpp"
#include "common/games/pizza/commands.hpp"

#include <algorithm>
#include <cstdlib>

namespace chalkade::pizza {
namespace {

struct Temper {
    /// Between one decision and the next.
    std::int32_t steps = 0;
    Eyesight eyesight;
};

constexpr Temper expert{5, {6 * body, true, 100}};
constexpr Temper novice{10, {3 * body, false, 130}};
/// In 256ths of a turn, each way.
constexpr std::int32_t novice_aim_error = 7;

/// Best first. Any other comes after these.
constexpr std::array expert_tastes{
    Ability::explode, Ability::split,    Ability::twin,   Ability::lightning, Ability::rapid,
    Ability::might,   Ability::nova,     Ability::shield, Ability::familiar,  Ability::pierce,
    Ability::homing,  Ability::ricochet, Ability::orbit,  Ability::vitality,  Ability::burn};

class PizzaBot final : public Bot {
public:
    PizzaBot(BotSkill skill, std::uint64_t seed) : skill_(skill), random_(seed) {}

    Move play(const Rows& seen) override {
        const Scene scene = read_scene(seen);
        if (scene.phase == Phase::playing) {
            return {.input = steer(scene)};
        }
        const std::optional<Command> command =
            scene.run.choice ? choose(*scene.run.choice) : between_runs(scene);
        return command ? Move{.command = encode_command(*command)} : Move{};
    }

private:
    std::optional<Command> between_runs(const Scene& scene) const {
        if (scene.me().ready || scene.phase == Phase::choosing) {
            return std::nullopt;
        }
        if (!scene.hall.opening_seen) {
            return SeeOpening{};
        }
        for (std::uint8_t talent = 0; talent < talent_count; ++talent) {
            const Lore& lore = scene.hall.talents[talent];
            if (lore.rank < lore.most && lore.price <= scene.hall.stardust) {
                return Learn{Talent{talent}};
            }
        }
        return StartRun{};
    }

    std::optional<Command> choose(const Choice& choice) {
        if (choice.state == Choice::State::missed) {
            return Proceed{choice.number};
        }
        if (choice.state != Choice::State::picking || choice.offered.empty()) {
            return std::nullopt;
        }
        if (skill_ != BotSkill::expert) {
            return Pick{choice.number, random_.pick(choice.offered)};
        }
        const auto best = std::find_first_of(expert_tastes.begin(), expert_tastes.end(),
                                             choice.offered.begin(), choice.offered.end());
        return Pick{choice.number, best != expert_tastes.end() ? *best : choice.offered.front()};
    }

    std::optional<Bytes> steer(const Scene& scene) {
        const Temper& temper = skill_ == BotSkill::expert ? expert : novice;
        if (skill_ == BotSkill::idle || std::abs(scene.run.step - decided_at_) < temper.steps) {
            return std::nullopt;
        }
        decided_at_ = scene.run.step;
        const Course course = choose_course(scene, temper.eyesight);
        const Spot push = course.heading ? towards(*course.heading, 101) : Spot{};
        Controls next{.across = static_cast<std::int8_t>(push.x),
                      .along = static_cast<std::int8_t>(push.y),
                      .auto_aim = skill_ == BotSkill::expert,
                      .dashes = held_.dashes};
        if (course.cornered && course.heading && scene.me().stride.dash_wait == 0 &&
            (skill_ == BotSkill::expert || random_.chance(25))) {
            ++next.dashes;
        }
        if (skill_ == BotSkill::novice) {
            aim_loosely(scene, next);
        }
        if (next == held_) {
            return std::nullopt;
        }
        held_ = next;
        return encode_controls(next);
    }

    void aim_loosely(const Scene& scene, Controls& controls) {
        std::optional<Spot> nearest;
        for (const MonsterSeen& monster : scene.run.monsters) {
            const Spot at{monster.track.x_at(scene.run.step), monster.track.y_at(scene.run.step)};
            const Spot way = at - scene.me().stride.at;
            if (!nearest || way.length_squared() < nearest->length_squared()) {
                nearest = way;
            }
        }
        if (nearest) {
            const std::int32_t error = random_.between(-novice_aim_error, novice_aim_error);
            controls.aim = static_cast<Heading>(heading_of(*nearest) + error);
            controls.fire = true;
        }
    }

    BotSkill skill_;
    Random random_;
    Controls held_;
    std::int32_t decided_at_ = 0;
};

} // namespace

std::unique_ptr<Bot> make_bot(BotSkill skill, std::uint64_t seed) {
    return std::make_unique<PizzaBot>(skill, seed);
}

} // namespace chalkade::pizza

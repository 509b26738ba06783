#include "common/games/hotel/rules/orders.hpp"

#include "common/games/hotel/rules/powers.hpp"
#include "common/games/hotel/rules/shifts.hpp"

#include <algorithm>

namespace chalkade::hotel::rules {
namespace {

Verdict only_if(bool allowed) {
    return allowed ? Verdict() : Error{"not_now", "That can't be done just now."};
}

struct Checker {
    const Lesson& lesson;
    const Butler& butler;

    /// A guest's question can't be walked away from.
    Verdict unless_asked() const { return only_if(butler.phase != Phase::asking); }

    Verdict operator()(const Choose& choose) const {
        if (!is_open(lesson, butler.progress, choose.level)) {
            return Error{"level_shut", "That level isn't open yet."};
        }
        return unless_asked();
    }
    Verdict operator()(const Begin& /*begin*/) const {
        return butler.phase == Phase::menu ? only_if(false) : unless_asked();
    }
    Verdict operator()(const Quit& /*quit*/) const { return unless_asked(); }
    Verdict operator()(const Proceed& proceed) const {
        return only_if(butler.phase == Phase::asking && butler.shift.answered &&
                       proceed.delivered == butler.shift.delivered);
    }
    Verdict operator()(const Talk& /*talk*/) const {
        const Shift& shift = butler.shift;
        const Winston& winston = shift.winston;
        const std::vector<Place>& baldrics = lesson.level(shift.level).baldrics;
        // Twice as far as a client allows, since he may have run on while it was on its way.
        const bool near = std::any_of(baldrics.begin(), baldrics.end(), [&](Place at) {
            return std::abs(at.x - winston.at.x) <= 2 * earshot &&
                   divided_down(winston.at.y, storey) == at.y / storey;
        });
        return only_if(butler.phase == Phase::running && near && shift.started &&
                       winston.stun == 0 && winston.clock >= shift.baldric_from);
    }
    Verdict operator()(const Wear& wear) const {
        if (wear.uniform < 0 || wear.uniform >= std::ssize(uniform_tips) ||
            butler.progress.tips < uniform_tips[static_cast<std::size_t>(wear.uniform)]) {
            return Error{"not_enough_tips", "That uniform needs more tips."};
        }
        return {};
    }
};

struct Applier {
    const Lesson& lesson;
    Butler& butler;

    void operator()(const Choose& choose) const { prepare_shift(lesson, butler, choose.level); }
    void operator()(const Begin& /*begin*/) const {
        butler.controls = {.jumps = butler.controls.jumps};
        prepare_shift(lesson, butler, butler.shift.level);
        ++butler.shift.number;
        set_phase(butler, Phase::running);
    }
    void operator()(const Quit& /*quit*/) const { set_phase(butler, Phase::menu); }
    void operator()(const Proceed& /*proceed*/) const { carry_on(lesson, butler); }
    void operator()(const Talk& /*talk*/) const { take_baldrics_gift(butler); }
    void operator()(const Wear& wear) const { butler.progress.uniform = wear.uniform; }
};

} // namespace

bool is_open(const Lesson& lesson, const Progress& progress, std::int32_t level) {
    if (level == lesson.set_level) {
        return true;
    }
    const std::int32_t set = lesson.own_level ? 0 : lesson.set_level.value_or(0);
    return (lesson.onward || !lesson.set_level) && level >= 0 &&
           level < std::max(progress.open_levels, set);
}

void join(Race& race, const Progress& progress) {
    // The first streams are the levels' orders of bags.
    const Random random = Random::stream(race.lesson.seed, 100 + race.butlers.size());
    Butler& butler = race.butlers.emplace_back(Butler{progress, random});
    if (race.lesson.set_level) {
        prepare_shift(race.lesson, butler, *race.lesson.set_level);
    }
}

void set_connected(Butler& butler, bool connected) {
    butler.connected = connected;
    butler.controls = {.jumps = butler.controls.jumps};
}

void hold(Butler& butler, const Controls& controls) {
    butler.controls = controls;
    if (butler.shift.winston.still) {
        butler.shift.winston.jumps = controls.jumps;
    }
}

Verdict check(const Lesson& lesson, const Butler& butler, const Command& command) {
    return std::visit(Checker{lesson, butler}, command);
}

void apply(const Lesson& lesson, Butler& butler, const Command& command) {
    std::visit(Applier{lesson, butler}, command);
}

} // namespace chalkade::hotel::rules

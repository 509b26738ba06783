#include "common/games/hotel/rules/shifts.hpp"

#include "common/games/hotel/rules/powers.hpp"

#include <algorithm>
#include <numeric>

namespace chalkade::hotel::rules {
namespace {

constexpr std::int32_t seconds_for_a_delivery = 20;
constexpr std::int32_t least_tip = 2;
constexpr std::int32_t tip_for_speed = 3;
constexpr std::int32_t most_tips = 999'999;

/// The same for everybody in the match. Every door comes once before any comes again, and never
/// twice running.
std::int32_t door_of_bag(const Lesson& lesson, std::int32_t level, std::int32_t bag) {
    Random random = Random::stream(lesson.seed, static_cast<std::uint64_t>(level));
    std::vector<std::int32_t> doors(lesson.level(level).doors.size());
    std::iota(doors.begin(), doors.end(), 0);
    for (std::int32_t round = 0; round <= bag / std::ssize(doors); ++round) {
        const std::int32_t last = doors.back();
        random.shuffle(doors);
        if (round > 0 && doors.front() == last) {
            std::swap(doors.front(), doors.back());
        }
    }
    return doors[static_cast<std::size_t>(bag) % doors.size()];
}

void record_win(Butler& butler) {
    FullShift& shift = butler.shift;
    Progress& progress = butler.progress;
    std::int32_t& best = progress.best_steps[static_cast<std::size_t>(shift.level)];
    shift.record = best == 0 || shift.steps_taken < best;
    best = shift.record ? shift.steps_taken : best;
    if (shift.level < shipped_levels) {
        progress.open_levels = std::clamp(shift.level + 2, progress.open_levels, shipped_levels);
    }
}

/// A win counts from here, even if the room ends while the explanation is still on show.
void settle_delivery(const Lesson& lesson, Butler& butler, std::int32_t seconds) {
    FullShift& shift = butler.shift;
    shift.answered = true;
    shift.delivery.seconds = seconds;
    shift.steps_left += seconds * steps_per_second;
    if (shift.delivered >= lesson.level(shift.level).bags) {
        record_win(butler);
    }
}

void pick_up(Butler& butler) {
    FullShift& shift = butler.shift;
    shift.carrying = true;
    shift.picked_up_at = shift.winston.clock;
    if (!std::exchange(shift.started, true)) {
        schedule_surprises(butler);
    }
}

void deliver(const Lesson& lesson, Butler& butler) {
    FullShift& shift = butler.shift;
    const std::int32_t par =
        lesson.level(shift.level).quick_steps[static_cast<std::size_t>(shift.door)];
    const bool quick = shift.winston.clock - shift.picked_up_at <= par;
    const std::int32_t streak = std::exchange(shift.hurt, false) ? 0 : shift.delivery.streak + 1;
    shift.delivery = {shift.door, least_tip + (quick ? tip_for_speed : 0) + streak, quick, streak};
    shift.tips += shift.delivery.tip;
    butler.progress.tips = std::min(butler.progress.tips + shift.delivery.tip, most_tips);
    shift.carrying = false;
    ++shift.delivered;
    std::int32_t& most = butler.most_delivered[static_cast<std::size_t>(shift.level)];
    most = std::max(most, shift.delivered);
    if (lesson.shelves.empty()) {
        settle_delivery(lesson, butler, seconds_for_a_delivery);
        carry_on(lesson, butler);
        return;
    }
    ++butler.questions_asked;
    shift.answered = false;
    shift.draw = butler.random.between(0, 1'000'000);
    shift.winston.velocity = {};
    set_phase(butler, Phase::asking);
}

} // namespace

void set_phase(Butler& butler, Phase phase) {
    butler.phase = phase;
    butler.shift.winston.still = phase != Phase::running;
}

void prepare_shift(const Lesson& lesson, Butler& butler, std::int32_t level) {
    const std::int32_t number = butler.shift.number;
    FullShift& shift = butler.shift = {};
    shift.number = number;
    shift.level = level;
    shift.winston.jumps = butler.controls.jumps;
    shift.charms.seed = static_cast<std::uint32_t>(butler.random.next());
    shift.door = door_of_bag(lesson, level, 0);
    shift.steps_left = lesson.level(level).seconds * steps_per_second;
    set_phase(butler, Phase::card);
}

void carry_on(const Lesson& lesson, Butler& butler) {
    FullShift& shift = butler.shift;
    if (shift.delivered >= lesson.level(shift.level).bags) {
        set_phase(butler, Phase::won);
        return;
    }
    shift.door = door_of_bag(lesson, shift.level, shift.delivered);
    set_phase(butler, Phase::running);
}

void step(const Lesson& lesson, Butler& butler) {
    FullShift& shift = butler.shift;
    const Level& level = lesson.level(shift.level);
    const Winston& winston = shift.winston;
    move(shift.winston, butler.controls, level.building, shift.charms);
    shift.hurt = shift.hurt || winston.stun > 0;
    if (shift.started) {
        ++shift.steps_taken;
        --shift.steps_left;
        work_surprises(level, butler);
    }
    const Place goal =
        shift.carrying ? level.doors[static_cast<std::size_t>(shift.door)] : level.desk;
    const bool touches = winston.stun == 0 && Box::standing_at(winston.at, half_width, body)
                                                  .overlaps(Box::standing_at(goal, cell / 3, body));
    if (touches && !shift.carrying) {
        pick_up(butler);
    } else if (touches && winston.grounded()) {
        deliver(lesson, butler);
    }
    if (butler.phase == Phase::running && shift.steps_left <= 0) {
        set_phase(butler, Phase::lost);
    }
}

std::optional<QuestionRequest> question_for(const Lesson& lesson, const Butler& butler) {
    if (butler.phase != Phase::asking || lesson.shelves.empty()) {
        return std::nullopt;
    }
    const BankOutline::Shelf& shelf =
        shelf_drawn(lesson.shelves, static_cast<std::uint32_t>(butler.shift.draw));
    return QuestionRequest{.serial = static_cast<std::uint32_t>(butler.questions_asked),
                           .run = static_cast<std::uint32_t>(butler.shift.number),
                           .grade = shelf.grade,
                           .category = shelf.category,
                           .open = !butler.shift.answered,
                           .one_try = true,
                           .any_category = true};
}

void take_mark(const Lesson& lesson, Butler& butler, const Mark& mark) {
    const bool right = mark.correct && mark.try_number == 1;
    settle_delivery(lesson, butler, right ? seconds_for_a_delivery : seconds_for_a_delivery / 2);
}

} // namespace chalkade::hotel::rules

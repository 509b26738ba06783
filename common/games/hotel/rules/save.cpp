#include "common/games/hotel/rules/save.hpp"

#include "common/core/limits.hpp"
#include "common/games/hotel/rules/shifts.hpp"
#include "common/sim/save_passes.hpp"
#include "schemas/hotel/save_generated.h"

namespace chalkade::hotel::rules {

namespace {

constexpr StoredFormat progress_format{"HOPR", 1, "profile"};
constexpr LinkedFormat<Race, stored::ProgressT> progresses{progress_format};
constexpr StoredFormat save_format{"HOSV", 1, "save"};
constexpr LinkedFormat<Race, stored::SaveT> saves{save_format};

bool is_walled_in(const Winston& winston, const Building& building) {
    bool walled_in = false;
    building.each_solid(Box::standing_at(winston.at, half_width, body), false,
                        [&](const Box& /*solid*/) { walled_in = true; });
    return walled_in;
}

/// A later release may have changed the level under a saved shift, which keeps its bags and its
/// time. One that fits its level isn't changed.
void refit(const Lesson& lesson, Butler& butler) {
    FullShift& shift = butler.shift;
    const Level& level = lesson.level(shift.level);
    shift.door %= static_cast<std::int32_t>(level.doors.size());
    std::erase_if(shift.potions, [&](const Potion& potion) {
        return potion.spot >= std::ssize(level.power_spots);
    });
    if (Winston& winston = shift.winston; is_walled_in(winston, level.building)) {
        winston = {.clock = winston.clock,
                   .haunt_clock = winston.haunt_clock,
                   .jumps = winston.jumps,
                   .shielded = winston.shielded,
                   .still = winston.still};
    }
    if (shift.delivered < level.bags) {
        return;
    }
    shift.delivered = level.bags;
    const std::int32_t best = butler.progress.best_steps[static_cast<std::size_t>(shift.level)];
    const bool under_way = butler.phase == Phase::running || butler.phase == Phase::asking;
    if (under_way && shift.answered && (best == 0 || best > shift.steps_taken)) {
        // Settling the last delivery again is what records the win.
        const std::int32_t steps_left = shift.steps_left;
        const Delivery delivery = shift.delivery;
        take_mark(lesson, butler, {});
        shift.steps_left = steps_left;
        shift.delivery = delivery;
    }
    if (butler.phase == Phase::running) {
        carry_on(lesson, butler);
    }
}

} // namespace

template <typename Pass>
void link(Pass& pass, Progress& progress, stored::ProgressT& kept) {
    pass.number(progress.open_levels, kept.open_levels, 1, shipped_levels);
    pass.numbers(progress.best_steps, kept.best_steps);
    pass.number(progress.tips, kept.tips);
    pass.number(progress.uniform, kept.uniform, 0, uniform_tips.size() - 1);
}

template <typename Pass>
void link(Pass& pass, Wanderer& wanderer, stored::WandererT& kept) {
    pass.any(wanderer.start.x, kept.x);
    pass.any(wanderer.start.y, kept.y);
    pass.number(wanderer.velocity.x, kept.dx, -body, body);
    pass.number(wanderer.velocity.y, kept.dy, -body, body);
    pass.number(wanderer.since, kept.since);
    pass.number(wanderer.until, kept.until);
}

template <typename Pass>
void link(Pass& pass, Charms& charms, stored::CharmsT& kept) {
    pass.any(charms.seed, kept.seed);
    pass.number(charms.swift_until, kept.swift_until);
    pass.number(charms.frozen_until, kept.frozen_until);
    pass.number(charms.inverted_until, kept.inverted_until);
    pass.number(charms.dark_until, kept.dark_until);
    pass.part(charms.wanderer, kept.wanderer);
}

template <typename Pass>
void link(Pass& pass, Potion& potion, stored::PotionT& kept) {
    pass.number(potion.spot, kept.spot);
    pass.choice(potion.power, kept.power, Power::dark);
    pass.number(potion.until, kept.until);
}

template <typename Pass>
void link(Pass& pass, Delivery& delivery, stored::DeliveryT& kept) {
    pass.number(delivery.door, kept.door, 0, most_doors - 1);
    pass.number(delivery.tip, kept.tip);
    pass.any(delivery.quick, kept.quick);
    pass.number(delivery.streak, kept.streak, 0, 100);
    pass.number(delivery.seconds, kept.seconds);
}

template <typename Pass>
void link(Pass& pass, Gift& gift, stored::GiftT& kept) {
    pass.number(gift.number, kept.number);
    pass.choice(gift.power, kept.power, Power::dark);
}

template <typename Pass>
void link(Pass& pass, FullShift& shift, stored::ShiftT& kept) {
    pass.number(shift.number, kept.number);
    pass.number(shift.level, kept.level, 0, shipped_levels);
    Pose pose = pose_of(shift.winston);
    pass.numbers(pose, kept.winston, -largest_saved);
    shift.winston = winston_in(pose);
    pass.part(shift.charms, kept.charms);
    pass.number(shift.door, kept.door);
    pass.any(shift.carrying, kept.carrying);
    pass.number(shift.delivered, kept.delivered, 0, 100);
    pass.any(shift.started, kept.started);
    pass.number(shift.steps_left, kept.steps_left);
    pass.number(shift.steps_taken, kept.steps_taken);
    pass.number(shift.tips, kept.tips);
    pass.list(shift.potions, kept.potions, 100);
    pass.part(shift.delivery, kept.delivery);
    pass.part(shift.gift, kept.gift);
    pass.number(shift.baldric_from, kept.baldric_from);
    pass.any(shift.record, kept.record);
    pass.number(shift.picked_up_at, kept.picked_up_at);
    pass.any(shift.hurt, kept.hurt);
    pass.number(shift.next_potion, kept.next_potion);
    pass.number(shift.next_wanderer, kept.next_wanderer);
    pass.any(shift.answered, kept.answered);
    pass.number(shift.draw, kept.draw);
}

template <typename Pass>
void link(Pass& pass, Butler& butler, stored::ButlerT& kept) {
    pass.part(butler.progress, kept.progress);
    std::uint64_t random = butler.random.state();
    pass.any(random, kept.random);
    butler.random = Random(random);
    pass.any(butler.connected, kept.connected);
    pass.any(butler.controls.way, kept.way);
    pass.any(butler.controls.jump, kept.jump);
    pass.any(butler.controls.jumps, kept.jumps);
    pass.choice(butler.phase, kept.phase, Phase::lost);
    pass.part(butler.shift, kept.shift);
    pass.number(butler.questions_asked, kept.questions_asked);
    pass.numbers(butler.most_delivered, kept.most_delivered, 0, 100);
}

template <typename Pass>
void link(Pass& pass, std::vector<Butler>& butlers, stored::SaveT& kept) {
    pass.list(butlers, kept.butlers, limits::pupils_per_room);
}

Bytes encode_progress(Progress progress) {
    return progresses.encode(progress);
}

Result<Progress> decode_progress(ByteView bytes) {
    return progresses.decode(bytes, Progress());
}

Bytes encode_butlers(std::vector<Butler> butlers) {
    return saves.encode(butlers);
}

Result<std::vector<Butler>> decode_butlers(ByteView bytes, const Lesson& lesson) {
    Result<std::vector<Butler>> butlers = saves.decode(bytes, std::vector<Butler>());
    if (!butlers) {
        return butlers;
    }
    for (Butler& butler : *butlers) {
        if (!lesson.has_level(butler.shift.level)) {
            return save_format.damaged();
        }
        refit(lesson, butler);
    }
    return butlers;
}

std::uint64_t hash_of(std::vector<Butler> butlers) {
    return saves.hash(butlers);
}

} // namespace chalkade::hotel::rules

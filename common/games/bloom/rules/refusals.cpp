#include "common/games/bloom/rules/refusals.hpp"

namespace chalkade::bloom::rules {

Error refuse(Refusal refusal) {
    switch (refusal) {
    case Refusal::not_enough_flowers:
        return {"not_enough_flowers", "There aren't enough flowers for that."};
    case Refusal::not_enough_points:
        return {"not_enough_points", "There aren't enough research points for that."};
    case Refusal::not_enough_acorns:
        return {"not_enough_acorns", "There aren't enough acorns for that."};
    case Refusal::locked:
        return {"locked", "That isn't open yet."};
    case Refusal::teacher_chooses:
        return {"teacher_chooses", "The teacher chooses what is played."};
    case Refusal::wave_in_progress:
        return {"wave_in_progress", "That must wait until the wave is over."};
    case Refusal::no_such_tower:
        return {"no_such_tower", "There is no such tower."};
    case Refusal::not_your_tower:
        return {"not_your_tower", "That tower is another player's."};
    case Refusal::purify_first:
        return {"purify_first", "An infected tower must be purified first."};
    case Refusal::cannot_build_there:
        return {"cannot_build_there", "A tower can't stand there."};
    case Refusal::not_in_tray:
        return {"not_in_tray", "That tower isn't in the tray."};
    case Refusal::vertical_line:
        return {"vertical_line", "No function goes straight up or down."};
    case Refusal::not_a_target:
        return {"not_a_target", "That point isn't one of the tower's targets."};
    case Refusal::no_crossing:
        return {"no_crossing", "There is no free crossing there for a trap."};
    case Refusal::bad_reply:
        return {"bad_reply", "That reply doesn't fit the task."};
    case Refusal::not_in_shop:
        return {"not_in_shop", "That isn't in the shop."};
    case Refusal::aim_a_tower:
        return {"aim_a_tower", "A wave needs one aimed tower."};
    case Refusal::last_tower:
        return {"last_tower", "The last healthy tower stays until another can be paid for."};
    case Refusal::already_owned:
        return {"already_owned", "That is yours already."};
    case Refusal::not_owned:
        return {"not_owned", "That hasn't been bought."};
    case Refusal::nothing_ripe:
        return {"nothing_ripe", "Nothing in the garden is ripe yet."};
    case Refusal::not_now:
        break;
    }
    return {"not_now", "That can't be done just now."};
}

/// Nobody plans while the timed challenge's clock is stopped.
Verdict check_planning(const Realm& realm) {
    if (realm.phase() == Phase::wave) {
        return refuse(Refusal::wave_in_progress);
    }
    if (realm.phase() != Phase::planning || realm.run->pace == Pace::paused) {
        return refuse(Refusal::not_now);
    }
    return {};
}

Verdict check_tower(const Realm& realm, Slot slot, std::int32_t tower) {
    if (Verdict verdict = check_planning(realm); !verdict) {
        return verdict;
    }
    const Tower* found = realm.run->board.tower(tower);
    if (found == nullptr) {
        return refuse(Refusal::no_such_tower);
    }
    if (!realm.commands(slot, *found)) {
        return refuse(Refusal::not_your_tower);
    }
    return {};
}

Verdict check_healthy_tower(const Realm& realm, Slot slot, std::int32_t tower) {
    if (Verdict verdict = check_tower(realm, slot, tower); !verdict) {
        return verdict;
    }
    if (realm.run->board.tower(tower)->infected()) {
        return refuse(Refusal::purify_first);
    }
    return {};
}

Verdict check_price(const Realm& realm, std::int32_t flowers) {
    if (flowers == 0) {
        return refuse(Refusal::not_now);
    }
    if (flowers > realm.run->board.flowers) {
        return refuse(Refusal::not_enough_flowers);
    }
    return {};
}

} // namespace chalkade::bloom::rules

#pragma once

#include "common/games/bloom/rules/realm.hpp"

/// Why a command isn't obeyed, and the checks that several commands share.
namespace chalkade::bloom::rules {

enum class Refusal : std::uint8_t {
    not_now,
    not_enough_flowers,
    not_enough_points,
    not_enough_acorns,
    locked,
    teacher_chooses,
    wave_in_progress,
    no_such_tower,
    not_your_tower,
    purify_first,
    cannot_build_there,
    not_in_tray,
    vertical_line,
    not_a_target,
    no_crossing,
    bad_reply,
    not_in_shop,
    aim_a_tower,
    last_tower,
    already_owned,
    not_owned,
    nothing_ripe,
};

Error refuse(Refusal refusal);

Verdict check_planning(const Realm& realm);
/// In planning, for a tower that the player commands.
Verdict check_tower(const Realm& realm, Slot slot, std::int32_t tower);
Verdict check_healthy_tower(const Realm& realm, Slot slot, std::int32_t tower);
/// A price of 0 stands for something that can't be done.
Verdict check_price(const Realm& realm, std::int32_t flowers);

} // namespace chalkade::bloom::rules

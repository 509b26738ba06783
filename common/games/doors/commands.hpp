#pragma once

#include "common/core/bytes.hpp"
#include "common/games/doors/scene.hpp"
#include "common/games/doors/wardrobe.hpp"

#include <cstdint>
#include <optional>
#include <variant>

namespace chalkade::doors {

/// From the hall, the results or a lost run. Refusals: `grade_locked`, `not_now`.
struct StartRun {
    std::int32_t grade = 1;
};

/// Through the open door. It names the door, so that a double tap walks once. Refusal: `not_now`.
struct WalkOn {
    std::int32_t door = 0;
};

/// To the hall from anywhere else; by way of the credits after passing the last grade.
struct LeaveRun {};

/// In the hall. Refusal: `teacher_chooses_rules`.
struct ChooseRules {
    RuleSet rules = RuleSet::classic;
};

/// In the hall; the item is put on too. Refusals: `not_enough_coins`, `already_owned`.
struct Buy {
    Item item = Item::none;
};

/// In the hall. Refusal: `not_owned`.
struct Dress {
    Outfit outfit;
};

using Command = std::variant<StartRun, WalkOn, LeaveRun, ChooseRules, Buy, Dress>;

Bytes encode_command(const Command& command);
/// Nothing for bytes that fail verification.
std::optional<Command> decode_command(ByteView bytes);

} // namespace chalkade::doors

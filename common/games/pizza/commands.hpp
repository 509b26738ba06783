#pragma once

#include "common/core/bytes.hpp"
#include "common/games/pizza/kinds.hpp"

#include <cstdint>
#include <optional>
#include <variant>

/// What a player can do besides holding controls. Any of these can be refused with `not_now`.
namespace chalkade::pizza {

/// From the hall, or once a run is over. In a squad it says that the player is ready.
struct StartRun {};
/// From a run that is over, to the hall; it also takes back being ready. A mage who plays alone can
/// give up with it, which ends the run as a loss.
struct LeaveRun {};

/// These three name `Choice::number`, so that a double tap counts once.
struct Pick {
    std::int32_t choice = 0;
    Ability ability = Ability::split;
};
struct Reroll {
    std::int32_t choice = 0;
};
/// After a missed question's explanation.
struct Proceed {
    std::int32_t choice = 0;
};

/// The rest are for between runs. Refusals: `not_enough_stardust`, `already_mastered`.
struct Learn {
    Talent talent = Talent::vigour;
};
/// Buys the spell if it is still shut, and takes it up.
struct TakeSpell {
    Spell spell = Spell::bolt;
};
struct SeeOpening {};

using Command =
    std::variant<StartRun, LeaveRun, Pick, Reroll, Proceed, Learn, TakeSpell, SeeOpening>;

Bytes encode_command(const Command& command);
/// Nothing for bytes that fail verification.
std::optional<Command> decode_command(ByteView bytes);

} // namespace chalkade::pizza

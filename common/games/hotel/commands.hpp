#pragma once

#include "common/core/bytes.hpp"

#include <cstdint>
#include <optional>
#include <variant>

/// What a player can do besides holding controls. Any of these can be refused with `not_now`.
namespace chalkade::hotel {

/// Shows an open level's card. Refusal: `level_shut`.
struct Choose {
    std::int32_t level = 0;
};
/// Starts the chosen level, or starts it again.
struct Begin {};
/// To the main menu.
struct Quit {};
/// After the guest's question. It names the count of bags, so that a double tap counts once.
struct Proceed {
    std::int32_t delivered = 0;
};
/// To Baldric. McMaggot only talks, which the rules needn't know of.
struct Talk {};
/// Refusal: `not_enough_tips`.
struct Wear {
    std::int32_t uniform = 0;
};

using Command = std::variant<Choose, Begin, Quit, Proceed, Talk, Wear>;

Bytes encode_command(const Command& command);
/// Nothing for bytes that fail verification.
std::optional<Command> decode_command(ByteView bytes);

} // namespace chalkade::hotel

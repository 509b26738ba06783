#pragma once

#include "common/core/result.hpp"

#include <cstdint>
#include <optional>

namespace chalkade {

/// The server's word on one command or answer.
struct Receipt {
    std::uint32_t id = 0;
    /// Why it changed nothing. For an answer: `not_a_number`, `empty_answer`, `answer_too_long`,
    /// `bad_answer`, `stale_answer`. For either: `room_not_running`.
    std::optional<Error> refusal;
    /// Set for an answer that was graded and stored.
    std::optional<bool> correct;
    /// The answer was stored, and its verdict waits for the teacher.
    bool sealed = false;

    bool operator==(const Receipt&) const = default;
};

} // namespace chalkade

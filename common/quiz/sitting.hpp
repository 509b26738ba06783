#pragma once

#include "common/core/result.hpp"
#include "common/quiz/scene.hpp"

#include <cstdint>
#include <vector>

namespace chalkade::quiz {

struct Try {
    bool given = false;
    bool right = false;
    std::int32_t points = 0;
};

struct Pupil {
    bool no_clock = false;
    /// At their own pace. From 1, and past the last question once they have finished.
    std::int32_t number = 1;
    /// One for each of their questions.
    std::vector<Try> tries;
};

/// The whole state of a match. All but the pupils is for a class that goes together.
struct Sitting {
    /// From 1; 0 before the first question.
    std::int32_t number = 0;
    bool revealed = false;
    bool finished = false;
    std::int32_t ticks_left = 0;
    /// By number.
    std::vector<std::int32_t> voided;
    std::vector<Pupil> pupils;
};

Bytes encode_sitting(const Sitting& sitting);
Result<Sitting> decode_sitting(ByteView bytes);
std::uint64_t hash_of(const Sitting& sitting);

} // namespace chalkade::quiz

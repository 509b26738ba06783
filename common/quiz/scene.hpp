#pragma once

#include "common/core/bytes.hpp"
#include "common/wire/rows.hpp"

#include <cstdint>
#include <optional>
#include <string_view>

/// What a pupil sees and sends when a room asks questions with no game.
namespace chalkade::quiz {

/// It stands where a game's id does.
inline constexpr std::string_view id = "quiz";

/// The numbers of both are sent: append only.
enum class Pace : std::uint8_t {
    /// The teacher asks and reveals each question.
    together,
    own,
    /// Each pupil's own misses, at their own pace.
    retry,
};

enum class Phase : std::uint8_t {
    /// Together: before the first question.
    waiting,
    asking,
    /// Together: the pupil has answered, and waits for the reveal.
    handed_in,
    /// Together: the timer ran out first.
    too_late,
    /// The card shows the answer. At their own pace, the pupil then goes on.
    revealed,
    finished,
};

struct Scene {
    Pace pace = Pace::own;
    Phase phase = Phase::waiting;
    /// From 1. A retry has no questions for a pupil who missed none.
    std::int32_t number = 0;
    std::int32_t questions = 0;
    /// Both are 0 with no timer, and for a pupil who has no clock.
    std::int32_t seconds = 0;
    std::int32_t seconds_left = 0;
    /// Counts revealed questions only, as the points do.
    std::int32_t right = 0;
    /// Both are 0 unless the leaderboard or speed points are on.
    std::int32_t points = 0;
    std::int32_t points_gained = 0;
    /// From 1 for the leading five, when the leaderboard is on; otherwise 0.
    std::int32_t place = 0;

    bool operator==(const Scene&) const = default;
};

void write_scene(const Scene& scene, Rows& rows);
Scene read_scene(const Rows& rows);

/// The one command: on from the revealed question of this number.
Bytes encode_leave_question(std::int32_t number);
std::optional<std::int32_t> decode_leave_question(ByteView bytes);

} // namespace chalkade::quiz

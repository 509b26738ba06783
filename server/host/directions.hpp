#pragma once

#include "common/questions/bank.hpp"
#include "common/sim/rules.hpp"
#include "common/wire/entrance.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace chalkade {

/// A game for a room to play, or questions with no game.
struct StepRequest {
    std::string game;
    /// Those left out take their defaults.
    Settings settings;
    std::string bank_id;
    std::string bank_revision;
    std::shared_ptr<const Bank> bank;
    /// A level of the teacher's own, or empty.
    CheckedLevel level;
    /// Its place among the steps of the room's lesson, if it is one of them.
    std::optional<std::uint32_t> lesson_step;
    /// Those that `bank` has been narrowed to, for the teacher to set again.
    std::vector<std::string> topics;
};

struct RoomOptions {
    bool muted = false;
    /// Only those who have a seat get in.
    bool locked = false;
    /// Each newcomer waits for the teacher.
    bool approval = false;
    /// `roster` exactly when the room has a class.
    Naming naming = Naming::typed;
};

/// What the projector shows.
struct Showing {
    /// The numbers are stored: append only.
    enum class View : std::uint8_t {
        /// The invitation in the lobby, and then the class at play.
        play,
        invitation,
        /// These two give answers away, so they freeze the room, and end when it goes on.
        missed,
        lines,
    };

    View view = View::play;
    /// The revision of the question or task that is talked about. 0 for the first of the list.
    std::uint64_t item = 0;
    bool revealed = false;
};

/// What a teacher can tell a room. A pupil is named by their id; `no_such_pupil` is for any other.
namespace direction {

struct SetOptions {
    std::optional<bool> muted;
    std::optional<bool> locked;
    std::optional<bool> approval;
    std::optional<Naming> naming;
    std::optional<UnixMillis> deadline;
};

struct NewCode {};

/// Answers somebody who waits at the door.
struct Approve {
    std::uint32_t knock = 0;
    bool allowed = false;
};

struct Rename {
    std::string pupil;
    std::string name;
};

/// Their answers stay. A roster pupil can come back, with the teacher's approval.
struct Remove {
    std::string pupil;
};

/// Whoever tapped `pupil` is really `really`, and so are their answers. If that name has been
/// tapped too, the two change places.
struct Reassign {
    std::string pupil;
    std::string really;
};

/// For questions that the class does together. `number` is the question that the teacher sees, so
/// that a double click acts once.
struct Cue {
    bool reveal = false;
    std::int32_t number = 0;
};

struct Void {
    std::uint64_t revision = 0;
    bool voided = true;
};

} // namespace direction

using Direction = std::variant<direction::SetOptions, direction::NewCode, direction::Approve,
                               direction::Rename, direction::Remove, direction::Reassign,
                               direction::Cue, direction::Void, StepRequest, Showing>;

} // namespace chalkade

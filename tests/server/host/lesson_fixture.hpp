#pragma once

#include "common/games/doors/commands.hpp"
#include "tests/rig/classroom.hpp"

#include <string>

namespace chalkade::test {

/// Mari has a picture password. Each pupil's id is their name in lower case.
inline Roster small_class() {
    return {"2.b", "et", {{"mari", "Mari", "owl"}, {"uku", "Uku"}, {"liis", "Liis"}}};
}

inline void answer(Classroom& room, Session& pupil, const std::string& text) {
    pupil.answer(board(pupil, text));
    room.pass(100);
}

inline void walk_on(Classroom& room, Session& pupil) {
    pupil.command(doors::encode_command(doors::WalkOn{doors::read_scene(pupil.rows()).door}));
    room.pass(100);
}

/// Answers the door's question, wrongly first unless `right`, and walks on. Returns the attempt.
inline Attempt pass_door(Classroom& room, Session& pupil, bool right) {
    answer(room, pupil, right ? "right" : "wrong");
    Attempt first = room.stored().attempts.back();
    if (!right) {
        answer(room, pupil, "right");
    }
    walk_on(room, pupil);
    return first;
}

/// "seated", "waiting", or the code of the refusal.
inline std::string fate_of(const Session& pupil) {
    if (pupil.status() == Session::Status::failed) {
        return pupil.failure().code;
    }
    return pupil.awaits_approval()                     ? "waiting"
           : pupil.status() == Session::Status::seated ? "seated"
                                                       : "dialling";
}

inline PupilOverview pupil_named(Classroom& room, const std::string& name) {
    const Result<RoomOverview> overview = room.describe();
    for (const PupilOverview& pupil : overview->pupils) {
        if (pupil.name == name) {
            return pupil;
        }
    }
    return {};
}

} // namespace chalkade::test

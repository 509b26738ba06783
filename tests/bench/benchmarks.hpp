#pragma once

#include "tests/bench/table.hpp"

#include <string>

namespace chalkade::test {

struct Bench {
    Table table;
    /// The path of the peer's `measure` command, or empty.
    std::string peer;
};

/// Each is in the file of its name.
void pizza_rooms(Bench& bench);
void quiz_pupils(Bench& bench);
void school_mix(Bench& bench);
void overload(Bench& bench);
void client_frames(Bench& bench);
void starting(Bench& bench);
void quiz_class(Bench& bench);
void tower_defence_class(Bench& bench);
void platform_race(Bench& bench);
void survival_swarm(Bench& bench);
void survival_tick(Bench& bench);
void class_report(Bench& bench);
void question_import(Bench& bench);
void restart(Bench& bench);
void flooded_class(Bench& bench);
void district(Bench& bench);
void failover(Bench& bench);

} // namespace chalkade::test

#pragma once

#include "client/games/views.hpp"
#include "tests/client/tab/tab.hpp"

#include <gtest/gtest.h>

#include <string>
#include <utility>

namespace chalkade::test {

/// Mari, Jaan and 22 more. With pictures, Mari's is the frog and the others' the owl.
inline Roster class_of_24(bool pictures) {
    Roster roster{.title = "2B", .pupils = {{"mari", "Mari", pictures ? "frog" : ""}}};
    for (int number = 2; number <= 24; ++number) {
        const std::string name = number == 2 ? "Jaan" : "Pupil " + std::to_string(number);
        roster.pupils.push_back({"id-" + name, name, pictures ? "owl" : ""});
    }
    return roster;
}

class Lesson : public testing::Test {
protected:
    explicit Lesson(Classroom::Plan plan) : room(std::move(plan)) {}

    Launch link(std::string name = "") const {
        return {.code = room.room.code, .name = std::move(name)};
    }
    void direct(Direction direction) { ASSERT_TRUE(room.direct(std::move(direction))); }
    void answer_knock(bool allowed) {
        direct(direction::Approve{room.describe()->knocks.at(0).id, allowed});
    }
    std::string first_pupil() { return room.describe()->pupils.at(0).id; }
    std::size_t seats() { return room.describe()->pupils.size(); }
    Preferences saved() { return *decode_preferences(tablet.records.at("settings.json")); }

    Classroom room;
    Tablet tablet{room};
    Tablet other_tablet{room};
};

} // namespace chalkade::test

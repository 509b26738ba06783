#pragma once

#include "common/games/bloom/maths/line.hpp"
#include "tests/e2e/window/client_window.hpp"

#include <optional>
#include <string>
#include <vector>

namespace chalkade::test {

/// Plays BLOOM in a window, by mouse. It knows only what the screen shows, in either language.
class Strategist {
public:
    explicit Strategist(ClientWindow& window) : window_(window) {}

    /// The towers that have a widget: those that ask for the player first.
    std::vector<Shown> towers() const;
    int flowers();

    /// Builds a tower of this kind ("drop", "bomb") on the first suggested place, and aims it.
    void build(const std::string& kind);
    /// Aims an unaimed tower at its best target.
    void aim(const Shown& tower);
    /// Says which tower the next `pick_target` and `answer` are about.
    void take_up(bloom::Point tower);
    /// Presses the best target, unless the game has chosen it, and waits for the task.
    void pick_target();
    /// Answers rightly in any mode but `solve`, and closes the task.
    void answer();

    /// Starts the wave at the fastest pace.
    void start_wave();
    /// Waits for the next planning, the teacher's question or the results. True for the results.
    bool await_wave_end();

    /// Saves screenshots/bloom-<name>.png, and fails the test if the layout has a fault.
    void look(const std::string& name);

private:
    void pick_card(const bloom::Line& line);
    void turn_dial(const std::string& letter, const Rational& wanted);
    void fill_table(const bloom::Line& line);

    ClientWindow& window_;
    bloom::Point tower_;
    std::optional<bloom::Point> target_;
};

/// The first pair of brackets in a label, such as "Build at (3, −2)".
bloom::Point point_in(const std::string& label);

} // namespace chalkade::test

#pragma once

#include "common/questions/bank.hpp"
#include "tests/e2e/window/client_window.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace chalkade::test {

/// The pack as the build made it.
Bank built_pack(const std::string& language);

/// A copy of the built assets whose pack has one question for each grade and subject, so that a
/// run is three doors.
class ShortSchool {
public:
    explicit ShortSchool(const std::string& language);

    const Bank& pack() const { return pack_; }
    Process::Environment environment() const { return {{"CHALKADE_ASSETS", folder_.path()}}; }

private:
    ScratchFolder folder_;
    Bank pack_;
};

/// A profile folder that starts with these settings.
class Comforts {
public:
    Comforts(bool reduced_motion, int text_percent = 100);
    const std::filesystem::path& profile() const { return folder_.path(); }

private:
    ScratchFolder folder_;
};

/// Plays in a window. It knows the bank's file, and otherwise only what the screen shows.
class Pupil {
public:
    enum class Hands { mouse, keyboard };

    Pupil(ClientWindow& window, const Bank& bank, Hands hands = Hands::mouse);

    /// The bank's question that is on the blackboard. Null if the words on the screen fit none, or
    /// fit several with different answers, as when only a picture tells them apart.
    const Question* question();
    /// Makes one wrong try, and waits for its verdict.
    void miss();
    /// Answers until the door opens, guessing where it must. True if the first try was right.
    bool solve();
    /// Waits for the next room or the results, and presses the door if the game waits for that.
    void walk_on();
    /// Returns how many first tries were right.
    int finish_run();

    /// Saves a screenshot, and fails the test if the screen's layout has a fault.
    void look(const std::string& name);

private:
    void press_board(const std::string& id);
    void type_answer(const std::string& text);
    void confirm();
    /// Presses a board, and tells whether the door opened.
    bool try_board(const std::string& id);
    void tick_boards(const Question& question, bool correct);

    ClientWindow& window_;
    std::vector<Question> known_;
    Hands hands_;
    /// What the progress chip and the blackboard said when the question was read.
    std::string door_;
    std::string text_;
    bool missed_ = false;
};

} // namespace chalkade::test

#pragma once

#include "common/games/bloom/maths/formula.hpp"
#include "common/games/bloom/maths/task.hpp"

#include <optional>
#include <string>
#include <vector>

namespace chalkade::bloom::aim {

/// The text in a task's fields: a table has one for each x, and the other typed modes have one.
class Typing {
public:
    static constexpr std::size_t most_characters = 32;

    struct Fault {
        std::size_t field = 0;
        Unreadable unreadable;
    };

    explicit Typing(const Task& task);

    const std::vector<std::string>& fields() const { return fields_; }
    bool blank() const;
    /// The field that the keypad types in.
    std::size_t current() const { return current_; }
    /// The keypad types at the end, wherever the keyboard left the caret.
    bool caret_at_end() const { return caret_at_end_; }

    void move_to(std::size_t field) { current_ = field; }
    void replace(std::size_t field, std::string text);
    void append(const std::string& signs);
    void erase();

    std::variant<Reply, Fault> read() const;
    /// Half-typed text isn't scolded: a fault shows from a commit until the next change.
    void point_out(const Fault& fault);
    const std::optional<Fault>& fault() const { return fault_; }

private:
    AimMode mode_;
    std::vector<std::string> fields_;
    std::size_t current_ = 0;
    bool caret_at_end_ = false;
    std::optional<Fault> fault_;
};

} // namespace chalkade::bloom::aim

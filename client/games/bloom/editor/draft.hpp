#pragma once

#include "common/games/bloom/level/level.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade::bloom::editor {

/// A small level that can be won as it is.
Level starter_level();

/// The level that is being edited, with its past.
class Draft {
public:
    static constexpr std::size_t most_undone = 200;

    explicit Draft(Level level) : level_(std::move(level)) {}

    const Level& level() const { return level_; }
    /// False if nothing differs. Changes in a row that name one `stroke` are undone as one.
    bool change(Level next, std::string_view stroke = {});
    void end_stroke() { stroke_.clear(); }

    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !undone_.empty(); }
    void undo() { step(past_, undone_); }
    void redo() { step(undone_, past_); }

private:
    void step(std::vector<Level>& from, std::vector<Level>& to);

    Level level_;
    std::vector<Level> past_;
    std::vector<Level> undone_;
    std::string stroke_;
};

} // namespace chalkade::bloom::editor

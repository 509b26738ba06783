#pragma once

#include "client/games/bloom/aim/dials.hpp"
#include "client/games/bloom/paint/board_frame.hpp"
#include "client/platform/input.hpp"

#include <optional>

namespace chalkade::bloom::aim {

/// One slides the line that is being adjusted, and the other turns it about the y-axis crossing.
enum class Handle : std::uint8_t { b, a };

/// The two handles on that line, and the pointer that is dragging one.
class Handles {
public:
    /// Nothing while the line is off the board.
    std::optional<Vec2> position(Handle handle, const Line& line, const BoardFrame& frame) const;
    std::optional<Handle> held() const { return held_; }

    void follow(const PointerEvent& event, const BoardFrame& frame, Dials& dials);
    void let_go() { held_.reset(); }

private:
    void grab(const PointerEvent& event, const BoardFrame& frame, const Line& line);

    std::optional<Handle> held_;
    std::int64_t finger_ = 0;
    /// From the pointer to the handle, so that a grab off its centre doesn't jolt the line.
    Vec2 grip_;
    /// Whether the b handle was on the y-axis when it was grabbed.
    bool on_axis_ = true;
    /// Where along the line the a handle was left.
    std::optional<float> turning_x_;
};

} // namespace chalkade::bloom::aim

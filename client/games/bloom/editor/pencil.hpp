#pragma once

#include "client/games/bloom/editor/bench.hpp"
#include "client/games/bloom/paint/board_frame.hpp"

#include <optional>

namespace chalkade::bloom::editor {

/// Works on the board with the open tab's tool, by mouse, finger or keys. A pointer acts where it
/// is let go, so a finger can slide to the right point first.
class Pencil {
public:
    explicit Pencil(Bench& bench) : bench_(bench) {}

    /// `area` is the board's widget, or nothing while the board is hidden or covered.
    void update(std::optional<Rect> area, float elapsed);
    void steer(Vec2 way);
    /// Acts at the cursor, as a key does.
    void press();

    Point cursor() const;
    /// Whether the mouse is over the board, or a finger on it.
    bool pointing() const { return pointing_; }
    /// The road's corner that has been picked up.
    std::optional<std::size_t> held() const { return held_; }
    /// Seconds since the last of the level's towers was placed.
    float since_placing() const { return since_placing_; }

private:
    /// A pointer that is down.
    struct Touch {
        std::int64_t finger = 0;
        Point start;
        bool picked_up = false;
    };

    void follow(const PointerEvent& event, const BoardFrame& frame);
    void begin(const PointerEvent& event, const BoardFrame& frame);
    void finish(const Touch& touch);
    void move_to(Point point);
    std::optional<std::size_t> corner_near(Vec2 position, float reach,
                                           const BoardFrame& frame) const;
    void act();
    void lay_road(Point point);
    void switch_tower();
    void paint(Point from);
    void refuse(std::string reason);

    Bench& bench_;
    /// From the board's bottom left corner, so that it stays in place when the origin moves.
    Point offset_{board_width / 2, board_height / 2};
    bool pointing_ = false;
    std::optional<Touch> touch_;
    std::optional<std::size_t> held_;
    std::uint32_t held_in_revision_ = 0;
    float since_placing_ = 9;
};

} // namespace chalkade::bloom::editor

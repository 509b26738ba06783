#pragma once

#include "client/games/bloom/aim/formula_text.hpp"
#include "client/games/bloom/paint/board_frame.hpp"
#include "client/gfx/canvas.hpp"

#include <vector>

namespace chalkade::bloom::aim {

enum class Stroke : std::uint8_t { solid, dashed };

/// Marks on the board, drawn as on graph paper. Labels go on last, each where it hides the least.
class Sketch {
public:
    /// Labels stay inside `room`.
    Sketch(Canvas& canvas, const BoardFrame& frame, Rect room, float text_scale);

    const BoardFrame& frame() const { return frame_; }
    bool on_board(Place place) const;
    /// The nearest place that is on the board.
    Place within(Place place) const;

    /// `drawn` runs from 0 to 1, as the line spreads both ways from `from_x`.
    void line(const Line& line, Color color, Stroke stroke, float drawn = 1, float from_x = 0);
    void segment(Place from, Place to, Color color, Stroke stroke, float weight = 1);
    /// A highlighter's stroke.
    void band(Place from, Place to, Color color);
    /// Along and then up or down. A level line has none.
    void slope_triangle(Place from, const Rational& run, const Rational& rise,
                        bool measured = true);

    void dot(Place place, Color color);
    void cross(Place place, Color color);
    void tick(Place place, Color color);
    void reticle(Place place, Color color, float swell);
    /// A knob with a letter, and arrowheads that show it moves up and down.
    void handle(Vec2 at, std::string_view letter, Color color, float swell);

    void keep_clear(Rect rect) { taken_.push_back(rect); }
    /// `way` is the side that it would rather be on, on the screen. A triangle's lengths choose
    /// first, and then the earlier labels.
    void label(Place place, Formula words, Color edge, Vec2 way);
    void draw_labels();

private:
    struct Label {
        Vec2 anchor;
        Formula words;
        /// Transparent for a leg's length, which has no frame and keeps close.
        Color edge;
        Vec2 way;
    };

    void stroke(Vec2 from, Vec2 to, Color color, Stroke kind, float weight);
    Vec2 badge(Place place, Color color);
    Rect best_place(const Label& label, Vec2 size) const;

    Canvas& canvas_;
    BoardFrame frame_;
    Rect room_;
    float pen_;
    float text_size_;
    std::vector<Label> labels_;
    std::vector<Rect> taken_;
    /// Points along what has been drawn, which a label had better not cover.
    std::vector<Vec2> inked_;
};

} // namespace chalkade::bloom::aim

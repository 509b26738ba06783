#pragma once

#include "client/gfx/canvas.hpp"
#include "client/ui/translator.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace chalkade {

/// One item of the notation in `Question::picture`.
struct PictureItem {
    enum class Kind : std::uint8_t {
        icon,
        clock,
        shape,
        fraction,
        rectangle,
        graph,
        table,
        file,
        unknown
    };

    Kind kind = Kind::unknown;
    /// An icon's or a shape's name, or a file's id; for a graph, a table and `unknown`, the item as
    /// it was written.
    std::string name;
    /// An icon's count; hour and minute; shaded and all parts; width and height.
    int first = 1;
    int second = 0;
    /// What its author says that a file shows.
    std::string description;

    bool operator==(const PictureItem&) const = default;
};

using Picture = std::vector<PictureItem>;

Picture parse_picture(std::string_view notation);
/// Whether it holds a teacher's own picture, a graph or a table, which may need a closer
/// look.
bool has_detail(const Picture& picture);
/// Width over height.
float proportions_of(const Picture& picture);
/// In words, for a screen reader.
std::string describe_picture(const Picture& picture, const Translator& tr);
/// As large as fits in `room`. It needs a light ground.
void draw_picture(Canvas& canvas, const Picture& picture, Rect room);

/// Draws a clock, a shape, a fraction or a rectangle.
void draw_figure(Canvas& canvas, const PictureItem& figure, Rect room);
/// 0 for a name that isn't a shape's, and many for a circle.
int sides_of_shape(std::string_view name);

} // namespace chalkade

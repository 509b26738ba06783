#include "client/games/bloom/aim/sketch.hpp"

#include "client/games/bloom/aim/dials.hpp"
#include "client/games/bloom/aim/lettering.hpp"
#include "client/gfx/easing.hpp"
#include "client/ui/symbols.hpp"

#include <algorithm>
#include <array>

namespace chalkade::bloom::aim {
namespace {

constexpr int label_directions = 8;
constexpr float ink_spacing = 10;

float area(Rect rect) {
    return rect.width * rect.height;
}

Formula signed_length(const Rational& length) {
    const Formula sign(length > 0 ? "+" : "", palette::slope);
    return sign + number(length, palette::slope);
}

} // namespace

Sketch::Sketch(Canvas& canvas, const BoardFrame& frame, Rect room, float text_scale)
    : canvas_(canvas), frame_(frame), room_(room),
      pen_(std::clamp(frame.side() * 0.11F, 2.5F, 5.0F)),
      text_size_(std::clamp(frame.side() * 0.52F, 14.0F, 24.0F) * (1 + (text_scale - 1) * 0.4F)) {
    const Rect grid = frame.grid();
    const Vec2 origin = frame.at(Point{});
    const float numbers = std::max(16.0F, frame.side() * 0.7F);
    keep_clear({grid.x - numbers, origin.y, grid.width + 2 * numbers, numbers});
    keep_clear({origin.x - numbers, grid.y - numbers, numbers, grid.height + 2 * numbers});
}

bool Sketch::on_board(Place place) const {
    const Place nearest = within(place);
    return nearest.x == place.x && nearest.y == place.y;
}

Place Sketch::within(Place place) const {
    const Axes& axes = frame_.axes();
    const Place low = place_of(Point{axes.left, axes.bottom});
    const Place high = place_of(Point{axes.right(), axes.top()});
    return {std::clamp(place.x, low.x, high.x), std::clamp(place.y, low.y, high.y)};
}

void Sketch::stroke(Vec2 from, Vec2 to, Color color, Stroke kind, float weight) {
    const float width = pen_ * weight;
    const float length = (to - from).length();
    const int dashes = kind == Stroke::solid ? 1 : 1 + static_cast<int>(length / (width * 3 + 6));
    const float period = 1 / (static_cast<float>(dashes) - 0.5F);
    canvas_.line(from, to, width + 4, white.faded(0.85F));
    for (int dash = 0; dash < dashes; ++dash) {
        const float start = static_cast<float>(dash) * period;
        canvas_.line(ease::between(from, to, start), ease::between(from, to, start + period / 2),
                     width, color);
    }
    const int samples = 1 + static_cast<int>(length / ink_spacing);
    for (int sample = 0; sample < samples; ++sample) {
        inked_.push_back(
            ease::between(from, to, static_cast<float>(sample) / static_cast<float>(samples)));
    }
}

void Sketch::line(const Line& line, Color color, Stroke kind, float drawn, float from_x) {
    const auto ends = frame_.ends_of(line);
    if (!ends || drawn <= 0) {
        return;
    }
    const auto [left, right] = *ends;
    const float across = std::max(right.x - left.x, 0.01F);
    const Vec2 start = ease::between(
        left, right, ease::clamped((frame_.at(Place{from_x, 0}).x - left.x) / across));
    stroke(ease::between(start, left, drawn), ease::between(start, right, drawn), color, kind, 1);
}

void Sketch::segment(Place from, Place to, Color color, Stroke kind, float weight) {
    stroke(frame_.at(within(from)), frame_.at(within(to)), color, kind, weight);
}

void Sketch::band(Place from, Place to, Color color) {
    canvas_.line(frame_.at(from), frame_.at(to), frame_.side() * 0.62F + 4, palette::outline);
    canvas_.line(frame_.at(from), frame_.at(to), frame_.side() * 0.62F, color);
}

void Sketch::slope_triangle(Place from, const Rational& run, const Rational& rise, bool measured) {
    if (rise == 0) {
        return;
    }
    const Place corner{from.x + to_float(run), from.y};
    const Place end{corner.x, from.y + to_float(rise)};
    canvas_.polygon(std::array{frame_.at(from), frame_.at(corner), frame_.at(end)},
                    palette::slope.faded(0.2F));
    segment(from, corner, palette::slope, Stroke::solid, 0.8F);
    segment(corner, end, palette::slope, Stroke::solid, 0.8F);
    if (measured) {
        label({corner.x, (corner.y + end.y) / 2}, signed_length(rise), {}, {1, 0});
        label({(from.x + corner.x) / 2, from.y}, signed_length(run), {},
              {0, rise < 0 ? -1.0F : 1.0F});
    }
}

void Sketch::dot(Place place, Color color) {
    const Vec2 at = frame_.at(place);
    canvas_.circle(at, pen_ * 1.6F + 2.5F, white);
    canvas_.circle(at, pen_ * 1.6F, color);
    keep_clear(Rect::around(at, Vec2{4, 4} * pen_));
}

/// Draws a disc, and returns its size.
Vec2 Sketch::badge(Place place, Color color) {
    const float radius = pen_ * 2 + 3;
    canvas_.circle(frame_.at(place), radius + 2, white);
    canvas_.circle(frame_.at(place), radius, color);
    keep_clear(Rect::around(frame_.at(place), Vec2{2, 2} * radius));
    return Vec2{2, 2} * radius;
}

void Sketch::cross(Place place, Color color) {
    const Rect face = Rect::around(frame_.at(place), badge(place, color) * 0.65F);
    ui::draw_symbol(canvas_, ui::Symbol::cross, face, white);
}

void Sketch::tick(Place place, Color color) {
    const Rect face = Rect::around(frame_.at(place), badge(place, color) * 0.7F);
    ui::draw_symbol(canvas_, ui::Symbol::tick, face, white);
}

void Sketch::reticle(Place place, Color color, float swell) {
    const Vec2 at = frame_.at(place);
    const float rest = std::max(9.0F, frame_.side() * 0.36F);
    const float radius = rest * swell;
    canvas_.ring(at, radius + 2, pen_ * 0.8F + 4, white);
    canvas_.ring(at, radius, pen_ * 0.8F, color);
    for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        canvas_.line(at + way * (radius * 0.7F), at + way * (radius * 1.3F), pen_ * 0.7F, color);
    }
    canvas_.circle(at, pen_ * 0.9F + 1.5F, white);
    canvas_.circle(at, pen_ * 0.9F, color);
    keep_clear(Rect::around(at, Vec2{2.4F, 2.4F} * rest));
}

void Sketch::handle(Vec2 at, std::string_view letter, Color color, float swell) {
    const float rest = std::clamp(frame_.side() * 0.4F, 11.0F, 18.0F);
    const float radius = rest * swell;
    for (const float way : {-1.0F, 1.0F}) {
        const Vec2 base = at + Vec2{0, way * (radius + 4)};
        const std::array head{base - Vec2{radius * 0.45F, 0}, base + Vec2{0, way * radius * 0.55F},
                              base + Vec2{radius * 0.45F, 0}};
        canvas_.path(head, 3, white, true);
        canvas_.polygon(head, color);
    }
    canvas_.circle(at + Vec2{0, 2}, radius + 2, palette::outline.faded(0.35F));
    canvas_.circle(at, radius + 2, white);
    canvas_.circle(at, radius, color);
    canvas_.text(letter, at - Vec2{0, 1}, {rest * 1.35F, white, true});
    keep_clear(Rect::around(at, Vec2{2, 3} * rest));
}

void Sketch::label(Place place, Formula words, Color edge, Vec2 way) {
    labels_.push_back({frame_.at(within(place)), std::move(words), edge, way});
}

Rect Sketch::best_place(const Label& label, Vec2 size) const {
    const float near = label.edge.alpha > 0 ? std::max(12.0F, frame_.side() * 0.45F) : pen_ + 1;
    // A length on the wrong side of its leg would seem to measure the other.
    const float loyalty = label.edge.alpha > 0 ? 40 : 400;
    const float wished = std::atan2(label.way.y, label.way.x);
    Rect best;
    float least = std::numeric_limits<float>::infinity();
    for (int tried = 0; tried < 2 * label_directions; ++tried) {
        const float turn = 2 * pi * static_cast<float>(tried) / label_directions;
        const float further = tried < label_directions ? 0 : size.y * 0.8F;
        const Vec2 way = heading(wished + turn);
        const Vec2 side = way * (1 / std::max(std::abs(way.x), std::abs(way.y)));
        const Vec2 offset = way * (near + further) + Vec2{side.x * size.x, side.y * size.y} * 0.5F;
        const Rect rect = Rect::around(label.anchor + offset, size);
        float cost = 6 * (area(rect) - area(rect.overlap(room_))) + loyalty * (1 - std::cos(turn)) +
                     8 * further;
        for (const Rect& other : taken_) {
            cost += 2 * area(rect.overlap(other));
        }
        for (const Vec2 ink : inked_) {
            cost += rect.contains(ink) ? 45.0F : 0.0F;
        }
        if (cost < least) {
            least = cost;
            best = rect;
        }
    }
    return best;
}

void Sketch::draw_labels() {
    // A length means nothing away from its leg, while a framed label has a tail to its point.
    std::stable_partition(labels_.begin(), labels_.end(),
                          [](const Label& label) { return label.edge.alpha <= 0; });
    std::vector<Rect> places;
    for (const Label& label : labels_) {
        const bool framed = label.edge.alpha > 0;
        const Vec2 margin = framed ? Vec2{text_size_ * 0.8F, 4} : Vec2{6, -2};
        const Rect rect =
            best_place(label, formula_extent(canvas_, label.words, text_size_) + margin);
        places.push_back(rect);
        keep_clear(rect.inset(-2));
        if (framed) {
            const Vec2 nearest{std::clamp(label.anchor.x, rect.x + 4, rect.right() - 4),
                               std::clamp(label.anchor.y, rect.y + 4, rect.bottom() - 4)};
            canvas_.line(ease::between(label.anchor, nearest, 0.4F), nearest, 2, label.edge);
        }
    }
    for (std::size_t at = 0; at < labels_.size(); ++at) {
        canvas_.box(places[at], text_size_ * 0.45F, white.faded(0.95F));
        if (labels_[at].edge.alpha > 0) {
            canvas_.outline(places[at], text_size_ * 0.45F, 2, labels_[at].edge);
        }
        draw_formula(canvas_, labels_[at].words, places[at], text_size_);
    }
}

} // namespace chalkade::bloom::aim

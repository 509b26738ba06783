#include "client/games/bloom/aim/lettering.hpp"

#include "common/core/text.hpp"

namespace chalkade::bloom::aim {
namespace {

/// All in ems.
constexpr float fraction_size = 0.84F;
constexpr float fraction_margin = 0.16F;
constexpr float fraction_shift = 0.5F;
constexpr float bar_drop = 0.03F;
constexpr float plain_height = 1.3F;
constexpr float stacked_height = 2.0F;

template <typename Measure>
float width_of(const Formula::Piece& piece, const Measure& ems) {
    if (piece.under.empty()) {
        return ems(piece.text);
    }
    return std::max(ems(piece.text), ems(piece.under)) * fraction_size + 2 * fraction_margin;
}

template <typename Measure>
Vec2 extent_of(const Formula& formula, const Measure& ems) {
    Vec2 extent{0, formula.has_fraction() ? stacked_height : plain_height};
    for (const Formula::Piece& piece : formula.pieces) {
        extent.x += width_of(piece, ems);
    }
    return extent;
}

auto measure_on(Canvas& canvas) {
    return [&canvas](const std::string& signs) {
        return canvas.text_width(signs, {.size = 1, .bold = true});
    };
}

float likely_ems(const std::string& signs) {
    float ems = 0;
    for (const char32_t sign : to_code_points(signs)) {
        ems +=
            std::u32string_view(U" (),;·").find(sign) != std::u32string_view::npos ? 0.34F : 0.6F;
    }
    return ems;
}

} // namespace

Vec2 formula_extent(Canvas& canvas, const Formula& formula, float size) {
    return extent_of(formula, measure_on(canvas)) * size;
}

Vec2 likely_extent(const Formula& formula, float size) {
    return extent_of(formula, likely_ems) * size;
}

std::vector<Formula> broken_to_fit(const Formula& formula, float size, float width) {
    std::vector<Formula> sides(1);
    bool past_first_equals = false;
    for (const Formula::Piece& piece : formula.pieces) {
        if (piece.text == " = " && std::exchange(past_first_equals, true)) {
            sides.emplace_back();
        }
        sides.back().pieces.push_back(piece);
    }
    std::vector<Formula> lines;
    for (const Formula& side : sides) {
        if (lines.empty() || likely_extent(lines.back() + side, size).x > width) {
            lines.push_back(side);
        } else {
            lines.back() = lines.back() + side;
        }
    }
    return lines;
}

void draw_formula(Canvas& canvas, const Formula& formula, Rect room, float size, TextAlign align) {
    const float ems = formula_extent(canvas, formula, 1).x;
    const float em = std::min(size, room.width / std::max(ems, 0.1F));
    const float spare = room.width - ems * em;
    Vec2 pen = room.at({0, 0.5F});
    pen.x += align == TextAlign::left ? 0 : align == TextAlign::center ? spare / 2 : spare;
    for (const Formula::Piece& piece : formula.pieces) {
        const float width = width_of(piece, measure_on(canvas)) * em;
        const Vec2 middle = pen + Vec2{width / 2, 0};
        if (piece.under.empty()) {
            canvas.text(piece.text, middle, {em, piece.ink, true});
        } else {
            const TextStyle style{em * fraction_size, piece.ink, true};
            const Vec2 bar = middle + Vec2{0, bar_drop * em};
            const Vec2 half{width / 2 - fraction_margin * em * 0.7F, 0};
            canvas.text(piece.text, bar - Vec2{0, fraction_shift * em}, style);
            canvas.text(piece.under, bar + Vec2{0, fraction_shift * em}, style);
            canvas.line(bar - half, bar + half, std::max(1.5F, em * 0.085F), piece.ink);
        }
        pen.x += width;
    }
}

} // namespace chalkade::bloom::aim

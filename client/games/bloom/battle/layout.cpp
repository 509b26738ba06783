#include "client/games/bloom/battle/layout.hpp"

#include "client/ui/theme.hpp"

#include <limits>

namespace chalkade::bloom::battle {
namespace {

constexpr float bar_row = 64;
constexpr float second_row = 46;
constexpr float low_below = 500;
constexpr float wide_dock = 228;
constexpr float low_dock = 184;
constexpr float least_dock_height = 280;
/// The board's height for each unit of its width, with its margins.
constexpr float board_shape = 0.66F;
constexpr float tag_gap = 3;
constexpr int furthest_ring = 5;

float area_of(Rect rect) {
    return rect.width * rect.height;
}

float gap_between(Rect one, Rect other) {
    return Vec2{std::max({0.0F, one.x - other.right(), other.x - one.right()}),
                std::max({0.0F, one.y - other.bottom(), other.y - one.bottom()})}
        .length();
}

/// Over the figure first, then under it and beside it, and so on outwards.
std::vector<Rect> tag_places(const TagWish& wish) {
    const Vec2 middle = wish.figure.center();
    const float aside = (wish.figure.width + wish.size.x) / 2 + tag_gap;
    std::vector<Rect> places;
    for (int ring = 0; ring < furthest_ring; ++ring) {
        const float out = static_cast<float>(ring) * (wish.size.y + tag_gap);
        const float away = (wish.figure.height + wish.size.y) / 2 + tag_gap + out;
        for (const Vec2 way :
             {Vec2{0, -away}, Vec2{0, away}, Vec2{aside / 2, -away}, Vec2{-aside / 2, -away},
              Vec2{aside, -out}, Vec2{-aside, -out}, Vec2{aside, out}, Vec2{-aside, out},
              Vec2{aside, away}, Vec2{-aside, away}}) {
            places.push_back(Rect::around(middle + way, wish.size));
        }
    }
    return places;
}

} // namespace

Layout lay_out_battle(Rect screen, float text_scale) {
    if (screen.width < screen.height) {
        const float top = bar_row + second_row;
        const float board =
            std::min(screen.width * board_shape, screen.height - top - least_dock_height);
        return {Arrangement::tall,
                {0, 0, screen.width, top},
                {0, top, screen.width, board},
                {0, top + board, screen.width, screen.height - top - board}};
    }
    const bool low = screen.height < low_below;
    const float dock = (low ? low_dock : wide_dock) * (0.65F + 0.35F * text_scale);
    const float below = screen.height - bar_row;
    return {low ? Arrangement::low : Arrangement::wide,
            {0, 0, screen.width, bar_row},
            {0, bar_row, screen.width - dock, below},
            {screen.width - dock, bar_row, dock, below}};
}

Rect kept_inside(Rect rect, Rect room) {
    rect.x = std::max(room.x, std::min(rect.x, room.right() - rect.width));
    rect.y = std::max(room.y, std::min(rect.y, room.bottom() - rect.height));
    return rect;
}

std::vector<std::optional<Rect>> spaced_pins(std::span<const Vec2> positions, Rect room) {
    constexpr Vec2 size{ui::theme::touch_target, ui::theme::touch_target};
    std::vector<std::optional<Rect>> pins;
    for (const Vec2 position : positions) {
        const Rect pin = kept_inside(Rect::around(position, size), room);
        const bool crowded = std::any_of(pins.begin(), pins.end(), [&pin](const auto& other) {
            return other && !other->overlap(pin).empty();
        });
        pins.push_back(crowded ? std::nullopt : std::optional(pin));
    }
    return pins;
}

std::vector<Rect> place_tags(std::span<const TagWish> wishes, Rect room,
                             std::span<const Rect> keep_clear) {
    std::vector<Rect> tags;
    for (const TagWish& wish : wishes) {
        Rect best;
        float strayed = 0;
        float least_covered = std::numeric_limits<float>::max();
        for (const Rect& wanted : tag_places(wish)) {
            const Rect place = kept_inside(wanted, room);
            // Each step down the list of places costs as much as covering a little.
            float covered = strayed;
            strayed += wish.size.y / 2;
            for (const Rect& other : tags) {
                covered += place.overlap(other).empty() ? 0 : area_of(room);
            }
            if (covered >= least_covered) {
                continue;
            }
            for (const Rect& clear : keep_clear) {
                covered += area_of(place.overlap(clear)) / 4;
            }
            for (const TagWish& other : wishes) {
                // Next to another figure, it would be taken for that one's.
                const bool misleads =
                    &other != &wish && gap_between(place, other.figure) <
                                           gap_between(place, wish.figure) + wish.size.y / 3;
                covered +=
                    area_of(place.overlap(other.figure)) + (misleads ? area_of(place) / 4 : 0);
            }
            if (covered < least_covered) {
                least_covered = covered;
                best = place;
            }
        }
        tags.push_back(best);
    }
    return tags;
}

} // namespace chalkade::bloom::battle

#include "client/games/bloom/battle/lines.hpp"

#include "client/games/bloom/battle/look.hpp"
#include "client/games/bloom/paint/figures.hpp"
#include "common/games/bloom/level/stats.hpp"

#include <array>

namespace chalkade::bloom::battle {
namespace {

bool active(const TowerSeen& tower) {
    return tower.aim && !tower.infected();
}

void draw_line(Canvas& canvas, const BoardFrame& frame, const TowerSeen& tower, bool strong) {
    const auto ends = frame.ends_of(*tower.aim->line);
    if (!ends) {
        return;
    }
    const float width = std::max(2.0F, frame.side() * (strong ? 0.11F : 0.07F));
    if (strong) {
        draw_dashes(canvas, ends->first, ends->second, width * 0.6F, palette::drop_red);
    }
    const float reach = 2 * static_cast<float>(range_of(tower.kind)) * frame.side();
    const auto in_range = canvas.clipped(Rect::around(frame.at(tower.at), {reach, reach}));
    canvas.line(ends->first, ends->second, width * 2, white.faded(strong ? 0.9F : 0.55F));
    canvas.line(ends->first, ends->second, width, palette::drop_red.faded(strong ? 1 : 0.75F));
}

void draw_patch(Canvas& canvas, const BoardFrame& frame, const TowerSeen& tower, bool strong) {
    const Vec2 at = frame.at(tower.aim->target);
    const Rect patch = Rect::around(at, Vec2{2, 2} * frame.side());
    const Color color = tower.kind == TowerKind::bomb ? palette::bomb_lime : rgb(0x9FD8FF);
    const auto faded = canvas.faded(strong ? 1 : 0.75F);
    canvas.box(patch, 6, color.faded(0.35F));
    canvas.outline(patch, 6, strong ? 3 : 2, mix(color, palette::outline, 0.65F));
    canvas.circle(at, std::max(2.5F, frame.side() * 0.08F), palette::outline);
}

/// Where Bloomers walk, and the castle stands.
std::vector<Rect> road_squares(const Battle& battle) {
    const float side = battle.frame.side();
    const Road road(battle.run().ground.road);
    std::vector<Rect> squares;
    for (const Road::Milestone& stone : road.milestones()) {
        const float size = side * (stone.along == road.length() ? 2 : 1);
        squares.push_back(
            Rect::around(battle.frame.at(stone.point) - Vec2{0, size * 0.25F}, {size, size}));
    }
    return squares;
}

/// As a speech bubble's, it says whose label this is.
void draw_tail(Canvas& canvas, Rect tag, Rect figure) {
    const Vec2 root =
        kept_inside(Rect::around(figure.center(), {}), tag.inset(tag.height * 0.4F)).origin();
    const Vec2 tip =
        kept_inside(Rect::around(root, {}), figure.inset(figure.width * 0.22F)).origin();
    const Vec2 way = tip - root;
    const Vec2 aside = Vec2{-way.y, way.x} * (tag.height * 0.3F / std::max(1.0F, way.length()));
    canvas.polygon(std::array{root + aside, tip, root - aside}, palette::outline);
}

/// With a and b in their colours.
void draw_formula(Canvas& canvas, std::string_view formula, Vec2 pen, TextStyle style) {
    constexpr std::size_t left_side = std::string_view("y = ").size();
    const std::size_t x = formula.find('x');
    const std::size_t slope_end = x == std::string_view::npos ? left_side : x;
    const std::size_t b_start = x == std::string_view::npos ? left_side : x + 1;
    const std::array<std::pair<std::string_view, Color>, 4> parts{
        {{formula.substr(0, left_side), palette::outline},
         {formula.substr(left_side, slope_end - left_side), palette::slope},
         {formula.substr(slope_end, b_start - slope_end), palette::outline},
         {formula.substr(b_start), palette::intercept}}};
    for (const auto& [text, color] : parts) {
        style.color = color;
        canvas.text(text, pen, style);
        pen.x += canvas.text_width(text, style);
    }
}

} // namespace

void draw_lines(Canvas& canvas, const Battle& battle, const TowerSeen* selected) {
    for (const TowerSeen& tower : battle.run().towers) {
        if (active(tower)) {
            (tower.aim->line ? draw_line : draw_patch)(canvas, battle.frame, tower,
                                                       &tower == selected);
        }
    }
}

void draw_formulas(Canvas& canvas, const Battle& battle, const TowerSeen* selected) {
    const float side = battle.frame.side();
    const TextStyle style{lettering(battle), palette::outline, true, TextAlign::left};
    const std::vector<TowerSeen>& towers = battle.run().towers;
    std::vector<TagWish> wishes;
    for (const TowerSeen& tower : towers) {
        const Vec2 foot = battle.frame.at(tower.at);
        TagWish wish{{foot.x - side * 0.45F, foot.y - tower_height(side), side * 0.9F,
                      tower_height(side) + side * 0.4F}};
        if (active(tower)) {
            const float extra =
                style.size * ((tower.aim->bonus ? 1.9F : 0.8F) + (tower.aim->line ? 0 : 1.1F));
            wish.size = {canvas.text_width(battle.written(*tower.aim), style) + extra,
                         style.size * 1.45F};
        }
        wishes.push_back(wish);
    }
    const std::vector<Rect> tags = place_tags(wishes, battle.layout.board, road_squares(battle));
    for (std::size_t index = 0; index < towers.size(); ++index) {
        if (active(towers[index])) {
            draw_tail(canvas, tags[index], wishes[index].figure);
        }
    }
    for (std::size_t index = 0; index < towers.size(); ++index) {
        const TowerSeen& tower = towers[index];
        if (!active(tower)) {
            continue;
        }
        const Rect& tag = tags[index];
        draw_plate(canvas, tag, &tower == selected ? white : palette::paper.faded(0.94F));
        const Vec2 pen = tag.at({0, 0.5F}) + Vec2{style.size * 0.4F, 0};
        if (tower.aim->line) {
            draw_formula(canvas, battle.written(*tower.aim), pen, style);
        } else {
            // The sign keeps it from being read as the tower's own place.
            canvas.sprite_within("bloom/icons/aim",
                                 {pen.x, pen.y - style.size / 2, style.size, style.size});
            canvas.text(battle.written(*tower.aim), pen + Vec2{style.size * 1.1F, 0}, style);
        }
        if (tower.aim->bonus) {
            const Vec2 middle = tag.at({1, 0.5F}) - Vec2{style.size * 0.8F, 0};
            canvas.sprite_within("bloom/icons/bonus",
                                 Rect::around(middle, Vec2{1.1F, 1.1F} * style.size));
        }
    }
}

void draw_owners(Canvas& canvas, const Battle& battle) {
    if (!battle.shared()) {
        return;
    }
    const float side = battle.frame.side();
    for (const TowerSeen& tower : battle.run().towers) {
        draw_owner_mark(canvas, battle.frame.at(tower.at) + Vec2{-0.45F, 0} * side,
                        std::max(5.0F, side * 0.2F), tower.owner);
    }
}

} // namespace chalkade::bloom::battle

#include "client/games/bloom/battle/marks.hpp"

#include "client/games/bloom/battle/look.hpp"
#include "client/games/bloom/battle/pins.hpp"
#include "client/games/bloom/paint/figures.hpp"
#include "client/gfx/easing.hpp"
#include "common/games/bloom/level/stats.hpp"

#include <array>

namespace chalkade::bloom::battle {
namespace {

using Step = Plan::Step;

void draw_range(Canvas& canvas, const BoardFrame& frame, TowerKind kind, Point at) {
    const float reach = 2 * static_cast<float>(range_of(kind)) * frame.side();
    const Rect grid = frame.grid();
    const Rect range = Rect::around(frame.at(at), {reach, reach}).overlap(grid);
    const Color shade = palette::outline.faded(0.2F);
    canvas.fill({grid.x, grid.y, range.x - grid.x, grid.height}, shade);
    canvas.fill({range.right(), grid.y, grid.right() - range.right(), grid.height}, shade);
    canvas.fill({range.x, grid.y, range.width, range.y - grid.y}, shade);
    canvas.fill({range.x, range.bottom(), range.width, grid.bottom() - range.bottom()}, shade);
    const std::array corners{range.at({0, 0}), range.at({1, 0}), range.at({1, 1}), range.at({0, 1}),
                             range.at({0, 0})};
    for (std::size_t side = 0; side + 1 < corners.size(); ++side) {
        // Where the board's edge cuts the range short there is no border to show.
        if (grid.inset(1).contains(ease::between(corners.at(side), corners.at(side + 1), 0.5F))) {
            draw_dashes(canvas, corners.at(side), corners.at(side + 1), 3, white);
        }
    }
}

void draw_places(Canvas& canvas, const Battle& battle, const Plan& plan) {
    const float radius = std::max(4.0F, battle.frame.side() * 0.19F);
    for (const Point place : plan.places()) {
        canvas.circle(battle.frame.at(place), radius + 2, white);
        canvas.circle(battle.frame.at(place), radius, palette::right);
        ui::draw_symbol(canvas, ui::Symbol::plus,
                        Rect::around(battle.frame.at(place), Vec2{radius, radius} * 1.3F), white);
    }
    for (const Point place : plan.suggested()) {
        canvas.ring(battle.frame.at(place), radius * (1.8F + 0.3F * battle.pulse()), radius * 0.4F,
                    palette::gold);
    }
}

void draw_footing(Canvas& canvas, const BoardFrame& frame, Point at, Color color) {
    const Vec2 size = Vec2{1.25F, 0.8F} * frame.side();
    canvas.ellipse(Rect::around(frame.at(at), size + Vec2{6, 6}), white);
    canvas.ellipse(Rect::around(frame.at(at), size), color);
}

/// The way from a point to each axis, which is how its coordinates are read.
void draw_guides(Canvas& canvas, const BoardFrame& frame, Point point) {
    const Color ink = palette::outline.faded(0.7F);
    draw_dashes(canvas, frame.at(point), frame.at(Point{point.x, 0}), 2.5F, ink);
    draw_dashes(canvas, frame.at(point), frame.at(Point{0, point.y}), 2.5F, ink);
}

void draw_ghost(Canvas& canvas, const Battle& battle, const Plan& plan) {
    const float side = battle.frame.side();
    const std::optional<Obstacle> obstacle = plan.obstacle();
    const float no = battle.calm() ? 0 : ease::wobble(plan.since_refusal() / 0.35F) * side * 0.15F;
    const Vec2 foot = battle.frame.at(plan.cursor()) + Vec2{no, 0};
    const Color tint = obstacle ? rgb(0xFF6A6A) : rgb(0xC8FFC8);
    draw_tower(canvas, foot, side,
               {.kind = plan.kind(), .muzzle = -pi / 2, .tint = tint.faded(0.85F)});
    const Vec2 top = foot - Vec2{0, tower_height(side)};
    draw_badge(canvas, foot + Vec2{0.5F, -0.3F} * side, std::max(7.0F, side * 0.26F),
               obstacle ? ui::Symbol::cross : ui::Symbol::tick,
               obstacle ? palette::wrong : palette::right);
    const bool under = top.y - 2 * lettering(battle) < battle.layout.board.y;
    draw_tag(canvas, battle, under ? foot + Vec2{0, side / 2 + 2 * lettering(battle)} : top,
             obstacle ? words_for(battle, *obstacle) : battle.written(plan.cursor()),
             obstacle ? palette::wrong : palette::right, white);
}

void draw_target(Canvas& canvas, const Battle& battle, const Target& target) {
    const bool best = target.use <= Target::Use::other_gathering;
    const Vec2 at = battle.frame.at(target.point);
    const float radius = std::max(5.0F, battle.frame.side() * (best ? 0.3F : 0.2F));
    const Color fill = best ? palette::gold : white;
    canvas.circle(at, radius * (1.3F + 0.35F * battle.pulse()), fill.faded(0.5F));
    canvas.circle(at, radius, fill);
    canvas.ring(at, radius, std::max(1.5F, radius * 0.18F), palette::outline);
    if (best) {
        canvas.star(at, radius * 0.7F, 0, palette::drop_red);
    } else {
        canvas.circle(at, radius * 0.35F, palette::drop_red);
    }
}

void draw_cursor(Canvas& canvas, const BoardFrame& frame, Point at) {
    const float reach = std::max(11.0F, frame.side() * 0.48F);
    for (const Vec2 way : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
        const Vec2 corner = frame.at(at) + way * reach;
        const std::array bracket{corner - Vec2{way.x * reach / 2, 0}, corner,
                                 corner - Vec2{0, way.y * reach / 2}};
        canvas.path(bracket, 6, white);
        canvas.path(bracket, 3, palette::outline);
    }
}

void draw_miss(Canvas& canvas, const Battle& battle, Point point, Miss miss) {
    const BoardFrame& frame = battle.frame;
    const Vec2 at = frame.at(point);
    if (miss == Miss::vertical) {
        draw_dashes(canvas, {at.x, frame.grid().y}, {at.x, frame.grid().bottom()}, 4,
                    palette::wrong);
    }
    draw_badge(canvas, at, std::max(7.0F, frame.side() * 0.24F), ui::Symbol::cross, palette::wrong);
}

void draw_targets(Canvas& canvas, const Battle& battle, const Plan& plan, const TowerSeen& tower) {
    const BoardFrame& frame = battle.frame;
    const Target* pointed = plan.target();
    if (pointed != nullptr && !aimed_by_function(tower.kind)) {
        const Rect blast = Rect::around(frame.at(pointed->point), Vec2{2, 2} * frame.side());
        canvas.box(blast, 6, palette::bomb_lime.faded(0.35F));
        canvas.outline(blast, 6, 2, palette::outline.faded(0.6F));
    }
    for (const Target& target : plan.targets()) {
        draw_target(canvas, battle, target);
    }
    draw_cursor(canvas, frame, plan.cursor());
    if (plan.missed()) {
        draw_miss(canvas, battle, plan.missed()->first, plan.missed()->second);
    }
    const Target best{tower.gathering, Target::Use::own_gathering};
    const Target& told = pointed != nullptr ? *pointed : best;
    // On the side away from the tower, so that it hides neither.
    const float clear = std::max(14.0F, frame.side() * 0.6F);
    const float down = told.point.y < tower.at.y ? clear + 1.55F * lettering(battle) : -clear;
    draw_tag(canvas, battle, frame.at(told.point) + Vec2{0, down}, words_for(battle, told.use),
             told.use <= Target::Use::other_gathering ? pale_gold : palette::paper);
}

/// Each choice is marked at its end, and never where the tower's line crosses it.
void draw_trap_choices(Canvas& canvas, const Battle& battle, const Plan& plan) {
    const BoardFrame& frame = battle.frame;
    int number = 0;
    for (const Task& task : plan.traps()) {
        const Stretch* stretch = std::get_if<Stretch>(&task.meets);
        const auto ends = stretch != nullptr
                              ? std::pair{frame.at(stretch->from), frame.at(stretch->to)}
                              : frame.ends_of(std::get<Line>(task.meets));
        ++number;
        if (ends) {
            canvas.line(ends->first, ends->second, 9, white);
            canvas.line(ends->first, ends->second, 5, palette::plague);
            const Vec2 near_end = ease::between(ends->first, ends->second, 0.07F);
            draw_tag(canvas, battle, near_end - Vec2{0, 6}, std::to_string(number), palette::plague,
                     white);
        }
    }
}

/// Unaimed and infected towers ask for the player.
void draw_calls(Canvas& canvas, const Battle& battle) {
    const float side = battle.frame.side();
    for (const TowerSeen& tower : battle.run().towers) {
        if (!tower.mine || (tower.aim && !tower.infected())) {
            continue;
        }
        const float lift = tower_height(side) + side * 0.12F * battle.pulse();
        draw_tag(canvas, battle, battle.frame.at(tower.at) - Vec2{0, lift},
                 battle.tr(tower.infected() ? "bloom.call.purify" : "bloom.call.aim"),
                 tower.infected() ? palette::plague : palette::gold,
                 tower.infected() ? white : palette::outline);
    }
}

} // namespace

void draw_marks_on_ground(Canvas& canvas, const Battle& battle, const Plan& plan) {
    const BoardFrame& frame = battle.frame;
    const TowerSeen* selected = plan.tower();
    if (selected != nullptr) {
        draw_range(canvas, frame, selected->kind, selected->at);
        draw_footing(canvas, frame, selected->at, palette::gold);
    }
    for (const TowerSeen& tower : battle.run().towers) {
        if (!tower.infected()) {
            const auto faded = canvas.faded(battle.planning() ? 1 : 0.5F);
            draw_gathering(canvas, frame.at(tower.gathering), frame.side(), battle.sway());
        }
        if (battle.planning() && tower.mine && !tower.aim && &tower != selected) {
            canvas.ring(frame.at(tower.at), frame.side() * (0.6F + 0.15F * battle.pulse()),
                        frame.side() * 0.1F, palette::gold);
        }
    }
    if (plan.step() != Step::placing && plan.step() != Step::building) {
        return;
    }
    if (!plan.obstacle()) {
        draw_range(canvas, frame, plan.kind(), plan.cursor());
        draw_guides(canvas, frame, plan.cursor());
    }
    draw_places(canvas, battle, plan);
    if (const std::optional<Point> gathering = plan.gathering()) {
        draw_gathering(canvas, frame.at(*gathering), frame.side(), battle.sway());
    }
    draw_footing(canvas, frame, plan.cursor(), plan.obstacle() ? palette::wrong : healthy);
}

void draw_marks_over_figures(Canvas& canvas, const Battle& battle, const Plan& plan) {
    switch (plan.step()) {
    case Step::placing:
    case Step::building:
        return draw_ghost(canvas, battle, plan);
    case Step::targeting:
        return draw_targets(canvas, battle, plan, *plan.tower());
    case Step::trapping:
        return draw_trap_choices(canvas, battle, plan);
    default:
        if (battle.planning()) {
            draw_calls(canvas, battle);
        }
    }
}

} // namespace chalkade::bloom::battle

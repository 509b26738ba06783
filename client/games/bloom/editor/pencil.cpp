#include "client/games/bloom/editor/pencil.hpp"

#include "client/games/bloom/editor/edits.hpp"
#include "client/games/bloom/editor/road_edits.hpp"
#include "common/games/bloom/level/bounds.hpp"

namespace chalkade::bloom::editor {
namespace {

/// A finger picks up a corner from this far away, even where tiles are smaller.
constexpr float finger_reach = 22;

} // namespace

Point Pencil::cursor() const {
    const Axes& axes = bench_.level().ground.axes;
    return {axes.left + offset_.x, axes.bottom + offset_.y};
}

void Pencil::move_to(Point point) {
    const Axes& axes = bench_.level().ground.axes;
    offset_ = {std::clamp(point.x - axes.left, 0, board_width),
               std::clamp(point.y - axes.bottom, 0, board_height)};
}

void Pencil::update(std::optional<Rect> area, float elapsed) {
    since_placing_ += elapsed;
    if (!area || bench_.tab != Tab::road || held_in_revision_ != bench_.revision()) {
        held_.reset();
    }
    if (!area) {
        pointing_ = false;
        touch_.reset();
        return;
    }
    for (const InputEvent& event : bench_.stage.events()) {
        const auto* pointer = std::get_if<PointerEvent>(&event);
        if (pointer == nullptr) {
            continue;
        }
        if (touch_ || area->contains(pointer->position)) {
            follow(*pointer, BoardFrame(bench_.level().ground.axes, *area));
        } else {
            pointing_ = false;
        }
    }
}

void Pencil::follow(const PointerEvent& event, const BoardFrame& frame) {
    using Kind = PointerEvent::Kind;
    // The newest finger takes over, so that a resting palm can't block the board.
    if (touch_ && touch_->finger != event.finger && event.kind != Kind::down) {
        return;
    }
    const std::optional<Point> point = frame.point_near(event.position);
    const Point before = cursor();
    pointing_ = point && event.kind != Kind::cancel;
    if (point) {
        move_to(*point);
    }
    if (event.kind == Kind::down) {
        begin(event, frame);
    } else if (touch_ && event.kind == Kind::move) {
        if (pointing_ && bench_.tab == Tab::land) {
            paint(before);
        }
    } else if (touch_) {
        finish(*std::exchange(touch_, std::nullopt));
        pointing_ = pointing_ && (event.finger == 0 || bench_.tab == Tab::aiming);
    }
}

void Pencil::begin(const PointerEvent& event, const BoardFrame& frame) {
    if (touch_ && touch_->picked_up) {
        held_.reset();
    }
    touch_.reset();
    if (!pointing_) {
        return;
    }
    touch_ = Touch{event.finger, cursor()};
    if (bench_.tab == Tab::land) {
        bench_.end_stroke();
        paint(cursor());
    } else if (bench_.tab == Tab::road && !held_) {
        held_ = corner_near(event.position, event.finger == 0 ? 0 : finger_reach, frame);
        held_in_revision_ = bench_.revision();
        touch_->picked_up = held_.has_value();
    }
}

void Pencil::finish(const Touch& touch) {
    if (!pointing_) {
        held_.reset();
    } else if (held_ && touch.picked_up && cursor() == touch.start) {
        // A tap leaves the corner in hand, for the next tap to put down.
        move_to(bench_.level().ground.road[*held_]);
        bench_.stage.play_sound("bloom/tick");
    } else if (bench_.tab != Tab::land) {
        if (bench_.tab == Tab::road && bench_.level().ground.road.empty() &&
            cursor() != touch.start) {
            lay_road(touch.start);
        }
        act();
    }
}

std::optional<std::size_t> Pencil::corner_near(Vec2 position, float reach,
                                               const BoardFrame& frame) const {
    const std::vector<Point>& road = bench_.level().ground.road;
    std::optional<std::size_t> nearest;
    for (std::size_t index = 0; index < road.size(); ++index) {
        if (road[index] == cursor()) {
            return index;
        }
        if (const float distance = (frame.at(road[index]) - position).length(); distance < reach) {
            reach = distance;
            nearest = index;
        }
    }
    return nearest;
}

void Pencil::steer(Vec2 way) {
    move_to({cursor().x + static_cast<std::int32_t>(way.x),
             cursor().y - static_cast<std::int32_t>(way.y)});
}

void Pencil::press() {
    if (bench_.tab == Tab::road && !held_) {
        held_ = corner_near({}, 0, {});
        held_in_revision_ = bench_.revision();
        if (held_) {
            bench_.stage.play_sound("bloom/tick");
            return;
        }
    }
    act();
}

void Pencil::act() {
    if (bench_.tab == Tab::road) {
        lay_road(cursor());
    } else if (bench_.tab == Tab::land) {
        bench_.end_stroke();
        paint(cursor());
    } else if (bench_.tab == Tab::towers) {
        switch_tower();
    } else if (bench_.tab == Tab::axes && bench_.change(with_origin(bench_.level(), cursor()))) {
        bench_.stage.play_sound("bloom/thump");
    }
}

void Pencil::lay_road(Point point) {
    const std::optional<std::size_t> corner = std::exchange(held_, std::nullopt);
    std::optional<Level> next = corner ? with_corner_moved(bench_.level(), *corner, point)
                                       : with_corner(bench_.level(), point);
    if (!next) {
        refuse(bench_.tr(corner ? "bloom_editor.road.cannot_move" : "bloom_editor.road.dead_end"));
    } else if (bench_.change(*std::move(next))) {
        bench_.stage.play_sound("bloom/thump");
    }
}

void Pencil::switch_tower() {
    const bool removes = has_tower_at(bench_.level(), cursor());
    if (bench_.change(with_tower_switched(bench_.level(), bench_.tower, cursor()))) {
        bench_.stage.play_sound(removes ? "bloom/remove" : "bloom/thump");
        since_placing_ = removes || bench_.stage.reduced_motion() ? 9 : 0;
    } else if (const auto obstacle = obstacle_at(bench_.level(), bench_.tower, cursor())) {
        refuse(bench_.tr("bloom_editor.towers.not_here",
                         {{"reason", obstacle_in_words(*obstacle, bench_.stage.translator())}}));
    } else {
        refuse(bench_.tr("bloom_editor.towers.too_many",
                         {{"most", static_cast<std::int64_t>(bounds::placed_towers)}}));
    }
}

void Pencil::paint(Point from) {
    if (bench_.change(with_terrain(bench_.level(), from, cursor(), bench_.brush), "terrain")) {
        bench_.stage.play_sound("bloom/tick");
    }
}

void Pencil::refuse(std::string reason) {
    bench_.stage.toast(std::move(reason));
    bench_.stage.play_sound("shell/error");
}

} // namespace chalkade::bloom::editor

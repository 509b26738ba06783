#include "client/games/bloom/battle/hand.hpp"

#include "client/games/bloom/paint/figures.hpp"
#include "client/ui/theme.hpp"

namespace chalkade::bloom::battle {
namespace {

/// A finger drags the ghost this far above itself, so as not to hide it.
constexpr float finger_lift = 44;
/// In tiles. It is under one, so that pointing at the road itself is told why not.
constexpr float snap_reach = 0.8F;
constexpr float finger_reach = 22;
constexpr float mouse_reach = 13;

bool by_finger(const PointerEvent& event) {
    return event.finger != 0;
}

} // namespace

std::string tray_id(TowerKind kind) {
    return std::string("tray-").append(name_of(kind));
}

void Hand::take(const PointerEvent& event) {
    using Kind = PointerEvent::Kind;
    if (event.kind == Kind::down) {
        press(event);
    } else if (event.kind == Kind::move) {
        move(event);
    } else if (grip_ && grip_->finger == event.finger) {
        const Grip grip = *grip_;
        grip_.reset();
        if (event.kind == Kind::up) {
            release(event, grip);
        }
    }
}

void Hand::press(const PointerEvent& event) {
    grip_.reset();
    const bool placing = plan_.step() == Plan::Step::placing;
    for (const TowerOffer& offer : battle_.run().shop.towers) {
        const std::optional<Rect> card = battle_.stage.rect_of(tray_id(offer.kind));
        if (!card || !card->contains(event.position) || !battle_.planning()) {
            continue;
        }
        if (offer.price > battle_.run().flowers) {
            battle_.stage.toast(battle_.tr("bloom.refusal.not_enough_flowers"));
            return battle_.stage.play_sound("shell/error");
        }
        grip_ = {event.finger, true, placing && plan_.kind() == offer.kind};
        plan_.take_from_tray(offer.kind);
        return battle_.stage.play_sound("shell/select");
    }
    if (battle_.layout.board.contains(event.position)) {
        grip_ = {event.finger, false, placing && point_under(event, false) == plan_.cursor()};
        move(event);
    }
}

void Hand::move(const PointerEvent& event) {
    const bool gripping = grip_ && grip_->finger == event.finger;
    if (!plan_.has_cursor() || (by_finger(event) && !gripping)) {
        return;
    }
    const std::optional<Point> point = point_under(event, gripping && grip_->from_tray);
    if (point && point != plan_.cursor()) {
        plan_.point_at(*point);
        if (gripping && !grip_->from_tray) {
            grip_->again = false;
        }
    }
}

void Hand::release(const PointerEvent& event, Grip grip) {
    const bool on_card = grip.from_tray && battle_.layout.dock.contains(event.position);
    const std::optional<Point> point = on_card ? std::nullopt : point_under(event, grip.from_tray);
    if (!plan_.has_cursor()) {
        if (!grip.from_tray && plan_.step() != Plan::Step::building) {
            select_under(event.position);
        }
    } else if (point) {
        plan_.point_at(*point);
        // A finger can't hover, so its first tap only shows the ghost.
        const bool shows_only = plan_.step() == Plan::Step::placing && by_finger(event) &&
                                !grip.from_tray && !grip.again;
        if (!shows_only) {
            plan_.confirm();
        }
    } else if (grip.from_tray && grip.again) {
        plan_.cancel();
    }
}

std::optional<Point> Hand::point_under(const PointerEvent& event, bool from_tray) const {
    const Vec2 position = event.position - Vec2{0, from_tray && by_finger(event) ? finger_lift : 0};
    if (!battle_.layout.board.contains(position)) {
        return std::nullopt;
    }
    const BoardFrame frame(battle_.frame.axes(), battle_.layout.board);
    const bool placing = plan_.step() == Plan::Step::placing;
    float least = std::max(frame.side() * (placing ? snap_reach : 0.6F),
                           by_finger(event) ? finger_reach : mouse_reach);
    std::optional<Point> nearest = frame.point_near(position);
    const auto consider = [&](Point point) {
        if (const float distance = (frame.at(point) - position).length(); distance < least) {
            least = distance;
            nearest = point;
        }
    };
    if (placing) {
        std::for_each(plan_.places().begin(), plan_.places().end(), consider);
    } else {
        for (const Target& target : plan_.targets()) {
            consider(target.point);
        }
    }
    return nearest;
}

void Hand::select_under(Vec2 position) {
    const BoardFrame frame(battle_.frame.axes(), battle_.layout.board);
    float least = std::max(frame.side() * 0.8F, ui::theme::touch_target * 0.7F);
    std::int32_t nearest = 0;
    for (const TowerSeen& tower : battle_.run().towers) {
        const Vec2 middle = frame.at(tower.at) - Vec2{0, tower_height(frame.side()) * 0.3F};
        if (const float distance = (middle - position).length(); distance < least) {
            least = distance;
            nearest = tower.id;
        }
    }
    plan_.select(nearest);
    if (nearest != 0) {
        battle_.stage.play_sound("shell/select");
    }
}

} // namespace chalkade::bloom::battle

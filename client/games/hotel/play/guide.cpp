#include "client/games/hotel/play/guide.hpp"

#include "client/games/hotel/look/trimmings.hpp"

namespace chalkade::hotel {
namespace {

using namespace ui;

constexpr float hesitation_seconds = 0.4F;

bool is_guided(const Scene& scene) {
    return scene.shift.level == 0 && scene.level().best_steps == 0;
}

bool faces_a_step(const Building& building, const Winston& winston) {
    const Length ahead = winston.at.x + (winston.faces_left ? -half_width : half_width);
    const auto blocked_at = [&](Length height) {
        bool blocked = false;
        building.each_solid(Box::standing_at({ahead, winston.at.y + height}, half_width, body),
                            false, [&](const Box& /*solid*/) { blocked = true; });
        return blocked;
    };
    return blocked_at(0) && !blocked_at(cell);
}

} // namespace

std::optional<Turning> turning_for(const Scene& scene, Place winston) {
    const Building& building = scene.building;
    const Length floor = divided_down(winston.y, storey) * storey;
    const Length goal = scene.goal().y;
    if (!is_guided(scene) || floor == goal || winston.x >= building.shaft_left() ||
        (winston.x < 0 && floor > 0)) {
        return std::nullopt;
    }
    if (!scene.shift.carrying) {
        return Turning{{cell, floor}, {-1, 0}};
    }
    return Turning{{building.shaft_left() + shaft_cells * cell / 2, floor},
                   {0, goal > floor ? -1.0F : 1.0F}};
}

std::string_view guidance_for(const Scene& scene, Place winston) {
    if (!is_guided(scene) || scene.shift.delivered > 1) {
        return {};
    }
    const std::int32_t floor = divided_down(winston.y, storey);
    if (!scene.shift.carrying) {
        return floor > 0 ? "hotel.guide.window" : "hotel.guide.fetch";
    }
    return floor == 0 && scene.goal().y > 0 ? "hotel.guide.lift" : "hotel.guide.door";
}

void KeyPrompt::update(float elapsed, const Winston& winston) {
    const bool stands = winston.at == winston_.at && winston.grounded() && winston.stun == 0;
    seconds_still_ = stands ? seconds_still_ + elapsed : 0;
    has_jumped_ = has_jumped_ || winston.footing == Footing::jumping;
    winston_ = winston;
}

Widget KeyPrompt::widgets(Vec2 head) const {
    const Scene& scene = visit_.scene;
    if (seconds_still_ < hesitation_seconds || scene.phase != Phase::running || visit_.by_touch ||
        visit_.stage.gamepad().connected || visit_.stage.watching()) {
        return {};
    }
    const float side = visit_.compact() ? 32 : 44;
    Widget keys;
    if (!scene.shift.started && winston_.at == Winston().at) {
        keys = row(key_cap(visit_, Key::left, side), key_cap(visit_, Key::right, side))
                   .named("run-keys");
    } else if ((is_guided(scene) || !has_jumped_) && faces_a_step(scene.building, winston_)) {
        keys = row(key_cap(visit_, Key::up, side)).named("jump-key");
    } else {
        return {};
    }
    return column(std::move(keys).gap(4).justify(Align::center).pop_in())
        .justify(Align::end)
        .at({head.x - 4 * side, head.y - 2 * side, 8 * side, 2 * side});
}

} // namespace chalkade::hotel

#include "common/games/hotel/motion.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace chalkade::hotel {
namespace {

/// How fast his speed changes: toward a push, with none, and against his way.
struct Grip {
    Length push = 0;
    Length drag = 0;
    Length turn = 0;
};

constexpr Grip on_floor{13, 18, 26};
constexpr Grip on_ice{3, 1, 3};
constexpr Grip in_air{9, 8, 14};
constexpr Grip sent_flying{3, 2, 3};
constexpr Length swift_speed = 120;

/// With this gravity, a held jump rises 1020.
constexpr Length jump_speed = 116;
constexpr Length rising_gravity = 7;
constexpr Length released_gravity = 17;
constexpr Length falling_gravity = 9;
constexpr Length fastest_fall = 210;
constexpr Length spring_speed = 256;
constexpr std::int32_t grace_steps = 6;
constexpr std::int32_t buffer_steps = 7;
/// He scrambles onto a ledge, or the elevator, that he misses by this little.
constexpr Length scramble = 170;

constexpr Place knock_velocity{56, 96};
constexpr Place kick_velocity{170, 130};
constexpr std::int32_t kick_steps = 100;
constexpr std::int32_t sent_flying_steps = 35;
constexpr Length wanderer_radius = 360;

Box box_of(Place feet) {
    return Box::standing_at(feet, half_width, body);
}

bool is_clear(const Building& building, Place feet) {
    bool clear = true;
    building.each_solid(box_of(feet), false, [&](const Box& /*solid*/) { clear = false; });
    return clear;
}

/// `way` is the way that he flies.
void knock_out(Winston& winston, std::int32_t way) {
    if (winston.stun > 0 || winston.safe > 0) {
        return;
    }
    if (std::exchange(winston.shielded, false)) {
        winston.safe = steps_per_second;
        return;
    }
    winston.stun = stun_steps;
    winston.velocity = {way * knock_velocity.x, knock_velocity.y};
    winston.faces_left = way > 0;
    winston.footing = Footing::falling;
    winston.grace = 0;
}

void run(Winston& winston, std::int32_t way, Length top_speed) {
    const Grip grip = winston.kicked > kick_steps - sent_flying_steps ? sent_flying
                      : winston.footing == Footing::slippery          ? on_ice
                      : winston.grounded()                            ? on_floor
                                                                      : in_air;
    Length& speed = winston.velocity.x;
    const Length rate = way == 0 ? grip.drag : way * speed < 0 ? grip.turn : grip.push;
    speed += std::clamp(way * top_speed - speed, -rate, rate);
    winston.faces_left = way != 0 ? way < 0 : winston.faces_left;
}

void obey(Winston& winston, const Controls& controls, const Charms& charms) {
    std::int32_t way = std::clamp<std::int32_t>(controls.way, -1, 1);
    way = winston.clock < charms.inverted_until ? -way : way;
    // The trampoline's gap is narrow, so he goes straight up until he is through it.
    if (winston.footing != Footing::springing || winston.at.y >= winston.fell_from) {
        run(winston, way, winston.clock < charms.swift_until ? swift_speed : run_speed);
    }
    if (winston.buffer > 0 && winston.grace > 0) {
        winston.buffer = 0;
        winston.grace = 0;
        winston.velocity.y = jump_speed + rising_gravity;
        winston.footing = Footing::jumping;
    }
}

void lie_stunned(Winston& winston) {
    if (winston.grounded()) {
        winston.velocity.x = 0;
        winston.safe = --winston.stun == 0 ? blink_steps : 0;
    }
}

void slide_across(Winston& winston, const Building& building) {
    const Place wanted{winston.at.x + winston.velocity.x, winston.at.y};
    Length x = wanted.x;
    Length ledge = wanted.y;
    building.each_solid(box_of(wanted), false, [&](const Box& solid) {
        x = winston.velocity.x > 0 ? std::min(x, solid.left - half_width)
                                   : std::max(x, solid.right + half_width);
        ledge = std::max(ledge, solid.top);
    });
    if (x == wanted.x) {
        winston.at.x = x;
    } else if (winston.velocity.y <= 0 && ledge - wanted.y <= scramble &&
               is_clear(building, {wanted.x, ledge})) {
        winston.at = {wanted.x, ledge};
    } else {
        winston.at.x = winston.velocity.x != 0 ? x : winston.at.x;
        winston.velocity.x = 0;
    }
}

bool is_slippery(const Building& building, const Winston& winston) {
    if (winston.at.y % storey != 0) {
        return false;
    }
    return building.under(winston.at) == Part::ice ||
           std::any_of(building.haunts().begin(), building.haunts().end(), [&](const Haunt& haunt) {
               if (haunt.kind != Part::zombie || haunt.home.y != winston.at.y) {
                   return false;
               }
               const Ooze ooze = ooze_of(haunt, winston.haunt_clock);
               return winston.at.x >= ooze.left && winston.at.x <= ooze.right;
           });
}

/// Returns whether the landing knocked him out.
bool judge_fall(Winston& winston) {
    const bool from_window = winston.out_of_window && winston.at.y == 0;
    const bool in_bush = winston.at.x >= flower_bush_left && winston.at.x <= flower_bush_right;
    const bool hard = from_window ? !in_bush : winston.fell_from - winston.at.y >= 2 * storey;
    const std::int32_t stun = winston.stun;
    if (hard && !winston.cushioned) {
        knock_out(winston, winston.faces_left ? 1 : -1);
    }
    winston.fell_from = winston.at.y;
    winston.out_of_window = false;
    winston.cushioned = false;
    return winston.stun != stun;
}

void land(Winston& winston, Length height, Footing footing) {
    winston.at.y = height;
    winston.velocity.y = 0;
    winston.footing = footing;
    winston.grace = grace_steps + 1;
    judge_fall(winston);
}

/// Returns whether he came down on one.
bool try_trampoline(Winston& winston, const Building& building, Length wanted) {
    const std::int32_t floor = divided_down(winston.at.y, storey);
    const Length pad = floor * storey + trampoline_height;
    if (winston.stun > 0 || winston.at.y < pad || wanted > pad) {
        return false;
    }
    for (const Length side : {-half_width / 2, half_width / 2}) {
        const std::int32_t column = divided_down(winston.at.x + side, cell);
        if (building.at(floor, column) != Part::trampoline) {
            continue;
        }
        winston.at = {middle_of(column), pad};
        if (!judge_fall(winston)) {
            winston.velocity = {0, spring_speed};
            winston.footing = Footing::springing;
            winston.fell_from = (floor + 1) * storey;
            winston.grace = 0;
        }
        return true;
    }
    return false;
}

void rise(Winston& winston, const Building& building) {
    Length y = winston.at.y + winston.velocity.y;
    const Length head = winston.at.y + body;
    building.each_solid(box_of({winston.at.x, y}), true, [&](const Box& solid) {
        if (solid.bottom >= head) {
            y = std::min(y, solid.bottom - body);
            winston.velocity.y = 0;
        }
    });
    winston.at.y = y;
}

void descend(Winston& winston, const Building& building) {
    // He keeps up with an elevator that is going down.
    const Length wanted =
        winston.at.y + winston.velocity.y - (winston.footing == Footing::lift ? lift_speed : 0);
    Length ground = wanted;
    bool lands = false;
    building.each_solid(box_of({winston.at.x, wanted}), false, [&](const Box& solid) {
        ground = std::max(ground, solid.top);
        lands = true;
    });
    const Length lift = building.lift_at(winston.clock);
    if (winston.at.x >= building.shaft_left() && lift >= ground &&
        lift <= winston.at.y + scramble) {
        land(winston, lift, Footing::lift);
        if (!is_clear(building, winston.at)) {
            winston.at.x = std::max(winston.at.x, building.shaft_left() + half_width);
        }
    } else if (try_trampoline(winston, building, wanted)) {
        return;
    } else if (lands) {
        winston.at.y = ground;
        land(winston, ground, is_slippery(building, winston) ? Footing::slippery : Footing::floor);
    } else {
        winston.at.y = wanted;
        winston.footing = Footing::falling;
    }
}

void fly(Winston& winston, const Controls& controls, const Building& building) {
    const bool released = winston.footing == Footing::jumping && !controls.jump;
    const Length gravity = winston.velocity.y <= 0 ? falling_gravity
                           : released              ? released_gravity
                                                   : rising_gravity;
    winston.velocity.y = std::max(winston.velocity.y - gravity, -fastest_fall);
    if (winston.velocity.y > 0) {
        rise(winston, building);
    } else {
        descend(winston, building);
    }
    if (!winston.grounded() && winston.at.x < -cell && winston.at.y >= storey) {
        winston.out_of_window = true;
    }
}

void meet_wanderer(Winston& winston, Place wanderer, const Charms& charms) {
    if (winston.kicked > 0 || winston.stun > 0 || winston.safe > 0 ||
        !box_of(winston.at)
             .overlaps(Box::standing_at({wanderer.x, wanderer.y - wanderer_radius}, wanderer_radius,
                                        2 * wanderer_radius))) {
        return;
    }
    if (std::exchange(winston.shielded, false)) {
        winston.safe = steps_per_second;
        return;
    }
    // It keeps a mood for a second at a time, so that a predicting client agrees about which.
    const bool throws =
        (charms.seed + static_cast<std::uint32_t>(winston.haunt_clock / 64)) % 4 == 0;
    winston.kicked = kick_steps;
    winston.cushioned = true;
    winston.footing = Footing::falling;
    winston.grace = 0;
    if (throws) {
        winston.at = {rose_bush, 3 * body};
        winston.velocity = {};
    } else {
        winston.velocity = {winston.at.x < wanderer.x ? -kick_velocity.x : kick_velocity.x,
                            kick_velocity.y};
    }
}

void meet_haunts(Winston& winston, const Building& building, const Charms& charms) {
    const Box tender = Box::standing_at(winston.at, half_width - 100, body - 120);
    for (const Haunt& haunt : building.haunts()) {
        if (tender.top < haunt.home.y || tender.bottom >= haunt.home.y + storey) {
            continue;
        }
        const Sighting sighting = sighting_of(building, haunt, charms.seed, winston.haunt_clock);
        if (!sighting.gone && harm_of(haunt, sighting).overlaps(tender)) {
            knock_out(winston, winston.at.x < sighting.at.x ? -1 : 1);
        }
    }
    if (const std::optional<Place> wanderer = charms.wanderer.at(building, winston.haunt_clock)) {
        meet_wanderer(winston, *wanderer, charms);
    }
}

} // namespace

void move(Winston& winston, const Controls& controls, const Building& building,
          const Charms& charms) {
    const bool pressed = std::exchange(winston.jumps, controls.jumps) != controls.jumps;
    if (winston.still) {
        return;
    }
    ++winston.clock;
    const bool frozen = winston.clock < charms.frozen_until;
    winston.haunt_clock += frozen ? 0 : 1;
    for (std::int32_t* left : {&winston.grace, &winston.buffer, &winston.safe, &winston.kicked}) {
        *left = std::max(*left - 1, 0);
    }
    winston.buffer = pressed ? buffer_steps : winston.buffer;
    if (winston.stun > 0) {
        lie_stunned(winston);
    } else {
        obey(winston, controls, charms);
    }
    slide_across(winston, building);
    fly(winston, controls, building);
    // A frozen cabinet could bar a corridor, so the frozen do no harm.
    if (!frozen) {
        meet_haunts(winston, building, charms);
    }
}

} // namespace chalkade::hotel

// Standing still without the teacher's word: while the disk fails, and after a restart.
#include "server/host/room.hpp"

#include <algorithm>
#include <utility>

namespace chalkade {
namespace {

/// From the first player's return. A client takes up to 12.5 s to give up on a link that has gone
/// silent, as after a power cut, and dial again.
constexpr Millis longest_regrouping = 15'000;
constexpr Millis countdown = 3'000;

bool is_missed(const Seat& seat) {
    return seat.place && !seat.guest && !seat.left_at && !seat.removed;
}

} // namespace

bool Room::in_action() const {
    return step_.matches.any_moving() || step_.matches.game().rules->make_movement() != nullptr;
}

bool Room::misses_players() const {
    return std::any_of(seats_.begin(), seats_.end(), is_missed);
}

void Room::write_off_absent_players() {
    for (Seat& seat : seats_) {
        if (is_missed(seat)) {
            seat.left_at = clock();
            changed(seat);
        }
    }
}

void Room::stop_regrouping() {
    if (std::exchange(regrouping_, false)) {
        regrouping_ends_.reset();
        write_off_absent_players();
    }
}

void Room::follow_hold() {
    const std::optional<Millis> ends = hold_ends();
    if (const Hold due = gone_ ? hold_ : hold_due(); due != hold_) {
        set_hold(due);
    } else if (hold_ends() != ends) {
        announce_status();
    }
}

Hold Room::hold_due() {
    const Millis now = context_.services.clock.now();
    if (record_.state != RoomState::running) {
        stop_regrouping();
        return Hold::none;
    }
    if (!storage_problem_.empty()) {
        return Hold::storage;
    }
    if (regrouping_ && !regrouping_ends_ && anybody_connected()) {
        // Only in a lesson do pupils play at the same time.
        regrouping_ends_ = now + (record_.kind == RoomKind::lesson ? longest_regrouping : 0);
    }
    if (regrouping_ends_ && (now >= *regrouping_ends_ || !misses_players())) {
        stop_regrouping();
    }
    if (regrouping_) {
        return Hold::players;
    }
    if (hold_ == Hold::countdown) {
        return now < countdown_ends_ ? Hold::countdown : Hold::none;
    }
    return hold_ != Hold::none && in_action() ? Hold::countdown : Hold::none;
}

void Room::set_hold(Hold hold) {
    settle_clock();
    hold_ = hold;
    countdown_ends_ = context_.services.clock.now() + countdown;
    play_ticks();
    announce_status();
    for (Seat& seat : seats_) {
        take_orders(seat);
    }
}

std::optional<Millis> Room::hold_ends() const {
    return hold_ == Hold::countdown ? countdown_ends_
           : hold_ == Hold::players ? regrouping_ends_
                                    : std::nullopt;
}

std::uint8_t Room::hold_seconds() const {
    const Millis now = context_.services.clock.now();
    const Millis left = std::max<Millis>(hold_ends().value_or(now) - now, 0);
    return static_cast<std::uint8_t>((left + 999) / 1000);
}

} // namespace chalkade

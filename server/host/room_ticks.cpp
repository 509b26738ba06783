// A room's ticks, and the updates that its pupils are sent.
#include "server/host/room.hpp"

#include <utility>

namespace chalkade {

void Room::play_ticks() {
    const bool was_moving = std::exchange(ticks_due_, std::nullopt).has_value();
    if (was_moving) {
        step_.matches.advance_to(tick());
        for (const auto& match : players_) {
            follow_match(match.first);
        }
        note_silences();
        write_at_leisure();
    }
    if (step_.matches.any_moving()) {
        await_ticks();
    }
}

void Room::play_due_ticks() {
    const TickMeter::Micros began = fine_time();
    const TickMeter::Micros late = began - ticks_due_.value() * 1000;
    if (batch_.should_leave(late, context_.services.clock.now())) {
        running_since_ -= context_.limits.beats.between_batches;
    }
    play_ticks();
    send_updates();
    if (TickMeter* meter = context_.services.meter) {
        meter->note_ticks(late, meter->now() - began + std::exchange(ticked_early_, 0));
    }
}

/// Ticks are taken just before each snapshot, and before anything is applied between two.
void Room::await_ticks() {
    if (ticks_due_ || !ticking()) {
        return;
    }
    const Millis rate = step_.info().snapshots_per_second;
    const Millis next_snapshot = ((clock() * rate / 1000 + 1) * 1000 + rate - 1) / rate;
    ticks_due_ = context_.services.clock.now() + next_snapshot - clock();
}

void Room::send_updates() {
    for (const std::uint32_t seat : to_update_) {
        send_update(seats_[seat]);
    }
    to_update_.clear();
}

void Room::send_update(Seat& seat) {
    if (!seat.guest || seat.guest->welcome) {
        return;
    }
    Guest& guest = *seat.guest;
    if ((seat.place || step_.number > 0) && guest.feed.wants_rows()) {
        Rows& rows = *context_.draft;
        rows.clear();
        if (seat.place) {
            step_.matches.at(*seat.place).project(seat.place->slot, rows);
        }
        guest.feed.show({tick(), guest.last_input, guest.last_input_tick}, rows);
    }
    guest.flush();
}

} // namespace chalkade

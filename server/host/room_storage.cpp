// When a room is written to the store, and what it does while that fails.
#include "server/host/room.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

namespace chalkade {
namespace {

constexpr Millis retry_delay = 1'000;
/// Longer than rewriting a large database takes, which erasing a pupil does.
constexpr Millis longest_write = 3'000;

Error room_gone() {
    return {"storage_failed", "The room is no longer on this server."};
}

} // namespace

void Room::store(Stored done) {
    if (gone_) {
        done(room_gone());
        return;
    }
    store_waiters_.emplace_back(write_within(0), std::move(done));
    settle();
}

void Room::close(Stored done) {
    closing_ = true;
    checkpoints_wanted_ = true;
    close_connections();
    retry_at_ = 0;
    store(std::move(done));
}

void Room::store_for_unloading() {
    checkpoints_wanted_ = true;
    if (!regrouping_) {
        write_off_absent_players();
    }
    store([this, idle_since = wanted_at_](const Result<void>& result) {
        if (result && wanted_at_ == idle_since && !anybody_connected() && store_waiters_.empty()) {
            abandon();
        }
    });
}

void Room::fail_store_waiters() {
    for (const auto& waiter : std::exchange(store_waiters_, {})) {
        waiter.second(room_gone());
    }
}

void Room::changed(Seat& seat) {
    seat.changed = true;
    write_at_leisure();
}

std::uint64_t Room::write_within(Millis delay) {
    const Millis due = context_.services.clock.now() + delay;
    write_due_ = std::min(write_due_.value_or(due), due);
    return writes_gathered_ + 1;
}

void Room::write_at_leisure() {
    const Millis delay = context_.limits.store_within;
    const Millis latest = context_.services.clock.now() + delay;
    write_within(delay - latest % context_.limits.beats.idle_writes);
}

void Room::write_if_due() {
    const Millis now = context_.services.clock.now();
    if (gone_ || write_in_flight_ ||
        (write_ ? now < retry_at_ : !write_due_ || now < *write_due_)) {
        return;
    }
    // The teacher doesn't wait for the beat, and neither does a second try.
    if (write_ || !store_waiters_.empty() || context_.write_beat->none()) {
        send_write();
    } else if (!beat_due_) {
        beat_due_ = context_.write_beat->next(now);
    }
}

void Room::send_write() {
    if (!write_) {
        gather_write();
    }
    beat_due_.reset();
    write_in_flight_ = true;
    write_sent_at_ = context_.services.clock.now();
    context_.services.store.commit(write_, [weak = weak_from_this()](const Result<void>& result) {
        if (const std::shared_ptr<Room> room = weak.lock()) {
            room->written(result);
        }
    });
}

void Room::gather_write() {
    auto write = std::make_shared<RoomWrite>(std::exchange(unwritten_, {}));
    write->ownership = ownership_;
    write->stored_before = writes_gathered_ > 0;
    write->room = record_;
    write->room.save = save();
    for (Seat& seat : seats_) {
        if (!std::exchange(seat.changed, false) || seat.erased()) {
            continue;
        }
        note_progress(seat);
        for (ProgressRecord& part : changed_progress(seat)) {
            write->progress.push_back(std::move(part));
        }
        write->seats.push_back(to_record(seat));
    }
    step_.matches.collect(*write, std::exchange(checkpoints_wanted_, false));
    write_ = std::move(write);
    write_due_.reset();
    ++writes_gathered_;
}

void Room::written(const Result<void>& result) {
    write_in_flight_ = false;
    if (!result && result.error().code == "code_taken" && !record_.former_codes.empty()) {
        auto again = std::make_shared<RoomWrite>(*write_);
        again->room.code = record_.code = draw_code(context_.services.secrets);
        write_ = std::move(again);
        settle();
        return;
    }
    if (result) {
        note_success();
    } else {
        note_failure(result.error());
    }
    const auto still_waiting = [&](const auto& waiter) {
        return result && waiter.first > writes_gathered_;
    };
    const auto first_done =
        std::stable_partition(store_waiters_.begin(), store_waiters_.end(), still_waiting);
    const std::vector<std::pair<std::uint64_t, Stored>> done(first_done, store_waiters_.end());
    store_waiters_.erase(first_done, store_waiters_.end());
    for (const auto& waiter : done) {
        waiter.second(result);
    }
    // What missed a beat behind that write doesn't wait for yet another.
    const Millis now = context_.services.clock.now();
    if (context_.write_beat->fell_between(write_sent_at_, now) && !write_ && write_due_ &&
        now >= *write_due_) {
        beat_due_ = now;
    }
    settle();
}

void Room::note_success() {
    if (!std::exchange(storage_problem_, {}).empty()) {
        spdlog::info("Room {} is being stored again", record_.code);
    }
    const std::shared_ptr<const RoomWrite> write = std::exchange(write_, nullptr);
    if (std::exchange(stored_code_, write->room.code) != stored_code_) {
        context_.list_code(shared_from_this());
        announce_status();
    }
    read_awaited_progress();
    for (const SeatRecord& record : write->seats) {
        Seat& seat = seats_[record.number];
        if (seat.awaited_write != writes_gathered_) {
            continue;
        }
        seat.awaited_write = 0;
        release_held(seat);
        if (seat.guest && seat.guest->welcome) {
            welcome(seat);
        }
        take_orders(seat);
    }
}

void Room::note_failure(const Error& error) {
    if (error.code == "ownership_lost" || error.code == "code_taken") {
        abandon();
        return;
    }
    note_storage_problem(error.message);
    retry_at_ = context_.services.clock.now() + retry_delay;
}

void Room::note_storage_problem(const std::string& problem) {
    if (std::exchange(storage_problem_, problem).empty()) {
        spdlog::error("Room {} can't be stored, so play waits: {}", record_.code, problem);
    }
}

std::optional<Millis> Room::write_overdue_at() const {
    return write_in_flight_ && storage_problem_.empty()
               ? std::optional(write_sent_at_ + longest_write)
               : std::nullopt;
}

void Room::abandon_if_unwanted() {
    if (!regrouping_ && !misses_players() && !anybody_connected() && !write_) {
        abandon();
    }
}

void Room::abandon() {
    gone_ = true;
    close_connections();
    context_.wake_at(context_.services.clock.now(), shared_from_this());
}

} // namespace chalkade

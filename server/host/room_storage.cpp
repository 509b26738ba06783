// Writing a room to the store, and bringing it back.
#include "server/host/room.hpp"

#include "common/core/buffer.hpp"
#include "common/sim/formats.hpp"
#include "schemas/room_generated.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

namespace chalkade {
namespace {

constexpr StoredFormat room_format{"CKRM", 1, "room"};
constexpr Millis retry_delay = 1'000;

/// Under this release's specs, so that a setting added since the room was opened has its default.
Result<MatchSetup> read_setup(ByteView bytes, const Game& game, const IndexedBank& bank) {
    const Result<MatchSetup> setup = decode_setup(bytes);
    if (!setup) {
        return setup.error();
    }
    const Result<Settings> settings =
        resolve_settings(game.info().settings, setup->settings, PlayMode::room);
    if (!settings) {
        return settings.error();
    }
    return MatchSetup{*settings, setup->seed, bank.outline(), setup->level_file};
}

} // namespace

Result<std::shared_ptr<Room>> Room::restore(const RoomContext& context, const RoomImage& image,
                                            const Game& game) {
    const auto save = unpack_stored<stored::RoomT>(image.room.save, room_format);
    if (!save) {
        return save.error();
    }
    IndexedBank bank(image.bank);
    const Result<MatchSetup> setup = read_setup(save->setup, game, bank);
    if (!setup) {
        return setup.error();
    }
    Matches matches(game, *setup);
    if (const Result<void> restored = matches.restore(image); !restored) {
        return restored.error();
    }
    auto room = std::make_shared<Room>(context, image.room, std::move(bank), std::move(matches));
    room->record_.save.clear();
    room->ownership_ = image.ownership;
    room->level_title_ = save->level_title;
    room->clock_base_ = save->clock_ms;
    for (const SeatRecord& record : image.seats) {
        Result<Seat> seat = from_record(record);
        if (!seat) {
            return seat.error();
        }
        if (seat->number != room->seats_.size() ||
            (seat->place && !room->matches_.has(*seat->place))) {
            return room_format.damaged();
        }
        room->seats_.push_back(std::move(*seat));
    }
    room->resume();
    return room;
}

void Room::resume() {
    for (const Seat& seat : seats_) {
        if (seat.place) {
            list_player(seat);
        }
    }
    for (Seat& seat : seats_) {
        // It was loaded, so its attempt has been stored.
        release_held(seat);
    }
    for (Seat& seat : seats_) {
        if (seat.place && record_.state != RoomState::ended) {
            static_cast<void>(apply(seat, {JournalEntry::Kind::disconnect}));
        }
        enter_match(seat);
    }
    settle();
}

void Room::store(Stored done) {
    if (gone_) {
        done(Error{"storage_failed", "The room is no longer on this server."});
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
    store([this, idle_since = wanted_at_](const Result<void>& result) {
        if (result && wanted_at_ == idle_since && !anybody_connected() && store_waiters_.empty()) {
            abandon();
        }
    });
}

void Room::changed(Seat& seat) {
    seat.changed = true;
    write_within(context_.limits.store_within);
}

std::uint64_t Room::write_within(Millis delay) {
    const Millis due = context_.services.clock.now() + delay;
    write_due_ = std::min(write_due_.value_or(due), due);
    return writes_gathered_ + 1;
}

void Room::write_if_due() {
    const Millis now = context_.services.clock.now();
    if (gone_ || write_in_flight_ ||
        (write_ ? now < retry_at_ : !write_due_ || now < *write_due_)) {
        return;
    }
    if (!write_) {
        gather_write();
    }
    write_in_flight_ = true;
    context_.services.store.commit(write_, [weak = weak_from_this()](const Result<void>& result) {
        if (const std::shared_ptr<Room> room = weak.lock()) {
            room->written(result);
        }
    });
}

void Room::gather_write() {
    auto write = std::make_shared<RoomWrite>();
    write->ownership = ownership_;
    write->room = record_;
    stored::RoomT save;
    const MatchSetup& setup = matches_.setup();
    save.setup = encode_setup({setup.settings, setup.seed, {}, setup.level_file});
    save.level_title = level_title_;
    save.clock_ms = clock();
    write->room.save = pack_stored(std::move(save), room_format);
    for (Seat& seat : seats_) {
        if (!std::exchange(seat.changed, false)) {
            continue;
        }
        if (seat.place) {
            seat.progress[record_.game] = matches_.at(*seat.place).progress(seat.place->slot);
        }
        write->seats.push_back(to_record(seat));
    }
    matches_.collect(*write, std::exchange(checkpoints_wanted_, false));
    write->attempts = std::exchange(new_attempts_, {});
    write->outcomes = std::exchange(new_outcomes_, {});
    write_ = std::move(write);
    write_due_.reset();
    ++writes_gathered_;
}

void Room::written(const Result<void>& result) {
    write_in_flight_ = false;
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
    settle();
}

void Room::note_success() {
    if (!std::exchange(storage_problem_, {}).empty()) {
        spdlog::info("Room {} is being stored again", record_.code);
    }
    const std::shared_ptr<const RoomWrite> write = std::exchange(write_, nullptr);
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
    if (std::exchange(storage_problem_, error.message).empty()) {
        spdlog::error("Room {} can't be stored, so answers wait: {}", record_.code, error.message);
    }
    retry_at_ = context_.services.clock.now() + retry_delay;
}

void Room::abandon() {
    gone_ = true;
    close_connections();
    context_.wake_at(context_.services.clock.now(), shared_from_this());
}

} // namespace chalkade

// Writing a room to the store, and bringing it back.
#include "server/host/room.hpp"

#include "common/core/buffer.hpp"
#include "common/core/enums.hpp"
#include "common/sim/formats.hpp"
#include "schemas/room_generated.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

namespace chalkade {
namespace {

constexpr StoredFormat room_format{"CKRM", 1, "room"};
constexpr Millis retry_delay = 1'000;
/// Longer than rewriting a large database takes, which erasing a pupil does.
constexpr Millis longest_write = 3'000;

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

Result<Step> read_step(const stored::RoomT& save, const RoomImage& image, const Game& game) {
    IndexedBank bank(image.bank);
    const Result<MatchSetup> setup = read_setup(save.setup, game, bank);
    if (!setup) {
        return setup.error();
    }
    Matches matches(game, *setup, save.first_match);
    if (const Result<void> restored = matches.restore(image); !restored) {
        return restored.error();
    }
    Step step{save.step,          std::nullopt, save.level_title, std::move(bank),
              std::move(matches), save.list,    save.topics};
    if (save.lesson_step >= 0) {
        step.lesson_step = static_cast<std::uint32_t>(save.lesson_step);
    }
    const auto beyond_bank = [&](std::uint32_t index) {
        return index >= step.bank.entries().size();
    };
    if (std::any_of(step.list.begin(), step.list.end(), beyond_bank) ||
        (step.together() && std::ssize(step.list) != number_of(step.settings(), "questions"))) {
        return room_format.damaged();
    }
    return step;
}

bool fits(const Seat& seat, const Step& step) {
    const bool answer_held = seat.held && seat.held->step == step.number;
    const bool try_held = seat.held_try && seat.held_try->step == step.number;
    return (seat.place ? step.matches.has(*seat.place) : !answer_held && !try_held) &&
           (!answer_held || seat.desk.asked) &&
           std::all_of(seat.list.begin(), seat.list.end(), [&](const Listed& listed) {
               return listed.index < step.bank.entries().size();
           });
}

} // namespace

Result<std::shared_ptr<Room>> Room::restore(const RoomContext& context, const RoomImage& image) {
    const Result<Game> game = context.catalogue->find(image.room.game);
    const auto save =
        game ? unpack_stored<stored::RoomT>(image.room.save, room_format) : game.error();
    Result<Step> step = save ? read_step(*save, image, *game) : save.error();
    if (!step) {
        return step.error();
    }
    auto room = std::make_shared<Room>(context, image.room, *std::move(step));
    room->record_.save.clear();
    room->ownership_ = image.ownership;
    room->clock_base_ = save->clock_ms;
    room->options_ = {save->muted, save->locked, save->approval,
                      enum_up_to(Naming::roster, save->naming)};
    room->showing_ = {enum_up_to(Showing::View::lines, save->view), save->item, save->revealed};
    room->voided_ = image.voided;
    room->roster_ = image.roster;
    if (const Result<void> seated = room->restore_seats(image); !seated) {
        return seated.error();
    }
    room->resume();
    return room;
}

Result<void> Room::restore_seats(const RoomImage& image) {
    for (const SeatRecord& record : image.seats) {
        Result<Seat> seat = from_record(record);
        if (!seat) {
            return seat.error();
        }
        if (seat->number != seats_.size() || !fits(*seat, step_)) {
            return room_format.damaged();
        }
        step_.share_numbers(*seat);
        note_progress(*seat);
        // The store has this much already.
        static_cast<void>(changed_progress(*seat));
        if (seat->place) {
            list_player(*seat);
        }
        seats_.push_back(std::move(*seat));
    }
    return {};
}

void Room::resume() {
    follow_roster();
    for (Seat& seat : seats_) {
        // It was loaded, so its attempt has been stored.
        release_held(seat);
    }
    Matches& matches = step_.matches;
    matches.advance_to(tick());
    regrouping_ = ticking() && in_action() && misses_players();
    for (Place place{matches.first()}; started() && place.match < matches.end(); ++place.match) {
        // By slot, since an erased pupil's has no seat.
        for (place.slot = 0; matches.has(place); ++place.slot) {
            static_cast<void>(matches.apply(place, {JournalEntry::Kind::disconnect}, tick()));
        }
        follow_match(place.match);
    }
    for (Seat& seat : seats_) {
        if (record_.kind == RoomKind::homework) {
            seat.left_at = seat.left_at.value_or(clock());
        }
        enter_match(seat);
    }
    play_ticks();
    read_awaited_progress();
    touch();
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
    if (!regrouping_) {
        write_off_absent_players();
    }
    store([this, idle_since = wanted_at_](const Result<void>& result) {
        if (result && wanted_at_ == idle_since && !anybody_connected() && store_waiters_.empty()) {
            abandon();
        }
    });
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

Bytes Room::save() const {
    stored::RoomT save;
    save.setup = stored_setup_;
    save.level_title = step_.level_title;
    save.clock_ms = clock();
    save.step = step_.number;
    save.first_match = step_.matches.first();
    save.lesson_step = step_.lesson_step ? static_cast<std::int32_t>(*step_.lesson_step) : -1;
    save.list = step_.list;
    save.topics = step_.topics;
    save.muted = options_.muted;
    save.locked = options_.locked;
    save.approval = options_.approval;
    save.naming = number_in(options_.naming);
    save.view = number_in(showing_.view);
    save.item = showing_.item;
    save.revealed = showing_.revealed;
    return pack_stored(std::move(save), room_format);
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

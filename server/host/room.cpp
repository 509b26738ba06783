// A room's state, its clock and its alarms.
#include "server/host/room.hpp"

#include "common/core/hash.hpp"

#include <algorithm>

namespace chalkade {
namespace {

constexpr std::size_t names_in_lobby = 40;

std::optional<RoomState> state_after(RoomAction action, RoomState state) {
    if (action == RoomAction::end) {
        return RoomState::ended;
    }
    if (state == RoomState::ended || (state == RoomState::lobby && action != RoomAction::start)) {
        return std::nullopt;
    }
    return action == RoomAction::pause ? RoomState::paused : RoomState::running;
}

} // namespace

std::string random_name(Secrets& secrets) {
    const std::string first_half = to_hex(secrets.random());
    return first_half + to_hex(secrets.random());
}

/// No code starts with 0, which spreadsheets and children both drop.
std::string draw_code(Secrets& secrets) {
    return std::to_string(100'000 + secrets.random() % 900'000);
}

Result<std::shared_ptr<Room>> Room::open(const RoomContext& context, const RoomRequest& request) {
    Secrets& secrets = context.services.secrets;
    const Result<Game> game = context.catalogue->find(request.step.game);
    Result<Profile> profile = game ? decode_profile(request.profile) : game.error();
    if (!profile) {
        return profile.error();
    }
    if (const Verdict fit = game->rules->check_progress(profile->progress[game->info().id]); !fit) {
        return fit.error();
    }
    RoomRecord record{.code = draw_code(secrets),
                      .teacher = request.teacher,
                      .game = game->info().id,
                      .bank_id = request.step.bank_id,
                      .bank_revision = request.step.bank_revision,
                      .created_at = context.services.clock.wall_time(),
                      .kind = request.kind,
                      .class_id = request.class_id,
                      .lesson_id = request.lesson_id};
    record.id = request.id.empty() ? random_name(secrets) : request.id;
    Result<Step> step =
        Step::plan(request.step, *game, {.seed = secrets.random(), .mode = request.mode});
    if (const Result<void> fit = step ? step->suits(request.kind) : step.error(); !fit) {
        return fit.error();
    }
    auto room = std::make_shared<Room>(context, std::move(record), *std::move(step));
    room->profile_ = std::move(*profile);
    room->options_.naming = request.class_id.empty() ? Naming::typed : Naming::roster;
    if (const Result<void> set = room->follow(request.options); !set) {
        return set.error();
    }
    room->record_step();
    if (request.kind == RoomKind::homework) {
        room->set_state(RoomState::running);
    }
    return room;
}

Room::Room(RoomContext context, RoomRecord record, Step step)
    : context_(std::move(context)), record_(std::move(record)), step_(std::move(step)),
      running_since_(context_.services.clock.now()), wanted_at_(running_since_),
      stored_code_(record_.code) {}

void Room::touch() {
    wanted_at_ = context_.services.clock.now();
    end_if_overdue();
}

void Room::end_if_overdue() {
    if (record_.deadline != 0 && record_.state != RoomState::ended && date() >= record_.deadline) {
        set_state(RoomState::ended);
        settle();
    }
}

TickMeter::Micros Room::fine_time() const {
    return context_.services.meter != nullptr ? context_.services.meter->now() : 0;
}

bool Room::started() const {
    return record_.state == RoomState::running || record_.state == RoomState::paused;
}

Result<void> Room::control(RoomAction action) {
    const std::optional<RoomState> next = state_after(action, record_.state);
    if (!next) {
        return Error{"wrong_state", record_.state == RoomState::ended
                                        ? "The room has ended."
                                        : "The room hasn't been started yet."};
    }
    if (*next != record_.state) {
        set_state(*next);
    } else if (action == RoomAction::resume) {
        stop_regrouping();
    }
    return {};
}

void Room::settle_clock() {
    play_ticks();
    ticks_due_.reset();
    clock_base_ = clock();
    running_since_ = context_.services.clock.now();
    // A running clock is left alone, since the teacher's every word would put it forward.
    if (!ticking()) {
        const Millis beat = context_.limits.beats.ticks;
        running_since_ -= ((running_since_ - clock_base_) % beat + beat) % beat;
    }
}

void Room::set_state(RoomState state) {
    settle_clock();
    record_.state = state;
    if (state == RoomState::running && showing_.view != Showing::View::invitation) {
        showing_ = {};
    }
    for (Seat& seat : seats_) {
        enter_match(seat);
        if (state == RoomState::ended) {
            record_unfinished_run(seat);
        }
    }
    if (state == RoomState::ended) {
        answer_knocks([](const Knock& /*knock*/) { return true; }, room_ended());
    }
    play_ticks();
    announce_status();
    write_within(0);
}

Millis Room::clock() const {
    return clock_base_ + (ticking() ? context_.services.clock.now() - running_since_ : 0);
}

Tick Room::tick() const {
    return static_cast<Tick>(clock() * step_.info().ticks_per_second / 1000);
}

RoomStatus Room::status() const {
    RoomStatus status{.state = hold_ == Hold::none ? record_.state : RoomState::paused,
                      .code = stored_code_,
                      .game = record_.game,
                      .rules_version = step_.info().rules_version,
                      .categories = step_.bank.outline().categories,
                      .step = step_.number,
                      .muted = options_.muted,
                      .language = roster_.language,
                      .deadline = record_.deadline,
                      .hold = hold_,
                      .hold_seconds = hold_seconds()};
    for (auto seat = seats_.rbegin(); record_.state == RoomState::lobby && seat != seats_.rend();
         ++seat) {
        if (!seat->erased() && !seat->removed && ++status.pupil_count <= names_in_lobby) {
            status.pupil_names.insert(status.pupil_names.begin(), seat->name);
        }
    }
    return status;
}

void Room::tell_status(Seat& seat, RoomStatus shared) {
    shared.own_name = seat.name;
    shared.supports = seat.supports;
    seat.guest->feed.tell(std::move(shared));
    to_update_.push_back(seat.number);
}

void Room::announce_status() {
    const RoomStatus current = status();
    status_due_.reset();
    if (current.hold_seconds > 0) {
        status_due_ = hold_ends().value() - (current.hold_seconds - 1) * Millis{1000};
    }
    for (Seat& seat : seats_) {
        if (seat.guest) {
            tell_status(seat, current);
        }
    }
}

bool Room::anybody_connected() const {
    return std::any_of(seats_.begin(), seats_.end(),
                       [](const Seat& seat) { return seat.guest != nullptr; }) ||
           std::any_of(knocks_.begin(), knocks_.end(),
                       [](const Knock& knock) { return knock.guest->open(); });
}

void Room::wake() {
    const Millis now = context_.services.clock.now();
    if (gone_) {
        fail_store_waiters();
        return;
    }
    if (!alarm_ || now < *alarm_) {
        return;
    }
    alarm_.reset();
    end_if_overdue();
    if (const std::optional<Millis> overdue = write_overdue_at(); overdue && now >= *overdue) {
        note_storage_problem("The database has stopped answering.");
    }
    follow_hold();
    if (status_due_ && now >= *status_due_) {
        announce_status();
    }
    if (ticks_due_ && now >= *ticks_due_) {
        play_due_ticks();
    }
    if (now >= wanted_at_ + context_.limits.unload_after) {
        touch();
        if (!anybody_connected() && !closing_) {
            store_for_unloading();
        }
    }
    if (!gone_ && beat_due_ && now >= *beat_due_) {
        send_write();
    }
    settle();
}

void Room::settle() {
    follow_hold();
    send_updates();
    write_if_due();
    const Millis next = next_wake();
    if (!gone_ && (!alarm_ || next < *alarm_)) {
        alarm_ = next;
        context_.wake_at(next, shared_from_this());
    }
}

Millis Room::next_wake() const {
    const Millis idle = wanted_at_ + context_.limits.unload_after;
    const Millis write = write_in_flight_ ? write_overdue_at().value_or(idle)
                         : write_         ? retry_at_
                                          : beat_due_.value_or(write_due_.value_or(idle));
    const bool has_deadline = record_.deadline != 0 && record_.state != RoomState::ended;
    const Millis closing =
        has_deadline ? context_.services.clock.now() + record_.deadline - date() : idle;
    return std::min({idle, write, closing, status_due_.value_or(idle), ticks_due_.value_or(idle),
                     hold_ends().value_or(idle)});
}

} // namespace chalkade

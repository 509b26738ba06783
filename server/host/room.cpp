// A room's state, its clock and its alarms.
#include "server/host/room.hpp"

#include "common/core/hash.hpp"

#include <fmt/core.h>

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

Result<std::shared_ptr<Room>> Room::open(const RoomContext& context, const RoomRequest& request,
                                         const Game& game, std::string code) {
    const Result<Settings> settings =
        resolve_settings(game.info().settings, request.settings, request.mode);
    if (!settings) {
        return settings.error();
    }
    Result<Profile> profile = decode_profile(request.profile);
    if (!profile) {
        return profile.error();
    }
    if (const Verdict fit = game.rules->check_progress(profile->progress[game.info().id]); !fit) {
        return fit.error();
    }
    RoomRecord record{.id = random_name(context.services.secrets),
                      .code = std::move(code),
                      .teacher = request.teacher,
                      .game = game.info().id,
                      .bank_id = request.bank_id,
                      .bank_revision = request.bank_revision,
                      .created_at = context.services.clock.wall_time()};
    IndexedBank bank(request.bank);
    Matches matches(
        game, {*settings, context.services.secrets.random(), bank.outline(), request.level.file});
    auto room =
        std::make_shared<Room>(context, std::move(record), std::move(bank), std::move(matches));
    room->level_title_ = request.level.title;
    room->profile_ = std::move(*profile);
    return room;
}

Room::Room(RoomContext context, RoomRecord record, IndexedBank bank, Matches matches)
    : context_(std::move(context)), record_(std::move(record)), bank_(std::move(bank)),
      matches_(std::move(matches)), running_since_(context_.services.clock.now()),
      wanted_at_(running_since_) {}

RoomOverview Room::overview() const {
    RoomOverview overview{record_, matches_.setup().settings, storage_problem_};
    for (const Seat& seat : seats_) {
        const std::optional<Asked>& asked = seat.desk.asked;
        overview.pupils.push_back(
            {.id = seat.pupil_id,
             .name = seat.name,
             .connected = seat.guest != nullptr,
             .questions_tried = seat.tally.questions_tried,
             .first_tries_right = seat.tally.first_tries_right,
             .wrong_tries_now =
                 asked && asked->state == CardState::open ? asked->tries : seat.wrong_tries_at_task,
             .runs_finished = seat.tally.runs_finished,
             .runs_won = seat.tally.runs_won,
             .latest_run =
                 seat.place ? matches_.at(*seat.place).outcome(seat.place->slot) : Outcome{},
             .match = seat.place ? std::optional(seat.place->match) : std::nullopt});
    }
    if (!matches_.setup().level_file.empty()) {
        overview.level_title = level_title_;
    }
    return overview;
}

void Room::touch() {
    wanted_at_ = context_.services.clock.now();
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
    }
    return {};
}

void Room::set_state(RoomState state) {
    play_ticks();
    clock_base_ = clock();
    running_since_ = context_.services.clock.now();
    record_.state = state;
    for (Seat& seat : seats_) {
        enter_match(seat);
    }
    play_ticks();
    announce_status();
    write_within(0);
}

Millis Room::clock() const {
    const bool running = record_.state == RoomState::running;
    return clock_base_ + (running ? context_.services.clock.now() - running_since_ : 0);
}

Tick Room::tick() const {
    return static_cast<Tick>(clock() * matches_.game().info().ticks_per_second / 1000);
}

RoomStatus Room::status() const {
    RoomStatus status{.state = record_.state,
                      .code = record_.code,
                      .game = record_.game,
                      .rules_version = matches_.game().info().rules_version,
                      .categories = bank_.outline().categories};
    if (record_.state == RoomState::lobby) {
        status.pupil_count = static_cast<std::uint32_t>(seats_.size());
        for (std::size_t seat = seats_.size() - std::min(seats_.size(), names_in_lobby);
             seat < seats_.size(); ++seat) {
            status.pupil_names.push_back(seats_[seat].name);
        }
    }
    return status;
}

void Room::announce_status() {
    status_due_.reset();
    const RoomStatus current = status();
    for (Seat& seat : seats_) {
        if (seat.guest) {
            seat.guest->feed.tell(current);
            to_update_.push_back(seat.number);
        }
    }
}

bool Room::anybody_connected() const {
    return std::any_of(seats_.begin(), seats_.end(),
                       [](const Seat& seat) { return seat.guest != nullptr; });
}

void Room::wake() {
    const Millis now = context_.services.clock.now();
    if (gone_ || !alarm_ || now < *alarm_) {
        return;
    }
    alarm_.reset();
    if (status_due_ && now >= *status_due_) {
        announce_status();
    }
    if (ticks_due_ && now >= *ticks_due_) {
        play_ticks();
    }
    if (now >= wanted_at_ + context_.limits.unload_after) {
        touch();
        if (!anybody_connected() && !closing_) {
            store_for_unloading();
        }
    }
    settle();
}

void Room::settle() {
    for (const std::uint32_t seat : std::exchange(to_update_, {})) {
        send_update(seats_[seat]);
    }
    write_if_due();
    const Millis next = next_wake();
    if (!gone_ && (!alarm_ || next < *alarm_)) {
        alarm_ = next;
        context_.wake_at(next, shared_from_this());
    }
}

Millis Room::next_wake() const {
    const Millis idle = wanted_at_ + context_.limits.unload_after;
    const Millis write = write_in_flight_ ? idle : write_ ? retry_at_ : write_due_.value_or(idle);
    return std::min({idle, write, status_due_.value_or(idle), ticks_due_.value_or(idle)});
}

} // namespace chalkade

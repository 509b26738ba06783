// Taking a seat, coming back to it, and leaving.
#include "server/host/room.hpp"

#include "common/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace chalkade {
namespace {

using Kind = JournalEntry::Kind;

/// Joins in a lobby are announced together, so that a class arriving at once costs few messages.
constexpr Millis lobby_news_delay = 250;

/// Its client dials again.
void dismiss_displaced(Seat& seat) {
    if (const std::shared_ptr<Guest> displaced = std::exchange(seat.displaced, nullptr)) {
        displaced->close();
    }
}

} // namespace

Error seat_taken_over() {
    return {"seat_taken_over", "You are now playing somewhere else."};
}

Error no_such_pupil() {
    return {"no_such_pupil", "The room has no such pupil."};
}

Seat* Room::seat_of(std::string_view pupil_id) {
    const auto found = std::find_if(seats_.begin(), seats_.end(), [&](const Seat& seat) {
        return !seat.erased() && seat.pupil_id == pupil_id;
    });
    return found == seats_.end() ? nullptr : &*found;
}

Seat* Room::seat_with_token(const std::string& token) {
    const std::string digest = context_.services.secrets.digest(token);
    const auto found = std::find_if(seats_.begin(), seats_.end(),
                                    [&](const Seat& seat) { return seat.token_digest == digest; });
    return token.empty() || found == seats_.end() ? nullptr : &*found;
}

const std::string& Room::key_of(const std::string& name_in_room) {
    const auto [entry, is_new] = name_keys_.try_emplace(name_in_room);
    if (is_new) {
        entry->second = fold_for_comparison(name_in_room);
    }
    return entry->second;
}

Seat* Room::seat_named(std::string_view name) {
    const std::string folded = fold_for_comparison(name);
    const auto found = std::find_if(seats_.begin(), seats_.end(), [&](const Seat& seat) {
        return !seat.erased() && key_of(seat.name) == folded;
    });
    return found == seats_.end() ? nullptr : &*found;
}

Result<void> Room::let_in(const std::shared_ptr<Guest>& guest, const Arrival& arrival) {
    const bool enrolled = !arrival.pupil_id.empty();
    Seat* seat = enrolled ? seat_of(arrival.pupil_id) : seat_named(arrival.name);
    // Either can have changed while the guest waited for the teacher.
    if (enrolled && on_roster(arrival.pupil_id) == nullptr) {
        return Error{"not_on_roster", "That name isn't on this class's list."};
    }
    if (Result<void> free = enrolled ? Result<void>() : check_name_free(seat); !free) {
        return free;
    }
    const auto seated = std::count_if(seats_.begin(), seats_.end(), [](const Seat& one) {
        return !one.erased() && !one.removed;
    });
    const bool adds_one = seat == nullptr || seat->removed;
    if (adds_one && static_cast<std::size_t>(seated) >= context_.limits.pupils_per_room) {
        return Error{"room_full", fmt::format("This room is full: it holds {} pupils.",
                                              context_.limits.pupils_per_room)};
    }
    seat = seat != nullptr ? seat : &add_seat(arrival);
    wrong_pictures_.erase(arrival.pupil_id);
    std::string token = random_name(context_.services.secrets);
    seat->token_digest = context_.services.secrets.digest(token);
    seat->pass_digest = arrival.pass_digest;
    seat->claimed = false;
    seat->removed = false;
    seat_guest(*seat, guest, std::move(token), true);
    return {};
}

Seat& Room::add_seat(const Arrival& arrival) {
    Secrets& secrets = context_.services.secrets;
    Profile profile = std::exchange(profile_, {});
    const Roster::Pupil* pupil = on_roster(arrival.pupil_id);
    seats_.push_back({.number = static_cast<std::uint32_t>(seats_.size()),
                      .pupil_id = pupil != nullptr ? pupil->id : random_name(secrets),
                      .name = pupil != nullptr ? pupil->name : arrival.name,
                      .progress = std::move(profile.progress),
                      .desk = {Random(secrets.random()), std::move(profile.history)},
                      .supports = pupil != nullptr ? pupil->supports : Supports()});
    if (record_.state == RoomState::lobby && !status_due_) {
        status_due_ = context_.services.clock.now() + lobby_news_delay;
    }
    return seats_.back();
}

void Room::claim(Seat& seat) {
    if (!seat.claimed) {
        seat.claimed = true;
        changed(seat);
    }
}

void Room::seat_guest(Seat& seat, const std::shared_ptr<Guest>& guest, std::string token,
                      bool new_token) {
    dismiss_displaced(seat);
    if (seat.guest && new_token) {
        seat.guest->refuse(seat_taken_over());
    } else if (seat.guest) {
        seat.displaced = seat.guest;
        seat.displaced->room.reset();
    } else {
        note_arrival(seat);
    }
    if (new_token) {
        changed(seat);
        seat.awaited_write = write_within(0);
    }
    if (seat.place && (!seat.guest || seat.guest->away)) {
        step_.matches.bring_up_to_date(seat.place->match, tick(), date());
        static_cast<void>(apply(seat, {Kind::connect}));
    }
    seat.guest = guest;
    guest->room = weak_from_this();
    guest->seat = seat.number;
    guest->welcome = message::Welcome{.name = seat.name, .token = std::move(token)};
    enter_match(seat);
    if (seat.awaited_write == 0) {
        welcome(seat);
    }
}

void Room::welcome(Seat& seat) {
    Guest& guest = *seat.guest;
    guest.welcome->last_command = seat.last_command;
    guest.send(*std::exchange(guest.welcome, std::nullopt));
    tell_status(seat, status());
    tell_card(seat);
}

void Room::note_arrival(Seat& seat) {
    // They may have played in another room meanwhile. What is still to be written here is newer.
    if (!record_.class_id.empty() && !seat.changed && (!write_ || !seat.place)) {
        seat.kept.awaited = true;
        read_awaited_progress();
    }
    // Homework's clock runs for days, and a question left overnight wasn't pondered that long.
    const std::optional<Millis> left_at = std::exchange(seat.left_at, std::nullopt);
    if (left_at && record_.kind == RoomKind::homework) {
        const Millis absence = clock() - *left_at;
        seat.commanded_at += absence;
        if (seat.desk.asked) {
            seat.desk.asked->asked_at += absence;
            seat.desk.asked->tried_at += absence;
        }
    }
}

void Room::note_silences() {
    constexpr Millis longest_silence = 1'800;
    const Millis now = context_.services.clock.now();
    for (Seat& seat : seats_) {
        Guest* guest = seat.guest.get();
        // Only one that has stopped acknowledging its snapshots owes a word.
        if (guest != nullptr && seat.place && !guest->away && !guest->feed.wants_rows() &&
            now - guest->heard_at() > longest_silence &&
            step_.matches.game().rules->make_movement()) {
            guest->away = true;
            static_cast<void>(apply(seat, {Kind::disconnect}));
        }
    }
}

void Room::note_return(Seat& seat) {
    if (std::exchange(seat.guest->away, false)) {
        static_cast<void>(apply(seat, {Kind::connect}));
        static_cast<void>(apply(seat, {.kind = Kind::input, .payload = seat.guest->held_input}));
    }
}

void Room::leave(const Guest& guest) {
    if (!guest.seat || seats_[*guest.seat].guest.get() != &guest) {
        return;
    }
    vacate(seats_[*guest.seat]);
    touch();
    settle();
}

void Room::vacate(Seat& seat) {
    seat.guest = nullptr;
    dismiss_displaced(seat);
    seat.left_at = seat.left_at.value_or(clock());
    if (seat.place) {
        static_cast<void>(apply(seat, {Kind::disconnect}));
    }
}

void Room::send_away(Seat& seat, Error reason) {
    if (seat.guest) {
        seat.guest->refuse(std::move(reason));
        vacate(seat);
    }
    changed(seat);
}

void Room::close_connections() {
    for (const Knock& one : std::exchange(knocks_, {})) {
        one.guest->close();
    }
    for (Seat& seat : seats_) {
        dismiss_displaced(seat);
        if (const std::shared_ptr<Guest> guest = std::exchange(seat.guest, nullptr)) {
            guest->close();
        }
    }
}

} // namespace chalkade

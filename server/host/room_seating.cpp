// Joining a room, coming back to it, and leaving.
#include "server/host/room.hpp"

#include "common/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace chalkade {
namespace {

using Kind = JournalEntry::Kind;

/// Joins in a lobby are announced together, so that a class arriving at once costs few messages.
constexpr Millis lobby_news_delay = 250;

} // namespace

void Room::admit(const std::shared_ptr<Guest>& guest, const message::Hello& hello) {
    touch();
    std::string token = hello.token;
    const Result<Seat*> seat = find_seat(hello, token);
    if (!seat) {
        guest->refuse(seat.error());
        return;
    }
    seat_guest(**seat, guest, std::move(token));
    settle();
}

Result<Seat*> Room::find_seat(const message::Hello& hello, std::string& token) {
    Secrets& secrets = context_.services.secrets;
    if (!token.empty()) {
        const std::string digest = secrets.digest(token);
        for (Seat& seat : seats_) {
            if (seat.token_digest == digest) {
                claim(seat);
                return &seat;
            }
        }
    }
    if (record_.state == RoomState::ended) {
        return Error{"room_ended", "This room has ended."};
    }
    const Result<std::string> name = tidy_name(hello.name);
    if (!name) {
        return name.error();
    }
    const std::string folded = fold_for_comparison(*name);
    const auto namesake = std::find_if(seats_.begin(), seats_.end(), [&](const Seat& seat) {
        return fold_for_comparison(seat.name) == folded;
    });
    if (namesake != seats_.end() && namesake->claimed) {
        return Error{"name_taken", "Somebody in this room has that name. Try another."};
    }
    if (namesake != seats_.end() && namesake->guest) {
        return Error{"name_taken", "Somebody is joining with that name. Try another."};
    }
    if (namesake == seats_.end() && seats_.size() >= context_.limits.pupils_per_room) {
        return Error{"room_full", fmt::format("This room is full: it holds {} pupils.",
                                              context_.limits.pupils_per_room)};
    }
    Seat& seat = namesake != seats_.end() ? *namesake : add_seat(*name);
    token = random_name(secrets);
    seat.token_digest = secrets.digest(token);
    changed(seat);
    seat.awaited_write = write_within(0);
    return &seat;
}

Seat& Room::add_seat(std::string name) {
    Secrets& secrets = context_.services.secrets;
    Profile profile = std::exchange(profile_, {});
    seats_.push_back({.number = static_cast<std::uint32_t>(seats_.size()),
                      .pupil_id = random_name(secrets),
                      .name = std::move(name),
                      .progress = std::move(profile.progress),
                      .desk = {Random(secrets.random()), std::move(profile.history)}});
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

void Room::seat_guest(Seat& seat, const std::shared_ptr<Guest>& guest, std::string token) {
    if (seat.guest) {
        seat.guest->refuse({"seat_taken_over", "You are now playing somewhere else."});
    }
    if (seat.place && (!seat.guest || seat.guest->away)) {
        matches_.bring_up_to_date(seat.place->match, tick(), date());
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
    guest.feed.tell(status());
    guest.feed.tell(seat.desk.card(bank_.bank(), clock()));
    to_update_.push_back(seat.number);
}

void Room::enter_match(Seat& seat) {
    const bool started = record_.state == RoomState::running || record_.state == RoomState::paused;
    if (seat.place || !started) {
        return;
    }
    seat.place = matches_.join(seat.progress[record_.game], tick(), date());
    list_player(seat);
    static_cast<void>(apply(seat, {seat.guest ? Kind::connect : Kind::disconnect}));
}

void Room::list_player(const Seat& seat) {
    players_.resize(std::max<std::size_t>(players_.size(), seat.place->match + 1));
    players_[seat.place->match].push_back(seat.number);
}

void Room::note_silences() {
    constexpr Millis longest_silence = 1'800;
    const Millis now = context_.services.clock.now();
    for (Seat& seat : seats_) {
        Guest* guest = seat.guest.get();
        // Only one that has stopped acknowledging its snapshots owes a word.
        if (guest != nullptr && seat.place && !guest->away && !guest->feed.wants_rows() &&
            now - guest->heard_at() > longest_silence && matches_.game().rules->make_movement()) {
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
    Seat& seat = seats_[*guest.seat];
    seat.guest = nullptr;
    touch();
    if (seat.place) {
        static_cast<void>(apply(seat, {Kind::disconnect}));
    }
    settle();
}

void Room::close_connections() {
    for (Seat& seat : seats_) {
        if (const std::shared_ptr<Guest> guest = std::exchange(seat.guest, nullptr)) {
            guest->close();
        }
    }
}

} // namespace chalkade

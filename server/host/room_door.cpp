// Who may come into a room, and who must wait for the teacher.
#include "server/host/room.hpp"

#include "common/core/text.hpp"
#include "server/host/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <string_view>

namespace chalkade {
namespace {

using Reason = KnockOverview::Reason;

constexpr std::size_t names_offered = 6;
/// Removed pupils keep their names, so a room can run out of free ones.
constexpr std::size_t most_draws = 100;
/// After these the teacher decides, so that guessing neither works nor locks the pupil out.
constexpr std::uint32_t free_wrong_pictures = 3;

Error link_needed() {
    return {"link_needed", "This is homework. Open the link that your teacher gave you."};
}

} // namespace

Error wrong_code() {
    return {"wrong_code", "No room has that code. Check it and try again."};
}

Error room_ended() {
    return {"room_ended", "This room has ended."};
}

Error removed() {
    return {"removed", "Your teacher has taken you out of this room."};
}

Error bad_link() {
    return {"bad_link", "This link doesn't work any more. Ask your teacher for a new one."};
}

void Room::admit(const std::shared_ptr<Guest>& guest, const message::Hello& hello) {
    touch();
    Seat* own = seat_with_token(hello.token);
    Result<void> admitted;
    if (hello.asks_entrance) {
        admitted = record_.kind == RoomKind::homework && record_.state != RoomState::ended
                       ? link_needed()
                       : check_door(*guest);
        if (admitted) {
            guest->send(entrance(hello.language));
            guest->close();
        }
    } else if (own != nullptr && own->removed) {
        admitted = removed();
    } else if (own != nullptr) {
        admitted = spend_join(own->returns);
        if (admitted) {
            claim(*own);
            seat_guest(*own, guest, hello.token);
        }
    } else if (Result<Arrival> arrival = identify(*guest, hello); !arrival) {
        admitted = arrival.error();
    } else if (arrival->doubt) {
        knock(guest, *std::move(arrival));
    } else {
        admitted = enter(guest, *arrival);
    }
    if (!admitted) {
        guest->refuse(admitted.error(), admitted.error().code == "too_many_joins");
    }
    settle();
}

/// A return costs the match two journal entries and a whole snapshot, and a new token costs a sync.
Result<void> Room::spend_join(Allowance& joins) const {
    if (!joins.spend(1, context_.services.clock.now())) {
        return Error{"too_many_joins",
                     fmt::format("A seat can be joined at most {} times a second.",
                                 limits::rejoins_per_second)};
    }
    return {};
}

Result<void> Room::enter(const std::shared_ptr<Guest>& guest, const Arrival& arrival) {
    Seat* seat = arrival.pupil_id.empty() ? seat_named(arrival.name) : seat_of(arrival.pupil_id);
    const Result<void> allowed = seat != nullptr ? spend_join(seat->new_tokens) : Result<void>();
    return allowed ? let_in(guest, arrival) : allowed;
}

Result<void> Room::check_door(const Guest& guest) const {
    if (record_.state == RoomState::ended) {
        return room_ended();
    }
    if (guest.code() != record_.code) {
        return wrong_code();
    }
    if (options_.locked) {
        return Error{"room_locked", "Your teacher has locked this room."};
    }
    return {};
}

Entrance Room::entrance(const std::string& language) {
    Entrance entrance{options_.naming, roster_.title, roster_.language};
    Random random(context_.services.secrets.random());
    if (options_.naming == Naming::roster) {
        std::set<std::string_view> taken;
        for (const Seat& seat : seats_) {
            if (seat.claimed || seat.guest) {
                taken.insert(seat.pupil_id);
            }
        }
        for (const Roster::Pupil& pupil : roster_.pupils) {
            entrance.names.push_back(
                {pupil.name, taken.contains(pupil.id), !pupil.picture.empty()});
        }
        return entrance;
    }
    std::set<std::string> offered;
    for (std::size_t draw = 0; draw < most_draws && entrance.names.size() < names_offered; ++draw) {
        std::string name = generate_name(language, random);
        if (seat_named(name) == nullptr && offered.insert(name).second) {
            entrance.names.push_back({std::move(name)});
        }
    }
    return entrance;
}

Result<Room::Arrival> Room::identify(const Guest& guest, const message::Hello& hello) {
    const Seat* namesake = seat_named(hello.name);
    const bool had_seat = !hello.token.empty() && namesake != nullptr && namesake->claimed;
    if (!hello.pass.empty() && record_.state != RoomState::ended) {
        const std::string digest = context_.services.secrets.digest(hello.pass);
        for (const Roster::Pupil& pupil : roster_.pupils) {
            if (std::count(pupil.pass_digests.begin(), pupil.pass_digests.end(), digest) > 0) {
                const Seat* seat = seat_of(pupil.id);
                const bool was_removed = seat != nullptr && seat->removed;
                return Arrival{pupil.name, pupil.id,
                               was_removed ? std::optional(Reason::removed) : std::nullopt, digest};
            }
        }
        return bad_link();
    }
    if (had_seat && options_.naming == Naming::roster && record_.state != RoomState::ended) {
        return Error{"seat_moved", "You are now playing on another device."};
    }
    // The device of a pupil who has been erased must not bring their name back by itself.
    if (!hello.token.empty() && namesake == nullptr &&
        std::any_of(seats_.begin(), seats_.end(), std::mem_fn(&Seat::erased))) {
        return removed();
    }
    if (const Result<void> open = check_door(guest); !open) {
        return open.error();
    }
    if (record_.kind == RoomKind::homework) {
        return link_needed();
    }
    const Result<std::string> name = tidy_name(hello.name);
    if (!name) {
        return name.error();
    }
    return options_.naming == Naming::roster ? identify_on_roster(*name, hello)
                                             : identify_by_name(*name);
}

Result<Room::Arrival> Room::identify_on_roster(const std::string& name,
                                               const message::Hello& hello) {
    const std::string folded = fold_for_comparison(name);
    const auto pupil = std::find_if(roster_.pupils.begin(), roster_.pupils.end(),
                                    [&](auto& one) { return key_of(one.name) == folded; });
    if (pupil == roster_.pupils.end()) {
        return Error{"not_on_roster", "That name isn't on this class's list."};
    }
    Arrival arrival{pupil->name, pupil->id};
    if (!pupil->picture.empty() && hello.picture.empty()) {
        return Error{"picture_needed", "Choose your picture."};
    }
    const Seat* seat = seat_of(pupil->id);
    if (!pupil->picture.empty() && wrong_pictures_[pupil->id] >= free_wrong_pictures) {
        arrival.doubt = Reason::wrong_pictures;
    } else if (!pupil->picture.empty() && hello.picture != pupil->picture) {
        ++wrong_pictures_[pupil->id];
        return Error{"wrong_picture", "That isn't your picture. Try again."};
    } else if (seat != nullptr && (seat->removed || seat->claimed || seat->guest)) {
        arrival.doubt = seat->removed ? Reason::removed : Reason::other_device;
    } else if (options_.approval && seat == nullptr) {
        arrival.doubt = Reason::newcomer;
    }
    return arrival;
}

Result<Room::Arrival> Room::identify_by_name(const std::string& name) {
    if (options_.naming == Naming::generated && !is_generated_name(name)) {
        return Error{"name_not_offered", "Choose one of the names that are offered."};
    }
    if (is_rude(name)) {
        return Error{"rude_name", "That name can't be used here. Try another."};
    }
    const Seat* namesake = seat_named(name);
    if (const Result<void> free = check_name_free(namesake); !free) {
        return free.error();
    }
    const bool doubted = options_.approval && namesake == nullptr;
    return Arrival{name, "", doubted ? std::optional(Reason::newcomer) : std::nullopt};
}

void Room::knock(const std::shared_ptr<Guest>& guest, Arrival arrival) {
    std::erase_if(knocks_, [](const Knock& one) { return !one.guest->open(); });
    Knock newest{++last_knock_, guest, std::move(arrival)};
    make_room_for(newest);
    knocks_.push_back(std::move(newest));
    guest->send(message::Waiting{});
}

/// It is always an older knock that goes, so that nobody can fill the list and sit in it.
void Room::make_room_for(const Knock& newest) {
    const auto send_off = [this](const auto& which, Error reason) {
        const auto oldest = std::find_if(knocks_.begin(), knocks_.end(), which);
        oldest->guest->refuse(std::move(reason));
        knocks_.erase(oldest);
    };
    const auto same = [&](const Knock& one) {
        return one.arrival.name == newest.arrival.name &&
               one.guest->address() == newest.guest->address();
    };
    if (static_cast<std::size_t>(std::count_if(knocks_.begin(), knocks_.end(), same)) >=
        limits::knocks_per_name) {
        send_off(same, {"name_taken", "Somebody else is waiting with that name."});
    } else if (knocks_.size() >= context_.limits.pupils_per_room) {
        std::map<std::string_view, std::size_t> by_address;
        std::size_t most = 0;
        for (const Knock& one : knocks_) {
            most = std::max(most, ++by_address[one.guest->address()]);
        }
        send_off([&](const Knock& one) { return by_address[one.guest->address()] == most; },
                 {"room_full", fmt::format("{} pupils are waiting to be let in already.",
                                           context_.limits.pupils_per_room)});
    }
}

void Room::answer_knocks(const std::function<bool(const Knock&)>& which,
                         const Result<void>& answer) {
    std::vector<Knock> answered;
    std::copy_if(knocks_.begin(), knocks_.end(), std::back_inserter(answered), which);
    std::erase_if(knocks_, which);
    for (const Knock& one : answered) {
        if (!one.guest->open()) {
            continue;
        }
        if (const Result<void> in = answer ? let_in(one.guest, one.arrival) : answer; !in) {
            one.guest->refuse(in.error());
        }
    }
}

} // namespace chalkade

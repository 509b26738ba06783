// A room's class, and the progress that follows its pupils from room to room.
#include "server/host/room.hpp"

#include "common/core/hash.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

namespace chalkade {
namespace {

std::uint64_t hash_of(ByteView content) {
    return Hasher().add(as_text(content)).value();
}

/// An empty part of this name says that the store's own part can't be read, and must stay as it is.
/// It is stored with the seat, so it holds after a restart too.
std::string unreadable(const std::string& part) {
    return "unreadable " + part;
}

/// A game that this release doesn't have is never played, so its part never changes.
Result<void> check_part(const ProgressRecord& part, const Catalogue& catalogue) {
    if (part.part == ProgressRecord::history) {
        const Result<Profile> profile = decode_profile(part.content);
        return profile ? Result<void>() : profile.error();
    }
    const Result<Game> game = catalogue.find(part.part);
    return game ? game->rules->check_progress(part.content) : Result<void>();
}

} // namespace

void Room::read_roster(Stored done) {
    context_.services.store.load_roster(
        record_.class_id, record_.id,
        [weak = weak_from_this(), done = std::move(done)](const Result<Roster>& roster) {
            if (const std::shared_ptr<Room> room = weak.lock(); room && roster && !room->gone_) {
                room->roster_ = *roster;
                room->follow_roster();
                room->settle();
            }
            done(roster ? Result<void>() : roster.error());
        });
}

const Roster::Pupil* Room::on_roster(std::string_view pupil_id) const {
    const auto found =
        std::find_if(roster_.pupils.begin(), roster_.pupils.end(),
                     [&](const Roster::Pupil& pupil) { return pupil.id == pupil_id; });
    return found == roster_.pupils.end() ? nullptr : &*found;
}

void Room::follow_roster() {
    for (Seat& seat : seats_) {
        const Roster::Pupil* pupil = on_roster(seat.pupil_id);
        if (pupil == nullptr) {
            continue;
        }
        if (std::exchange(seat.name, pupil->name) != pupil->name) {
            changed(seat);
        }
        if (std::exchange(seat.supports, pupil->supports).no_clock != seat.supports.no_clock) {
            cue_clock(seat);
        }
        // A link that has been replaced must not live on in the token that it was exchanged for.
        const auto& passes = pupil->pass_digests;
        if (!seat.pass_digest.empty() &&
            std::count(passes.begin(), passes.end(), seat.pass_digest) == 0) {
            seat.pass_digest.clear();
            seat.token_digest.clear();
            seat.claimed = false;
            send_away(seat, bad_link());
        }
    }
    announce_status();
}

void Room::read_awaited_progress() {
    if (record_.class_id.empty()) {
        return;
    }
    // Until an undoing is stored, the store would give what another pupil did under this name.
    if (!unwritten_.progress_undone.empty() || (write_ && !write_->progress_undone.empty())) {
        return;
    }
    for (Seat& seat : seats_) {
        if (!seat.kept.awaited || seat.kept.being_read) {
            continue;
        }
        seat.kept.being_read = true;
        const auto take = [weak = weak_from_this(), number = seat.number, pupil = seat.pupil_id](
                              const Result<std::vector<ProgressRecord>>& parts) {
            const std::shared_ptr<Room> room = weak.lock();
            if (!room || room->gone_) {
                return;
            }
            Seat& asker = room->seats_[number];
            asker.kept.being_read = false;
            if (parts && asker.pupil_id == pupil) {
                room->take_progress(asker, *parts);
            } else {
                // It is read again once a write has succeeded.
                room->write_at_leisure();
            }
            room->settle();
        };
        context_.services.store.load_progress(seat.pupil_id, take);
    }
}

void Room::take_progress(Seat& seat, const std::vector<ProgressRecord>& parts) {
    seat.progress.clear();
    History history;
    for (const ProgressRecord& part : parts) {
        if (const Result<void> readable = check_part(part, *context_.catalogue); !readable) {
            spdlog::warn("Seat {} of room {} plays without its stored progress in {}, which is "
                         "left as it is: {}",
                         seat.number, record_.code, part.part, readable.error().message);
            seat.progress[unreadable(part.part)] = {};
        } else if (part.part == ProgressRecord::history) {
            history = decode_profile(part.content)->history;
        } else {
            seat.progress[part.part] = part.content;
        }
    }
    seat.desk.history = std::move(history);
    seat.kept.awaited = false;
    // As things stand now: only what the pupil does from here on is written.
    note_progress(seat);
    static_cast<void>(changed_progress(seat));
    if (std::exchange(seat.kept.reassigned, false)) {
        for (const Miss& miss : seat.misses) {
            seat.desk.history.record_first_try(miss.skill, false);
        }
    }
    changed(seat);
    enter_match(seat);
}

std::vector<ProgressRecord> Room::changed_progress(Seat& seat) {
    if (record_.class_id.empty() || seat.erased() || seat.kept.awaited) {
        return {};
    }
    std::vector<ProgressRecord> parts{{seat.pupil_id, std::string(ProgressRecord::history),
                                       encode_profile({}, seat.desk.history)}};
    for (const auto& game : seat.progress) {
        parts.push_back({seat.pupil_id, game.first, game.second});
    }
    std::erase_if(parts, [&](const ProgressRecord& part) {
        const std::uint64_t hash = hash_of(part.content);
        return std::exchange(seat.kept.stored[part.part], hash) == hash || part.content.empty() ||
               seat.progress.contains(unreadable(part.part));
    });
    return parts;
}

Result<void> Room::follow(const direction::Reassign& reassign) {
    Seat* seat = seat_of(reassign.pupil);
    if (seat == nullptr || on_roster(reassign.pupil) == nullptr ||
        on_roster(reassign.really) == nullptr) {
        return no_such_pupil();
    }
    if (record_.kind == RoomKind::homework) {
        return Error{"wrong_state", "In homework, each pupil's link says who they are."};
    }
    Seat* other = seat_of(reassign.really);
    if (other == seat) {
        return {};
    }
    for (const auto& [moved, id] :
         {std::pair(seat, reassign.really), std::pair(other, reassign.pupil)}) {
        if (moved == nullptr) {
            continue;
        }
        unwritten_.progress_undone.push_back(std::exchange(moved->pupil_id, id));
        moved->kept.awaited = true;
        moved->kept.borrowed = moved->place.has_value();
        moved->kept.reassigned = true;
        changed(*moved);
    }
    follow_roster();
    // Whoever was knocking for the name that had been taken from them now finds it free.
    answer_knocks(
        [&](const Knock& one) {
            return other == nullptr && !options_.approval &&
                   one.arrival.pupil_id == reassign.pupil &&
                   one.arrival.doubt == KnockOverview::Reason::other_device;
        },
        {});
    return {};
}

} // namespace chalkade

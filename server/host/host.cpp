#include "server/host/host.hpp"

#include "server/host/code_guesses.hpp"
#include "server/host/directory.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

namespace chalkade {
namespace {

/// Clients ping after a few quiet seconds, so this much silence is a dead link.
constexpr Millis longest_silence = 20'000;
constexpr Millis sweep_interval = 2'000;

bool looks_like_code(const std::string& code) {
    return code.size() == 6 && code.find_first_not_of("0123456789") == std::string::npos;
}

/// Replies with the room once the change, if it was allowed, has been stored.
void reply_when_stored(Room& room, const Result<void>& allowed, const Host::Reply& reply) {
    if (!allowed) {
        reply(allowed.error());
        return;
    }
    room.store([&room, reply](const Result<void>& stored) {
        reply(stored ? Result<RoomOverview>(room.overview())
                     : Error{"storage_failed", stored.error().message});
    });
}

} // namespace

class Host::Implementation {
public:
    Implementation(HostServices services, Catalogue catalogue, HostLimits limits)
        : clock_(services.clock), write_beat_(limits.beats.writes),
          directory_({services, limits, &write_beat_, &draft_, nullptr,
                      [this](Millis when, const std::shared_ptr<Room>& room) {
                          alarms_.emplace(when, room);
                          wake_by(when);
                      }},
                     std::move(catalogue)),
          guesses_(services.guessers) {}

    Directory& directory() { return directory_; }
    WriteBeat& write_beat() { return write_beat_; }

    /// Fails unless the room is the teacher's.
    void with_room(const std::string& id, std::int64_t teacher, const Reply& reply,
                   std::function<void(Room&)> act) {
        directory_.find({RoomKey::By::id, id},
                        [teacher, reply, act = std::move(act)](const auto& room) {
                            if (!room) {
                                reply(room.error());
                            } else if (!*room || (*room)->record().teacher != teacher) {
                                reply(Error{"no_such_room", "There is no such room."});
                            } else {
                                (*room)->touch();
                                act(**room);
                            }
                        });
    }

    PeerId connect(std::shared_ptr<Peer> peer, std::string code, std::string address) {
        if (guests_.empty()) {
            sweep_at_ = clock_.now() + sweep_interval;
            wake_by(sweep_at_);
        }
        guests_[++last_peer_] = std::make_shared<Guest>(std::move(peer), std::move(code),
                                                        std::move(address), clock_.now());
        return last_peer_;
    }

    void receive(PeerId peer, ByteView bytes) {
        const auto found = guests_.find(peer);
        if (found == guests_.end() || !found->second->open()) {
            return;
        }
        const std::shared_ptr<Guest> guest = found->second;
        auto read = guest->read(bytes, clock_.now());
        if (const auto* refusal = std::get_if<message::Refusal>(&read)) {
            guest->refuse(refusal->reason, refusal->retry);
        } else {
            dispatch(guest, std::get<message::FromClient>(std::move(read)));
        }
        if (!guest->open()) {
            disconnect(peer);
        }
    }

    void disconnect(PeerId peer) {
        const auto entry = guests_.extract(peer);
        if (entry.empty()) {
            return;
        }
        Guest& guest = *entry.mapped();
        guest.forget();
        if (const std::shared_ptr<Room> room = guest.room.lock()) {
            room->leave(guest);
        }
    }

    void wake() {
        const Millis now = clock_.now();
        wake_asked_.reset();
        if (!guests_.empty() && now >= sweep_at_) {
            sweep(now);
        }
        guesses_.wake(now);
        write_beat_.wake(now);
        while (!alarms_.empty() && alarms_.begin()->first <= now) {
            if (const std::shared_ptr<Room> room =
                    alarms_.extract(alarms_.begin()).mapped().lock()) {
                room->wake();
                if (room->gone()) {
                    directory_.remove(*room);
                }
            }
        }
        if (!alarms_.empty()) {
            wake_by(alarms_.begin()->first);
        }
        if (!guests_.empty()) {
            wake_by(sweep_at_);
        }
        await_guesses();
    }

    void shut_down(std::function<void()> done) {
        stopping_ = true;
        directory_.stop_trying();
        for (const auto& entry : std::exchange(guests_, {})) {
            entry.second->close();
        }
        auto left = std::make_shared<std::size_t>(directory_.rooms().size() + 1);
        const Room::Stored count_down = [left, done = std::move(done)](const Result<void>&) {
            if (--*left == 0) {
                done();
            }
        };
        for (const auto& entry : std::map(directory_.rooms())) {
            entry.second->close(count_down);
        }
        count_down({});
    }

    Counts counts() const {
        const auto open = std::count_if(guests_.begin(), guests_.end(),
                                        [](const auto& entry) { return entry.second->open(); });
        return {directory_.rooms().size(), static_cast<std::size_t>(open)};
    }

private:
    void await_guesses() {
        if (const std::optional<Millis> due = guesses_.next_wake()) {
            wake_by(*due);
        }
    }

    void wake_by(Millis when) {
        if (!wake_asked_ || when < *wake_asked_) {
            wake_asked_ = when;
            clock_.wake_at(when);
        }
    }

    void dispatch(const std::shared_ptr<Guest>& guest, message::FromClient message) {
        const auto* hello = std::get_if<message::Hello>(&message);
        if (stopping_) {
            guest->close();
        } else if (guest->greeted == (hello != nullptr)) {
            guest->refuse({"bad_message", "A connection starts with one hello."});
        } else if (hello != nullptr) {
            greet(guest, *hello);
        } else if (std::holds_alternative<message::Ping>(message)) {
            // A reply would keep a guesser's connection from being closed to make room.
            if (!guest->delayed) {
                guest->send(message::Pong{});
            }
        } else if (const std::shared_ptr<Room> room = guest->room.lock()) {
            room->receive(*guest, std::move(message));
        }
    }

    void greet(const std::shared_ptr<Guest>& guest, const message::Hello& hello) {
        guest->greeted = true;
        if (hello.version < message::oldest_wire_version) {
            guest->refuse({"update_needed", "This Chalkade is too old for the server. Update it."});
            return;
        }
        if (!looks_like_code(guest->code())) {
            guest->refuse(wrong_code());
            return;
        }
        if (guesses_.guessers().suspects(guest->address(), clock_.now()) &&
            !has_seat(*guest, hello)) {
            guesses_.delay_lookup(guest, clock_.now(),
                                  [this, guest, hello] { look_up(guest, hello); });
            await_guesses();
        } else {
            look_up(guest, hello);
        }
    }

    /// A seat's token proves that its code is no guess.
    bool has_seat(const Guest& guest, const message::Hello& hello) const {
        const auto& rooms = directory_.rooms();
        return !hello.token.empty() &&
               std::any_of(rooms.begin(), rooms.end(), [&](const auto& entry) {
                   return entry.second->record().code == guest.code() &&
                          entry.second->gave_token(hello.token);
               });
    }

    void look_up(const std::shared_ptr<Guest>& guest, const message::Hello& hello) {
        // A search outlasts its connection, so these would pile up while the store doesn't answer.
        if (lookups_ >= limits::strangers_connections) {
            guest->refuse({"server_busy", "Too many joins are waiting for the server's database."},
                          true);
            return;
        }
        ++lookups_;
        directory_.find({RoomKey::By::code, guest->code()}, [this, guest, hello](const auto& room) {
            --lookups_;
            if (room && !*room) {
                // It counts even if its guesser hasn't stayed to hear.
                guesses_.note_wrong(guest, clock_.now(), [guest] { guest->refuse(wrong_code()); });
                await_guesses();
            } else if (guest->open() && room) {
                (*room)->admit(guest, hello);
            } else if (guest->open()) {
                guest->refuse(room.error(), room.error().code == "storage_failed");
            }
        });
    }

    void sweep(Millis now) {
        sweep_at_ = now + sweep_interval;
        guesses_.guessers().forget_quiet_addresses(now);
        for (auto entry = guests_.begin(); entry != guests_.end();) {
            const auto [peer, guest] = *entry++;
            if (!guest->open() || now - guest->heard_at() > longest_silence) {
                guest->close();
                disconnect(peer);
            }
        }
    }

    Clock& clock_;
    std::multimap<Millis, std::weak_ptr<Room>> alarms_;
    std::optional<Millis> wake_asked_;
    WriteBeat write_beat_;
    Rows draft_;
    Directory directory_;

    std::unordered_map<PeerId, std::shared_ptr<Guest>> guests_;
    PeerId last_peer_ = 0;
    Millis sweep_at_ = 0;
    CodeGuesses guesses_;
    std::size_t lookups_ = 0;
    bool stopping_ = false;
};

Host::Host(HostServices services, Catalogue catalogue, HostLimits limits)
    : implementation_(std::make_unique<Implementation>(services, std::move(catalogue), limits)) {}

Host::~Host() = default;

void Host::open_room(RoomRequest request, Reply reply) {
    implementation_->directory().open(
        std::move(request), [reply = std::move(reply)](const auto& room) {
            reply(room ? Result<RoomOverview>((*room)->overview()) : room.error());
        });
}

void Host::describe_room(const std::string& id, std::int64_t teacher, Reply reply) {
    implementation_->with_room(id, teacher, reply, [reply](Room& room) { reply(room.overview()); });
}

void Host::control_room(const std::string& id, std::int64_t teacher, RoomAction action,
                        Reply reply) {
    implementation_->with_room(id, teacher, reply, [action, reply](Room& room) {
        reply_when_stored(room, room.control(action), reply);
    });
}

void Host::direct_room(const std::string& id, std::int64_t teacher, Direction direction,
                       Reply reply) {
    implementation_->with_room(id, teacher, reply,
                               [direction = std::move(direction), reply](Room& room) {
                                   reply_when_stored(room, room.direct(direction), reply);
                               });
}

void Host::bring_back(const std::vector<std::string>& ids) {
    implementation_->directory().try_all(ids);
}

void Host::refresh_class(const std::string& class_id, std::function<void()> done) {
    auto left = std::make_shared<std::size_t>(1);
    const auto count_down = [left, done = std::move(done)] {
        if (--*left == 0) {
            done();
        }
    };
    for (const auto& entry : implementation_->directory().rooms()) {
        if (entry.second->record().class_id != class_id || class_id.empty()) {
            continue;
        }
        ++*left;
        entry.second->read_roster([room = entry.second, count_down](const Result<void>& read) {
            // It must not go on letting in by a list that has changed.
            if (!read) {
                room->abandon();
            }
            count_down();
        });
    }
    count_down();
}

void Host::drop_rooms(const std::vector<std::string>& ids) {
    const auto& rooms = implementation_->directory().rooms();
    for (const std::string& id : ids) {
        if (const auto found = rooms.find(id); found != rooms.end()) {
            found->second->abandon();
        }
    }
}

void Host::drop_all_rooms() {
    for (const auto& entry : implementation_->directory().rooms()) {
        entry.second->abandon();
    }
}

std::optional<RoomState> Host::state_in_memory(const RoomKey& key) const {
    const std::shared_ptr<Room> room = implementation_->directory().in_memory(key);
    return room ? std::optional(room->record().state) : std::nullopt;
}

std::optional<std::vector<Question>> Host::crib(const std::string& id) const {
    const auto& rooms = implementation_->directory().rooms();
    const auto found = rooms.find(id);
    if (found == rooms.end() || found->second->record().kind != RoomKind::rehearsal ||
        found->second->record().state == RoomState::ended) {
        return std::nullopt;
    }
    return found->second->open_questions();
}

PeerId Host::connect(std::shared_ptr<Peer> peer, std::string code, std::string address) {
    return implementation_->connect(std::move(peer), std::move(code), std::move(address));
}

void Host::receive(PeerId peer, ByteView message) {
    implementation_->receive(peer, message);
}

void Host::disconnect(PeerId peer) {
    implementation_->disconnect(peer);
}

void Host::wake() {
    implementation_->wake();
}

void Host::set_write_beat(Millis beat) {
    implementation_->write_beat().set_length(beat);
}

void Host::shut_down(std::function<void()> done) {
    implementation_->shut_down(std::move(done));
}

std::size_t Host::rooms() const {
    return implementation_->directory().rooms().size();
}

Host::Counts Host::counts() const {
    return implementation_->counts();
}

} // namespace chalkade

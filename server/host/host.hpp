#pragma once

#include "common/core/limits.hpp"
#include "common/sim/catalogue.hpp"
#include "server/host/overview.hpp"
#include "server/host/services.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace chalkade {

struct RoomRequest {
    std::int64_t teacher = 0;
    StepRequest step;
    PlayMode mode = PlayMode::room;
    /// Solo only: the player's stored profile, or empty.
    Bytes profile;
    RoomKind kind = RoomKind::lesson;
    /// Both can be empty, but homework has a class.
    std::string class_id;
    std::string lesson_id;
    /// Homework needs its deadline.
    direction::SetOptions options;
    /// Unguessable. The host draws one when it is empty.
    std::string id;
};

enum class RoomAction : std::uint8_t { start, pause, resume, end };

/// Work that falls on the same instants of the host's clock shares one waking, and one sync. With
/// 1, there is no beat.
struct Beats {
    /// The rooms' writes start together, once in each beat at most. After a quiet one, at once.
    Millis writes = 1;
    /// Writes that nobody waits for are brought forward to this one.
    Millis idle_writes = 1;
    /// A room's clock is put forward to this one as it starts, so that rooms tick in one batch.
    Millis ticks = 1;
    /// A room that keeps waiting behind the others of its batch moves to one this much earlier.
    Millis between_batches = 0;
};

inline constexpr Beats server_beats{
    .writes = 60, .idle_writes = 240, .ticks = 50, .between_batches = 10};

struct HostLimits {
    std::size_t pupils_per_room = limits::pupils_per_room;
    /// A room that nobody has been in for this long leaves memory until it is next wanted.
    Millis unload_after = 10 * 60'000;
    /// How long a change other than an answer or a join may wait to be stored. With a tick, a beat
    /// and the sync itself, that is the second that a crash can lose.
    Millis store_within = 800;
    Beats beats;
};

using PeerId = std::uint64_t;

/// Runs rooms, loading each from the store when it is first wanted. Call it from one thread.
/// A `Reply` can run before its call returns.
class Host {
public:
    using Reply = std::function<void(Result<RoomOverview>)>;

    Host(HostServices services, Catalogue catalogue, HostLimits limits = {});
    ~Host();

    /// Replies once the room is stored. Fails with `unknown_game`, `bad_setting` or
    /// `storage_failed`.
    void open_room(RoomRequest request, Reply reply);
    /// These two fail with `no_such_room` (also for another teacher's), `room_damaged` or
    /// `storage_failed`.
    void describe_room(const std::string& id, std::int64_t teacher, Reply reply);
    /// Replies once the change is stored. Repeating an action is harmless; one that makes no sense
    /// now fails with `wrong_state`.
    void control_room(const std::string& id, std::int64_t teacher, RoomAction action, Reply reply);
    /// The same for the teacher's other words.
    void direct_room(const std::string& id, std::int64_t teacher, Direction direction, Reply reply);

    /// For the rooms that hadn't ended when the server last stopped. Each is tried, a few at a
    /// time: one that fails is set aside, and one that had players stays in memory.
    void bring_back(const std::vector<std::string>& ids);

    /// For when the store's class has changed: its rooms in memory read it again.
    void refresh_class(const std::string& class_id, std::function<void()> done);
    /// For rooms that have been changed or deleted in the store: they leave memory unwritten, and
    /// their pupils dial again.
    void drop_rooms(const std::vector<std::string>& ids);
    /// The same for every room.
    void drop_all_rooms();
    /// The state of a room that is in memory. It loads none.
    std::optional<RoomState> state_in_memory(const RoomKey& key) const;
    /// The questions in front of a rehearsal's pupils, with their answers. Nothing for a room that
    /// is no rehearsal, has ended or isn't in memory.
    std::optional<std::vector<Question>> crib(const std::string& id) const;

    /// A client opened the socket of the room with this code, which may be wrong or malformed: the
    /// host tells it so. `address` is where it came from, for slowing down guesses.
    PeerId connect(std::shared_ptr<Peer> peer, std::string code, std::string address);
    /// The host verifies messages, enforces their size and rate, and drops a silent peer. Both of
    /// these ignore a peer that it has closed.
    void receive(PeerId peer, ByteView message);
    void disconnect(PeerId peer);

    void wake();
    /// In place of the limits' `Beats::writes`.
    void set_write_beat(Millis beat);

    /// Closes every peer, stores every room, and then calls `done`, also if the store fails.
    void shut_down(std::function<void()> done);

    struct Counts {
        std::size_t rooms = 0;
        std::size_t peers = 0;
    };
    Counts counts() const;
    /// As in `counts`, but at no cost.
    std::size_t rooms() const;

private:
    class Implementation;
    std::unique_ptr<Implementation> implementation_;
};

} // namespace chalkade

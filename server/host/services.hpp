#pragma once

#include "common/core/bytes.hpp"
#include "common/core/result.hpp"
#include "common/core/time.hpp"
#include "server/host/records.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

/// What the host is handed. It runs on one thread, and nothing here may call back into it from
/// inside one of its own calls.
namespace chalkade {

class Clock {
public:
    virtual ~Clock() = default;
    /// Never goes back.
    virtual Millis now() const = 0;
    virtual UnixMillis wall_time() const = 0;
    /// Asks for `Host::wake` at `when`, in place of any earlier request.
    virtual void wake_at(Millis when) = 0;
};

/// One client's connection, carrying whole messages in order.
class Peer {
public:
    virtual ~Peer() = default;
    virtual void send(Bytes message) = 0;
    /// Closes after what was sent has gone. The host has forgotten the peer by then.
    virtual void close() = 0;
};

class Secrets {
public:
    virtual ~Secrets() = default;
    /// Unpredictable.
    virtual std::uint64_t random() = 0;
    /// The one-way form in which a token is stored.
    virtual std::string digest(std::string_view token) = 0;
};

/// Finds a room by its id, or by a code of its among rooms that have not ended.
struct RoomKey {
    enum class By : std::uint8_t { id, code };
    By by = By::id;
    std::string value;
};

/// Work is done in the order asked, and `done` runs later, on the host's thread.
class RoomStore {
public:
    using Committed = std::function<void(Result<void>)>;
    using Loaded = std::function<void(Result<std::optional<RoomImage>>)>;

    using RosterLoaded = std::function<void(Result<Roster>)>;
    using ProgressLoaded = std::function<void(Result<std::vector<ProgressRecord>>)>;

    virtual ~RoomStore() = default;
    /// Succeeds only once the write would survive a power cut. The host knows the codes
    /// `code_taken` and `ownership_lost`; after any other failure it tries the same write again.
    virtual void commit(std::shared_ptr<const RoomWrite> write, Committed done) = 0;
    /// Takes ownership of the room. Gives nothing when there is no such room.
    virtual void load(RoomKey key, Loaded done) = 0;
    /// Notes for its teacher why the room couldn't be restored. The next load forgets that.
    virtual void set_aside(std::string room_id, std::string reason) = 0;
    /// These two are asked only for a room that has a class. A class that has gone is empty.
    virtual void load_roster(std::string class_id, std::string room_id, RosterLoaded done) = 0;
    virtual void load_progress(std::string pupil_id, ProgressLoaded done) = 0;
};

/// Hears how long ticks take, and how punctual they are.
class TickMeter {
public:
    using Micros = std::int64_t;

    virtual ~TickMeter() = default;
    /// The host's clock, more finely.
    virtual Micros now() const = 0;
    /// One room's ticks since its last snapshots, and the making of the next.
    virtual void note_ticks(Micros late, Micros took) = 0;
};

class Guessers;

struct HostServices {
    Clock& clock;
    Secrets& secrets;
    RoomStore& store;
    /// Either can be null. The hosts of one server share their guessers.
    TickMeter* meter = nullptr;
    std::shared_ptr<Guessers> guessers;
};

} // namespace chalkade

#pragma once

#include "client/link/loopback.hpp"
#include "client/link/session.hpp"
#include "server/bots/pupil_bot.hpp"
#include "tests/fixtures/banks.hpp"
#include "tests/rig/memory_store.hpp"

#include <list>

namespace chalkade::test {

/// The registered games, with the checkout's content.
const Catalogue& real_games();

/// The real host and real client sessions, on a simulated clock, network and store.
class Classroom final : public Clock, public Secrets {
public:
    struct Plan {
        std::string game = "doors";
        Settings settings;
        std::shared_ptr<const Bank> bank = graded_bank();
        HostLimits limits;
        Catalogue catalogue = real_games();
        std::uint64_t seed = 1;
        bool started = true;
        std::string level_file;
        /// With one, the room has a class. `store.roster` holds it from then on.
        std::optional<Roster> roster;
        /// A deadline makes it homework.
        direction::SetOptions options;
        TickMeter* meter = nullptr;
    };

    Classroom() : Classroom(Plan()) {}
    explicit Classroom(Plan plan);

    /// Returns once the host has answered, if the store is working.
    Session& join(std::string name, std::string token = "");
    Session& join_as(Session::Identity identity, std::string code = "");
    PupilBot& add_bot(BotTraits traits);
    Dialer dialer(std::string code = "");
    /// Its client goes away without a word.
    void drop(const Session& session);

    /// Lets everything happen that can without time passing.
    void settle();
    void pass(Millis time, Millis step = 50);

    Result<RoomOverview> open_room();
    Result<RoomOverview> control(RoomAction action);
    Result<RoomOverview> direct(Direction direction);
    /// Goes on to this game, with the plan's bank.
    Result<RoomOverview> switch_to(std::string game, Settings settings = {});
    /// After a change to `store.roster`.
    void refresh_class();
    Result<RoomOverview> describe(std::int64_t teacher = 1);
    MemoryStore::StoredRoom& stored() { return store.rooms.at(room.id); }

    /// The host loses its memory and connections, and a new one starts.
    void crash();
    void restart_cleanly();

    Millis now() const override { return now_; }
    UnixMillis wall_time() const override { return 1'800'000'000'000 + now_; }
    void wake_at(Millis when) override { wake_at_ = when; }
    std::uint64_t random() override { return randomness.next(); }
    std::string digest(std::string_view token) override;

    Plan plan;
    Random randomness;
    MemoryStore store;
    bool store_works = true;
    bool store_replies = true;
    Loopback network;
    std::optional<Host> host;
    RoomRecord room;
    std::list<PupilBot> bots;
    /// Every message that any client has received, in order.
    std::vector<Bytes> heard;

private:
    Result<RoomOverview> await(const std::function<void(Host::Reply)>& call);

    std::list<Session> sessions_;
    Millis now_ = 0;
    std::optional<Millis> wake_at_;
};

/// The board of the session's card that has this text.
Response board(const Session& session, const std::string& text);

} // namespace chalkade::test

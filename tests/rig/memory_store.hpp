#pragma once

#include "server/host/services.hpp"

#include <deque>
#include <map>

namespace chalkade::test {

/// A store whose work is done only when the test says so.
class MemoryStore final : public RoomStore {
public:
    struct StoredRoom {
        std::uint64_t ownership = RoomWrite::new_room;
        RoomRecord room;
        std::map<std::uint32_t, SeatRecord> seats;
        std::map<std::uint32_t, CheckpointRecord> checkpoints;
        std::map<std::pair<std::uint32_t, std::uint32_t>, JournalPart> journal;
        std::vector<Attempt> attempts;
        std::vector<OutcomeRecord> outcomes;
        std::set<std::uint64_t> voided;
        std::string set_aside;
    };

    void commit(std::shared_ptr<const RoomWrite> write, Committed done) override;
    void load(RoomKey key, Loaded done) override;
    void set_aside(std::string room_id, std::string reason) override;
    void load_roster(std::string class_id, std::string room_id, RosterLoaded done) override;
    void load_progress(std::string pupil_id, ProgressLoaded done) override;

    /// Both return false when there was nothing to do.
    bool work();
    bool reply();
    /// Forgets the work that wasn't done, and the replies that weren't given.
    void crash();

    std::map<std::string, StoredRoom> rooms;
    std::shared_ptr<const Bank> bank;
    /// By revision, for a room that has gone on to another bank.
    std::map<std::string, std::shared_ptr<const Bank>> other_banks;
    Roster roster;
    struct Progress {
        std::string room;
        Bytes content;
        Bytes earlier;
    };
    /// By pupil and part.
    std::map<std::string, std::map<std::string, Progress>> progress;
    std::optional<Error> failure;
    std::size_t commits = 0;

private:
    Result<void> write_now(const RoomWrite& write);
    std::optional<RoomImage> load_now(const RoomKey& key);

    std::deque<std::function<void()>> work_;
    std::deque<std::function<void()>> replies_;
};

} // namespace chalkade::test

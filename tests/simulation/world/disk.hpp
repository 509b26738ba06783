#pragma once

#include "common/core/random.hpp"
#include "tests/rig/memory_store.hpp"

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace chalkade::test {

/// A store that works as the real one does: what waits is done as one batch, which lasts only once
/// its sync is over.
class Disk final : public RoomStore {
public:
    Disk(const Clock& clock, Random random) : clock_(clock), random_(random) {}

    void commit(std::shared_ptr<const RoomWrite> write, Committed done) override;
    void load(RoomKey key, Loaded done) override;
    void set_aside(std::string room_id, std::string reason) override;
    void load_roster(std::string class_id, std::string room_id, RosterLoaded done) override;
    void load_progress(std::string pupil_id, ProgressLoaded done) override;

    /// Starts or ends one sync, or gives one reply. False when nothing is due.
    bool step();
    bool idle() const { return waiting_.empty() && syncing_.empty() && replies_.empty(); }
    /// Drops what hasn't been synced, and counts the writes among it. A sync that was under way
    /// may have got through.
    std::size_t crash();

    /// What a power cut would leave.
    MemoryStore synced;
    Millis stalled_until = 0;
    Millis failing_until = 0;
    /// A broken disk, to show that the checks notice one.
    bool replies_before_sync = false;

    std::size_t failed_writes = 0;

private:
    struct Job {
        /// Hands the work to `synced`. With a failure, that is the reply whatever comes of it.
        std::function<void(const std::optional<Error>& failure)> perform;
        std::function<void(const Error&)> fail;
        bool writes = false;
    };

    template <typename Value>
    void read(std::function<void(std::function<void(Result<Value>)>)> ask,
              std::function<void(Result<Value>)> done);
    void finish_sync();

    const Clock& clock_;
    Random random_;
    std::vector<Job> waiting_;
    std::vector<Job> syncing_;
    Millis sync_ends_ = 0;
    std::deque<std::function<void()>> replies_;
    /// Writes that were stored although their sync reported a failure, and so will come again.
    std::vector<std::shared_ptr<const RoomWrite>> stored_unawares_;
};

} // namespace chalkade::test

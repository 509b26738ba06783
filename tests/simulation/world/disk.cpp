#include "tests/simulation/world/disk.hpp"

#include <algorithm>
#include <utility>

namespace chalkade::test {

void Disk::commit(std::shared_ptr<const RoomWrite> write, Committed done) {
    if (replies_before_sync) {
        replies_.emplace_back([done] { done({}); });
        done = [](const Result<void>& /*result*/) {};
    }
    const auto fail = [this, done](const Error& error) {
        ++failed_writes;
        replies_.emplace_back([done, error] { done(error); });
    };
    const auto perform = [this, write = std::move(write), done,
                          fail](const std::optional<Error>& failure) {
        auto news = std::make_shared<RoomWrite>(*write);
        // Only the very same write may come twice. Any other repeat is stored, for the checks to
        // see.
        if (std::erase(stored_unawares_, write) > 0) {
            news->attempts.clear();
            news->outcomes.clear();
        }
        synced.commit(news, [this, write, done, fail, failure](const Result<void>& result) {
            if (result && failure) {
                stored_unawares_.push_back(write);
                fail(*failure);
            } else {
                replies_.emplace_back([done, result] { done(result); });
            }
        });
    };
    waiting_.push_back({perform, fail, true});
}

template <typename Value>
void Disk::read(std::function<void(std::function<void(Result<Value>)>)> ask,
                std::function<void(Result<Value>)> done) {
    const auto reply = [this, done = std::move(done)](const Result<Value>& value) {
        replies_.emplace_back([done, value] { done(value); });
    };
    const auto perform = [ask = std::move(ask), reply](const std::optional<Error>& failure) {
        ask([reply, failure](const Result<Value>& value) { reply(failure ? *failure : value); });
    };
    waiting_.push_back({perform, reply});
}

void Disk::load(RoomKey key, Loaded done) {
    read<std::optional<RoomImage>>(
        [this, key](Loaded loaded) { synced.load(key, std::move(loaded)); }, std::move(done));
}

void Disk::set_aside(std::string room_id, std::string reason) {
    synced.set_aside(std::move(room_id), std::move(reason));
}

void Disk::load_roster(std::string class_id, std::string room_id, RosterLoaded done) {
    read<Roster>(
        [this, class_id, room_id](RosterLoaded loaded) {
            synced.load_roster(class_id, room_id, std::move(loaded));
        },
        std::move(done));
}

void Disk::load_progress(std::string pupil_id, ProgressLoaded done) {
    read<std::vector<ProgressRecord>>(
        [this, pupil_id](ProgressLoaded loaded) {
            synced.load_progress(pupil_id, std::move(loaded));
        },
        std::move(done));
}

bool Disk::step() {
    const Millis now = clock_.now();
    if (!replies_.empty()) {
        const std::function<void()> reply = std::move(replies_.front());
        replies_.pop_front();
        reply();
        return true;
    }
    if (syncing_.empty() && !waiting_.empty()) {
        syncing_ = std::exchange(waiting_, {});
        sync_ends_ = now + random_.below(60);
        return true;
    }
    if (syncing_.empty() || now < std::max(sync_ends_, stalled_until)) {
        return false;
    }
    finish_sync();
    return true;
}

void Disk::finish_sync() {
    const std::optional<Error> failure =
        clock_.now() < failing_until ? std::optional(Error{"storage_failed", "The disk is full."})
                                     : std::nullopt;
    // A failed sync doesn't say that nothing was written.
    const bool written = !failure || random_.chance(25);
    for (const Job& job : std::exchange(syncing_, {})) {
        if (written) {
            job.perform(failure);
        } else {
            job.fail(*failure);
        }
    }
    synced.work();
    synced.reply();
}

std::size_t Disk::crash() {
    if (clock_.now() >= stalled_until && random_.chance(50)) {
        finish_sync();
    }
    const auto writes_in = [](const std::vector<Job>& jobs) {
        return static_cast<std::size_t>(
            std::count_if(jobs.begin(), jobs.end(), [](const Job& job) { return job.writes; }));
    };
    const std::size_t dropped = writes_in(waiting_) + writes_in(syncing_);
    waiting_.clear();
    syncing_.clear();
    replies_.clear();
    stored_unawares_.clear();
    return dropped;
}

} // namespace chalkade::test

#include "tests/rig/memory_store.hpp"

#include <utility>

namespace chalkade::test {
namespace {

bool run_all(std::deque<std::function<void()>>& jobs) {
    const std::deque<std::function<void()>> taken = std::exchange(jobs, {});
    for (const std::function<void()>& job : taken) {
        job();
    }
    return !taken.empty();
}

} // namespace

void MemoryStore::commit(std::shared_ptr<const RoomWrite> write, Committed done) {
    work_.emplace_back([this, write, done] {
        replies_.emplace_back([result = write_now(*write), done] { done(result); });
    });
}

void MemoryStore::load(RoomKey key, Loaded done) {
    work_.emplace_back([this, key, done] {
        replies_.emplace_back([image = load_now(key), done] { done(image); });
    });
}

bool MemoryStore::work() {
    return run_all(work_);
}

bool MemoryStore::reply() {
    return run_all(replies_);
}

void MemoryStore::crash() {
    work_.clear();
    replies_.clear();
}

Result<void> MemoryStore::write_now(const RoomWrite& write) {
    if (failure) {
        return *failure;
    }
    for (const auto& [id, other] : rooms) {
        if (id != write.room.id && other.room.code == write.room.code &&
            other.room.state != RoomState::ended && write.room.state != RoomState::ended) {
            return Error{"code_taken", "Another room has that code."};
        }
    }
    StoredRoom& stored = rooms[write.room.id];
    if (stored.ownership != write.ownership) {
        return Error{"ownership_lost", "Another server has the room."};
    }
    ++commits;
    stored.room = write.room;
    for (const SeatRecord& seat : write.seats) {
        stored.seats[seat.number] = seat;
    }
    for (const CheckpointRecord& checkpoint : write.checkpoints) {
        stored.checkpoints[checkpoint.match] = checkpoint;
    }
    for (const JournalPart& part : write.journal) {
        stored.journal[{part.match, part.sequence}] = part;
    }
    // Unlike the real store this keeps repeats, so that a test sees a host that makes one.
    stored.attempts.insert(stored.attempts.end(), write.attempts.begin(), write.attempts.end());
    stored.outcomes.insert(stored.outcomes.end(), write.outcomes.begin(), write.outcomes.end());
    return {};
}

std::optional<RoomImage> MemoryStore::load_now(const RoomKey& key) {
    for (auto& [id, stored] : rooms) {
        const bool live_code =
            stored.room.code == key.value && stored.room.state != RoomState::ended;
        if (key.by == RoomKey::By::id ? id != key.value : !live_code) {
            continue;
        }
        RoomImage image{++stored.ownership, stored.room, bank};
        for (const auto& entry : stored.seats) {
            image.seats.push_back(entry.second);
        }
        for (const auto& entry : stored.checkpoints) {
            image.checkpoints.push_back(entry.second);
        }
        for (const auto& [place, part] : stored.journal) {
            if (part.sequence >= stored.checkpoints.at(part.match).next_part) {
                image.journal.push_back(part);
            }
        }
        return image;
    }
    return std::nullopt;
}

} // namespace chalkade::test

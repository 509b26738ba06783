#include "tests/rig/memory_store.hpp"

#include <algorithm>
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

bool answers_to(const RoomRecord& room, const std::string& code) {
    return room.state != RoomState::ended &&
           (room.code == code ||
            std::count(room.former_codes.begin(), room.former_codes.end(), code) > 0);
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

void MemoryStore::set_aside(std::string room_id, std::string reason) {
    work_.emplace_back([this, room_id, reason] { rooms.at(room_id).set_aside = reason; });
}

void MemoryStore::load_roster(std::string /*class_id*/, std::string /*room_id*/,
                              RosterLoaded done) {
    work_.emplace_back(
        [this, done] { replies_.emplace_back([read = roster, done] { done(read); }); });
}

void MemoryStore::load_progress(std::string pupil_id, ProgressLoaded done) {
    work_.emplace_back([this, pupil_id, done] {
        std::vector<ProgressRecord> parts;
        for (const auto& part : progress[pupil_id]) {
            parts.push_back({pupil_id, part.first, part.second.content});
        }
        replies_.emplace_back([parts, done] { done(parts); });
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
        if (id != write.room.id && answers_to(other.room, write.room.code) &&
            write.room.state != RoomState::ended) {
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
    stored.voided = write.voided.value_or(stored.voided);
    for (const std::string& pupil : write.progress_undone) {
        for (auto& part : progress[pupil]) {
            Progress& kept = part.second;
            kept.content = kept.room == write.room.id ? kept.earlier : kept.content;
        }
    }
    for (const ProgressRecord& part : write.progress) {
        Progress& kept = progress[part.pupil_id][part.part];
        kept = {write.room.id, part.content,
                kept.room == write.room.id ? kept.earlier : kept.content};
    }
    return {};
}

std::optional<RoomImage> MemoryStore::load_now(const RoomKey& key) {
    for (auto& [id, stored] : rooms) {
        if (key.by == RoomKey::By::id ? id != key.value : !answers_to(stored.room, key.value)) {
            continue;
        }
        stored.set_aside.clear();
        RoomImage image{++stored.ownership, stored.room, bank};
        if (other_banks.contains(stored.room.bank_revision)) {
            image.bank = other_banks.at(stored.room.bank_revision);
        }
        image.roster = stored.room.class_id.empty() ? Roster() : roster;
        image.voided = stored.voided;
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

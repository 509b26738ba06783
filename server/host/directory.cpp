#include "server/host/directory.hpp"

#include "common/quiz/rules.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

namespace chalkade {
namespace {

constexpr std::size_t loads_per_batch = 64;
/// Fewer, so that a room that somebody waits for isn't long behind them.
constexpr std::size_t tries_per_batch = 16;

Error storage_failed(const Error& cause) {
    return {"storage_failed", cause.message};
}

} // namespace

Directory::Directory(RoomContext context, Catalogue catalogue)
    : context_(std::move(context)), catalogue_(quiz::with_quiz(std::move(catalogue))) {
    context_.catalogue = &catalogue_;
    context_.list_code = [this](const std::shared_ptr<Room>& room) { add(room); };
}

void Directory::open(RoomRequest request, Found opened) {
    const Result<std::shared_ptr<Room>> room = Room::open(context_, request);
    if (!room) {
        opened(room);
        return;
    }
    // Nobody can know the id before the reply, and the code is listed only once it is the room's.
    by_id_[(*room)->record().id] = *room;
    (*room)->store([this, id = (*room)->record().id, request = std::move(request),
                    opened = std::move(opened)](const Result<void>& stored) {
        const std::shared_ptr<Room> made = by_id_.extract(id).mapped();
        if (stored && !request.class_id.empty()) {
            add(made);
            made->read_roster([made, opened](const Result<void>& read) {
                if (!read) {
                    made->abandon();
                }
                opened(read ? Result(made) : storage_failed(read.error()));
            });
        } else if (stored) {
            add(made);
            opened(made);
        } else if (stored.error().code == "code_taken") {
            open(request, opened);
        } else {
            opened(storage_failed(stored.error()));
        }
    });
}

void Directory::find(RoomKey key, Found found) {
    if (const std::shared_ptr<Room> room = in_memory(key)) {
        found(room);
        return;
    }
    searches_.push_back({std::move(key), std::move(found)});
    search_next();
}

void Directory::try_all(const std::vector<std::string>& ids) {
    untried_.insert(untried_.end(), ids.begin(), ids.end());
    search_next();
}

void Directory::remove(const Room& room) {
    std::vector<std::string> codes = room.record().former_codes;
    codes.push_back(room.record().code);
    const auto unlist = [&](std::map<std::string, std::shared_ptr<Room>>& rooms,
                            const std::string& key) {
        if (const auto found = rooms.find(key);
            found != rooms.end() && found->second.get() == &room) {
            rooms.erase(found);
        }
    };
    for (const std::string& code : codes) {
        unlist(by_code_, code);
    }
    unlist(by_id_, std::string(room.record().id));
}

std::shared_ptr<Room> Directory::in_memory(const RoomKey& key) const {
    const auto& rooms = key.by == RoomKey::By::id ? by_id_ : by_code_;
    const auto found = rooms.find(key.value);
    return found == rooms.end() || found->second->gone() ? nullptr : found->second;
}

void Directory::add(const std::shared_ptr<Room>& room) {
    by_id_[room->record().id] = room;
    // The code of a room that ended earlier may be another's by now.
    if (room->record().state != RoomState::ended) {
        by_code_[room->record().code] = room;
        for (const std::string& code : room->record().former_codes) {
            by_code_[code] = room;
        }
    }
}

void Directory::search_next() {
    while (!loading_ && (!searches_.empty() || !untried_.empty())) {
        loading_ = true;
        gather_loads();
        loading_ = !loads_.empty();
        for (std::size_t index = 0; index < loads_.size(); ++index) {
            context_.services.store.load(loads_[index].key,
                                         [this, alive = std::weak_ptr(alive_),
                                          index](Result<std::optional<RoomImage>> image) {
                                             if (alive.expired()) {
                                                 return;
                                             }
                                             loads_[index].image = std::move(image);
                                             if (index + 1 == loads_.size()) {
                                                 finish_loads();
                                             }
                                         });
        }
    }
}

void Directory::gather_loads() {
    for (std::size_t tried = 0; tried < tries_per_batch && !untried_.empty(); ++tried) {
        if (RoomKey key{RoomKey::By::id, untried_.front()}; !in_memory(key)) {
            loads_.push_back({std::move(key)});
        }
        untried_.pop_front();
    }
    while (!searches_.empty() && loads_.size() < loads_per_batch) {
        Search search = std::move(searches_.front());
        searches_.pop_front();
        const auto same = std::find_if(loads_.begin(), loads_.end(), [&](const Load& load) {
            return load.key.by == search.key.by && load.key.value == search.key.value;
        });
        if (const std::shared_ptr<Room> room = in_memory(search.key)) {
            search.found(room);
        } else if (same != loads_.end()) {
            same->searchers.push_back(std::move(search.found));
        } else {
            loads_.push_back({std::move(search.key), {std::move(search.found)}});
        }
    }
}

void Directory::finish_loads() {
    const std::vector<Load> loads = std::exchange(loads_, {});
    // From the last, since that one owns a room that was asked for by two keys.
    std::map<std::string, Result<std::shared_ptr<Room>>> restored;
    std::vector<Result<std::shared_ptr<Room>>> rooms(loads.size(), std::shared_ptr<Room>());
    for (std::size_t index = loads.size(); index-- > 0;) {
        const Load& load = loads[index];
        const std::string id = load.image && *load.image ? (*load.image)->room.id : "";
        if (id.empty() || !restored.contains(id)) {
            restored.insert_or_assign(id, bring_back(load));
        }
        rooms[index] = restored.at(id);
    }
    for (std::size_t index = 0; index < loads.size(); ++index) {
        for (const Found& found : loads[index].searchers) {
            found(rooms[index]);
        }
    }
    for (std::size_t index = 0; index < loads.size(); ++index) {
        if (loads[index].searchers.empty() && rooms[index] && *rooms[index]) {
            (*rooms[index])->abandon_if_unwanted();
        }
    }
    loading_ = false;
    search_next();
}

Result<std::shared_ptr<Room>> Directory::bring_back(const Load& load) {
    if (!load.image && load.image.error().code == "room_damaged") {
        return set_aside(load.key.by == RoomKey::By::id ? load.key.value : "", load.image.error());
    }
    if (!load.image) {
        return storage_failed(load.image.error());
    }
    if (!*load.image) {
        return std::shared_ptr<Room>();
    }
    const RoomImage& image = **load.image;
    if (const std::shared_ptr<Room> earlier = in_memory({RoomKey::By::id, image.room.id})) {
        earlier->abandon();
    }
    Result<std::shared_ptr<Room>> room = Room::restore(context_, image);
    if (!room) {
        return set_aside(image.room.id, room.error());
    }
    add(*room);
    return room;
}

/// The id is empty where the store couldn't say which room a code means.
Error Directory::set_aside(const std::string& id, const Error& cause) {
    if (!id.empty()) {
        context_.services.store.set_aside(id, cause.message);
    }
    if (!id.empty() && set_aside_.insert(id).second) {
        spdlog::error("Room {} is set aside, with its results kept: {}", id, cause.message);
    }
    return {"room_damaged", "This room can't be opened. " + cause.message};
}

} // namespace chalkade

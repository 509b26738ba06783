#include "server/host/directory.hpp"

#include "common/quiz/rules.hpp"

#include <spdlog/spdlog.h>

#include <utility>

namespace chalkade {
namespace {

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
    while (!loading_ && !searches_.empty()) {
        Search search = std::move(searches_.front());
        searches_.pop_front();
        if (const std::shared_ptr<Room> room = in_memory(search.key)) {
            search.found(room);
            continue;
        }
        loading_ = true;
        context_.services.store.load(
            search.key, [this, alive = std::weak_ptr(alive_), found = std::move(search.found)](
                            const Result<std::optional<RoomImage>>& image) {
                if (!alive.expired()) {
                    loading_ = false;
                    found(bring_back(image));
                    search_next();
                }
            });
    }
}

Result<std::shared_ptr<Room>> Directory::bring_back(const Result<std::optional<RoomImage>>& image) {
    if (!image) {
        return image.error().code == "room_damaged" ? image.error() : storage_failed(image.error());
    }
    if (!*image) {
        return std::shared_ptr<Room>();
    }
    const RoomRecord& record = (*image)->room;
    Result<std::shared_ptr<Room>> room = Room::restore(context_, **image);
    if (!room) {
        spdlog::error("Room {} is set aside, with its results kept: {}", record.code,
                      room.error().message);
        return Error{"room_damaged", "This room can't be opened. " + room.error().message};
    }
    add(*room);
    return room;
}

} // namespace chalkade

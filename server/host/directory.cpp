#include "server/host/directory.hpp"

#include <spdlog/spdlog.h>

#include <utility>

namespace chalkade {
namespace {

/// No code starts with 0, which spreadsheets and children both drop.
std::string draw_code(Secrets& secrets) {
    return std::to_string(100'000 + secrets.random() % 900'000);
}

Error storage_failed(const Error& cause) {
    return {"storage_failed", cause.message};
}

} // namespace

void Directory::open(RoomRequest request, Found opened) {
    const Result<Game> game = catalogue_.find(request.game);
    const Result<std::shared_ptr<Room>> room =
        game ? Room::open(context_, request, *game, draw_code(context_.services.secrets))
             : game.error();
    if (!room) {
        opened(room);
        return;
    }
    // Nobody can know the id before the reply, and the code is listed only once it is the room's.
    by_id_[(*room)->record().id] = *room;
    (*room)->store([this, id = (*room)->record().id, request = std::move(request),
                    opened = std::move(opened)](const Result<void>& stored) {
        const std::shared_ptr<Room> made = by_id_.extract(id).mapped();
        if (stored) {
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
    for (auto [rooms, key] :
         {std::pair(&by_code_, room.record().code), std::pair(&by_id_, room.record().id)}) {
        if (const auto found = rooms->find(key);
            found != rooms->end() && found->second.get() == &room) {
            rooms->erase(found);
        }
    }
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
    const Result<Game> game = catalogue_.find(record.game);
    Result<std::shared_ptr<Room>> room =
        game ? Room::restore(context_, **image, *game) : game.error();
    if (!room) {
        spdlog::error("Room {} is set aside, with its results kept: {}", record.code,
                      room.error().message);
        return Error{"room_damaged", "This room can't be opened. " + room.error().message};
    }
    add(*room);
    return room;
}

} // namespace chalkade

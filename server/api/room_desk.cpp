#include "server/api/room_desk.hpp"

#include <chrono>
#include <optional>

namespace chalkade::api {
namespace {

/// While the disk fails, the host keeps trying a write. The teacher should hear of it before then.
constexpr std::chrono::seconds patience{20};

} // namespace

Result<RoomOverview> RoomDesk::open(RoomRequest request) {
    return ask([this, request = std::move(request)](Host::Reply reply) {
        host_.open_room(request, std::move(reply));
    });
}

Result<RoomOverview> RoomDesk::describe(const std::string& id, std::int64_t teacher) {
    return ask(
        [=, this](Host::Reply reply) { host_.describe_room(id, teacher, std::move(reply)); });
}

Result<RoomOverview> RoomDesk::control(const std::string& id, std::int64_t teacher,
                                       RoomAction action) {
    return ask([=, this](Host::Reply reply) {
        host_.control_room(id, teacher, action, std::move(reply));
    });
}

void RoomDesk::close() {
    const std::lock_guard lock(mutex_);
    closed_ = true;
    changed_.notify_all();
}

Result<RoomOverview> RoomDesk::ask(std::function<void(Host::Reply)> call) {
    const auto answer = std::make_shared<std::optional<Result<RoomOverview>>>();
    loop_.post([this, answer, call = std::move(call)] {
        call([this, answer](Result<RoomOverview> overview) {
            const std::lock_guard lock(mutex_);
            *answer = std::move(overview);
            changed_.notify_all();
        });
    });
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, patience, [&] { return closed_ || answer->has_value(); });
    if (answer->has_value()) {
        return std::move(**answer);
    }
    if (closed_) {
        return Error{"stopping", "The server is stopping."};
    }
    return Error{"server_busy", "The server's disk is slow or failing. The change may still be "
                                "made, so look at the room before trying again."};
}

} // namespace chalkade::api

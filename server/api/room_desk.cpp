#include "server/api/room_desk.hpp"

#include "server/bots/rehearsals.hpp"

#include <chrono>
#include <optional>

namespace chalkade::api {
namespace {

/// While the disk fails, the host keeps trying a write. The teacher should hear of it before then.
constexpr std::chrono::seconds patience{20};

} // namespace

RoomDesk::RoomDesk(net::EventLoop& loop, Host& host, const Catalogue& catalogue)
    : loop_(loop), host_(host), rehearsals_(std::make_unique<Rehearsals>(host, catalogue)) {}

RoomDesk::~RoomDesk() = default;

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

Result<RoomOverview> RoomDesk::direct(const std::string& id, std::int64_t teacher,
                                      Direction direction) {
    return ask([=, this, direction = std::move(direction)](Host::Reply reply) {
        host_.direct_room(id, teacher, direction, std::move(reply));
    });
}

void RoomDesk::rehearse(const RoomRecord& room, std::size_t pupils, std::string language) {
    loop_.post([this, room, pupils, language = std::move(language)] {
        const bool idle = rehearsals_->none();
        rehearsals_->begin(room, pupils, language, loop_.now());
        if (idle) {
            play_rehearsals();
        }
    });
}

void RoomDesk::play_rehearsals() {
    rehearsals_->update(loop_.now());
    if (!rehearsals_->none()) {
        loop_.after(Rehearsals::update_every, [this] { play_rehearsals(); });
    }
}

void RoomDesk::refresh_class(const std::string& class_id) {
    static_cast<void>(ask([=, this](const Host::Reply& reply) {
        host_.refresh_class(class_id, [reply] { reply(RoomOverview()); });
    }));
}

void RoomDesk::drop_rooms(std::vector<std::string> ids) {
    static_cast<void>(ask([this, ids = std::move(ids)](const Host::Reply& reply) {
        host_.drop_rooms(ids);
        reply(RoomOverview());
    }));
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

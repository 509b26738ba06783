#include "server/api/room_desk.hpp"

#include "server/bots/rehearsals.hpp"
#include "server/threads/room_threads.hpp"

#include <algorithm>
#include <chrono>

namespace chalkade::api {
namespace {

/// While the disk fails, the host keeps trying a write. The teacher should hear of it before then.
constexpr std::chrono::seconds patience{20};

} // namespace

RoomDesk::RoomDesk(threads::RoomThreads& threads, const Catalogue& catalogue) : threads_(threads) {
    for (threads::RoomThread& thread : threads_.all()) {
        rehearsals_.push_back(std::make_unique<Rehearsals>(thread.host(), catalogue));
    }
}

RoomDesk::~RoomDesk() = default;

Result<RoomOverview> RoomDesk::open(RoomRequest request) {
    const Result<std::string> id = threads_.draw_id(request.step.game);
    if (!id) {
        return id.error();
    }
    request.id = *id;
    return ask(*id, [request = std::move(request)](Host& host, Host::Reply reply) {
        host.open_room(request, std::move(reply));
    });
}

Result<RoomOverview> RoomDesk::describe(const std::string& id, std::int64_t teacher) {
    return ask(id, [=](Host& host, Host::Reply reply) {
        host.describe_room(id, teacher, std::move(reply));
    });
}

Result<RoomOverview> RoomDesk::control(const std::string& id, std::int64_t teacher,
                                       RoomAction action) {
    return ask(id, [=](Host& host, Host::Reply reply) {
        host.control_room(id, teacher, action, std::move(reply));
    });
}

Result<RoomOverview> RoomDesk::direct(const std::string& id, std::int64_t teacher,
                                      Direction direction) {
    return ask(id, [=, direction = std::move(direction)](Host& host, Host::Reply reply) {
        host.direct_room(id, teacher, direction, std::move(reply));
    });
}

void RoomDesk::rehearse(const RoomRecord& room, std::size_t pupils, const std::string& language) {
    for (std::size_t thread = 0; thread < rehearsals_.size(); ++thread) {
        threads_.all()[thread].loop().post([=, this] {
            Rehearsals& rehearsals = *rehearsals_[thread];
            const bool idle = rehearsals.none();
            rehearsals.end_for(room.teacher);
            if (thread == threads_.number_for_id(room.id)) {
                rehearsals.begin(room, pupils, language, net::steady_now());
            }
            if (idle) {
                play_rehearsals(thread);
            }
        });
    }
}

void RoomDesk::play_rehearsals(std::size_t thread) {
    net::EventLoop& loop = threads_.all()[thread].loop();
    rehearsals_[thread]->update(loop.now());
    if (!rehearsals_[thread]->none()) {
        loop.after(Rehearsals::update_every, [this, thread] { play_rehearsals(thread); });
    }
}

void RoomDesk::refresh_class(const std::string& class_id) {
    tell_all([=](Host& host, const Host::Reply& reply) {
        host.refresh_class(class_id, [reply] { reply(RoomOverview()); });
    });
}

void RoomDesk::drop_rooms(std::vector<std::string> ids) {
    tell_all([ids = std::move(ids)](Host& host, const Host::Reply& reply) {
        host.drop_rooms(ids);
        reply(RoomOverview());
    });
}

void RoomDesk::close() {
    const std::lock_guard lock(mutex_);
    closed_ = true;
    changed_.notify_all();
}

Result<RoomOverview> RoomDesk::ask(const std::string& id, HostCall call) {
    return await({send(threads_.for_id(id), std::move(call))});
}

void RoomDesk::tell_all(const HostCall& call) {
    std::vector<Answer> answers;
    for (threads::RoomThread& thread : threads_.all()) {
        answers.push_back(send(thread, call));
    }
    static_cast<void>(await(answers));
}

RoomDesk::Answer RoomDesk::send(threads::RoomThread& thread, HostCall call) {
    Answer answer = std::make_shared<Answer::element_type>();
    thread.loop().post([this, &thread, answer, call = std::move(call)] {
        call(thread.host(), [this, answer](Result<RoomOverview> overview) {
            const std::lock_guard lock(mutex_);
            *answer = std::move(overview);
            changed_.notify_all();
        });
    });
    return answer;
}

Result<RoomOverview> RoomDesk::await(const std::vector<Answer>& answers) {
    const auto all_came = [&] {
        return std::all_of(answers.begin(), answers.end(),
                           [](const Answer& answer) { return answer->has_value(); });
    };
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, patience, [&] { return closed_ || all_came(); });
    if (all_came()) {
        return std::move(**answers.back());
    }
    if (closed_) {
        return Error{"stopping", "The server is stopping."};
    }
    return Error{"server_busy", "The server's disk is slow or failing. The change may still be "
                                "made, so look at the room before trying again."};
}

} // namespace chalkade::api

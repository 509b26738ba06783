#include "server/api/room_desk.hpp"

#include "server/bots/rehearsals.hpp"
#include "server/cluster/node.hpp"
#include "server/threads/room_threads.hpp"

#include <algorithm>
#include <chrono>
#include <cstdlib>

namespace chalkade::api {
namespace {

/// While the store fails, the host keeps trying a write. The teacher should hear of it before then.
constexpr std::chrono::seconds patience{20};

/// The kinds of notice. In an upgrade, nodes of two releases read each other's.
namespace notice_of {
constexpr const char* changed_class = "changed_class";
constexpr const char* changed_rooms = "changed_rooms";
/// These two start with a teacher's id. The first goes on with a room's and a pupil's.
constexpr const char* removal = "removal";
constexpr const char* new_rehearsal = "new_rehearsal";
} // namespace notice_of

} // namespace

RoomDesk::RoomDesk(threads::RoomThreads& threads, const Catalogue& catalogue, cluster::Node* node)
    : threads_(threads), node_(node) {
    for (threads::RoomThread& thread : threads_.all()) {
        rehearsals_.push_back(std::make_unique<Rehearsals>(thread.host(), catalogue));
    }
}

RoomDesk::~RoomDesk() = default;

Result<RoomOverview> RoomDesk::open(RoomRequest request) {
    const Result<void> fit = node_ != nullptr ? node_->finder.check_standing() : Result<void>();
    const Result<std::string> id = fit ? threads_.draw_id(request.step.game) : fit.error();
    if (!id) {
        return id.error();
    }
    request.id = *id;
    return await(
        {send(threads_.for_id(*id), [request = std::move(request)](Host& host, Host::Reply reply) {
            host.open_room(request, std::move(reply));
        })});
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
    tell_every_node({notice_of::new_rehearsal, {std::to_string(room.teacher)}});
    const std::size_t thread = threads_.number_for_id(room.id);
    threads_.all()[thread].loop().post([=, this] {
        Rehearsals& rehearsals = *rehearsals_[thread];
        const bool idle = rehearsals.none();
        rehearsals.begin(room, pupils, language, net::steady_now());
        if (idle) {
            play_rehearsals(thread);
        }
    });
}

void RoomDesk::play_rehearsals(std::size_t thread) {
    net::EventLoop& loop = threads_.all()[thread].loop();
    rehearsals_[thread]->update(loop.now());
    if (!rehearsals_[thread]->none()) {
        loop.after(Rehearsals::update_every, [this, thread] { play_rehearsals(thread); });
    }
}

void RoomDesk::refresh_class(const std::string& class_id) {
    tell_every_node({notice_of::changed_class, {class_id}});
}

void RoomDesk::drop_rooms(std::vector<std::string> ids) {
    if (!ids.empty()) {
        tell_every_node({notice_of::changed_rooms, std::move(ids)});
    }
}

void RoomDesk::send_away(const std::string& id, std::int64_t teacher, const std::string& pupil) {
    if (!direct(id, teacher, direction::Remove{pupil}) && node_ != nullptr) {
        node_->board.tell_others({notice_of::removal, {std::to_string(teacher), id, pupil}});
    }
}

void RoomDesk::obey(const store::Notice& notice) {
    const std::vector<std::string>& subjects = notice.subjects;
    const std::string first = subjects.empty() ? "" : subjects.front();
    const std::int64_t teacher = std::strtoll(first.c_str(), nullptr, 10);
    if (notice.kind == notice_of::changed_class) {
        tell_all([first](Host& host, const Host::Reply& reply) {
            host.refresh_class(first, [reply] { reply(RoomOverview()); });
        });
    } else if (notice.kind == notice_of::changed_rooms) {
        tell_all([subjects](Host& host, const Host::Reply& reply) {
            host.drop_rooms(subjects);
            reply(RoomOverview());
        });
    } else if (notice.kind == notice_of::removal && subjects.size() == 3) {
        static_cast<void>(direct(subjects[1], teacher, direction::Remove{subjects[2]}));
    } else if (notice.kind == notice_of::new_rehearsal) {
        for (std::size_t thread = 0; thread < rehearsals_.size(); ++thread) {
            threads_.all()[thread].loop().post(
                [=, this] { rehearsals_[thread]->end_for(teacher); });
        }
    }
}

void RoomDesk::drop_all_rooms() {
    tell_all([](Host& host, const Host::Reply& reply) {
        host.drop_all_rooms();
        reply(RoomOverview());
    });
}

void RoomDesk::tell_every_node(const store::Notice& notice) {
    obey(notice);
    if (node_ != nullptr) {
        node_->board.tell_others(notice);
    }
}

void RoomDesk::close() {
    const std::lock_guard lock(mutex_);
    closed_ = true;
    changed_.notify_all();
}

Result<RoomOverview> RoomDesk::ask(const std::string& id, HostCall call) {
    if (node_ != nullptr) {
        if (const Result<std::string> here = node_->finder.find({RoomKey::By::id, id}); !here) {
            return here.error();
        }
    }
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
    return Error{"server_busy", "The server's database is slow or failing. The change may still "
                                "be made, so look at the room before trying again."};
}

} // namespace chalkade::api

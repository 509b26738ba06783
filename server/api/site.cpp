#include "server/api/site.hpp"

#include "server/api/handlers.hpp"
#include "server/api/known_devices.hpp"
#include "server/api/passing_on.hpp"
#include "server/cluster/node.hpp"
#include "server/net/log.hpp"
#include "server/threads/room_threads.hpp"

#include <fmt/core.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace chalkade::api {
namespace {

/// Longer than a lease, and shorter than a client waits for its socket.
constexpr Millis longest_wait_for_room = cluster::lease_time + 2'000;

/// An import's working memory would otherwise stay with the process for the rest of the day.
void return_free_memory() {
#ifdef __GLIBC__
    ::malloc_trim(0);
#endif
}

template <typename Work>
auto caught(Work work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::exception& failure) {
        log::error(std::string("A request failed unexpectedly: ") + failure.what());
        return Error{"internal_error", "The server failed unexpectedly. Its log says why."};
    }
}

net::HttpResponse no_route(const std::string& allowed_methods) {
    if (allowed_methods.empty()) {
        return failure_response({"not_found", "There is nothing at this address."});
    }
    net::HttpResponse response =
        failure_response({"wrong_method", "This address takes only " + allowed_methods + "."});
    response.headers["Allow"] = allowed_methods;
    return response;
}

net::SocketOpened hand_to(Host& host, const Call& call) {
    return
        [&host, code = call.argument, address = call.visitor.address](std::shared_ptr<Peer> peer) {
            const PeerId id = host.connect(std::move(peer), code, address);
            return net::SocketEvents{
                .message = [&host, id](ByteView message) { host.receive(id, message); },
                .closed = [&host, id] { host.disconnect(id); }};
        };
}

} // namespace

struct Site::Visit {
    std::shared_ptr<net::Exchange> exchange;
    const Route& route;
    Call call;
    Millis came_at = net::steady_now();

    /// Returns the status. The log gets the route's pattern, never the text that was sent.
    int finish(Reply reply) const {
        net::HttpResponse response = reply ? std::move(*reply) : failure_response(reply.error());
        // In an upgrade, a page from one node asks for files that only its own release has.
        if (!reply && (worth_passing_on(reply.error()) || route.handle == show_client_file) &&
            can_pass_on(call)) {
            response.status = pass_on_status;
        }
        const int status = response.status;
        const std::string entry = fmt::format("{} {} {}", route.method, route.path, status);
        if (!reply && status >= 500) {
            log::error(entry + ": " + reply.error().message);
        } else {
            log::debug(entry);
        }
        exchange->respond(std::move(response));
        return status;
    }

    Reply reply() const {
        return caught([this] { return route.handle(call); });
    }

    int run() const { return finish(reply()); }

    /// Strangers wait in a line for each address and teachers in their own, so that a flood of
    /// requests holds up only its own kind.
    void hand_to(net::Workers& workers, net::Task task) const {
        workers.run(
            [exchange = exchange, task = std::move(task)] {
                if (!exchange->evicted()) {
                    task();
                }
            },
            call.teacher.id != 0
                ? ""
                : call.visitor.address + (route.access == Access::anyone ? "" : " teacher"));
    }
};

Site::Site(net::EventLoop& loop, Services services)
    : loop_(loop), services_(std::move(services)), echo_(loop), sign_ins_(loop, passwords_) {}

Site::~Site() {
    services_.rooms.close();
}

void Site::handle(const std::shared_ptr<net::Exchange>& exchange) {
    const net::HttpRequest& request = exchange->request();
    const std::string method = request.method == "HEAD" ? "GET" : request.method;
    std::string allowed_methods;
    for (const Route& route : routes()) {
        const auto arguments = route.match(request.path);
        if (arguments && route.method == method) {
            Call call{services_, request, visitor_of(services_.trust, request), arguments->front()};
            call.second_argument = arguments->back();
            admit(std::make_shared<Visit>(Visit{exchange, route, std::move(call)}));
            return;
        }
        if (arguments && allowed_methods.find(route.method) == std::string::npos) {
            allowed_methods += allowed_methods.empty() ? "" : ", ";
            allowed_methods += route.method;
        }
    }
    exchange->respond(no_route(allowed_methods));
}

void Site::admit(const VisitPointer& visit) {
    const Access access = visit->route.access;
    const Result<void> admitted = access == Access::anyone
                                      ? Result<void>()
                                      : admit_teacher(services_.trust, visit->call.request);
    if (!admitted && visit->route.handle == show_console_file) {
        // A person reads this one, not a script.
        visit->finish(net::response_of(403, "text/plain; charset=utf-8", admitted.error().message));
    } else if (!admitted) {
        visit->finish(admitted.error());
    } else if (access == Access::teacher) {
        visit->hand_to(quick_, [this, visit] { authenticate(visit); });
    } else {
        read_body(visit);
    }
}

void Site::authenticate(const VisitPointer& visit) {
    const auto teacher = caught([&] { return signed_in_teacher(visit->call); });
    if (!teacher) {
        visit->finish(teacher.error());
    } else if (!teacher->has_value()) {
        visit->finish(Error{"sign_in_needed", "Sign in, or send a valid bearer token."});
    } else {
        visit->call.teacher = **teacher;
        visit->exchange->keep();
        read_body(visit);
    }
}

void Site::read_body(const VisitPointer& visit) {
    visit->exchange->read_body(visit->route.most_body_bytes, [this, visit](std::string body) {
        visit->call.body = std::move(body);
        send_to_lane(visit);
    });
}

void Site::send_to_lane(const VisitPointer& visit) {
    switch (visit->route.lane) {
    case Lane::instant:
        visit->run();
        break;
    case Lane::quick:
        visit->hand_to(quick_, [this, visit] { conclude(visit, visit->reply()); });
        break;
    case Lane::files:
        visit->hand_to(files_, [visit] { visit->run(); });
        break;
    case Lane::heavy:
        heavy_.run([this, visit] {
            Reply reply = visit->reply();
            std::string().swap(visit->call.body);
            conclude(visit, std::move(reply));
            return_free_memory();
        });
        break;
    case Lane::password:
        visit->hand_to(passwords_, [visit] { visit->run(); });
        break;
    case Lane::sign_in:
        visit->hand_to(quick_, [this, visit] { queue_sign_in(visit); });
        break;
    case Lane::socket:
    case Lane::echo:
        open_socket(visit);
        break;
    }
}

void Site::conclude(const VisitPointer& visit, Reply reply) {
    if (reply || reply.error().code != "room_moving" ||
        net::steady_now() - visit->came_at > longest_wait_for_room) {
        visit->finish(std::move(reply));
        return;
    }
    loop_.post([this, visit] {
        loop_.after(cluster::renew_every, [this, visit] { send_to_lane(visit); });
    });
}

void Site::queue_sign_in(const VisitPointer& visit) {
    const std::string name = name_signing_in(visit->call);
    const auto line = caught([&] { return sign_in_line(visit->call, name); });
    if (!line) {
        visit->finish(line.error());
        return;
    }
    loop_.post([this, visit, name, line = *line] {
        if (!sign_ins_.enter(line, name, [visit] { return visit->run() == 401; })) {
            visit->finish(Error{"too_many_sign_ins",
                                fmt::format("The limit of {} sign-ins at once from one address is "
                                            "reached. Try again in a few seconds.",
                                            limits::waiting_sign_ins_per_address)});
        }
    });
}

void Site::open_socket(const VisitPointer& visit) {
    const Call& call = visit->call;
    if (const Result<void> admitted = admit_pupil(services_.trust, call.request); !admitted) {
        visit->finish(admitted.error());
    } else if (visit->route.lane == Lane::socket && services_.node != nullptr) {
        look_in_memory(visit);
    } else if (visit->route.lane == Lane::socket) {
        hand_to_room(visit);
    } else if (Result<net::SocketOpened> place = echo_.take_place()) {
        visit->exchange->open_socket(std::move(*place), nullptr);
    } else {
        visit->finish(place.error());
    }
}

/// A room in memory takes its pupils even while the database is away.
void Site::look_in_memory(const VisitPointer& visit) {
    threads::RoomThread& thread = services_.room_threads.for_code(visit->call.argument);
    thread.loop().post([this, visit, &thread] {
        const std::optional<RoomState> state =
            thread.host().state_in_memory({RoomKey::By::code, visit->call.argument});
        // The code of one that has ended may be another's by now.
        if (state && state != RoomState::ended &&
            services_.node->lease.standing() != cluster::Standing::leaving) {
            hand_to_room(visit);
        } else {
            visit->hand_to(quick_, [this, visit] { look_in_database(visit); });
        }
    });
}

void Site::look_in_database(const VisitPointer& visit) {
    const std::string& code = visit->call.argument;
    const Result<std::string> id = caught([&] {
        return services_.node->finder.find({RoomKey::By::code, code});
    });
    if (!id) {
        // Without the database, only a node that has the room in memory knows that it does.
        const bool unknown = id.error().code == "storage_failed";
        conclude(visit, unknown ? Error{"room_elsewhere", id.error().message} : id.error());
        return;
    }
    if (!id->empty()) {
        services_.room_threads.note_code(code, *id);
    }
    hand_to_room(visit);
}

void Site::hand_to_room(const VisitPointer& visit) {
    threads::RoomThread& thread = services_.room_threads.for_code(visit->call.argument);
    visit->exchange->open_socket(hand_to(thread.host(), visit->call), &thread.loop());
}

} // namespace chalkade::api

#pragma once

#include "server/api/echo.hpp"
#include "server/api/routes.hpp"
#include "server/api/sign_in_queue.hpp"
#include "server/net/event_loop.hpp"
#include "server/net/workers.hpp"

#include <memory>

namespace chalkade::api {

/// Takes each request through its route's guards, and then to a thread that suits it. Destroy it
/// only after the network thread and the room threads have stopped.
class Site {
public:
    Site(net::EventLoop& loop, Services services);
    ~Site();

    /// Call it on the network thread.
    void handle(const std::shared_ptr<net::Exchange>& exchange);

private:
    /// A request on its way through. One thread has it at a time.
    struct Visit;
    using VisitPointer = std::shared_ptr<Visit>;

    void admit(const VisitPointer& visit);
    void authenticate(const VisitPointer& visit);
    void read_body(const VisitPointer& visit);
    void send_to_lane(const VisitPointer& visit);
    void queue_sign_in(const VisitPointer& visit);
    /// Or sends it to its lane again in a moment, if its room is moving between nodes.
    void conclude(const VisitPointer& visit, Reply reply);
    void open_socket(const VisitPointer& visit);
    void look_in_memory(const VisitPointer& visit);
    void look_in_database(const VisitPointer& visit);
    void hand_to_room(const VisitPointer& visit);

    net::EventLoop& loop_;
    const Services services_;
    Echo echo_;
    net::Workers quick_{4};
    net::Workers files_{1};
    net::Workers heavy_{1};
    net::Workers passwords_{1};
    SignInQueue sign_ins_;
};

} // namespace chalkade::api

// What proxies and service managers ask.
#include "server/api/handlers.hpp"
#include "server/api/passing_on.hpp"
#include "server/cluster/node.hpp"

namespace chalkade::api {

Reply show_health(const Call& call) {
    // A request that was only passed along is no check, whatever its sender put in it.
    if (can_pass_on(call) && !call.request.headers.contains("x-forwarded-for")) {
        call.services.node->lease.note_proxy_check();
    }
    return net::response_of(200, "text/plain; charset=utf-8", "ok\n");
}

Reply show_readiness(const Call& call) {
    Reply healthy = show_health(call);
    const cluster::Node* node = call.services.node;
    switch (node == nullptr ? cluster::Standing::ready : node->lease.standing()) {
    case cluster::Standing::cut_off:
        return net::error_response(503, {"storage_failed", "This node's lease is overdue."});
    case cluster::Standing::leaving:
        // For 404 alone, HAProxy sends no more requests but lets those under way finish.
        return net::error_response(404, {"stopping", "This node is handing its rooms over."});
    case cluster::Standing::ready:
        break;
    }
    return healthy;
}

} // namespace chalkade::api

#include "server/api/passing_on.hpp"

namespace chalkade::api {

bool can_pass_on(const Call& call) {
    const net::HttpRequest& request = call.request;
    return call.services.node != nullptr &&
           request.header("x-chalkade-retry") == std::to_string(pass_on_status) &&
           (is_proxy(call.services.trust, request.peer_address) ||
            net::is_loopback(request.peer_address));
}

bool worth_passing_on(const Error& error) {
    return error.code == "room_elsewhere" || error.code == "server_overloaded";
}

} // namespace chalkade::api

#include "server/api/echo.hpp"

#include <fmt/core.h>

namespace chalkade::api {
namespace {

net::SocketEvents echo_to(const std::weak_ptr<Peer>& socket, std::shared_ptr<const void> place) {
    auto send_back = [socket, place = std::move(place), count = 0](ByteView message) mutable {
        const std::shared_ptr<Peer> peer = socket.lock();
        if (message.size() > Echo::most_message_bytes || ++count > Echo::most_messages) {
            peer->close();
        } else {
            peer->send(Bytes(message.begin(), message.end()));
        }
    };
    return {.message = std::move(send_back), .closed = [] {}};
}

} // namespace

Result<net::SocketOpened> Echo::take_place() {
    if (place_.use_count() > most_at_once) {
        return Error{"too_many_checks",
                     fmt::format("The limit of {} connection checks at once is reached. Try again "
                                 "in a few seconds.",
                                 most_at_once)};
    }
    return net::SocketOpened([&loop = loop_, place = place_](const std::shared_ptr<Peer>& opened) {
        const std::weak_ptr<Peer> socket = opened;
        loop.after(lifetime, [socket] {
            if (const std::shared_ptr<Peer> peer = socket.lock()) {
                peer->close();
            }
        });
        return echo_to(socket, place);
    });
}

} // namespace chalkade::api

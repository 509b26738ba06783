#pragma once

#include "client/link/address.hpp"
#include "common/core/bytes.hpp"

#include <functional>

namespace boost::asio {
class io_context; // NOLINT(readability-identifier-naming): Boost's name
}

namespace chalkade {

/// One HTTP GET, as `Sockets::fetch` describes it.
void start_fetch(boost::asio::io_context& context, const SocketAddress& address,
                 std::function<void(Result<Bytes>)> done);

} // namespace chalkade

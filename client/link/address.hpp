#pragma once

#include "common/core/result.hpp"

#include <string>
#include <string_view>

namespace chalkade {

struct SocketAddress {
    bool secure = false;
    /// Without the brackets of an IPv6 address.
    std::string host;
    std::string port;
    /// "/socket/CODE".
    std::string path;

    /// "host:port", as a Host header has it.
    std::string authority() const;
    /// "ws://host:port/socket/CODE".
    std::string url() const;
};

/// `server` is what a pupil types: `192.0.2.7:8080`, `http://school:8080/`, or a bare host, which
/// means port 8080. Spaces in `code` are ignored. Fails with `bad_address` or `bad_code`.
Result<SocketAddress> room_socket_address(std::string_view server, std::string_view code);

} // namespace chalkade

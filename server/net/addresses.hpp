#pragma once

#include "common/core/result.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// IP addresses as text. Nothing here looks a name up or opens a connection.
namespace chalkade::net {

/// The one spelling of an IP address, in which an IPv4 address is never wrapped in IPv6. Nothing
/// for any other text.
std::optional<std::string> canonical_address(std::string_view text);

/// An IP address, or a network such as "10.1.0.0/16".
bool is_network(std::string_view text);
bool in_network(std::string_view address, std::string_view network);

/// These two take canonical addresses.
bool is_loopback(std::string_view address);
/// Whether listening there means listening on every interface.
bool is_wildcard(std::string_view address);

/// "host" from "host:80", and "::1" from "[::1]:80".
std::string_view host_without_port(std::string_view authority);

struct Endpoint {
    /// Canonical.
    std::string address = "0.0.0.0";
    std::uint16_t port = 8080;

    /// As a URL spells it.
    std::string text() const;
};

/// Reads HOST:PORT, where HOST is an IP address, `localhost`, or empty for every interface.
Result<Endpoint> parse_endpoint(std::string_view text);

/// Where other devices can reach a server that listens at `listening`, from the interface list and
/// the likeliest first. It falls back on loopback when the machine is on no network.
std::vector<Endpoint> reachable_endpoints(const Endpoint& listening);

} // namespace chalkade::net

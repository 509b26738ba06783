#include "server/net/addresses.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>

namespace chalkade::net {
namespace {

std::string spell(int family, const void* address) {
    std::array<char, INET6_ADDRSTRLEN> text{};
    ::inet_ntop(family, address, text.data(), text.size());
    return text.data();
}

/// Bridges and tunnels that a classroom's devices are unlikely to be on.
bool is_virtual(std::string_view interface) {
    constexpr std::array prefixes = {"docker", "br-", "virbr", "veth", "vbox",  "vmnet",
                                     "lxc",    "tun", "tap",   "wg",   "podman"};
    return std::any_of(prefixes.begin(), prefixes.end(),
                       [&](const char* prefix) { return interface.starts_with(prefix); });
}

std::vector<std::string> interface_addresses() {
    ifaddrs* first = nullptr;
    if (::getifaddrs(&first) != 0) {
        return {};
    }
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, ::freeifaddrs);
    std::vector<std::string> likely;
    std::vector<std::string> unlikely;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        const bool usable = (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (usable && entry->ifa_addr != nullptr && entry->ifa_addr->sa_family == AF_INET) {
            const auto* address = reinterpret_cast<const sockaddr_in*>(entry->ifa_addr);
            (is_virtual(entry->ifa_name) ? unlikely : likely)
                .push_back(spell(AF_INET, &address->sin_addr));
        }
    }
    likely.insert(likely.end(), unlikely.begin(), unlikely.end());
    return likely;
}

/// An IPv4 one is wrapped in IPv6.
struct Network {
    in6_addr start{};
    std::size_t bits = 128;
};

std::optional<Network> parse_network(std::string_view text) {
    const std::size_t slash = text.find('/');
    const std::string address(text.substr(0, slash));
    const bool four = address.find(':') == std::string::npos;
    Network network;
    if (::inet_pton(AF_INET6, ((four ? "::ffff:" : "") + address).c_str(), &network.start) != 1 ||
        !canonical_address(address)) {
        return std::nullopt;
    }
    if (slash != std::string_view::npos) {
        std::uint8_t bits = 0;
        const char* end = text.data() + text.size();
        const auto parsed = std::from_chars(text.data() + slash + 1, end, bits);
        network.bits = bits + (four ? 96U : 0U);
        if (parsed.ec != std::errc() || parsed.ptr != end || network.bits > 128) {
            return std::nullopt;
        }
    }
    return network;
}

} // namespace

std::optional<std::string> canonical_address(std::string_view text) {
    const std::string terminated(text);
    if (in_addr four{}; ::inet_pton(AF_INET, terminated.c_str(), &four) == 1) {
        return spell(AF_INET, &four);
    }
    if (in6_addr six{}; ::inet_pton(AF_INET6, terminated.c_str(), &six) == 1) {
        return IN6_IS_ADDR_V4MAPPED(&six) ? spell(AF_INET, &six.s6_addr[12])
                                          : spell(AF_INET6, &six);
    }
    return std::nullopt;
}

bool is_network(std::string_view text) {
    return parse_network(text).has_value();
}

bool in_network(std::string_view address, std::string_view network) {
    const std::optional<Network> one = parse_network(address);
    const std::optional<Network> all = parse_network(network);
    if (!one || !all) {
        return false;
    }
    for (std::size_t bit = 0; bit < all->bits; ++bit) {
        const unsigned differing = one->start.s6_addr[bit / 8] ^ all->start.s6_addr[bit / 8];
        if ((differing & (0x80U >> (bit % 8))) != 0) {
            return false;
        }
    }
    return true;
}

bool is_loopback(std::string_view address) {
    return address.starts_with("127.") || address == "::1";
}

bool is_wildcard(std::string_view address) {
    return address == "0.0.0.0" || address == "::";
}

std::string_view host_without_port(std::string_view authority) {
    if (authority.starts_with('[')) {
        return authority.substr(1, authority.find(']') - 1);
    }
    return authority.substr(0, authority.rfind(':'));
}

std::string Endpoint::text() const {
    return address.find(':') == std::string::npos ? fmt::format("{}:{}", address, port)
                                                  : fmt::format("[{}]:{}", address, port);
}

Result<Endpoint> parse_endpoint(std::string_view text) {
    Endpoint endpoint;
    const std::size_t colon = text.rfind(':');
    const std::string_view port = colon == std::string_view::npos ? "" : text.substr(colon + 1);
    const auto parsed = std::from_chars(port.data(), port.data() + port.size(), endpoint.port);
    const std::string_view host = host_without_port(text);
    const std::optional<std::string> address =
        canonical_address(host.empty() ? "0.0.0.0" : (host == "localhost" ? "127.0.0.1" : host));
    if (!address || parsed.ec != std::errc() || parsed.ptr != port.data() + port.size()) {
        return Error{"bad_address",
                     fmt::format("\"{}\" isn't HOST:PORT. Give an IP address and a port from 0 to "
                                 "65535, such as 0.0.0.0:8080.",
                                 text)};
    }
    endpoint.address = *address;
    return endpoint;
}

std::vector<Endpoint> reachable_endpoints(const Endpoint& listening) {
    if (!is_wildcard(listening.address)) {
        return {listening};
    }
    std::vector<Endpoint> endpoints;
    for (std::string& address : interface_addresses()) {
        endpoints.push_back({std::move(address), listening.port});
    }
    if (endpoints.empty()) {
        endpoints.push_back({"127.0.0.1", listening.port});
    }
    return endpoints;
}

} // namespace chalkade::net

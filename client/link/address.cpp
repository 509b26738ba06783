#include "client/link/address.hpp"

#include "common/core/text.hpp"

#include <algorithm>
#include <charconv>

namespace chalkade {
namespace {

constexpr std::string_view digits = "0123456789";

bool is_port(std::string_view text) {
    std::uint16_t port = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), port);
    return error == std::errc() && end == text.data() + text.size() && port > 0;
}

bool is_host(std::string_view text, bool bracketed) {
    return !text.empty() && std::all_of(text.begin(), text.end(), [bracketed](char character) {
        const std::string_view signs = bracketed ? ":.%" : "-._";
        return (character >= 'a' && character <= 'z') ||
               digits.find(character) != std::string_view::npos ||
               signs.find(character) != std::string_view::npos;
    });
}

} // namespace

std::string SocketAddress::authority() const {
    return (host.find(':') == std::string::npos ? host : "[" + host + "]") + ":" + port;
}

std::string SocketAddress::url() const {
    return (secure ? "wss://" : "ws://") + authority() + path;
}

Result<SocketAddress> room_socket_address(std::string_view server, std::string_view code) {
    const Error bad_address{"bad_address", "A server's address looks like 192.0.2.7:8080."};
    const std::string lower_case = fold_for_comparison(server);
    std::string_view rest = lower_case;
    SocketAddress address{.port = "8080"};
    if (const std::size_t end = rest.find("://"); end != std::string_view::npos) {
        const std::string_view scheme = rest.substr(0, end);
        address.secure = scheme == "https" || scheme == "wss";
        if (!address.secure && scheme != "http" && scheme != "ws") {
            return bad_address;
        }
        address.port = address.secure ? "443" : "80";
        rest.remove_prefix(end + 3);
    }
    rest = rest.substr(0, rest.find('/'));
    if (const std::size_t colon = rest.rfind(':');
        colon != std::string_view::npos && !rest.ends_with(']')) {
        address.port = rest.substr(colon + 1);
        rest = rest.substr(0, colon);
    }
    const bool bracketed = rest.starts_with('[') && rest.ends_with(']');
    address.host = bracketed ? rest.substr(1, rest.size() - 2) : rest;
    if (!is_host(address.host, bracketed) || !is_port(address.port)) {
        return bad_address;
    }

    std::string tidy_code = collapse_spaces(code);
    std::erase(tidy_code, ' ');
    if (tidy_code.size() != 6 || tidy_code.find_first_not_of(digits) != std::string::npos) {
        return Error{"bad_code", "A room's code has six digits."};
    }
    address.path = "/socket/" + tidy_code;
    return address;
}

} // namespace chalkade

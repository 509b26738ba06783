#include "server/api/trust.hpp"

#include "common/core/text.hpp"
#include "server/net/addresses.hpp"

#include <algorithm>

namespace chalkade::api {
namespace {

using net::HttpRequest;
using net::to_lower_ascii;

bool holds(const std::vector<std::string>& list, std::string_view item) {
    return std::find(list.begin(), list.end(), item) != list.end();
}

/// Our proxy adds the last item of a list. Any before it are the client's own claims.
std::string_view last_item(std::string_view list) {
    return trim(list.substr(list.rfind(',') + 1));
}

std::string_view without_scheme(std::string_view origin) {
    const std::size_t mark = origin.find("://");
    return mark == std::string_view::npos ? std::string_view() : origin.substr(mark + 3);
}

/// A proxy on this machine makes everyone look local, so a forwarded request never counts.
bool from_this_machine(const HttpRequest& request) {
    for (const char* name : {"forwarded", "via", "x-forwarded-for", "x-forwarded-host",
                             "x-forwarded-proto", "x-real-ip"}) {
        if (request.headers.contains(name)) {
            return false;
        }
    }
    return net::is_loopback(request.peer_address) || request.peer_address == request.own_address;
}

/// Any site can point a name of its own at this machine, and so pass for the console's origin.
bool is_our_host(const TrustPolicy& policy, std::string_view authority) {
    const std::string_view host = net::host_without_port(authority);
    return host == "localhost" || net::canonical_address(host) || holds(policy.host_names, host) ||
           (!host.empty() && host == net::host_without_port(without_scheme(policy.public_url)));
}

Error foreign_origin() {
    return {"bad_origin", "This request came from another site's page."};
}

} // namespace

bool is_proxy(const TrustPolicy& policy, std::string_view address) {
    return std::any_of(policy.proxies.begin(), policy.proxies.end(),
                       [&](const std::string& proxy) { return net::in_network(address, proxy); });
}

Visitor visitor_of(const TrustPolicy& policy, const HttpRequest& request) {
    if (!is_proxy(policy, request.peer_address)) {
        return {request.peer_address, false};
    }
    return {net::canonical_address(last_item(request.header("x-forwarded-for")))
                .value_or(request.peer_address),
            to_lower_ascii(last_item(request.header("x-forwarded-proto"))) == "https"};
}

Result<void> admit_teacher(const TrustPolicy& policy, const HttpRequest& request) {
    const bool secure = visitor_of(policy, request).secure;
    if (!secure && !policy.open_to_network && !from_this_machine(request)) {
        return Error{"untrusted_network",
                     "The teacher's pages open only on the computer that runs the server, or "
                     "through a TLS proxy that its configuration names under [proxy]."};
    }
    const std::string host = to_lower_ascii(request.header("host"));
    if (!is_our_host(policy, host)) {
        return Error{"bad_host", "The teacher's pages don't open under this name. Use localhost or "
                                 "the IP address, or add the name to teachers.host_names."};
    }
    const std::string ours = secure ? policy.public_url : "http://" + host;
    if (request.headers.contains("origin") && to_lower_ascii(request.header("origin")) != ours) {
        return foreign_origin();
    }
    return {};
}

Result<void> admit_pupil(const TrustPolicy& policy, const HttpRequest& request) {
    const std::string origin = to_lower_ascii(request.header("origin"));
    const auto named_by = [&](const char* header) {
        const std::string host = to_lower_ascii(last_item(request.header(header)));
        // TLS ends at a proxy, and proxies often pass the name on without their own port.
        return !host.empty() &&
               (origin.starts_with("https://")
                    ? net::host_without_port(host) == net::host_without_port(without_scheme(origin))
                    : host == without_scheme(origin));
    };
    // A page can set none of these headers on a WebSocket, so the forwarded one needs no trust.
    if (origin.empty() || origin == policy.public_url || named_by("host") ||
        named_by("x-forwarded-host")) {
        return {};
    }
    return Error{"bad_origin",
                 "This request came from another site's page, or through a proxy that "
                 "changes Host. Such a proxy must set X-Forwarded-Host, or be "
                 "named in proxy.public_url."};
}

} // namespace chalkade::api

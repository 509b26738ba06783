#pragma once

#include "common/core/result.hpp"
#include "server/net/http.hpp"

#include <string>
#include <vector>

/// Who may reach the teacher's routes at all. A school's network is plain HTTP and is shared with
/// pupils, so by default only this machine may.
namespace chalkade::api {

struct TrustPolicy {
    /// Lets any device reach the teacher's routes, over plain HTTP.
    bool open_to_network = false;
    /// This server's names, in lower case, besides `localhost` and IP addresses.
    std::vector<std::string> host_names;
    /// The addresses or networks of TLS proxies, whose `X-Forwarded-` headers are believed.
    std::vector<std::string> proxies;
    /// Where browsers reach the proxy: "https://HOST[:PORT]" in lower case. Empty with no proxy.
    std::string public_url;
};

struct Visitor {
    /// The device's own, also from behind a trusted proxy.
    std::string address;
    /// It came through a trusted proxy, over TLS.
    bool secure = false;
};

bool is_proxy(const TrustPolicy& policy, std::string_view address);

Visitor visitor_of(const TrustPolicy& policy, const net::HttpRequest& request);

/// Fails with `untrusted_network`, `bad_host` or `bad_origin`.
Result<void> admit_teacher(const TrustPolicy& policy, const net::HttpRequest& request);

/// Pupils come from anywhere, but not by way of another site's page: `bad_origin`.
Result<void> admit_pupil(const TrustPolicy& policy, const net::HttpRequest& request);

} // namespace chalkade::api

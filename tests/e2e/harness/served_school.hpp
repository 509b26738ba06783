#pragma once

#include "tests/e2e/harness/http_client.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace chalkade::test {

/// Makes calls to a server, each on a new connection and with these headers.
struct Caller {
    std::uint16_t port = 0;
    Headers headers;

    Caller with(const std::string& name, const std::string& value) const;

    HttpReply call(std::string_view method, std::string_view target,
                   std::string_view body = {}) const;
    HttpReply get(std::string_view target) const { return call("GET", target); }
    HttpReply post(std::string_view target) const { return call("POST", target); }
    HttpReply post(std::string_view target, const Json& body) const;
};

struct OpenedRoom {
    std::string id;
    std::string code;

    /// "/api/v1/rooms/ID" and then `rest`.
    std::string path(std::string_view rest = "") const;
};

/// The address of a server or of a cluster, and a teacher, "Ada", who has a token there. What
/// should succeed throws if it doesn't.
class ServedSchool {
public:
    std::uint16_t port() const { return port_; }
    /// "127.0.0.1:PORT", as a pupil types it.
    std::string address() const;
    /// "http://127.0.0.1:PORT".
    std::string url() const { return "http://" + address(); }
    const std::string& token() const { return token_; }

    Caller anonymous() const { return {port_, {}}; }
    Caller bearer(const std::string& token) const;
    Caller teacher() const { return bearer(token_); }

    // These act as Ada.

    /// Returns the bank's id.
    std::string upload(const std::string& filename, std::string_view content) const;
    /// `request` is the route's body: `{{"game", "doors"}, {"bank", id}}`.
    OpenedRoom open_room(const Json& request) const;
    /// `action` is "start", "pause", "resume" or "end".
    void control(const OpenedRoom& room, const std::string& action) const;
    /// The body of a GET that must give 200.
    Json get_json(std::string_view target) const;

protected:
    std::uint16_t port_ = 0;
    std::string token_;
};

} // namespace chalkade::test

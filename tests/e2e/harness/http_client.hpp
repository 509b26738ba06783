#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

/// HTTP by hand, so that a test can also send what no library would. It reaches only 127.0.0.1,
/// and throws when the server is silent for longer than `patience`.
namespace chalkade::test {

using Json = nlohmann::json;
/// By lower-case name.
using Headers = std::map<std::string, std::string>;

struct HttpReply {
    int status = 0;
    Headers headers;
    std::string body;

    /// Empty when absent.
    std::string header(const std::string& name) const;
    Json json() const;
    /// "404 no_such_room" for an error, and otherwise only the status.
    std::string verdict() const;
};

class LoopbackConnection {
public:
    explicit LoopbackConnection(std::uint16_t port);
    LoopbackConnection(const LoopbackConnection&) = delete;
    LoopbackConnection& operator=(const LoopbackConnection&) = delete;
    ~LoopbackConnection();

    void send(std::string_view bytes) const;
    /// Adds `host` and `content-length` unless `headers` has them or is chunked.
    void send_request(std::string_view method, std::string_view target, Headers headers = {},
                      std::string_view body = {}) const;

    HttpReply read_reply();
    /// The status and the headers alone.
    HttpReply read_head();
    std::string read_bytes(std::size_t count);
    /// All that comes until the server closes the connection.
    std::string read_to_end();

private:
    bool read_more();

    std::uint16_t port_;
    int descriptor_;
    std::string unread_;
};

} // namespace chalkade::test

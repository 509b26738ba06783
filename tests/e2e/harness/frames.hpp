#pragma once

#include "tests/e2e/harness/http_client.hpp"

#include <string>
#include <string_view>

/// WebSocket by hand, so that a test can also send what no library would.
namespace chalkade::test {

/// A frame's first byte.
inline constexpr char text_frame = '\x81';
inline constexpr char binary_frame = '\x82';
inline constexpr char ping_frame = '\x89';
inline constexpr char first_fragment = '\x02';
inline constexpr char middle_fragment = '\x00';
inline constexpr char last_fragment = '\x80';

/// A client's, under a mask of zeros. The payload is less than 64 KB.
inline std::string frame(char kind, std::string_view payload = {}) {
    const std::size_t size = payload.size();
    const std::string length = size < 126 ? std::string{static_cast<char>(0x80 + size)}
                                          : std::string{'\xFE', static_cast<char>(size / 256),
                                                        static_cast<char>(size % 256)};
    return kind + length + std::string(4, '\0') + std::string(payload);
}

inline HttpReply ask_for_socket(LoopbackConnection& connection, std::string_view path) {
    connection.send_request("GET", path,
                            {{"connection", "Upgrade"},
                             {"upgrade", "websocket"},
                             {"sec-websocket-version", "13"},
                             {"sec-websocket-key", "dGhlIHNhbXBsZSBub25jZQ=="}});
    return connection.read_reply();
}

/// The payload of the server's next frame, which is less than 64 KB.
inline std::string read_frame(LoopbackConnection& connection) {
    const auto next_byte = [&] {
        return std::size_t{static_cast<unsigned char>(connection.read_bytes(1)[0])};
    };
    next_byte();
    std::size_t size = next_byte();
    if (size == 126) {
        size = next_byte() * 256;
        size += next_byte();
    }
    return connection.read_bytes(size);
}

} // namespace chalkade::test

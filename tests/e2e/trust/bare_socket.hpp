#pragma once

#include "common/wire/messages.hpp"
#include "tests/e2e/harness/frames.hpp"

#include <cstdint>
#include <stdexcept>
#include <string>

namespace chalkade::test {

inline std::string frame_of(const message::FromClient& message, char kind = binary_frame) {
    return frame(kind, as_text(message::encode(message)));
}

/// A pupil's socket that sends just what it is told to.
struct BareSocket : LoopbackConnection {
    BareSocket(std::uint16_t port, const std::string& code) : LoopbackConnection(port) {
        if (ask_for_socket(*this, "/socket/" + code).status != 101) {
            throw std::runtime_error("The server refused the socket.");
        }
    }

    /// Skips messages of other kinds.
    template <typename Message>
    Message await() {
        for (;;) {
            const auto heard = message::decode_from_server(as_bytes(read_frame(*this)));
            if (const auto* wanted = std::get_if<Message>(&heard.value())) {
                return *wanted;
            }
        }
    }
};

} // namespace chalkade::test

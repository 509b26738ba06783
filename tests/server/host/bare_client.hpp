#pragma once

#include "common/wire/messages.hpp"
#include "tests/rig/classroom.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace chalkade::test {

/// A connection to the host that sends just what a test tells it to. It hangs up when it ends.
class BareClient {
public:
    /// The default code is the room's, and the default address is that of the rig's sessions.
    explicit BareClient(Classroom& room, const std::optional<message::Hello>& hello = {},
                        const std::string& code = "", const std::string& address = "loopback")
        : room_(room),
          id_(room.host->connect(line_, code.empty() ? room.room.code : code, address)) {
        if (hello) {
            send(*hello);
        }
    }
    BareClient(const BareClient&) = delete;
    BareClient& operator=(const BareClient&) = delete;
    ~BareClient() { room_.host->disconnect(id_); }

    void send(const message::FromClient& message) {
        room_.host->receive(id_, message::encode(message));
        room_.settle();
    }

    template <typename Message>
    std::optional<Message> latest() const {
        for (std::size_t index = line_->heard.size(); index-- > 0;) {
            if (const auto* wanted = std::get_if<Message>(&line_->heard[index])) {
                return *wanted;
            }
        }
        return std::nullopt;
    }

    std::string token() const { return latest<message::Welcome>().value().token; }

    /// "unanswered", "waiting", "seated", "closed", or the refusal's code and perhaps ", retry".
    std::string fate() const {
        if (const auto refusal = latest<message::Refusal>()) {
            return refusal->reason.code + (refusal->retry ? ", retry" : "");
        }
        if (line_->closed) {
            return "closed";
        }
        return latest<message::Welcome>() ? "seated"
               : line_->heard.empty()     ? "unanswered"
                                          : "waiting";
    }

private:
    struct Line final : Peer {
        void send(Bytes bytes) override {
            heard.push_back(message::decode_from_server(bytes).value());
        }
        void close() override { closed = true; }

        std::vector<message::FromServer> heard;
        bool closed = false;
    };

    Classroom& room_;
    std::shared_ptr<Line> line_ = std::make_shared<Line>();
    PeerId id_;
};

} // namespace chalkade::test

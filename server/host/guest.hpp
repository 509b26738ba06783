#pragma once

#include "common/core/limits.hpp"
#include "common/wire/feed.hpp"
#include "common/wire/messages.hpp"
#include "server/host/allowance.hpp"
#include "server/host/services.hpp"

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <variant>

namespace chalkade {

class Room;

/// A command or an answer.
using Order = std::variant<message::Command, message::Answer>;

/// One connection, from its first byte until it closes.
class Guest {
public:
    Guest(std::shared_ptr<Peer> peer, std::string code, std::string address, Millis now);

    const std::string& code() const { return code_; }
    const std::string& address() const { return address_; }
    bool open() const { return peer_ != nullptr; }
    Millis heard_at() const { return heard_at_; }

    /// Counts a message against the limits, and verifies it. An error is the refusal to close with.
    std::variant<message::FromClient, message::Refusal> read(ByteView bytes, Millis now);

    void send(const message::FromServer& message);
    /// Sends what the feed has gathered.
    void flush();
    void refuse(Error reason, bool retry = false);
    /// Closes without a word, so that the client dials again.
    void close();
    /// The other side has gone.
    void forget() { peer_ = nullptr; }

    bool greeted = false;
    /// It waits because its address has been guessing codes.
    bool delayed = false;
    std::weak_ptr<Room> room;
    std::optional<std::uint32_t> seat;
    /// Held back until the seat has been stored.
    std::optional<message::Welcome> welcome;
    Feed feed;
    /// Those that came while an answer was being stored.
    std::deque<Order> waiting_orders;
    std::uint32_t last_input = 0;
    Tick last_input_tick = 0;
    Bytes held_input;
    /// Its link has gone quiet, and its match has been told that it has gone.
    bool away = false;

private:
    std::shared_ptr<Peer> peer_;
    std::string code_;
    std::string address_;
    Millis heard_at_;
    Allowance messages_{limits::client_messages_per_second, limits::client_messages_per_second};
};

} // namespace chalkade

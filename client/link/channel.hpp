#pragma once

#include "common/core/bytes.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

namespace chalkade {

/// One connection to a room, carrying whole messages in order. No call blocks. Destroying it
/// closes it.
class Channel {
public:
    enum class State : std::uint8_t { connecting, open, closed };

    virtual ~Channel() = default;
    virtual State state() const = 0;
    /// Dropped unless the channel is open.
    virtual void send(Bytes message) = 0;
    /// Messages that came before a close can still be taken.
    virtual std::optional<Bytes> receive() = 0;
};

/// Opens a new connection to the same room, each time that it is called.
using Dialer = std::function<std::unique_ptr<Channel>()>;

} // namespace chalkade

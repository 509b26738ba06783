#pragma once

#include "client/link/channel.hpp"
#include "common/core/random.hpp"
#include "server/host/host.hpp"

#include <memory>
#include <string>
#include <vector>

namespace chalkade::test {

/// Connections as TCP gives them: each in order, but late, stalled, or dead with no word to either
/// end. What a client sent before it hung up can still arrive.
class Network {
public:
    Network(const Clock& clock, Random random) : clock_(clock), random_(random) {}

    Dialer dialer(std::string code);
    /// Gives the host one message, or the news of one close. False when nothing is due.
    bool step(Host& host);

    /// Each of these three befalls one connection, if there is any.
    void stall(Millis time);
    void go_half_open();
    void reset();
    /// Part of what the server had sent still arrives. After a power cut, no close follows it.
    void lose_server(bool power_cut);

    /// While it is not, dials fail.
    bool listening = true;
    /// The chance that an order, an input or an acknowledgement arrives twice.
    std::uint32_t duplicate_percent = 0;

    std::size_t duplicates = 0;

private:
    struct Link;
    class ClientEnd;

    Link* any_link();
    bool step(Host& host, const std::shared_ptr<Link>& link);

    const Clock& clock_;
    Random random_;
    std::vector<std::shared_ptr<Link>> links_;
};

} // namespace chalkade::test

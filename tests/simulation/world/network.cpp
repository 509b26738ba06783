#include "tests/simulation/world/network.hpp"

#include <algorithm>
#include <deque>
#include <optional>
#include <utility>

namespace chalkade::test {
namespace {

/// One direction of a connection. An empty message stands for its close.
struct Way {
    std::deque<std::pair<Millis, Bytes>> messages;
    Millis stalled_until = 0;
    bool dead = false;

    void put(Millis due, Bytes message) {
        if (!dead) {
            messages.emplace_back(due, std::move(message));
        }
    }

    std::optional<Bytes> take(Millis now) {
        if (messages.empty() || now < std::max(messages.front().first, stalled_until)) {
            return std::nullopt;
        }
        Bytes message = std::move(messages.front().second);
        messages.pop_front();
        return message;
    }
};

} // namespace

struct Network::Link final : Peer {
    Link(Network& owner, std::string room_code) : network(owner), code(std::move(room_code)) {}

    void send(Bytes message) override { down.put(arrival(), std::move(message)); }
    void close() override {
        down.put(arrival(), {});
        served = false;
    }

    Millis arrival() const { return network.clock_.now() + network.random_.below(40); }

    Network& network;
    std::string code;
    std::optional<PeerId> peer;
    /// The host still listens to it.
    bool served = true;
    Way up;
    Way down;
};

class Network::ClientEnd final : public Channel {
public:
    explicit ClientEnd(std::shared_ptr<Link> link) : link_(std::move(link)) {}
    ~ClientEnd() override {
        link_->up.put(link_->arrival(), {});
        link_->down = {.dead = true};
    }

    State state() const override { return closed_ ? State::closed : State::open; }

    void send(Bytes message) override {
        Network& network = link_->network;
        if (std::exchange(greeted_, true) && network.random_.chance(network.duplicate_percent)) {
            ++network.duplicates;
            link_->up.put(link_->arrival(), message);
        }
        link_->up.put(link_->arrival(), std::move(message));
    }

    std::optional<Bytes> receive() override {
        std::optional<Bytes> message =
            closed_ ? std::nullopt : link_->down.take(link_->network.clock_.now());
        closed_ = closed_ || (message && message->empty());
        return closed_ ? std::nullopt : std::move(message);
    }

private:
    std::shared_ptr<Link> link_;
    bool greeted_ = false;
    bool closed_ = false;
};

Dialer Network::dialer(std::string code) {
    return [this, code = std::move(code)] {
        const auto link = std::make_shared<Link>(*this, code);
        if (listening) {
            links_.push_back(link);
        } else {
            link->close();
        }
        return std::make_unique<ClientEnd>(link);
    };
}

bool Network::step(Host& host) {
    std::erase_if(links_, [](const std::shared_ptr<Link>& link) { return !link->served; });
    const std::size_t first =
        links_.empty() ? 0 : random_.below(static_cast<std::uint32_t>(links_.size()));
    for (std::size_t turn = 0; turn < links_.size(); ++turn) {
        if (step(host, links_[(first + turn) % links_.size()])) {
            return true;
        }
    }
    return false;
}

bool Network::step(Host& host, const std::shared_ptr<Link>& link) {
    const std::optional<Bytes> message = link->up.take(clock_.now());
    if (!message) {
        return false;
    }
    if (!link->peer) {
        link->peer = host.connect(link, link->code, "school");
    }
    if (message->empty()) {
        link->served = false;
        host.disconnect(*link->peer);
    } else {
        host.receive(*link->peer, *message);
    }
    return true;
}

Network::Link* Network::any_link() {
    return links_.empty() ? nullptr
                          : links_[random_.below(static_cast<std::uint32_t>(links_.size()))].get();
}

void Network::stall(Millis time) {
    if (Link* link = any_link()) {
        const std::uint32_t ways = 1 + random_.below(3);
        link->up.stalled_until = (ways & 1U) != 0 ? clock_.now() + time : 0;
        link->down.stalled_until = (ways & 2U) != 0 ? clock_.now() + time : 0;
    }
}

void Network::go_half_open() {
    if (Link* link = any_link()) {
        // The server's side may go on hearing a client that hears nothing.
        link->down = {.dead = true};
        if (random_.chance(70)) {
            link->up = {.dead = true};
        }
    }
}

void Network::reset() {
    if (Link* link = any_link()) {
        for (Way* way : {&link->up, &link->down}) {
            way->messages.clear();
            way->put(link->arrival(), {});
            way->dead = true;
        }
    }
}

void Network::lose_server(bool power_cut) {
    listening = false;
    for (const std::shared_ptr<Link>& link : std::exchange(links_, {})) {
        auto& sent = link->down.messages;
        sent.resize(random_.below(static_cast<std::uint32_t>(sent.size()) + 1));
        link->up = {.dead = true};
        if (!power_cut) {
            link->close();
        }
    }
}

} // namespace chalkade::test

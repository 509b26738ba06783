#include "client/link/loopback.hpp"

#include <optional>
#include <utility>

namespace chalkade {

struct Loopback::Pipe final : Peer {
    void send(Bytes message) override {
        if (!closed) {
            to_client.push_back(std::move(message));
        }
    }
    void close() override { closed = true; }

    std::string code;
    std::optional<PeerId> peer;
    std::deque<Bytes> to_host;
    std::deque<Bytes> to_client;
    bool closed = false;
};

class Loopback::ClientEnd final : public Channel {
public:
    explicit ClientEnd(std::shared_ptr<Pipe> pipe) : pipe_(std::move(pipe)) {}
    ~ClientEnd() override { pipe_->close(); }

    State state() const override { return pipe_->closed ? State::closed : State::open; }

    void send(Bytes message) override {
        if (!pipe_->closed) {
            pipe_->to_host.push_back(std::move(message));
        }
    }

    std::optional<Bytes> receive() override {
        if (pipe_->to_client.empty()) {
            return std::nullopt;
        }
        Bytes message = std::move(pipe_->to_client.front());
        pipe_->to_client.pop_front();
        return message;
    }

private:
    std::shared_ptr<Pipe> pipe_;
};

std::unique_ptr<Channel> Loopback::dial(std::string code) {
    pipes_.push_back(std::make_shared<Pipe>());
    pipes_.back()->code = std::move(code);
    return std::make_unique<ClientEnd>(pipes_.back());
}

bool Loopback::deliver(Host& host) {
    bool delivered = false;
    for (const std::shared_ptr<Pipe>& pipe : pipes_) {
        for (const Bytes& message : std::exchange(pipe->to_host, {})) {
            if (!pipe->peer) {
                pipe->peer = host.connect(pipe, pipe->code, "loopback");
            }
            host.receive(*pipe->peer, message);
            delivered = true;
        }
    }
    std::erase_if(pipes_, [&](const std::shared_ptr<Pipe>& pipe) {
        if (pipe->closed && pipe->peer) {
            host.disconnect(*pipe->peer);
        }
        return pipe->closed;
    });
    return delivered;
}

void Loopback::cut() {
    for (const std::shared_ptr<Pipe>& pipe : pipes_) {
        pipe->closed = true;
        pipe->to_host.clear();
        pipe->to_client.clear();
    }
}

} // namespace chalkade

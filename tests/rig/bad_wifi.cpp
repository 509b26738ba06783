#include "tests/rig/bad_wifi.hpp"

#include <deque>

namespace chalkade::test {
namespace {

class LateChannel final : public Channel {
public:
    LateChannel(std::unique_ptr<Channel> inner, BadWifi& wifi, const Clock& clock)
        : inner_(std::move(inner)), wifi_(wifi), clock_(clock) {}

    State state() const override { return inner_->state(); }
    void send(Bytes message) override {
        put(up_, std::move(message));
        pass_on();
    }

    std::optional<Bytes> receive() override {
        pass_on();
        while (std::optional<Bytes> message = inner_->receive()) {
            put(down_, std::move(*message));
        }
        return take(down_);
    }

private:
    struct Way {
        std::deque<std::pair<Millis, Bytes>> messages;
        std::size_t bytes = 0;
    };

    void put(Way& way, Bytes message) {
        const Millis jitter = wifi_.random.below(static_cast<std::uint32_t>(wifi_.jitter) + 1);
        way.bytes += message.size();
        way.messages.emplace_back(clock_.now() + wifi_.delay + jitter, std::move(message));
        wifi_.most_bytes_in_flight = std::max(wifi_.most_bytes_in_flight, way.bytes);
    }

    std::optional<Bytes> take(Way& way) const {
        if (way.messages.empty() || way.messages.front().first > clock_.now() ||
            wifi_.stalled(clock_.now())) {
            return std::nullopt;
        }
        Bytes message = std::move(way.messages.front().second);
        way.messages.pop_front();
        way.bytes -= message.size();
        return message;
    }

    void pass_on() {
        while (std::optional<Bytes> message = take(up_)) {
            inner_->send(std::move(*message));
        }
    }

    std::unique_ptr<Channel> inner_;
    BadWifi& wifi_;
    const Clock& clock_;
    Way up_;
    Way down_;
};

} // namespace

Dialer BadWifi::over(Dialer dialer, const Clock& clock) {
    return [this, dialer = std::move(dialer), &clock] {
        return std::make_unique<LateChannel>(dialer(), *this, clock);
    };
}

} // namespace chalkade::test

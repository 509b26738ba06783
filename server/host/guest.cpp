#include "server/host/guest.hpp"

#include "common/core/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace chalkade {
namespace {

constexpr std::int64_t second_in_microseconds = 1'000'000;
constexpr std::int64_t message_cost = second_in_microseconds / limits::client_messages_per_second;

} // namespace

Guest::Guest(std::shared_ptr<Peer> peer, std::string code, std::string address, Millis now)
    : peer_(std::move(peer)), code_(std::move(code)), address_(std::move(address)), heard_at_(now) {
}

std::variant<message::FromClient, message::Refusal> Guest::read(ByteView bytes, Millis now) {
    heard_at_ = now;
    if (bytes.size() > limits::client_message_bytes) {
        return message::Refusal{
            {"message_too_large", fmt::format("A message can have at most {} KB.",
                                              limits::client_message_bytes / limits::kilobyte)}};
    }
    paid_until_microseconds_ = std::max(paid_until_microseconds_, now * 1000) + message_cost;
    if (paid_until_microseconds_ > now * 1000 + second_in_microseconds) {
        return message::Refusal{
            {"too_many_messages", fmt::format("A client can send at most {} messages a second.",
                                              limits::client_messages_per_second)},
            true};
    }
    std::optional<message::FromClient> message = message::decode_from_client(bytes);
    if (!message) {
        return message::Refusal{{"bad_message", "That was not a Chalkade message."}};
    }
    return std::move(*message);
}

void Guest::send(const message::FromServer& message) {
    if (peer_) {
        peer_->send(message::encode(message));
    }
}

void Guest::flush() {
    if (std::optional<Bytes> update = feed.take(); update && peer_) {
        peer_->send(std::move(*update));
    }
}

void Guest::refuse(Error reason, bool retry) {
    send(message::Refusal{std::move(reason), retry});
    close();
}

void Guest::close() {
    if (const std::shared_ptr<Peer> peer = std::exchange(peer_, nullptr)) {
        peer->close();
    }
}

} // namespace chalkade

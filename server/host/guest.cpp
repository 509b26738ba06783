#include "server/host/guest.hpp"

#include "common/core/limits.hpp"

#include <fmt/core.h>

#include <utility>

namespace chalkade {
namespace {

/// A hello may be kept for seconds, and its fields can all point at the same bytes of a message. A
/// text that is cut here is still too long to be right.
void cut_down(message::Hello& hello) {
    constexpr std::size_t most_bytes = 512;
    for (std::string* text :
         {&hello.name, &hello.token, &hello.picture, &hello.pass, &hello.language}) {
        *text = text->substr(0, most_bytes);
    }
    hello.games = {};
}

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
    if (!messages_.spend(1, now)) {
        return message::Refusal{
            {"too_many_messages", fmt::format("A client can send at most {} messages a second.",
                                              limits::client_messages_per_second)},
            true};
    }
    std::optional<message::FromClient> message = message::decode_from_client(bytes);
    if (!message) {
        return message::Refusal{{"bad_message", "That was not a Chalkade message."}};
    }
    if (auto* hello = std::get_if<message::Hello>(&*message)) {
        cut_down(*hello);
    }
    if (const auto* input = std::get_if<message::Input>(&*message);
        input != nullptr && input->payload.size() > limits::input_bytes) {
        return message::Refusal{
            {"message_too_large",
             fmt::format("An input can have at most {} bytes.", limits::input_bytes)}};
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

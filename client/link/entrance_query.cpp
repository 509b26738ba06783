#include "client/link/entrance_query.hpp"

#include "common/wire/messages.hpp"

#include <utility>
#include <variant>

namespace chalkade {
namespace {

constexpr Millis patience = 8'000;

Result<Entrance> unreachable() {
    return Error{"server_unreachable", "The server doesn't answer."};
}

Result<Entrance> meaning_of(const message::Refusal& refusal) {
    if (refusal.retry) {
        return unreachable();
    }
    // A server that knows no entrances sees a hello with no name. All its rooms take typed ones.
    if (refusal.reason.code == "bad_name") {
        return Entrance();
    }
    return refusal.reason;
}

} // namespace

EntranceQuery::EntranceQuery(const Dialer& dialer, std::string language, Millis now)
    : channel_(dialer()), language_(std::move(language)), asked_at_(now) {}

std::optional<Result<Entrance>> EntranceQuery::poll(Millis now) {
    if (channel_->state() == Channel::State::open && !std::exchange(greeted_, true)) {
        channel_->send(
            message::encode(message::Hello{.asks_entrance = true, .language = language_}));
    }
    // Read first, so that an answer which comes just before the close isn't missed.
    const bool closed = channel_->state() == Channel::State::closed;
    while (const std::optional<Bytes> bytes = channel_->receive()) {
        std::optional<message::FromServer> heard = message::decode_from_server(*bytes);
        if (!heard) {
            return unreachable();
        }
        if (auto* entrance = std::get_if<Entrance>(&*heard)) {
            return Result<Entrance>(std::move(*entrance));
        }
        if (const auto* refusal = std::get_if<message::Refusal>(&*heard)) {
            return meaning_of(*refusal);
        }
    }
    if (closed || now - asked_at_ > patience) {
        return unreachable();
    }
    return std::nullopt;
}

} // namespace chalkade

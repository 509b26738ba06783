#include "client/link/session.hpp"

#include "common/core/limits.hpp"
#include "common/wire/feed.hpp"

#include <algorithm>
#include <utility>

namespace chalkade {
namespace {

constexpr Millis ping_after = 3'000;
/// How long a dial, a hello or a ping may go unanswered.
constexpr Millis patience = 8'000;
/// Time beyond this between two frames was spent hidden or asleep, and isn't the server's delay.
constexpr Millis longest_frame = 2'000;
constexpr Millis first_redial = 200;
constexpr Millis slowest_redial = 1'500;
/// A first join gives up after this many dials, or after one that nothing answers.
constexpr std::uint32_t dials_to_join = 4;
/// The server keeps receipts for more than this many, to repeat after a drop.
constexpr std::size_t most_in_flight = 8;
/// Each message wakes the server, so snapshots are acknowledged in groups of half its window.
constexpr std::uint32_t acknowledge_every = Feed::most_unacknowledged / 2;

/// Still over the limit, so the server names it, but short enough to be sent.
std::string cut_to_fit(std::string text) {
    constexpr std::size_t most = limits::client_message_bytes / 4;
    std::size_t end = std::min(text.size(), most);
    while (end < text.size() && end > 0 &&
           (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80) {
        --end;
    }
    text.resize(end);
    return text;
}

/// A stored order that is damaged would never get its receipt.
bool is_sound(const Session::Order& order) {
    const std::optional<message::FromClient> read = message::decode_from_client(order.message);
    if (!read) {
        return false;
    }
    const auto* command = std::get_if<message::Command>(&*read);
    const auto* answer = std::get_if<message::Answer>(&*read);
    return (command != nullptr && command->id == order.id) ||
           (answer != nullptr && answer->id == order.id);
}

} // namespace

Session::Session(Dialer dialer, Identity identity)
    : dialer_(std::move(dialer)), identity_(std::move(identity)) {
    for (Order& order : std::exchange(identity_.orders, {})) {
        if (order.id >= next_id_ && is_sound(order)) {
            next_id_ = order.id + 1;
            outbox_.push_back({order.id, std::move(order.message)});
        }
    }
}

Session Session::returning(Dialer dialer, Identity identity) {
    Session session(std::move(dialer), std::move(identity));
    session.status_ = Status::reconnecting;
    return session;
}

void Session::update(Millis now) {
    if (waiting_since_ && now - now_ > longest_frame) {
        *waiting_since_ += now - now_ - longest_frame;
    }
    now_ = now;
    if (!channel_ && status_ != Status::failed && (!dial_at_ || now >= *dial_at_) && !over_) {
        dial();
    }
    if (channel_) {
        converse();
    }
    if (channel_) {
        keep_alive();
    }
}

std::uint32_t Session::command(Bytes payload) {
    return post(message::encode(message::Command{next_id_, room_.game, std::move(payload)}));
}

std::uint32_t Session::answer(Response response) {
    response.typed = cut_to_fit(std::move(response.typed));
    return post(message::encode(message::Answer{next_id_, card_ ? card_->ask : 0,
                                                card_ ? card_->tries : 0, std::move(response)}));
}

void Session::hold(Bytes input) {
    held_input_ = std::move(input);
    if (welcomed_) {
        send(message::encode(message::Input{++input_sequence_, room_.game, held_input_}));
    }
}

std::vector<Session::Order> Session::unacknowledged_orders() const {
    std::vector<Order> orders;
    orders.reserve(outbox_.size());
    for (const Outgoing& outgoing : outbox_) {
        orders.push_back({outgoing.id, outgoing.message});
    }
    return orders;
}

std::vector<Receipt> Session::take_receipts() {
    return std::exchange(receipts_, {});
}

void Session::dial() {
    channel_ = dialer_();
    greeted_ = false;
    waiting_since_ = now_;
}

void Session::converse() {
    if (!greeted_ && channel_->state() == Channel::State::open) {
        greeted_ = true;
        send(message::encode(message::Hello{.name = cut_to_fit(identity_.name),
                                            .token = identity_.token,
                                            .picture = identity_.picture,
                                            .pass = cut_to_fit(identity_.pass)}));
    }
    while (channel_) {
        const std::optional<Bytes> message = channel_->receive();
        if (!message) {
            break;
        }
        waiting_since_.reset();
        bytes_received_ += message->size();
        handle(*message);
    }
    if (channel_ && unacknowledged_) {
        send(message::encode(message::Ack{*std::exchange(unacknowledged_, std::nullopt)}));
    }
}

void Session::keep_alive() {
    if (channel_->state() == Channel::State::closed) {
        lose_connection();
    } else if (waiting_since_ && now_ - *waiting_since_ > patience) {
        failed_dials_ = std::max(failed_dials_, dials_to_join);
        lose_connection();
    } else if (greeted_ && now_ - sent_at_ >= ping_after) {
        waiting_since_ = waiting_since_.value_or(now_);
        send(message::encode(message::Ping{}));
    }
}

void Session::lose_connection() {
    channel_ = nullptr;
    const bool has_seat = std::exchange(welcomed_, false) || status_ != Status::joining;
    unacknowledged_.reset();
    dial_at_ = now_ + std::min(slowest_redial, first_redial * failed_dials_);
    ++failed_dials_;
    if (!has_seat) {
        if (failed_dials_ >= dials_to_join) {
            fail({"server_unreachable", "The server doesn't answer. Check its address, and that "
                                        "your teacher has started it."});
        }
    } else if (room_.state == RoomState::ended) {
        over_ = true;
    } else {
        status_ = Status::reconnecting;
    }
}

void Session::fail(Error error) {
    channel_ = nullptr;
    welcomed_ = false;
    awaits_approval_ = false;
    status_ = Status::failed;
    failure_ = std::move(error);
}

void Session::send(Bytes message) {
    sent_at_ = now_;
    channel_->send(std::move(message));
}

std::uint32_t Session::post(Bytes message) {
    outbox_.push_back({next_id_, std::move(message)});
    send_outbox();
    return next_id_++;
}

void Session::send_outbox() {
    for (std::size_t place = 0; welcomed_ && place < std::min(outbox_.size(), most_in_flight);
         ++place) {
        if (!std::exchange(outbox_[place].sent, true)) {
            send(outbox_[place].message);
        }
    }
}

void Session::handle(ByteView bytes) {
    std::optional<message::FromServer> message = message::decode_from_server(bytes);
    if (!message) {
        lose_connection();
    } else if (const auto* welcome = std::get_if<message::Welcome>(&*message)) {
        handle(*welcome);
    } else if (const auto* refusal = std::get_if<message::Refusal>(&*message)) {
        handle(*refusal);
    } else if (auto* update = std::get_if<message::Update>(&*message)) {
        handle(*update);
    } else if (std::holds_alternative<message::Waiting>(*message)) {
        awaits_approval_ = true;
        failed_dials_ = 0;
    }
}

void Session::handle(const message::Welcome& welcome) {
    if (welcome.token != identity_.token) {
        outbox_.clear();
    }
    // The pass has done its work, and would take the seat back from another device at each redial.
    identity_ = {welcome.name, welcome.token};
    awaits_approval_ = false;
    next_id_ = std::max(next_id_, welcome.last_command + 1);
    welcomed_ = true;
    // Any acknowledgement tells the server that the token has arrived.
    unacknowledged_ = 0;
    for (Outgoing& outgoing : outbox_) {
        outgoing.sent = false;
    }
    send_outbox();
    if (!held_input_.empty()) {
        hold(held_input_);
    }
}

void Session::handle(const message::Refusal& refusal) {
    if (refusal.retry) {
        lose_connection();
    } else if (refusal.reason.code == "wrong_code" && status_ == Status::reconnecting) {
        fail({"room_ended", "This room has ended."});
    } else {
        fail(refusal.reason);
    }
}

void Session::handle(message::Update& update) {
    if (update.snapshot) {
        const Rows none;
        Result<Rows> rows =
            apply_delta(update.snapshot->sequence == 1 ? none : rows_, update.snapshot->delta);
        if (!rows) {
            lose_connection();
            return;
        }
        rows_ = std::move(*rows);
        ++rows_version_;
        stamp_ = {update.snapshot->tick, update.snapshot->input, update.snapshot->input_tick};
        if (update.snapshot->sequence % acknowledge_every == 0) {
            unacknowledged_ = update.snapshot->sequence;
        }
    }
    if (update.room) {
        if (update.room->step != room_.step) {
            held_input_.clear();
        }
        room_ = std::move(*update.room);
        if (!room_.own_name.empty()) {
            identity_.name = room_.own_name;
        }
        reconnects_ += status_ == Status::reconnecting ? 1 : 0;
        status_ = Status::seated;
        failed_dials_ = 0;
    }
    if (update.card_changed) {
        card_ = std::move(update.card);
    }
    for (Receipt& receipt : update.receipts) {
        if (std::erase_if(outbox_, [&](const Outgoing& one) { return one.id == receipt.id; }) > 0) {
            receipts_.push_back(std::move(receipt));
        }
    }
    send_outbox();
}

} // namespace chalkade

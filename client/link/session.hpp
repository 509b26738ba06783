#pragma once

#include "client/link/channel.hpp"
#include "common/core/result.hpp"
#include "common/core/time.hpp"
#include "common/questions/card.hpp"
#include "common/wire/receipt.hpp"
#include "common/wire/room_status.hpp"
#include "common/wire/rows.hpp"
#include "common/wire/stamp.hpp"

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace chalkade {

namespace message {
struct Welcome;
struct Refusal;
struct Update;
} // namespace message

/// A pupil's seat in a room, over however many connections it takes. Commands and answers are sent
/// again after a drop until each has its receipt, and apply once.
class Session {
public:
    enum class Status : std::uint8_t {
        joining,
        seated,
        /// The connection dropped. It keeps trying, and the last picture of the game stays.
        reconnecting,
        /// For good; see `failure`.
        failed,
    };

    /// A command or an answer, as it is sent.
    struct Order {
        std::uint32_t id = 0;
        Bytes message;

        bool operator==(const Order&) const = default;
    };

    struct Identity {
        std::string name;
        /// From an earlier `token()` in this room, to take the same seat; or empty. A token that
        /// the room doesn't know is ignored.
        std::string token;
        /// From `unacknowledged_orders()` of an earlier session with this token.
        std::vector<Order> orders;
        /// A roster pupil's picture password, or empty.
        std::string picture;
        /// The key of a personal link, or empty. It takes the place of the name and the picture.
        std::string pass;
    };

    Session(Dialer dialer, Identity identity);
    /// For a seat that is known to exist. It starts as `reconnecting`, and so never gives up.
    static Session returning(Dialer dialer, Identity identity);

    /// Call every frame.
    void update(Millis now);

    Status status() const { return status_; }
    /// Its code is `server_unreachable`, a refusal of docs/protocol.md, or one that a later server
    /// adds; its message is English, for codes with no translation.
    const Error& failure() const { return failure_; }
    /// While it is joining: the teacher is being asked to let the pupil in.
    bool awaits_approval() const { return awaits_approval_; }
    /// Both are set once seated. Keep the token to come back after the program restarts.
    const std::string& name() const { return identity_.name; }
    const std::string& token() const { return identity_.token; }

    /// Set once seated. When the room ends, its state says so and the status stays `seated`.
    const RoomStatus& room() const { return room_; }
    /// Empty until the first snapshot, which comes when the room starts.
    const Rows& rows() const { return rows_; }
    /// Grows whenever `rows` changes.
    std::uint32_t rows_version() const { return rows_version_; }
    const Stamp& stamp() const { return stamp_; }
    /// It changes in the same `update` as the rows and the receipt that belong with it.
    const std::optional<QuestionCard>& card() const { return card_; }

    /// Both return the id that the receipt will carry. Call them once seated.
    std::uint32_t command(Bytes payload);
    /// A try at the current card.
    std::uint32_t answer(Response response);
    /// Replaces the held controls.
    void hold(Bytes input);
    /// The sequence of the newest input that has been sent.
    std::uint32_t input_sequence() const { return input_sequence_; }

    /// Whether a command or an answer still waits for its receipt.
    bool pending() const { return !outbox_.empty(); }
    std::vector<Order> unacknowledged_orders() const;
    std::vector<Receipt> take_receipts();

    std::uint32_t reconnects() const { return reconnects_; }
    std::uint64_t bytes_received() const { return bytes_received_; }

private:
    struct Outgoing {
        std::uint32_t id = 0;
        Bytes message;
        bool sent = false;
    };

    void dial();
    void converse();
    void keep_alive();
    void lose_connection();
    void fail(Error error);
    void send(Bytes message);
    std::uint32_t post(Bytes message);
    void send_outbox();

    void handle(ByteView message);
    void handle(const message::Welcome& welcome);
    void handle(const message::Refusal& refusal);
    void handle(message::Update& update);

    Dialer dialer_;
    Identity identity_;
    std::unique_ptr<Channel> channel_;
    Status status_ = Status::joining;
    Error failure_;

    bool greeted_ = false;
    bool welcomed_ = false;
    bool awaits_approval_ = false;
    /// The room has ended and the connection has gone, so there is nothing to dial.
    bool over_ = false;
    std::uint32_t failed_dials_ = 0;
    Millis now_ = 0;
    std::optional<Millis> dial_at_;
    Millis sent_at_ = 0;
    /// When the dial, hello or ping went out that nothing has answered yet.
    std::optional<Millis> waiting_since_;

    RoomStatus room_;
    Rows rows_;
    Stamp stamp_;
    std::uint32_t rows_version_ = 0;
    std::optional<std::uint32_t> unacknowledged_;
    std::optional<QuestionCard> card_;

    std::uint32_t next_id_ = 1;
    std::deque<Outgoing> outbox_;
    std::vector<Receipt> receipts_;
    Bytes held_input_;
    std::uint32_t input_sequence_ = 0;

    std::uint32_t reconnects_ = 0;
    std::uint64_t bytes_received_ = 0;
};

} // namespace chalkade

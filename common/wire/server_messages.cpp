#include "common/wire/messages.hpp"

#include "common/core/buffer.hpp"
#include "common/core/enums.hpp"
#include "schemas/wire_generated.h"

namespace chalkade::message {
namespace {

constexpr const char* identifier = "CKSM";
constexpr std::uint32_t most_tables = 1024;

wire::RoomStatusT to_wire(const RoomStatus& room) {
    return {{},
            number_in(room.state),
            room.code,
            room.game,
            room.rules_version,
            room.categories,
            room.pupil_count,
            room.pupil_names,
            room.step,
            room.muted,
            room.language,
            room.deadline,
            room.own_name,
            room.supports.read_aloud,
            room.supports.no_clock,
            room.supports.large_text,
            number_in(room.hold),
            room.hold_seconds};
}

RoomStatus from_wire(const wire::RoomStatusT& room) {
    return {enum_up_to(RoomState::ended, room.state),
            room.code,
            room.game,
            room.rules_version,
            room.categories,
            room.pupil_count,
            room.pupil_names,
            room.step,
            room.muted,
            room.language,
            room.deadline,
            room.own_name,
            {room.read_aloud, room.no_clock, room.large_text},
            room.hold <= number_in(Hold::countdown) ? static_cast<Hold>(room.hold) : Hold::none,
            room.hold_seconds};
}

wire::ReceiptT to_wire(const Receipt& receipt) {
    const Error refusal = receipt.refusal.value_or(Error{});
    return {{},
            receipt.id,
            refusal.code,
            refusal.message,
            receipt.correct.has_value(),
            receipt.correct.value_or(false),
            receipt.sealed};
}

Receipt from_wire(const wire::ReceiptT& receipt) {
    Receipt out{.id = receipt.id, .sealed = receipt.sealed};
    if (!receipt.refusal_code.empty()) {
        out.refusal = Error{receipt.refusal_code, receipt.refusal_message};
    }
    if (receipt.graded) {
        out.correct = receipt.correct;
    }
    return out;
}

wire::CardT to_wire(const QuestionCard& card) {
    wire::CardT out;
    out.ask = card.ask;
    out.kind = number_in(card.kind);
    out.text = card.text;
    out.picture = card.picture;
    for (const Board& board : card.boards) {
        append(out.boards) = {{}, board.text, board.picture, number_in(board.state)};
    }
    out.category = card.category;
    out.language = card.language;
    out.read_aloud = card.read_aloud;
    out.state = number_in(card.state);
    out.tries = card.tries;
    out.feedback = card.feedback;
    out.answer = card.answer;
    out.open_ms = card.open_ms;
    out.sealed = card.sealed;
    return out;
}

QuestionCard from_wire(const wire::CardT& card) {
    QuestionCard out{.ask = card.ask,
                     .kind = enum_up_to(QuestionKind::number, card.kind),
                     .text = card.text,
                     .picture = card.picture,
                     .category = card.category,
                     .language = card.language,
                     .read_aloud = card.read_aloud,
                     .state = enum_up_to(CardState::revealed, card.state),
                     .tries = card.tries,
                     .feedback = card.feedback,
                     .answer = card.answer,
                     .open_ms = card.open_ms,
                     .sealed = card.sealed};
    for (const auto& board : card.boards) {
        out.boards.push_back(
            {board->text, board->picture, enum_up_to(BoardState::right, board->state)});
    }
    return out;
}

wire::SnapshotT to_wire(const Snapshot& snapshot) {
    return {
        {}, snapshot.sequence, snapshot.tick, snapshot.delta, snapshot.input, snapshot.input_tick};
}

Snapshot from_wire(const wire::SnapshotT& snapshot) {
    return {snapshot.sequence, snapshot.tick, snapshot.delta, snapshot.input, snapshot.input_tick};
}

wire::EntranceT to_wire(const Entrance& entrance) {
    wire::EntranceT out;
    out.naming = number_in(entrance.naming);
    out.title = entrance.title;
    out.language = entrance.language;
    for (const Entrance::Name& name : entrance.names) {
        append(out.names) = {{}, name.name, name.taken, name.needs_picture};
    }
    return out;
}

Entrance from_wire(const wire::EntranceT& entrance) {
    Entrance out{enum_up_to(Naming::roster, entrance.naming), entrance.title, entrance.language};
    for (const auto& name : entrance.names) {
        out.names.push_back({name->name, name->taken, name->needs_picture});
    }
    return out;
}

template <typename Part>
auto to_wire(const std::optional<Part>& part) {
    using Table = decltype(to_wire(*part));
    return part ? std::make_unique<Table>(to_wire(*part)) : nullptr;
}

template <typename Table>
auto from_wire(const std::unique_ptr<Table>& table) {
    return table ? std::optional(from_wire(*table)) : std::nullopt;
}

struct Packer {
    wire::ServerBodyUnion& body;

    void operator()(const Unknown& /*unknown*/) const {}
    void operator()(const Welcome& welcome) const {
        body.Set(
            wire::WelcomeT{{}, welcome.version, welcome.name, welcome.token, welcome.last_command});
    }
    void operator()(const Refusal& refusal) const {
        body.Set(wire::RefusalT{{}, refusal.reason.code, refusal.reason.message, refusal.retry});
    }
    void operator()(const Update& update) const {
        wire::UpdateT out;
        out.room = to_wire(update.room);
        for (const Receipt& receipt : update.receipts) {
            append(out.receipts) = to_wire(receipt);
        }
        out.card_changed = update.card_changed;
        out.card = to_wire(update.card);
        out.snapshot = to_wire(update.snapshot);
        body.Set(std::move(out));
    }
    void operator()(const Pong& /*pong*/) const { body.Set(wire::PongT{}); }
    void operator()(const Entrance& entrance) const { body.Set(to_wire(entrance)); }
    void operator()(const Waiting& /*waiting*/) const { body.Set(wire::WaitingT{}); }
};

} // namespace

Bytes encode(const FromServer& message) {
    wire::ServerMessageT out;
    std::visit(Packer{out.body}, message);
    return pack(out, identifier);
}

std::optional<FromServer> decode_from_server(ByteView bytes) {
    const auto in = unpack<wire::ServerMessageT>(bytes, identifier, most_tables);
    if (!in) {
        return std::nullopt;
    }
    if (const wire::WelcomeT* welcome = in->body.AsWelcome()) {
        return Welcome{welcome->wire_version, welcome->name, welcome->token, welcome->last_command};
    }
    if (const wire::RefusalT* refusal = in->body.AsRefusal()) {
        return Refusal{{refusal->code, refusal->message}, refusal->retry};
    }
    if (const wire::UpdateT* update = in->body.AsUpdate()) {
        Update out{.room = from_wire(update->room),
                   .card_changed = update->card_changed,
                   .card = from_wire(update->card),
                   .snapshot = from_wire(update->snapshot)};
        for (const auto& receipt : update->receipts) {
            out.receipts.push_back(from_wire(*receipt));
        }
        return out;
    }
    if (in->body.AsPong() != nullptr) {
        return Pong{};
    }
    if (const wire::EntranceT* entrance = in->body.AsEntrance()) {
        return from_wire(*entrance);
    }
    if (in->body.AsWaiting() != nullptr) {
        return Waiting{};
    }
    return Unknown{};
}

} // namespace chalkade::message

#pragma once

#include "common/core/bytes.hpp"
#include "common/core/time.hpp"
#include "common/questions/card.hpp"
#include "common/wire/entrance.hpp"
#include "common/wire/receipt.hpp"
#include "common/wire/room_status.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

/// The messages of schemas/wire.fbs, which says what each field means.
namespace chalkade::message {

inline constexpr std::uint32_t wire_version = 1;
/// A client older than this is told to update.
inline constexpr std::uint32_t oldest_wire_version = 1;

/// A well-formed message of a later release. It is skipped.
struct Unknown {};

struct Hello {
    struct GameVersion {
        std::string game;
        std::uint32_t rules_version = 0;
    };

    std::uint32_t version = wire_version;
    std::string name;
    std::string token;
    std::vector<GameVersion> games;
    std::string picture;
    std::string pass;
    bool asks_entrance = false;
    std::string language;
};

struct Command {
    std::uint32_t id = 0;
    std::string game;
    Bytes payload;
};

struct Answer {
    std::uint32_t id = 0;
    std::uint32_t ask = 0;
    std::uint32_t tries = 0;
    Response response;
};

struct Input {
    std::uint32_t sequence = 0;
    std::string game;
    Bytes payload;
};

struct Ack {
    std::uint32_t snapshot = 0;
};

struct Ping {};

using FromClient = std::variant<Unknown, Hello, Command, Answer, Input, Ack, Ping>;

struct Welcome {
    std::uint32_t version = wire_version;
    std::string name;
    std::string token;
    std::uint32_t last_command = 0;
};

struct Refusal {
    Error reason;
    bool retry = false;
};

struct Snapshot {
    std::uint32_t sequence = 0;
    Tick tick = 0;
    Bytes delta;
    std::uint32_t input = 0;
    Tick input_tick = 0;
};

struct Update {
    std::optional<RoomStatus> room;
    std::vector<Receipt> receipts;
    bool card_changed = false;
    std::optional<QuestionCard> card;
    std::optional<Snapshot> snapshot;
};

struct Pong {};

struct Waiting {};

using FromServer = std::variant<Unknown, Welcome, Refusal, Update, Pong, Entrance, Waiting>;

Bytes encode(const FromClient& message);
Bytes encode(const FromServer& message);

/// Nothing for bytes that fail verification.
std::optional<FromClient> decode_from_client(ByteView bytes);
std::optional<FromServer> decode_from_server(ByteView bytes);

} // namespace chalkade::message

#include "common/wire/messages.hpp"

#include "common/core/buffer.hpp"
#include "schemas/wire_generated.h"

namespace chalkade::message {
namespace {

constexpr const char* identifier = "CKCM";
constexpr std::uint32_t most_tables = 64;

struct Packer {
    wire::ClientBodyUnion& body;

    void operator()(const Unknown& /*unknown*/) const {}
    void operator()(const Hello& hello) const {
        wire::HelloT out;
        out.wire_version = hello.version;
        out.name = hello.name;
        out.token = hello.token;
        out.picture = hello.picture;
        out.pass = hello.pass;
        out.asks_entrance = hello.asks_entrance;
        out.language = hello.language;
        for (const Hello::GameVersion& game : hello.games) {
            append(out.games) = {{}, game.game, game.rules_version};
        }
        body.Set(std::move(out));
    }
    void operator()(const Command& command) const {
        body.Set(wire::CommandT{{}, command.id, command.game, command.payload});
    }
    void operator()(const Answer& answer) const {
        body.Set(wire::AnswerT{{},
                               answer.id,
                               answer.ask,
                               answer.tries,
                               answer.response.boards,
                               answer.response.typed});
    }
    void operator()(const Input& input) const {
        body.Set(wire::InputT{{}, input.sequence, input.game, input.payload});
    }
    void operator()(const Ack& ack) const { body.Set(wire::AckT{{}, ack.snapshot}); }
    void operator()(const Ping& /*ping*/) const { body.Set(wire::PingT{}); }
};

} // namespace

Bytes encode(const FromClient& message) {
    wire::ClientMessageT out;
    std::visit(Packer{out.body}, message);
    return pack(out, identifier);
}

std::optional<FromClient> decode_from_client(ByteView bytes) {
    const auto in = unpack<wire::ClientMessageT>(bytes, identifier, most_tables);
    if (!in) {
        return std::nullopt;
    }
    if (const wire::HelloT* hello = in->body.AsHello()) {
        Hello out{hello->wire_version, hello->name, hello->token,         {},
                  hello->picture,      hello->pass, hello->asks_entrance, hello->language};
        for (const auto& game : hello->games) {
            out.games.push_back({game->game, game->rules_version});
        }
        return out;
    }
    if (const wire::CommandT* command = in->body.AsCommand()) {
        return Command{command->id, command->game, command->payload};
    }
    if (const wire::AnswerT* answer = in->body.AsAnswer()) {
        return Answer{answer->id, answer->ask, answer->tries, {answer->boards, answer->typed}};
    }
    if (const wire::InputT* input = in->body.AsInput()) {
        return Input{input->sequence, input->game, input->payload};
    }
    if (const wire::AckT* ack = in->body.AsAck()) {
        return Ack{ack->snapshot};
    }
    if (in->body.AsPing() != nullptr) {
        return Ping{};
    }
    return Unknown{};
}

} // namespace chalkade::message

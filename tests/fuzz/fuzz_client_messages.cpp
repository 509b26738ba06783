// A client sends anything at all, and a classmate can still answer.
#include "common/wire/messages.hpp"
#include "tests/rig/classroom.hpp"

#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

namespace chalkade::test {
namespace {

/// The first byte picks a sound message, or none, and the pairs after it are places in that message
/// and their new bytes. Mere noise would seldom get past the verifier.
Bytes message_from(ByteView input) {
    const Bytes rest(input.begin() + 1, input.end());
    const std::vector<message::FromClient> sound = {
        message::Hello{1, "Other", "token", {{"doors", 1}}, "cat", "pass", false, "et"},
        message::Command{3, "doors", rest},
        message::Answer{3, 1, 0, {{0}, "typed"}},
        message::Input{1, "doors", {1, 2, 3, 4}},
        message::Ack{1},
        message::Ping{}};
    const std::size_t kind = input[0] % (sound.size() + 1);
    Bytes message = kind < sound.size() ? message::encode(sound[kind]) : rest;
    for (std::size_t pair = 0; kind < sound.size() && pair + 1 < rest.size(); pair += 2) {
        message[rest[pair] % message.size()] = rest[pair + 1];
    }
    return message;
}

bool classmate_can_answer_after(const Bytes& bytes) {
    static const auto bank = bank_of({board_question("Which?")});
    Classroom room({.bank = bank});
    room.dialer()()->send(bytes);
    const std::unique_ptr<Channel> rogue = room.dialer()();
    for (const Bytes& message :
         {message::encode(message::Hello{.name = "Rogue"}),
          message::encode(message::Command{1, room.plan.game, bytes}),
          message::encode(message::Answer{2, 1, 0, {bytes, std::string(as_text(bytes))}}), bytes}) {
        rogue->send(message);
        room.settle();
    }
    Session& classmate = room.join("Classmate");
    classmate.answer(board(classmate, "right"));
    room.settle();
    return classmate.take_receipts().at(0).correct == true;
}

} // namespace
} // namespace chalkade::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace chalkade;
    const Bytes bytes = size > 0 ? test::message_from({data, size}) : Bytes();
    // A room is slow to open, and takes every message that fails verification alike.
    const bool worth_a_room = bytes.empty() || message::decode_from_client(bytes);
    if (worth_a_room && !test::classmate_can_answer_after(bytes)) {
        std::abort();
    }
    return 0;
}

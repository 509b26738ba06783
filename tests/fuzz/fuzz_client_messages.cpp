// A seated client sends anything at all, and a classmate can still answer.
#include "common/wire/messages.hpp"
#include "tests/rig/classroom.hpp"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace chalkade;
    static const auto bank = test::bank_of({test::board_question("Which?")});
    const Bytes bytes(data, data + size);
    test::Classroom room({.bank = bank});
    const std::unique_ptr<Channel> rogue = room.dialer()();
    for (const Bytes& message :
         {message::encode(message::Hello{.name = "Rogue"}),
          message::encode(message::Command{1, room.plan.game, bytes}),
          message::encode(message::Answer{2, 1, 0, {bytes, std::string(as_text(bytes))}}), bytes}) {
        rogue->send(message);
        room.settle();
    }
    Session& classmate = room.join("Classmate");
    classmate.answer(test::board(classmate, "right"));
    room.settle();
    if (classmate.take_receipts().at(0).correct != true) {
        std::abort();
    }
    return 0;
}

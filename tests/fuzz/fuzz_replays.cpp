// A replay file of any content is refused or read, and so are the messages in it.
#include "common/sim/simulation.hpp"
#include "common/wire/messages.hpp"
#include "tests/rig/classroom.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace chalkade;
    const Result<Recording> recording = decode_recording({data, size});
    const Result<Game> game =
        recording ? test::real_games().find(recording->game) : recording.error();
    if (!game) {
        return 0;
    }
    static_cast<void>(rerun(*game, *recording));
    for (const Recording::Frame& frame : recording->frames) {
        const std::optional<message::FromServer> message =
            message::decode_from_server(frame.message);
        const auto* update = message ? std::get_if<message::Update>(&*message) : nullptr;
        if (update != nullptr && update->snapshot) {
            static_cast<void>(apply_delta({}, update->snapshot->delta));
        }
    }
    return 0;
}

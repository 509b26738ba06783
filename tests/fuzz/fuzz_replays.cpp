// A replay file of any content is refused, or is run again and watched.
#include "client/shell/replay/replay_reel.hpp"
#include "common/sim/simulation.hpp"
#include "tests/fuzz/exercise.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace chalkade;
    const Result<Recording> recording = decode_recording({data, size});
    if (!recording) {
        return 0;
    }
    if (const Result<Game> game = test::games_and_quiz().find(recording->game)) {
        static_cast<void>(rerun(*game, *recording));
    }
    if (Result<Reel> reel = Reel::open({data, size})) {
        const Tick last = reel->last_tick();
        for (const Tick tick : {last, last / 2, Tick{0}, last / 4}) {
            reel->wind_to(tick);
            test::look_at(reel->seen().rows);
        }
    }
    return 0;
}

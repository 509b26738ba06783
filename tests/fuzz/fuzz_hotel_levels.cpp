// A hotel's level file of any content is refused, or is played.
#include "common/games/hotel/rules/level.hpp"
#include "tests/fuzz/exercise.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace chalkade;
    const std::string file(as_text({data, size}));
    if (hotel::rules::parse_level(file)) {
        test::play_level("hotel", file);
    }
    return 0;
}

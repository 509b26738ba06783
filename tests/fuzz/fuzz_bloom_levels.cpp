// A BLOOM level file of any content is refused, or is linted, written back the same, and played.
#include "common/games/bloom/level/lint.hpp"
#include "tests/fuzz/exercise.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace chalkade;
    const std::string file(as_text({data, size}));
    const Result<bloom::Level> level = bloom::parse_level(file);
    if (!level) {
        return 0;
    }
    if (*bloom::parse_level(bloom::write_level(*level)) != *level) {
        std::abort();
    }
    if (bloom::flaws_in(*level).empty()) {
        test::play_level("bloom", file);
    }
    return 0;
}

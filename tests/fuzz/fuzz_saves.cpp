// A game's save or progress of any content is refused, or can be played on.
#include "tests/fuzz/exercise.hpp"

#include <vector>

namespace chalkade::test {
namespace {

/// Each game as it is usually set, and where a setting changes what a save may hold, that way too.
const std::vector<std::pair<Game, MatchSetup>>& setups() {
    static const auto all = [] {
        std::vector<std::pair<Game, MatchSetup>> made;
        for (const Game& game : games_and_quiz().games) {
            made.emplace_back(game, setup_for(game));
        }
        const Game bloom = *real_games().find("bloom");
        made.emplace_back(bloom, setup_for(bloom, {{"board", "shared_4"}}));
        made.emplace_back(quiz::game(), setup_for(quiz::game(), {{"pace", "own"}}));
        return made;
    }();
    return all;
}

} // namespace
} // namespace chalkade::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace chalkade;
    const ByteView bytes(data, size);
    for (const auto& [game, setup] : test::setups()) {
        if (const auto restored = game.rules->restore(setup, bytes)) {
            test::play_on(*game.rules, **restored);
        }
        if (game.rules->check_progress(bytes)) {
            const std::unique_ptr<Match> match = game.rules->start(setup);
            match->join(bytes);
            test::play_on(*game.rules, *match);
        }
    }
    return 0;
}

#include "common/games/registry.hpp"

#include "common/games/bloom/rules/game.hpp"
#include "common/games/doors/rules/game.hpp"
#include "common/games/hotel/rules/game.hpp"
#include "common/games/pizza/rules/game.hpp"

namespace chalkade {

const std::vector<GameEntry>& registered_games() {
    static const std::vector<GameEntry> games{
        doors::game_entry(),
        bloom::game_entry(),
        pizza::game_entry(),
        hotel::game_entry(),
    };
    return games;
}

} // namespace chalkade

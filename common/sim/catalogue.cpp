#include "common/sim/catalogue.hpp"

#include "common/core/hash.hpp"

#include <fmt/core.h>

namespace chalkade {

Result<Game> load_game(const GameEntry& entry, const ContentFiles& files) {
    Hasher hash;
    for (const std::string& path : entry.content_paths) {
        const auto file = files.find(path);
        if (file == files.end()) {
            return Error{"bad_content", fmt::format("{} is missing.", path)};
        }
        hash.add(path).add(file->second);
    }
    Result<std::unique_ptr<Rules>> rules = entry.load(files);
    if (!rules) {
        return rules.error();
    }
    return Game{std::move(*rules), hash.value()};
}

Result<Game> Catalogue::find(std::string_view id) const {
    std::string known;
    for (const Game& game : games) {
        if (game.info().id == id) {
            return game;
        }
        known += (known.empty() ? "" : ", ") + game.info().id;
    }
    return Error{"unknown_game",
                 fmt::format("There is no game \"{}\". The games are: {}.", id, known)};
}

Result<CheckedLevel> Catalogue::check_level(std::string_view id, std::string_view file) const {
    const Result<Game> game = find(id);
    return game ? game->rules->check_level(file) : game.error();
}

} // namespace chalkade

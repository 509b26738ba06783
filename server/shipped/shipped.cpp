#include "server/shipped/shipped.hpp"

#include "common/games/registry.hpp"
#include "server/files/files.hpp"

namespace chalkade {

Result<Catalogue> load_shipped_games() {
    Catalogue catalogue;
    for (const GameEntry& entry : registered_games()) {
        ContentFiles files;
        for (const std::string& path : entry.content_paths) {
            Result<std::string> text = read_file(assets_folder() / path);
            if (!text) {
                return text.error();
            }
            files[path] = std::move(*text);
        }
        const Result<Game> game = load_game(entry, files);
        if (!game) {
            return game.error();
        }
        catalogue.games.push_back(*game);
    }
    return catalogue;
}

Result<Bank> load_shipped_pack(std::string_view name) {
    const Result<std::string> bytes =
        read_file(assets_folder() / "packs" / (std::string(name) + ".bank"));
    if (!bytes) {
        return bytes.error();
    }
    return decode_bank(as_bytes(*bytes));
}

} // namespace chalkade

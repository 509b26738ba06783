#pragma once

#include "server/files/files.hpp"
#include "tests/support/places.hpp"

#include <string>
#include <vector>

namespace chalkade::test {

/// The sprites and sounds that a game's view names in its source, and that the build lacks. A name
/// that ends with `_` or `/` is the start of some.
inline std::vector<std::string> missing_assets(const std::string& game,
                                               const std::vector<std::string>& atlases) {
    const std::filesystem::path built = build_folder() / "share/chalkade";
    std::string known = *read_file(built / "scores/index.txt");
    for (const std::string& atlas : atlases) {
        known += *read_file(built / "art" / (atlas + ".atlas"));
    }
    std::vector<std::string> missing;
    std::size_t names = 0;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(source_folder() / "client/games" / game)) {
        const std::string source = entry.is_regular_file() ? *read_file(entry) : "";
        for (const std::string& atlas : atlases) {
            const std::string start = '"' + atlas + '/';
            for (auto at = source.find(start); at != std::string::npos;
                 at = source.find(start, at + 1)) {
                const std::string name = source.substr(at + 1, source.find('"', at + 1) - at - 1);
                const bool stem = name.ends_with('_') || name.ends_with('/');
                ++names;
                if (known.find(stem ? name : name + " ") == std::string::npos &&
                    known.find(name + "\n") == std::string::npos) {
                    missing.push_back(name);
                }
            }
        }
    }
    return names > 0 ? missing : std::vector<std::string>{"The view names nothing."};
}

} // namespace chalkade::test

#pragma once

#include "common/core/result.hpp"
#include "common/sim/rules.hpp"

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade {

/// The text of content files, by their path under the assets: "content/doors/tuning.json".
using ContentFiles = std::map<std::string, std::string>;

/// A game before its content is loaded.
struct GameEntry {
    std::string id;
    std::vector<std::string> content_paths;
    /// Also the content's lint: an error names the file and the field.
    Result<std::unique_ptr<Rules>> (*load)(const ContentFiles& files) = nullptr;
};

struct Game {
    std::shared_ptr<const Rules> rules;
    std::uint64_t content_hash = 0;

    const GameInfo& info() const { return rules->info(); }
};

Result<Game> load_game(const GameEntry& entry, const ContentFiles& files);

/// The games that a host offers.
struct Catalogue {
    std::vector<Game> games;

    /// Fails with `unknown_game`, listing the known ones.
    Result<Game> find(std::string_view id) const;
    Result<CheckedLevel> check_level(std::string_view id, std::string_view file) const;
};

} // namespace chalkade

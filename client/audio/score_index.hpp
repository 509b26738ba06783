#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace chalkade {

/// Where the index is, from the assets folder. It lists every score's name, one a line.
inline constexpr std::string_view score_index_path = "scores/index.txt";

/// The names in one folder: "doors" gives "doors/buy", "doors/cheer" and so on. An empty folder
/// gives them all.
std::vector<std::string> score_names(std::string_view index_text, std::string_view folder);

/// Where a score is, from the assets folder: "scores/doors/buy.score".
std::string score_path(std::string_view name);

} // namespace chalkade

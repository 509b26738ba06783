#pragma once

#include "common/questions/bank.hpp"
#include "common/sim/catalogue.hpp"

#include <string_view>

/// The games and question packs that come with the programs, read from `assets_folder()`.
namespace chalkade {

Result<Catalogue> load_shipped_games();

/// `language` is "en" or "et"; the file is `packs/<language>.bank`.
Result<Bank> load_shipped_pack(std::string_view language);

} // namespace chalkade

#pragma once

#include "common/questions/bank.hpp"
#include "common/sim/catalogue.hpp"

#include <string_view>

/// The games and question packs that come with the programs, read from `assets_folder()`.
namespace chalkade {

Result<Catalogue> load_shipped_games();

/// `packs/<name>.bank`: "en" or "et" for grades 1 to 3, "linear-en" or "linear-et".
Result<Bank> load_shipped_pack(std::string_view name);

} // namespace chalkade

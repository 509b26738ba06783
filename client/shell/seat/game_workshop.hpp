#pragma once

#include "client/shell/game/workshop.hpp"

#include <memory>

namespace chalkade {

class AssetSource;
class Storage;

/// The workshop of a registered game. Its draft is the record `<game>.draft`, and its rules are
/// loaded for the first trial. What it is given must outlive it.
std::unique_ptr<Workshop> make_workshop(std::string game, Storage& storage, AssetSource& assets,
                                        Documents& documents);

} // namespace chalkade

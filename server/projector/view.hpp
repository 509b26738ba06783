#pragma once

#include "common/core/result.hpp"
#include "server/host/overview.hpp"

#include <string>
#include <vector>

namespace chalkade {
struct Catalogue;
}

namespace chalkade::store {
class Banks;
class Database;
} // namespace chalkade::store

/// What a class may see of its room. The page is given nothing that it must hide, so all secrecy is
/// decided here: no unrevealed answer, and never who was wrong. Calls block.
namespace chalkade::projector {

struct Sources {
    store::Database& database;
    store::Banks& banks;
    const Catalogue& catalogue;
    const RoomOverview& overview;
};

struct View {
    /// An HTTP entity tag, which changes whenever the JSON may have.
    std::string tag;
    /// Empty when the tag is the one that the caller knows.
    std::string json;
};

/// For a caller who is up to date, it reads no answers. `addresses` are the pupils'.
Result<View> view_of(const Sources& sources, const std::vector<std::string>& addresses,
                     const std::string& known_tag);

/// The JSON of what the teacher can step through: the most missed questions, and the tasks that
/// have lines.
Result<std::string> talking_points(const Sources& sources);

} // namespace chalkade::projector

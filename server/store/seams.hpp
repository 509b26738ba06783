#pragma once

#include "common/core/bytes.hpp"

#include <functional>
#include <string>

namespace chalkade::store {

class Connection;

using OfOtherRules = std::function<bool(const std::string& game, ByteView checkpoint)>;

/// Makes a `Seam` of each checkpoint that an open room will go on from under other rules. It must
/// come before the room is restored, which replaces them. Without `room`, it does every room.
void note_seams(Connection& sql, const OfOtherRules& of_other_rules, const std::string& room = "");

} // namespace chalkade::store

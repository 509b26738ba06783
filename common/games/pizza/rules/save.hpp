#pragma once

#include "common/games/pizza/rules/squad.hpp"

namespace chalkade::pizza::rules {

Bytes encode_progress(Progress progress);
Result<Progress> decode_progress(ByteView bytes);

Bytes encode_squad(Squad squad);
Result<Squad> decode_squad(ByteView bytes, Lesson lesson);
/// Over everything that `encode_squad` writes.
std::uint64_t hash_of(Squad squad);

} // namespace chalkade::pizza::rules

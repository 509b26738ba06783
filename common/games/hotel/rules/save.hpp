#pragma once

#include "common/games/hotel/rules/race.hpp"

namespace chalkade::hotel::rules {

Bytes encode_progress(Progress progress);
Result<Progress> decode_progress(ByteView bytes);

Bytes encode_butlers(std::vector<Butler> butlers);
Result<std::vector<Butler>> decode_butlers(ByteView bytes, const Lesson& lesson);
/// Over everything that `encode_butlers` writes.
std::uint64_t hash_of(std::vector<Butler> butlers);

} // namespace chalkade::hotel::rules

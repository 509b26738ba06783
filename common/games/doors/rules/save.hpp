#pragma once

#include "common/core/bytes.hpp"
#include "common/core/result.hpp"
#include "common/games/doors/rules/child.hpp"

#include <cstdint>

namespace chalkade::doors {

struct SavedMatch {
    bool joined = false;
    Child child;
};

Bytes encode_progress(const Progress& progress);
Result<Progress> decode_progress(ByteView bytes);

Bytes encode_match(const SavedMatch& match);
Result<SavedMatch> decode_match(ByteView bytes);

std::uint64_t hash_of(const SavedMatch& match);

} // namespace chalkade::doors

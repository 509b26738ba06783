#pragma once

#include "common/core/bytes.hpp"
#include "common/core/result.hpp"

namespace chalkade {

/// `Rules::check_progress`, for a game that reads its progress with `decode`. A new player has
/// none.
template <typename Decode>
Result<void> check_progress_with(Decode decode, ByteView progress) {
    if (progress.empty()) {
        return {};
    }
    const auto read = decode(progress);
    return read ? Result<void>() : read.error();
}

} // namespace chalkade

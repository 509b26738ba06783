#pragma once

#include "client/shell/game/stage.hpp"

#include <cstdint>
#include <utility>

namespace chalkade {

/// Tells a view when its stage's rows need reading again.
class SnapshotWatch {
public:
    explicit SnapshotWatch(const Stage& stage) : stage_(stage), seen_(stage.rows_version()) {}

    /// Whether the rows have changed since this was made or last asked.
    bool take_change() {
        return std::exchange(seen_, stage_.rows_version()) != stage_.rows_version();
    }

private:
    const Stage& stage_;
    std::uint32_t seen_;
};

} // namespace chalkade

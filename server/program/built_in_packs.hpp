#pragma once

#include "common/core/result.hpp"
#include "server/store/banks.hpp"

namespace chalkade::program {

/// Adds the shipped question packs to every teacher's banks. One that can't be read is left out,
/// with a warning in the log.
Result<void> offer_packs(store::Banks& banks);

} // namespace chalkade::program

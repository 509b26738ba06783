#pragma once

#include "common/core/bytes.hpp"
#include "common/core/result.hpp"
#include "common/questions/plot.hpp"

namespace chalkade {

Bytes encode_plot(const Plot& plot);
Result<Plot> decode_plot(ByteView bytes);

} // namespace chalkade

#pragma once

#include "client/platform/platform.hpp"
#include "client/platform/web/bridge.hpp"

namespace chalkade::page {

FrameInput read_frame(const Json& head);
Json describe(const AccessibleNode& node);

} // namespace chalkade::page

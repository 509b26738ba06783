#pragma once

#include "client/platform/platform.hpp"
#include "client/platform/web/bridge.hpp"

namespace chalkade::page {

FrameInput read_frame(const Json& head);
/// Appends it as JSON. Building a tree of `Json` first would take longer than the rest of a frame.
void describe(const AccessibleNode& node, std::string& out);

} // namespace chalkade::page

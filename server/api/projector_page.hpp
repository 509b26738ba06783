#pragma once

#include "server/api/call.hpp"

namespace chalkade::api {

/// In pages.cpp. Its files are in a folder within the console's, and any device may have them.
Reply show_projector_file(const Call& call);

} // namespace chalkade::api

#pragma once

#include "server/api/call.hpp"

#include <string>
#include <string_view>

/// A pupil who shares the teacher's address can keep its line of sign-ins full. So a browser in
/// which a teacher has been signed in gets a cookie, which gives it a line of its own.
namespace chalkade::api {

/// Sets that cookie, unless the caller has it or is a script.
void mark_device(const Call& call, const store::Teacher& teacher, net::HttpResponse& response);

/// The line in which a sign-in under this name waits: its device's, or else its address's.
Result<std::string> sign_in_line(const Call& call, std::string_view name);

} // namespace chalkade::api

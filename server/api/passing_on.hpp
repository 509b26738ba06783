#pragma once

#include "server/api/call.hpp"

/// In a cluster, a node that has done nothing with a request can have the proxy try the next.
namespace chalkade::api {

/// The request came from a proxy that said so.
bool can_pass_on(const Call& call);
/// Whether another node may do better than this failure.
bool worth_passing_on(const Error& error);
/// The status that the proxy takes for that. Nobody else is ever given it.
inline constexpr int pass_on_status = 425;

} // namespace chalkade::api

#pragma once

#include "common/core/result.hpp"
#include "server/program/config.hpp"

#include <string>

namespace chalkade::program {

/// Prints where it can be reached, and serves until SIGTERM, SIGINT or SIGHUP.
Result<void> serve(const ConfigFlags& flags);

/// Where a teacher's browser reaches a server that listens there: "http://localhost:8080".
std::string teacher_address(const api::TrustPolicy& trust, const net::Endpoint& listening);

/// The token is in the fragment, which a browser sends to no server and no proxy's log.
std::string setup_link(const std::string& teacher_address, const std::string& token);

} // namespace chalkade::program

#pragma once

#include "client/link/channel.hpp"

#include <string>

namespace chalkade::test {

struct Credentials {
    std::string token;
    /// The key of a personal link.
    std::string pass;
};

/// Adds them to each hello, so that a bot can open homework, or take a seat that it never had.
Dialer showing(Credentials credentials, Dialer dialer);

} // namespace chalkade::test

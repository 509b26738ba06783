#pragma once

#include "common/core/limits.hpp"
#include "server/api/call.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade::api {

enum class Access : std::uint8_t {
    anyone,
    /// From where a teacher may be, signed in or not.
    trusted_place,
    /// From there, and signed in.
    teacher,
};

/// Where a handler runs.
enum class Lane : std::uint8_t {
    /// On the network thread: it neither blocks nor takes long.
    instant,
    /// It waits for the database or the host, briefly.
    quick,
    /// It reads a pupil's file. These have a thread to themselves, since a class asks all at once.
    files,
    /// Imports and reports, one at a time.
    heavy,
    /// It hashes a password, one at a time.
    password,
    /// The same, after waiting out earlier failures.
    sign_in,
    /// There is no handler: the connection goes to the host.
    socket,
    /// There is no handler: the connection gets its own messages back.
    echo,
};

/// Room for a level file in JSON's escapes, and for an oversized one to be told its own limit.
inline constexpr std::size_t level_body_bytes = limits::megabyte;

struct Route {
    std::string_view method;
    /// One or two segments can be a `{name}`, which matches any segment. Followed by a last
    /// `/{path}`, it matches that segment and all the rest.
    std::string_view path;
    Access access;
    Lane lane;
    Reply (*handle)(const Call&);
    std::size_t most_body_bytes = limits::request_body_bytes;

    /// What stands for each `{name}`, or nothing when the path is another route's.
    std::optional<std::array<std::string, 2>> match(std::string_view requested) const;
};

const std::vector<Route>& routes();

/// The parts of that list, each beside its handlers.
std::vector<Route> room_routes();
std::vector<Route> direction_routes();
std::vector<Route> report_routes();
std::vector<Route> school_routes();
std::vector<Route> projector_routes();
std::vector<Route> replay_routes();

} // namespace chalkade::api

#pragma once

#include "common/core/result.hpp"
#include "common/core/time.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace chalkade::store {

class Database;

/// The one room that a token shows.
struct ProjectedRoom {
    std::string id;
    std::int64_t teacher = 0;
};

/// The keys of projectors, stored hashed. Every call blocks, and is safe on any thread.
class ProjectorTokens {
public:
    static constexpr UnixMillis lifetime = UnixMillis{24} * 60 * 60 * 1000;
    /// Beyond this many, a room's oldest stops working.
    static constexpr std::size_t most_per_room = 20;

    explicit ProjectorTokens(Database& database) : database_(database) {}

    /// These two fail with `no_such_room`, also for another teacher's.
    Result<std::string> create(std::int64_t teacher, const std::string& room, UnixMillis now);
    Result<void> revoke(std::int64_t teacher, const std::string& room);

    /// Fails with `bad_projector_token`.
    Result<ProjectedRoom> find(std::string_view token, UnixMillis now);

private:
    Database& database_;
};

} // namespace chalkade::store

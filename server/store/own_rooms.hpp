#pragma once

#include "common/core/result.hpp"
#include "server/store/sql.hpp"

#include <cstdint>
#include <string>

namespace chalkade::store {

/// Another teacher's room gets it too, so that nobody learns which ids are in use.
inline Error no_such_room() {
    return {"no_such_room", "There is no such room."};
}

/// Fails with `no_such_room`.
inline Result<void> require_room(Connection& sql, std::int64_t teacher, const std::string& id) {
    if (!sql.exists("SELECT 1 FROM rooms WHERE teacher = $1 AND id = $2", {teacher, id})) {
        return no_such_room();
    }
    return {};
}

} // namespace chalkade::store

#pragma once

#include "common/core/result.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace chalkade::store {

class Database;

/// What a browser keeps to show that a teacher has signed in on it before. It signs nobody in. It
/// comes from the password's salted hash, so it can't be guessed, and ends with that password.
struct DeviceMark {
    std::int64_t teacher = 0;
    std::string secret;

    /// The time that it takes says nothing of the secret.
    bool matches(std::string_view shown) const;
};

/// Nothing unless a teacher of that name has a password.
Result<std::optional<DeviceMark>> device_mark_of(Database& database, std::string_view name);

} // namespace chalkade::store

#include "server/store/known_devices.hpp"

#include "common/core/text.hpp"
#include "server/secrets/secrets.hpp"
#include "server/store/database.hpp"

namespace chalkade::store {

bool DeviceMark::matches(std::string_view shown) const {
    return secrets::digest(shown) == secrets::digest(secret);
}

Result<std::optional<DeviceMark>> device_mark_of(Database& database, std::string_view name) {
    return database.read_for<std::optional<DeviceMark>>([&](Connection& sql) {
        std::int64_t teacher = 0;
        std::string hash;
        const bool found = sql.fetch("SELECT id, password_hash FROM teachers "
                                     "WHERE name_key = $1 AND password_hash IS NOT NULL",
                                     {fold_for_comparison(name)}, teacher, hash);
        return found ? std::optional(DeviceMark{teacher, secrets::digest("known device " + hash)})
                     : std::nullopt;
    });
}

} // namespace chalkade::store

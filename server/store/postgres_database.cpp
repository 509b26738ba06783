#include "server/store/postgres_database.hpp"

#include "server/store/migrations.hpp"

#include <fmt/core.h>

namespace chalkade::store {
namespace {

Error unusable(std::string_view reason) {
    return {"storage_failed", fmt::format("Can't use the PostgreSQL database: {}.", reason)};
}

std::int64_t schema_version(Connection& sql) {
    std::int64_t version = 0;
    if (sql.exists("SELECT 1 WHERE to_regclass('chalkade_schema') IS NOT NULL")) {
        sql.fetch("SELECT MAX(version) FROM chalkade_schema", {}, version);
    }
    return version;
}

} // namespace

Result<std::unique_ptr<PostgresConnection>> open_postgres(const PostgresAccess& access) {
    try {
        auto sql = std::make_unique<PostgresConnection>(access, std::chrono::hours(1));
        std::string encoding;
        sql->fetch("SELECT current_setting('server_encoding')", {}, encoding);
        if (encoding != "UTF8") {
            return unusable(fmt::format("its encoding is {}, and must be UTF8", encoding));
        }
        const std::int64_t version = schema_version(*sql);
        if (version > newest_schema_version()) {
            return too_new("database " + sql->place(), version);
        }
        if (version < newest_schema_version()) {
            sql->begin(Intent::write);
            migrate(*sql);
            sql->run("COMMIT");
        }
        return sql;
    } catch (const SqlFailure& failure) {
        return unusable(failure.what());
    }
}

} // namespace chalkade::store

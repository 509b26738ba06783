#include "server/store/school_copy.hpp"

#include "server/store/migrations.hpp"
#include "server/store/postgres_database.hpp"
#include "server/store/room_writes.hpp"
#include "server/store/sqlite_file.hpp"

#include <fmt/format.h>

#include <set>

namespace chalkade::store {
namespace {

/// The database's own, not a school's.
const std::set<std::string> tables_left{"chalkade_schema", "school", "nodes", "notices"};
/// Their keys are digests of their content, which two schools can share.
const std::set<std::string> tables_in_common{"bank_revisions", "retired_revisions", "pictures",
                                             "bank_pictures"};

/// Numbered ids go on from those that the target has.
struct Numbering {
    std::int64_t teachers = 0;
    std::int64_t replays = 0;

    std::int64_t shift(const std::string& table, const std::string& column) const {
        if (column == "teacher" || (table == "teachers" && column == "id")) {
            return teachers;
        }
        return column == "replay" || (table == "kept_replays" && column == "id") ? replays : 0;
    }
};

/// With its value in the row that is being copied.
struct Column {
    std::string name;
    std::string type;
    std::int64_t shift = 0;
    std::optional<std::int64_t> number;
    std::optional<std::string> text;
    Bytes bytes;

    SqlValue read(SqlRow& row) {
        if (type == "BYTEA") {
            row.read(bytes);
            return bytes;
        }
        if (type == "TEXT") {
            row.read(text);
            return text ? SqlValue(*text) : SqlValue(std::optional<std::int64_t>());
        }
        row.read(number);
        return number ? std::optional(*number + shift) : std::nullopt;
    }
};

void copy_table(Connection& source, Connection& target, const std::string& table,
                const Numbering& numbering) {
    std::vector<Column> columns;
    std::vector<std::string> names;
    std::vector<std::string> places;
    source.each("SELECT name, type FROM pragma_table_info($1)", {table}, [&](SqlRow& row) {
        Column& column = columns.emplace_back();
        row.read(column.name, column.type);
        column.shift = numbering.shift(table, column.name);
        names.push_back(fmt::format(R"("{}")", column.name));
        places.push_back(fmt::format("${}", columns.size()));
    });
    const std::string insert = fmt::format(
        R"(INSERT INTO "{}" ({}) VALUES ({}){})", table, fmt::join(names, ", "),
        fmt::join(places, ", "), tables_in_common.contains(table) ? " ON CONFLICT DO NOTHING" : "");
    std::vector<SqlValue> values;
    source.each(fmt::format(R"(SELECT * FROM "{}")", table), {}, [&](SqlRow& row) {
        values.clear();
        for (Column& column : columns) {
            values.push_back(column.read(row));
        }
        target.send_with(insert, values);
    });
}

/// In the order in which they were made, so each comes after those that it refers to. SQLite's own
/// are left out.
std::vector<std::string> tables_of(Connection& source) {
    std::vector<std::string> tables;
    source.each("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' "
                "ORDER BY rowid",
                {}, [&](SqlRow& row) { row.read(tables.emplace_back()); });
    std::erase_if(tables, [](const std::string& table) { return tables_left.contains(table); });
    return tables;
}

std::optional<std::int64_t> retention_in(Connection& sql) {
    std::optional<std::int64_t> days;
    sql.fetch("SELECT retention_days FROM school", {}, days);
    return days;
}

Result<void> check_clashes(Connection& source, Connection& target) {
    std::vector<std::string> names;
    source.each("SELECT name, name_key FROM teachers ORDER BY id", {}, [&](SqlRow& row) {
        std::string name;
        std::string key;
        row.read(name, key);
        if (target.exists("SELECT 1 FROM teachers WHERE name_key = $1", {key})) {
            names.push_back(fmt::format(R"("{}")", name));
        }
    });
    std::vector<std::string> codes;
    source.each("SELECT code FROM rooms WHERE state <> 'ended' UNION SELECT former_codes.code "
                "FROM former_codes JOIN rooms ON id = room WHERE state <> 'ended'",
                {}, [&](SqlRow& row) { row.read(codes.emplace_back()); });
    std::erase_if(codes,
                  [&](const std::string& code) { return room_with_code(target, code).empty(); });

    std::string clash;
    if (!names.empty()) {
        clash = fmt::format("Both have a teacher called {}. Unless this school has been copied "
                            "already, change the name in one of them, through `teacher link`.",
                            fmt::join(names, ", "));
    } else if (!codes.empty()) {
        clash = fmt::format("Both have an open room with the code {}. End one of them.",
                            fmt::join(codes, ", "));
    } else if (retention_in(source) != retention_in(target)) {
        clash = "Their retention periods differ, and a database has only one. Set the same on both "
                "School pages.";
    }
    if (clash.empty()) {
        return {};
    }
    return Error{"schools_clash", "The school can't join the PostgreSQL database as it is, and "
                                  "nothing was copied. " +
                                      clash};
}

Result<CopiedSchool> copy_all(Connection& source, PostgresConnection& target) {
    // An older file is migrated in a transaction that is never committed.
    source.begin(Intent::write);
    migrate(source);
    target.begin(Intent::write);
    Numbering numbering;
    target.fetch("SELECT (SELECT MAX(id) FROM teachers), (SELECT MAX(id) FROM kept_replays)", {},
                 numbering.teachers, numbering.replays);
    const CopiedSchool copied{holdings_in(source), target.place(), numbering.teachers > 0};
    if (!copied.joined_others) {
        target.send("UPDATE school SET retention_days = $1", {retention_in(source)});
    } else if (const Result<void> fits = check_clashes(source, target); !fits) {
        return fits.error();
    }
    for (const std::string& table : tables_of(source)) {
        copy_table(source, target, table, numbering);
    }
    if (copied.joined_others) {
        // An administrator can set any teacher's password, in the other schools too.
        target.send("UPDATE teachers SET administrator = 0 WHERE id > $1", {numbering.teachers});
    }
    target.run("COMMIT");
    return copied;
}

} // namespace

Result<CopiedSchool> copy_school(const std::filesystem::path& file, const PostgresAccess& target) {
    const auto source = open_untouched(file, FileRole::database);
    const auto lock = source ? ServerLock::take(file) : source.error();
    if (source && !lock && lock.error().code == "data_folder_in_use") {
        return Error{lock.error().code,
                     fmt::format("A server is using {}. Stop it first, so that no answer is left "
                                 "behind.",
                                 file.string())};
    }
    const auto opened = lock ? open_postgres(target) : lock.error();
    if (!opened) {
        return opened.error();
    }
    try {
        return copy_all(**source, **opened);
    } catch (const SqlFailure& failure) {
        return Error{"storage_failed",
                     fmt::format("The copy failed: {}. The school's own data is as it was.",
                                 failure.what())};
    }
}

} // namespace chalkade::store

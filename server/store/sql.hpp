#pragma once

#include "common/core/bytes.hpp"

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

/// The only code that calls SQLite. Statements number their values `$1`, `$2`, as PostgreSQL's do.
namespace chalkade::store {

/// It never leaves the store: `Database` turns it into an `Error`.
class SqlFailure : public std::runtime_error {
public:
    SqlFailure(const std::string& reason, bool damaged)
        : std::runtime_error(reason), damaged_(damaged) {}

    /// The file's content is at fault, not the disk or the statement.
    bool damaged() const { return damaged_; }

private:
    bool damaged_;
};

/// A value for a statement. It borrows texts and bytes.
struct SqlValue {
    template <std::integral Number>
    SqlValue(Number number) : held(static_cast<std::int64_t>(number)) {}
    SqlValue(std::string_view text) : held(text) {}
    SqlValue(const std::string& text) : held(std::string_view(text)) {}
    SqlValue(const Bytes& bytes) : held(ByteView(bytes)) {}
    SqlValue(std::optional<std::int64_t> number) {
        if (number) {
            held = *number;
        }
    }

    std::variant<std::monostate, std::int64_t, std::string_view, ByteView> held;
};

using SqlValues = std::initializer_list<SqlValue>;

class SqlRow {
public:
    explicit SqlRow(sqlite3_stmt* statement) : statement_(statement) {}

    /// Fills the fields from the next columns. NULL reads as zero or empty.
    template <typename... Fields>
    void read(Fields&... fields) {
        (take(fields), ...);
    }

private:
    template <std::integral Number>
    void take(Number& field) {
        field = static_cast<Number>(next_integer());
    }
    template <typename Field>
    void take(std::optional<Field>& field) {
        const bool null = next_is_null();
        take(field.emplace());
        if (null) {
            field.reset();
        }
    }
    void take(std::string& field);
    void take(Bytes& field);
    bool next_is_null() const;
    std::int64_t next_integer();
    ByteView next_bytes();

    sqlite3_stmt* statement_;
    int column_ = 0;
};

/// For one thread at a time. Every call can throw `SqlFailure`.
class Connection {
public:
    /// The file must exist; an empty one is an empty database.
    explicit Connection(const std::filesystem::path& file);

    /// Returns how many rows it changed.
    std::int64_t run(std::string_view sql, SqlValues values = {});
    void each(std::string_view sql, SqlValues values, const std::function<void(SqlRow&)>& visit);
    /// Fills the fields from the one row that the query gives. False when it gives none.
    template <typename... Fields>
    bool fetch(std::string_view sql, SqlValues values, Fields&... fields) {
        bool found = false;
        each(sql, values, [&](SqlRow& row) {
            row.read(fields...);
            found = true;
        });
        return found;
    }
    bool exists(std::string_view sql, SqlValues values = {}) { return fetch(sql, values); }
    /// Several statements that take no values.
    void run_script(const char* sql);

    /// Undoes the open transaction, if a failure hasn't already. It doesn't throw.
    void roll_back();
    /// Closing normally folds the write-ahead log into the file. This turns that off or on.
    void leave_file_on_close(bool leave);
    /// Folds the write-ahead log into the file if it has this many pages. After the first call,
    /// commits no longer do that themselves. It doesn't throw: the log just stays.
    void fold_log_from(int pages);

private:
    struct Release {
        void operator()(sqlite3* handle) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    struct Statement {
        std::unique_ptr<sqlite3_stmt, Release> compiled;
        /// The `$n` of each of SQLite's parameters, which it numbers in order of appearance.
        std::vector<std::size_t> numbers;
    };

    const Statement& prepared(std::string_view sql);
    void bind(const Statement& statement, SqlValues values);
    void check(int status) const;

    int log_pages_ = 0;
    std::unique_ptr<sqlite3, Release> handle_;
    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void; // NOLINT(readability-identifier-naming): the standard's name
    };
    std::unordered_map<std::string, Statement, TextHash, std::equal_to<>> statements_;
};

} // namespace chalkade::store

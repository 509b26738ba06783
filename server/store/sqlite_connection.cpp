#include "server/store/sqlite_connection.hpp"

#include <sqlite3.h>

#include <cstdlib>
#include <utility>

namespace chalkade::store {
namespace {

/// How long to wait for another process, such as `token create`, to finish its write.
constexpr int busy_timeout_ms = 5'000;
/// In pages. A long log is folded in with less work, since most of its pages are the same few.
constexpr int longest_log = 2'000;

struct Binder {
    sqlite3_stmt* statement;
    int position;

    int operator()(std::monostate /*null*/) const { return sqlite3_bind_null(statement, position); }
    int operator()(std::int64_t number) const {
        return sqlite3_bind_int64(statement, position, number);
    }
    // A null pointer would bind NULL, so empty values point at an empty literal.
    int operator()(std::string_view text) const {
        return sqlite3_bind_text64(statement, position, text.empty() ? "" : text.data(),
                                   text.size(), SQLITE_STATIC, SQLITE_UTF8);
    }
    int operator()(ByteView bytes) const {
        return sqlite3_bind_blob64(statement, position, bytes.empty() ? "" : as_text(bytes).data(),
                                   bytes.size(), SQLITE_STATIC);
    }
};

struct Rewind {
    void operator()(sqlite3_stmt* statement) const {
        sqlite3_reset(statement);
        sqlite3_clear_bindings(statement);
    }
};

class SqliteRow final : public SqlRow {
public:
    explicit SqliteRow(sqlite3_stmt* statement) : statement_(statement) {}

private:
    bool is_null(int column) const override {
        return sqlite3_column_type(statement_, column) == SQLITE_NULL;
    }
    std::int64_t integer(int column) const override {
        return sqlite3_column_int64(statement_, column);
    }
    ByteView bytes(int column) override {
        const void* start = sqlite3_column_blob(statement_, column);
        return {static_cast<const std::uint8_t*>(start),
                static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
    }

    sqlite3_stmt* statement_;
};

} // namespace

void SqliteConnection::Release::operator()(sqlite3* handle) const {
    sqlite3_close(handle);
}

void SqliteConnection::Release::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

SqliteConnection::SqliteConnection(const std::filesystem::path& file) {
    // Counting its memory would take a lock at each allocation. Only the first call can succeed.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3* handle = nullptr;
    // An absolute path can't be mistaken for ":memory:" or a "file:" address.
    const int status = sqlite3_open_v2(std::filesystem::absolute(file).c_str(), &handle,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    handle_.reset(handle);
    check(status);
    sqlite3_busy_timeout(handle, busy_timeout_ms);
}

void SqliteConnection::send_with(std::string_view sql, std::span<const SqlValue> values) {
    execute(sql, values, nullptr);
}

std::int64_t SqliteConnection::execute(std::string_view sql, std::span<const SqlValue> values,
                                       const Visit& visit) {
    const Statement& kept = prepared(sql);
    const std::unique_ptr<sqlite3_stmt, Rewind> statement(kept.compiled.get());
    bind(kept, values);
    int status = sqlite3_step(statement.get());
    for (; status == SQLITE_ROW; status = sqlite3_step(statement.get())) {
        if (visit) {
            SqliteRow row(statement.get());
            visit(row);
        }
    }
    check(status);
    return sqlite3_changes(handle_.get());
}

void SqliteConnection::run_script(const char* sql) {
    check(sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr));
}

void SqliteConnection::begin(Intent intent) {
    run(intent == Intent::read ? "BEGIN" : "BEGIN IMMEDIATE");
}

void SqliteConnection::roll_back() {
    if (sqlite3_get_autocommit(handle_.get()) == 0) {
        sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

void SqliteConnection::leave_file_on_close(bool leave) {
    check(
        sqlite3_db_config(handle_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, leave ? 1 : 0, nullptr));
}

void SqliteConnection::after_commit() {
    const auto note_length = [](void* noted, sqlite3* /*handle*/, const char* /*name*/, int now) {
        *static_cast<int*>(noted) = now;
        return SQLITE_OK;
    };
    sqlite3_wal_hook(handle_.get(), note_length, &log_pages_);
    if (std::exchange(log_pages_, 0) >= longest_log) {
        sqlite3_wal_checkpoint(handle_.get(), nullptr);
    }
}

const SqliteConnection::Statement& SqliteConnection::prepared(std::string_view sql) {
    if (const auto found = statements_.find(sql); found != statements_.end()) {
        return found->second;
    }
    sqlite3_stmt* compiled = nullptr;
    check(sqlite3_prepare_v3(handle_.get(), sql.data(), static_cast<int>(sql.size()),
                             SQLITE_PREPARE_PERSISTENT, &compiled, nullptr));
    Statement statement{std::unique_ptr<sqlite3_stmt, Release>(compiled)};
    for (int position = 1; position <= sqlite3_bind_parameter_count(compiled); ++position) {
        const char* name = sqlite3_bind_parameter_name(compiled, position);
        statement.numbers.push_back(name == nullptr ? 0 : std::strtoul(name + 1, nullptr, 10));
    }
    return statements_.emplace(sql, std::move(statement)).first->second;
}

void SqliteConnection::bind(const Statement& statement, std::span<const SqlValue> values) {
    int position = 0;
    for (const std::size_t number : statement.numbers) {
        if (number == 0 || number > values.size()) {
            throw SqlFailure("a statement lacks one of its values");
        }
        check(std::visit(Binder{statement.compiled.get(), ++position}, values[number - 1].held));
    }
}

void SqliteConnection::check(int status) const {
    if (status != SQLITE_OK && status != SQLITE_DONE) {
        const bool damaged = status == SQLITE_CORRUPT || status == SQLITE_NOTADB;
        throw SqlFailure(sqlite3_errmsg(handle_.get()),
                         damaged ? SqlFailure::Cause::damage : SqlFailure::Cause::other);
    }
}

} // namespace chalkade::store

#pragma once

#include "server/store/sql.hpp"

#include <filesystem>
#include <memory>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace chalkade::store {

/// The only code that calls SQLite.
class SqliteConnection final : public Connection {
public:
    /// The file must exist; an empty one is an empty database.
    explicit SqliteConnection(const std::filesystem::path& file);

    void send_with(std::string_view sql, std::span<const SqlValue> values) override;
    void run_script(const char* sql) override;
    void begin(Intent intent) override;
    void roll_back() override;
    /// Folds a long write-ahead log into the file. After the first call, commits no longer do that
    /// themselves.
    void after_commit() override;
    bool remote() const override { return false; }

    /// Closing normally folds the log into the file. This turns that off or on.
    void leave_file_on_close(bool leave);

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

    std::int64_t execute(std::string_view sql, std::span<const SqlValue> values,
                         const Visit& visit) override;
    const Statement& prepared(std::string_view sql);
    void bind(const Statement& statement, std::span<const SqlValue> values);
    void check(int status) const;

    int log_pages_ = 0;
    std::unique_ptr<sqlite3, Release> handle_;
    ByText<Statement> statements_;
};

} // namespace chalkade::store

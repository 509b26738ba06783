#pragma once

#include "server/store/sql.hpp"

#include <chrono>
#include <memory>
#include <string>
#include <vector>

struct pg_conn;
struct pg_result;

namespace chalkade::store {

/// How a node, or a command, reaches the database.
struct PostgresAccess {
    /// It can hold a password, so it is never logged.
    std::string url;
    /// Its sessions carry this in their name, by which another node can end them.
    std::string node;
};

std::string session_name(std::string_view node);

/// The only code that calls libpq. Statements go down a pipeline, and share a round trip until one
/// of them needs its reply.
class PostgresConnection final : public Connection {
public:
    /// It gives the connection up when the database has been silent for `patience`.
    PostgresConnection(const PostgresAccess& access, std::chrono::seconds patience);

    void send_with(std::string_view sql, std::span<const SqlValue> values) override;
    void run_script(const char* sql) override;
    void begin(Intent intent) override;
    void roll_back() override;
    bool alive() override;
    bool remote() const override { return true; }

    /// Its name, host and port, for a person.
    std::string place() const;

private:
    struct Release {
        void operator()(pg_conn* handle) const;
        void operator()(pg_result* reply) const;
    };
    using Reply = std::unique_ptr<pg_result, Release>;

    /// A statement is prepared for one list of types.
    struct Statement {
        std::vector<unsigned> types;
        std::string name;
    };

    std::int64_t execute(std::string_view sql, std::span<const SqlValue> values,
                         const Visit& visit) override;
    void queue(std::string_view sql, std::span<const SqlValue> values);
    const std::string& prepared(std::string_view sql, const std::vector<unsigned>& types);
    /// Waits for all that is queued, and gives the last one's reply.
    Reply await_queue();
    Reply await_reply();
    void check(bool succeeded);
    [[noreturn]] void give_up(const std::string& reason);

    std::unique_ptr<pg_conn, Release> handle_;
    std::chrono::milliseconds patience_;
    ByText<std::vector<Statement>> statements_;
    std::size_t statements_named_ = 0;
    std::size_t queued_ = 0;
    bool given_up_ = false;
};

} // namespace chalkade::store

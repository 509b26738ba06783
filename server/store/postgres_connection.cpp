#include "server/store/postgres_connection.hpp"

#include "server/store/postgres_text.hpp"

#include <endian.h>
#include <fmt/core.h>
#include <libpq-fe.h>
#include <poll.h>

#include <array>
#include <cstdlib>
#include <list>

namespace chalkade::store {
namespace {

using Cause = SqlFailure::Cause;

/// As PostgreSQL's catalogue numbers them.
namespace type {
constexpr Oid inferred = 0;
constexpr Oid boolean = 16;
constexpr Oid bytea = 17;
constexpr Oid bigint = 20;
constexpr Oid smallint = 21;
constexpr Oid integer = 23;
constexpr Oid text = 25;
} // namespace type

constexpr int binary = 1;
/// Bounds the memory that unsent statements and unread replies take.
constexpr std::size_t longest_queue = 256;

/// A commit is synced whatever the database's own default is, and a stricter one is kept. The rest
/// ends the session of a machine that has vanished, and so frees its locks.
constexpr const char* session_settings = R"sql(
SELECT set_config('synchronous_commit', 'on', false)
WHERE current_setting('synchronous_commit') = 'off';
SET jit = off;
SET tcp_keepalives_idle = 5;
SET tcp_keepalives_interval = 1;
SET tcp_keepalives_count = 5;
SET tcp_user_timeout = 10000
)sql";

/// Later lines can quote a row's values.
std::string first_line(std::string_view message) {
    return std::string(message.substr(0, message.find('\n')));
}

std::optional<SqlFailure> failure_in(const PGresult* reply) {
    if (PQresultStatus(reply) != PGRES_FATAL_ERROR) {
        return std::nullopt;
    }
    const char* field = PQresultErrorField(reply, PG_DIAG_SQLSTATE);
    const std::string_view state = field == nullptr ? "08" : field;
    const char* message = PQresultErrorField(reply, PG_DIAG_MESSAGE_PRIMARY);
    const bool conflict = state.starts_with("23") || state.starts_with("40");
    // The last is a primary that has become a standby: only a new connection finds the next.
    const bool gone = state.starts_with("08") || state.starts_with("57P") || state == "25006";
    return SqlFailure(first_line(message != nullptr ? message : PQresultErrorMessage(reply)),
                      gone       ? Cause::connection
                      : conflict ? Cause::conflict
                                 : Cause::other);
}

/// Values in the binary form that libpq takes.
class Parameters {
public:
    explicit Parameters(std::span<const SqlValue> values) {
        numbers_.reserve(values.size());
        for (const SqlValue& value : values) {
            std::visit([this](auto held) { add(held); }, value.held);
        }
    }

    const std::vector<Oid>& types() const { return types_; }

    bool send(PGconn* handle, const std::string& statement) const {
        const std::vector<int> formats(types_.size(), binary);
        return PQsendQueryPrepared(handle, statement.c_str(), static_cast<int>(types_.size()),
                                   starts_.data(), sizes_.data(), formats.data(), binary) != 0;
    }

private:
    void add(std::monostate /*null*/) { add(type::inferred, nullptr, 0); }
    void add(std::int64_t number) {
        numbers_.push_back(htobe64(static_cast<std::uint64_t>(number)));
        add(type::bigint, &numbers_.back(), sizeof number);
    }
    // A null pointer would be NULL, so empty values point at an empty literal.
    void add(std::string_view text) {
        if (std::optional<std::string> escaped = escaped_for_postgres(text)) {
            text = escaped_.emplace_back(*std::move(escaped));
        }
        add(type::text, text.empty() ? "" : text.data(), text.size());
    }
    void add(ByteView bytes) {
        add(type::bytea, bytes.empty() ? "" : as_text(bytes).data(), bytes.size());
    }
    void add(Oid kind, const void* start, std::size_t size) {
        types_.push_back(kind);
        starts_.push_back(static_cast<const char*>(start));
        sizes_.push_back(static_cast<int>(size));
    }

    std::vector<Oid> types_;
    std::vector<const char*> starts_;
    std::vector<int> sizes_;
    std::vector<std::uint64_t> numbers_;
    std::list<std::string> escaped_;
};

class PostgresRow final : public SqlRow {
public:
    PostgresRow(const PGresult* reply, int row) : reply_(reply), row_(row) {}

private:
    bool is_null(int column) const override { return PQgetisnull(reply_, row_, column) != 0; }

    std::int64_t integer(int column) const override {
        const Oid kind = PQftype(reply_, column);
        if (kind != type::bigint && kind != type::integer && kind != type::smallint &&
            kind != type::boolean) {
            throw SqlFailure("a column that was read as an integer is none");
        }
        const ByteView digits = as_bytes(value(column));
        std::uint64_t number = !digits.empty() && digits.front() >= 0x80 ? ~std::uint64_t{0} : 0;
        for (const std::uint8_t digit : digits) {
            number = number << 8U | digit;
        }
        return static_cast<std::int64_t>(number);
    }

    ByteView bytes(int column) override {
        unescaped_ = PQftype(reply_, column) == type::text ? unescaped_from_postgres(value(column))
                                                           : std::nullopt;
        return as_bytes(unescaped_ ? *unescaped_ : value(column));
    }

    std::string_view value(int column) const {
        return {PQgetvalue(reply_, row_, column),
                static_cast<std::size_t>(PQgetlength(reply_, row_, column))};
    }

    const PGresult* reply_;
    int row_;
    std::optional<std::string> unescaped_;
};

/// libpq's own complaint would quote the URL, with its password.
void check_spelling(const std::string& url) {
    PQconninfoOption* options = PQconninfoParse(url.c_str(), nullptr);
    if (options == nullptr) {
        throw SqlFailure("its URL isn't of the form postgresql://USER:PASSWORD@HOST:PORT/NAME, or "
                         "has an unknown option");
    }
    PQconninfoFree(options);
}

PGconn* connect(const PostgresAccess& access) {
    check_spelling(access.url);
    const std::string name = session_name(access.node);
    // The URL can override what comes before it.
    const std::vector<std::array<const char*, 2>> options{
        {"connect_timeout", "3"},       {"target_session_attrs", "read-write"},
        {"keepalives_idle", "5"},       {"keepalives_interval", "1"},
        {"keepalives_count", "5"},      {"tcp_user_timeout", "10000"},
        {"dbname", access.url.c_str()}, {"application_name", name.c_str()},
        {"client_encoding", "UTF8"},    {nullptr, nullptr}};
    std::vector<const char*> keys;
    std::vector<const char*> values;
    for (const auto& [key, value] : options) {
        keys.push_back(key);
        values.push_back(value);
    }
    return PQconnectdbParams(keys.data(), values.data(), 1);
}

} // namespace

std::string session_name(std::string_view node) {
    return fmt::format("chalkade {}", node);
}

void PostgresConnection::Release::operator()(pg_conn* handle) const {
    PQfinish(handle);
}

void PostgresConnection::Release::operator()(pg_result* reply) const {
    PQclear(reply);
}

PostgresConnection::PostgresConnection(const PostgresAccess& access, std::chrono::seconds patience)
    : handle_(connect(access)), patience_(patience) {
    check(PQstatus(handle_.get()) == CONNECTION_OK);
    PQsetNoticeProcessor(
        handle_.get(), [](void* /*context*/, const char* /*notice*/) {}, nullptr);
    check(PQsetnonblocking(handle_.get(), 1) == 0);
    run_script(session_settings);
}

std::string PostgresConnection::place() const {
    return fmt::format("{} at {}:{}", PQdb(handle_.get()), PQhost(handle_.get()),
                       PQport(handle_.get()));
}

void PostgresConnection::send_with(std::string_view sql, std::span<const SqlValue> values) {
    queue(sql, values);
    if (queued_ >= longest_queue) {
        await_queue();
    }
}

std::int64_t PostgresConnection::execute(std::string_view sql, std::span<const SqlValue> values,
                                         const Visit& visit) {
    queue(sql, values);
    const Reply reply = await_queue();
    if (sql == "COMMIT" && sql != PQcmdStatus(reply.get())) {
        throw SqlFailure("the transaction had already failed");
    }
    for (int number = 0; visit && number < PQntuples(reply.get()); ++number) {
        PostgresRow row(reply.get(), number);
        visit(row);
    }
    return std::strtoll(PQcmdTuples(reply.get()), nullptr, 10);
}

void PostgresConnection::run_script(const char* sql) {
    if (queued_ > 0) {
        await_queue();
    }
    check(PQexitPipelineMode(handle_.get()) != 0);
    check(PQsendQuery(handle_.get(), sql) != 0);
    std::optional<SqlFailure> failure;
    while (const Reply reply = await_reply()) {
        failure = failure ? failure : failure_in(reply.get());
    }
    check(PQenterPipelineMode(handle_.get()) != 0);
    if (failure) {
        throw SqlFailure(*failure);
    }
}

void PostgresConnection::begin(Intent intent) {
    send(intent == Intent::read ? "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
                                : "BEGIN ISOLATION LEVEL READ COMMITTED");
    if (intent == Intent::write) {
        // The key is "Chalkade" in ASCII. A command that is frozen here mustn't hold it for good.
        send("SET LOCAL idle_in_transaction_session_timeout = '30s'");
        send("SELECT pg_advisory_xact_lock(4857239316404986981)");
    }
}

void PostgresConnection::roll_back() {
    try {
        if (!given_up_) {
            run_script("ROLLBACK");
        }
    } catch (const SqlFailure& /*failure*/) {
        given_up_ = true;
    }
}

bool PostgresConnection::alive() {
    // The first reading can take the database's farewell, and only the second sees the end.
    for (int reading = 0; reading < 2 && !given_up_; ++reading) {
        given_up_ = PQconsumeInput(handle_.get()) == 0;
    }
    return !given_up_;
}

void PostgresConnection::queue(std::string_view sql, std::span<const SqlValue> values) {
    if (given_up_) {
        give_up("the connection has been lost");
    }
    const Parameters parameters(values);
    check(parameters.send(handle_.get(), prepared(sql, parameters.types())));
    ++queued_;
}

const std::string& PostgresConnection::prepared(std::string_view sql,
                                                const std::vector<unsigned>& types) {
    auto kept = statements_.find(sql);
    if (kept == statements_.end()) {
        kept = statements_.try_emplace(std::string(sql)).first;
    }
    for (const Statement& statement : kept->second) {
        if (statement.types == types) {
            return statement.name;
        }
    }
    Statement statement{types, std::to_string(++statements_named_)};
    check(PQsendPrepare(handle_.get(), statement.name.c_str(), kept->first.c_str(),
                        static_cast<int>(types.size()), types.data()) != 0);
    await_queue();
    return kept->second.emplace_back(std::move(statement)).name;
}

PostgresConnection::Reply PostgresConnection::await_queue() {
    queued_ = 0;
    check(PQpipelineSync(handle_.get()) != 0);
    Reply last;
    std::optional<SqlFailure> failure;
    for (;;) {
        Reply reply = await_reply();
        if (!reply) {
            // It only marks the end of one statement's replies.
            check(PQstatus(handle_.get()) == CONNECTION_OK);
        } else if (PQresultStatus(reply.get()) == PGRES_PIPELINE_SYNC) {
            break;
        } else if (!failure) {
            failure = failure_in(reply.get());
            last = std::move(reply);
        }
        if (failure && failure->cause() == Cause::connection) {
            give_up(failure->what());
        }
    }
    if (failure) {
        throw SqlFailure(*failure);
    }
    return last;
}

PostgresConnection::Reply PostgresConnection::await_reply() {
    while (PQisBusy(handle_.get()) != 0) {
        const int unsent = PQflush(handle_.get());
        check(unsent >= 0);
        // Sending can also have read the reply.
        if (PQisBusy(handle_.get()) == 0) {
            break;
        }
        pollfd socket{PQsocket(handle_.get()), static_cast<short>(POLLIN | (unsent * POLLOUT)), 0};
        if (::poll(&socket, 1, static_cast<int>(patience_.count())) == 0) {
            give_up("it has stopped answering");
        }
        check(PQconsumeInput(handle_.get()) != 0);
    }
    return Reply(PQgetResult(handle_.get()));
}

void PostgresConnection::check(bool succeeded) {
    if (!succeeded) {
        give_up(first_line(PQerrorMessage(handle_.get())));
    }
}

void PostgresConnection::give_up(const std::string& reason) {
    given_up_ = true;
    throw SqlFailure(reason, Cause::connection);
}

} // namespace chalkade::store

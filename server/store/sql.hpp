#pragma once

#include "common/core/bytes.hpp"

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>

/// What the store's queries run on. Each is written once, in the SQL that SQLite and PostgreSQL
/// share, and numbers its values `$1`, `$2`.
namespace chalkade::store {

/// It never leaves the store: `Database` turns it into an `Error`.
class SqlFailure : public std::runtime_error {
public:
    enum class Cause : std::uint8_t {
        other,
        /// The file's content is at fault, not the disk or the statement.
        damage,
        /// Another node's transaction may have got in the way, so a second try can succeed.
        conflict,
        /// The connection couldn't be made, or is no good any more.
        connection,
    };

    explicit SqlFailure(const std::string& reason, Cause cause = Cause::other)
        : std::runtime_error(reason), cause_(cause) {}

    Cause cause() const { return cause_; }
    bool damaged() const { return cause_ == Cause::damage; }

private:
    Cause cause_;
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
    virtual ~SqlRow() = default;

    /// Fills the fields from the next columns. NULL reads as zero or empty.
    template <typename... Fields>
    void read(Fields&... fields) {
        (take(fields), ...);
    }

private:
    virtual bool is_null(int column) const = 0;
    virtual std::int64_t integer(int column) const = 0;
    /// Of a text too. They last until the next call.
    virtual ByteView bytes(int column) = 0;

    template <std::integral Number>
    void take(Number& field) {
        field = static_cast<Number>(integer(column_++));
    }
    template <typename Field>
    void take(std::optional<Field>& field) {
        const bool null = is_null(column_);
        take(field.emplace());
        if (null) {
            field.reset();
        }
    }
    void take(std::string& field) { field = as_text(bytes(column_++)); }
    void take(Bytes& field) {
        const ByteView taken = bytes(column_++);
        field.assign(taken.begin(), taken.end());
    }

    int column_ = 0;
};

/// What a transaction is for.
enum class Intent : std::uint8_t {
    /// One unchanging view.
    read,
    /// No other transaction of this kind runs meanwhile, on any node.
    write,
    /// Each room's row is changed before the rest of that room, and is its lock.
    write_rooms,
};

/// For one thread at a time. Every call can throw `SqlFailure`, unless it says otherwise.
class Connection {
public:
    using Visit = std::function<void(SqlRow&)>;

    virtual ~Connection() = default;

    /// Returns how many rows it changed.
    std::int64_t run(std::string_view sql, SqlValues values = {}) {
        return execute(sql, values, nullptr);
    }
    void each(std::string_view sql, SqlValues values, const Visit& visit) {
        execute(sql, values, visit);
    }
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
    /// `run` inside a transaction, without waiting for the reply. A later call can be the one to
    /// throw its failure, at the latest the commit.
    void send(std::string_view sql, SqlValues values = {}) { send_with(sql, values); }
    virtual void send_with(std::string_view sql, std::span<const SqlValue> values) = 0;
    /// Several statements that take no values.
    virtual void run_script(const char* sql) = 0;

    virtual void begin(Intent intent) = 0;
    /// Undoes the open transaction, if a failure hasn't already. It doesn't throw.
    virtual void roll_back() = 0;
    /// Upkeep that the answers of a commit needn't wait for. It doesn't throw.
    virtual void after_commit() {}
    /// False once the other end has gone. It neither waits nor throws.
    virtual bool alive() { return true; }
    /// It is PostgreSQL's, where each reply costs a round trip.
    virtual bool remote() const = 0;

protected:
    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void; // NOLINT(readability-identifier-naming): the standard's name
    };
    template <typename Statement>
    using ByText = std::unordered_map<std::string, Statement, TextHash, std::equal_to<>>;

private:
    /// `visit` can be empty.
    virtual std::int64_t execute(std::string_view sql, std::span<const SqlValue> values,
                                 const Visit& visit) = 0;
};

} // namespace chalkade::store

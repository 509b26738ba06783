#pragma once

#include "server/store/accounts.hpp"
#include "server/store/banks.hpp"
#include "server/store/database.hpp"
#include "server/store/postgres_connection.hpp"
#include "tests/support/postgres.hpp"

#include <gtest/gtest.h>

namespace chalkade::store {

template <typename T>
std::string code_of(const Result<T>& result) {
    return result ? "ok" : result.error().code;
}

inline Bank bank_asking(const std::string& text) {
    return {.title = "Sums", .questions = {{.text = text, .options = {{"4", true}, {"5"}}}}};
}

/// A real database: a file in a scratch folder, or PostgreSQL when the suite is repeated on that.
class StoreFixture : public testing::Test {
protected:
    explicit StoreFixture(bool on_postgres = test::testing_postgres()) {
        if (on_postgres) {
            postgres.emplace();
        }
        reopen();
    }

    void reopen() {
        database.reset();
        database =
            *(postgres ? Database::connect({postgres->url(), "first"}, 2) : Database::open(file));
        banks.emplace(*database);
    }

    Accounts accounts() const { return Accounts(*database); }

    std::int64_t teacher_id(const std::string& name) const {
        return (*accounts().find_by_api_token(*accounts().create_api_token(name, 0)))->id;
    }

    void run(std::string_view statement, SqlValues values = {}) const {
        const Result<void> done = database->write([&](Connection& sql) {
            sql.run(statement, values);
            return Result<void>();
        });
        ASSERT_TRUE(done) << done.error().message;
    }

    std::int64_t count(const std::string& table) const {
        return *database->read_for<std::int64_t>([&](Connection& sql) {
            std::int64_t rows = 0;
            sql.fetch("SELECT COUNT(*) FROM " + table, {}, rows);
            return rows;
        });
    }

    test::ScratchFolder folder;
    std::filesystem::path file = folder.path() / "chalkade.db";
    std::optional<test::Postgres> postgres;
    std::optional<Banks> banks;
    std::unique_ptr<Database> database;
};

} // namespace chalkade::store

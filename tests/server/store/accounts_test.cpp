#include "server/files/files.hpp"
#include "server/store/school_tables.hpp"
#include "server/store/sqlite_connection.hpp"
#include "tests/server/store/store_fixture.hpp"

namespace chalkade::store {
namespace {

constexpr const char* password = "chalk and cheese";

class AccountsTest : public StoreFixture {
protected:
    SignIn set_up(const std::string& name) {
        return *accounts().set_up(*accounts().create_setup_token(0), name, password, 0);
    }
};

using SqliteAccounts = AccountsTest;

TEST_F(AccountsTest, ASetUpTokenLastsADay) {
    const std::string token = *accounts().create_first_setup_token(0);

    EXPECT_EQ(code_of(accounts().set_up(token, "Ada", password, day)), "bad_setup_token");
    EXPECT_EQ(code_of(accounts().set_up(token, "Ada", password, day - 1)), "ok");
}

TEST_F(AccountsTest, EverySetUpTokenWorksOnce) {
    for (const std::string& token :
         {*accounts().create_first_setup_token(0), *accounts().create_setup_token(0)}) {
        EXPECT_EQ(code_of(accounts().set_up(token, token.substr(0, 9), password, 0)), "ok");
        EXPECT_EQ(code_of(accounts().set_up(token, "Eve", password, 0)), "bad_setup_token");
    }
}

TEST_F(AccountsTest, TheFirstTokenEndsWithTheNextOneOrTheFirstPassword) {
    const std::string older = *accounts().create_first_setup_token(0);
    const std::string newer = *accounts().create_first_setup_token(0);
    // In a cluster each node prints one, so there the older is refused only for its password.
    EXPECT_EQ(code_of(accounts().set_up(older, "Eve", "short", 0)),
              postgres ? "weak_password" : "bad_setup_token");

    set_up("Ada");

    EXPECT_FALSE(*accounts().setup_needed());
    EXPECT_EQ(code_of(accounts().set_up(newer, "Eve", password, 0)), "bad_setup_token");
}

TEST_F(AccountsTest, TheFirstTeacherAndTheFirstWithAPasswordAreAdministrators) {
    teacher_id("A script");
    teacher_id("Another");

    EXPECT_TRUE(set_up("Ada").teacher.administrator);
    EXPECT_FALSE(set_up("Bo").teacher.administrator);
    const std::vector<ListedTeacher> all = *accounts().list();
    EXPECT_TRUE(all.at(0).teacher.administrator);
    EXPECT_FALSE(all.at(1).teacher.administrator);
    EXPECT_TRUE(accounts().sign_in("ada", password, 0)->teacher.administrator);
}

TEST_F(SqliteAccounts, TheSameTwoAreAdministratorsInAnOlderDatabase) {
    SqliteConnection old(folder.write("old.db", ""));
    old.run_script("CREATE TABLE teachers (id BIGINT PRIMARY KEY, password_hash TEXT);"
                   "INSERT INTO teachers VALUES (1, NULL), (2, NULL), (3, 'x'), (4, 'x')");

    old.run_script(school_tables);

    std::vector<int> administrators;
    old.each("SELECT id FROM teachers WHERE administrator = 1 ORDER BY id", {},
             [&](SqlRow& row) { row.read(administrators.emplace_back()); });
    EXPECT_EQ(administrators, std::vector({1, 3}));
}

TEST_F(AccountsTest, ARefusedFormLeavesTheTokenUnspent) {
    set_up("Ülle");
    const std::string token = *accounts().create_setup_token(0);
    const auto code_for = [&](const std::string& name, const char* chosen) {
        return code_of(accounts().set_up(token, name, chosen, 0));
    };

    EXPECT_EQ(code_for(" üLLE ", password), "name_taken");
    EXPECT_EQ(code_for("  ", password), "bad_name");
    EXPECT_EQ(code_for("Bo\x1b[2J", password), "bad_name");
    EXPECT_EQ(code_for("Bo\xFF", password), "bad_name");
    EXPECT_EQ(code_for(std::string(25, 'b'), password), "bad_name");
    EXPECT_EQ(code_for("Bo", "õäöüõäö"), "weak_password");
    EXPECT_EQ(code_for(std::string(24, 'b'), "õäöüõäöü"), "ok");
}

TEST_F(AccountsTest, OnlyTheFirstUserCanClaimAnAccountMadeForAToken) {
    const std::int64_t ada = teacher_id("Ada");
    teacher_id("Bo");

    EXPECT_EQ(set_up("ada").teacher.id, ada);
    EXPECT_EQ(code_of(accounts().set_up(*accounts().create_setup_token(0), "Bo", password, 0)),
              "name_taken");
}

TEST_F(AccountsTest, AResetEndsTheOldPasswordAndSignInsButNotApiTokens) {
    const SignIn old = set_up("Ada");
    const std::string api_token = *accounts().create_api_token("Ada", 0);

    const Result<SignIn> reset =
        accounts().set_up(*accounts().create_reset_token("Ada", 0), "Ada", "a new password", 0);

    EXPECT_EQ(reset->teacher.id, old.teacher.id);
    EXPECT_FALSE(*accounts().find_by_sign_in(old.token, 0));
    EXPECT_TRUE(*accounts().find_by_api_token(api_token));
    EXPECT_EQ(code_of(accounts().sign_in("Ada", password, 0)), "wrong_password");
    EXPECT_EQ(code_of(accounts().sign_in("ADA", "a new password", 0)), "ok");
}

TEST_F(AccountsTest, NoPasswordOpensAnUnknownOrPasswordlessAccount) {
    teacher_id("Ada");

    EXPECT_EQ(code_of(accounts().sign_in("Ada", "", 0)), "wrong_password");
    EXPECT_EQ(code_of(accounts().sign_in("Nobody", "", 0)), "wrong_password");
}

TEST_F(AccountsTest, ASignInLastsFourteenDays) {
    const SignIn signed_in = set_up("Ada");

    EXPECT_TRUE(*accounts().find_by_sign_in(signed_in.token, 14 * day - 1));
    EXPECT_FALSE(*accounts().find_by_sign_in(signed_in.token, 14 * day));
}

TEST_F(AccountsTest, ATokenServesOnlyItsOwnPurpose) {
    const std::string reset = *accounts().create_reset_token("Ada", 0);
    const std::string api_token = *accounts().create_api_token("Ada", 0);

    EXPECT_FALSE(*accounts().find_by_api_token(reset));
    EXPECT_FALSE(*accounts().find_by_sign_in(reset, 0));
    EXPECT_FALSE(*accounts().find_by_sign_in(api_token, 0));
    EXPECT_EQ(code_of(accounts().set_up(api_token, "Ada", password, 0)), "bad_setup_token");
}

TEST_F(SqliteAccounts, TheFileHoldsNoTokenOrPassword) {
    const SignIn signed_in = set_up("Ada");
    const std::string api_token = *accounts().create_api_token("Ada", 0);
    const std::string setup = *accounts().create_setup_token(0);
    database.reset();

    const std::string content = *read_file(file);

    EXPECT_NE(content.find("$argon2id$"), std::string::npos);
    for (const std::string& secret : {signed_in.token, api_token, setup, std::string(password)}) {
        EXPECT_EQ(content.find(secret), std::string::npos);
    }
}

} // namespace
} // namespace chalkade::store

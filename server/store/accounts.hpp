#pragma once

#include "common/core/result.hpp"
#include "common/core/time.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade::store {

class Database;

struct Teacher {
    std::int64_t id = 0;
    std::string name;
    /// Looks after the accounts and the retention period, and sees no more pupils for it.
    bool administrator = false;
};

struct ListedTeacher {
    Teacher teacher;
    bool has_password = false;
};

/// A teacher, and the token with which they choose a password.
struct Invitation {
    ListedTeacher invited;
    std::string token;
};

/// A teacher whom a browser has just proved to be, and the token for its cookie.
struct SignIn {
    Teacher teacher;
    std::string token;
};

inline constexpr Millis day = 24 * 60 * 60'000;
inline constexpr Millis setup_token_lifetime = day;
inline constexpr Millis sign_in_lifetime = 14 * day;

/// Teachers and what proves who they are. Only digests of tokens and hashes of passwords are kept.
/// Names are compared whatever their case. Every call blocks, and can fail with `storage_failed`.
class Accounts {
public:
    explicit Accounts(Database& database) : database_(database) {}

    /// Makes the teacher if new. Fails with `bad_name`.
    Result<std::string> create_api_token(std::string_view teacher, UnixMillis now);
    /// Fails with `no_such_token`.
    Result<void> revoke_api_token(std::string_view token);
    /// Returns how many there were. Fails with `no_such_teacher`.
    Result<std::int64_t> revoke_api_tokens_of(std::string_view teacher);
    Result<std::optional<Teacher>> find_by_api_token(std::string_view token);

    /// True until some teacher has a password.
    Result<bool> setup_needed();
    /// Replaces the last such token. It works only while `setup_needed`.
    Result<std::string> create_first_setup_token(UnixMillis now);
    /// For a new teacher's account.
    Result<std::string> create_setup_token(UnixMillis now);
    /// For a new password of this teacher, who is made if new. Fails with `bad_name`.
    Result<std::string> create_reset_token(std::string_view teacher, UnixMillis now);
    /// Spends any of those three, and signs the teacher out everywhere else. A failure leaves the
    /// token unspent: `bad_setup_token`, `bad_name`, `weak_password` or `name_taken`.
    Result<SignIn> set_up(std::string_view token, std::string_view name, std::string_view password,
                          UnixMillis now);

    /// Fails with `wrong_password`, also for an unknown name.
    Result<SignIn> sign_in(std::string_view name, std::string_view password, UnixMillis now);
    Result<void> sign_out(std::string_view token);
    Result<std::optional<Teacher>> find_by_sign_in(std::string_view token, UnixMillis now);

    /// Oldest first.
    Result<std::vector<ListedTeacher>> list();
    /// Fails with `bad_name` or `name_taken`.
    Result<Invitation> invite(std::string_view name, UnixMillis now);
    /// Ends the teacher's earlier links. Fails with `no_such_teacher`.
    Result<Invitation> invite_again(std::int64_t teacher, UnixMillis now);
    /// Fails with `no_such_teacher` or `last_administrator`.
    Result<ListedTeacher> set_administrator(std::int64_t teacher, bool administrator);
    /// Fails with `no_such_teacher`.
    Result<void> make_administrator(std::string_view teacher);

private:
    Database& database_;
};

} // namespace chalkade::store

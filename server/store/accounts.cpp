#include "server/store/accounts.hpp"

#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "server/secrets/secrets.hpp"
#include "server/store/database.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace chalkade::store {
namespace {

/// What a token is good for, as the database spells it.
namespace purpose {
constexpr std::string_view api = "api";
constexpr std::string_view sign_in = "sign_in";
constexpr std::string_view first_setup = "first_setup";
constexpr std::string_view setup = "setup";
} // namespace purpose

Error name_taken() {
    return {"name_taken", "Another teacher has this name. Choose a different one."};
}

Error nobody_of_that_name() {
    return {"no_such_teacher", "There is no teacher of that name."};
}

struct Grant {
    std::string_view purpose;
    std::optional<std::int64_t> teacher;
    std::optional<Millis> lifetime;
};

std::string issue(Connection& sql, const Grant& grant, UnixMillis now) {
    std::string token = secrets::random_hex(24);
    const auto expires_at = grant.lifetime ? std::optional(now + *grant.lifetime) : std::nullopt;
    sql.run("DELETE FROM tokens WHERE expires_at <= $1", {now});
    sql.run("INSERT INTO tokens (digest, purpose, teacher, created_at, expires_at) "
            "VALUES ($1, $2, $3, $4, $5)",
            {secrets::digest(token), grant.purpose, grant.teacher, now, expires_at});
    return token;
}

bool revoke(Connection& sql, std::string_view token, std::string_view purpose) {
    return sql.run("DELETE FROM tokens WHERE digest = $1 AND purpose = $2",
                   {secrets::digest(token), purpose}) > 0;
}

std::optional<Teacher> holder(Connection& sql, std::string_view token, std::string_view purpose,
                              UnixMillis now) {
    Teacher teacher;
    const bool found = sql.fetch(
        "SELECT id, name, administrator FROM tokens JOIN teachers ON id = teacher "
        "WHERE digest = $1 AND purpose = $2 AND (expires_at IS NULL OR expires_at > $3)",
        {secrets::digest(token), purpose, now}, teacher.id, teacher.name, teacher.administrator);
    return found ? std::optional(teacher) : std::nullopt;
}

Result<std::string> tidy_name(std::string_view given) {
    std::string name = collapse_spaces(given);
    const std::u32string letters = to_code_points(name);
    const bool has_control = std::any_of(letters.begin(), letters.end(), [](char32_t letter) {
        return letter < 0x20 || (letter >= 0x7F && letter < 0xA0);
    });
    if (!is_valid_utf8(given) || has_control || letters.empty() ||
        letters.size() > limits::name_characters) {
        return Error{"bad_name",
                     fmt::format("A name has 1 to {} characters, and no control characters.",
                                 limits::name_characters)};
    }
    return name;
}

/// 0 when there is none.
std::int64_t teacher_named(Connection& sql, std::string_view name) {
    std::int64_t id = 0;
    sql.fetch("SELECT id FROM teachers WHERE name_key = $1", {fold_for_comparison(name)}, id);
    return id;
}

std::int64_t find_or_add_teacher(Connection& sql, const std::string& name, UnixMillis now) {
    const bool first = !sql.exists("SELECT 1 FROM teachers LIMIT 1");
    sql.run("INSERT INTO teachers (id, name, name_key, created_at, administrator) "
            "VALUES ((SELECT COALESCE(MAX(id), 0) + 1 FROM teachers), $1, $2, $3, $4) "
            "ON CONFLICT (name_key) DO NOTHING",
            {name, fold_for_comparison(name), now, first});
    return teacher_named(sql, name);
}

Result<std::string> issue_to(Database& database, std::string_view teacher, Grant grant,
                             UnixMillis now) {
    const Result<std::string> name = tidy_name(teacher);
    if (!name) {
        return name.error();
    }
    return database.write_for<std::string>([&](Connection& sql) {
        grant.teacher = find_or_add_teacher(sql, *name, now);
        return issue(sql, grant, now);
    });
}

bool nobody_has_password(Connection& sql) {
    return !sql.exists("SELECT 1 FROM teachers WHERE password_hash IS NOT NULL LIMIT 1");
}

/// The teacher whose password the token sets, or 0 for a new one.
Result<std::int64_t> teacher_to_set_up(Connection& sql, std::string_view token,
                                       std::string_view name, UnixMillis now) {
    std::int64_t invited = 0;
    const bool first = nobody_has_password(sql);
    if (!sql.fetch("SELECT teacher FROM tokens "
                   "WHERE digest = $1 AND purpose IN ($2, $3) AND expires_at > $4",
                   {secrets::digest(token), purpose::setup,
                    first ? purpose::first_setup : purpose::setup, now},
                   invited)) {
        return Error{"bad_setup_token",
                     "This link has been used or has expired. Get a new one "
                     "from an administrator, or with `chalkade-server teacher link` (for the "
                     "service, `sudo chalkade-admin teacher link`)."};
    }
    const std::int64_t named = teacher_named(sql, name);
    // The server's first user may already have made their account with `token create`.
    if (invited == 0 && first) {
        return named;
    }
    if (named != 0 && named != invited) {
        return name_taken();
    }
    return invited;
}

SignIn set_password(Connection& sql, Teacher teacher, const std::string& hash, UnixMillis now) {
    if (teacher.id == 0) {
        teacher.id = find_or_add_teacher(sql, teacher.name, now);
    }
    // Earlier accounts are only scripts', and somebody must be able to use the console's school
    // page.
    if (nobody_has_password(sql)) {
        sql.run("UPDATE teachers SET administrator = 1 WHERE id = $1", {teacher.id});
    }
    sql.fetch("SELECT administrator FROM teachers WHERE id = $1", {teacher.id},
              teacher.administrator);
    sql.run("UPDATE teachers SET name = $2, name_key = $3, password_hash = $4 WHERE id = $1",
            {teacher.id, teacher.name, fold_for_comparison(teacher.name), hash});
    sql.run("DELETE FROM tokens WHERE (teacher = $1 AND purpose <> $2) OR purpose = $3",
            {teacher.id, purpose::api, purpose::first_setup});
    return {teacher, issue(sql, {purpose::sign_in, teacher.id, sign_in_lifetime}, now)};
}

Result<ListedTeacher> teacher_with_id(Connection& sql, std::int64_t id) {
    ListedTeacher found{{.id = id}};
    if (!sql.fetch(
            "SELECT name, administrator, password_hash IS NOT NULL FROM teachers WHERE id = $1",
            {id}, found.teacher.name, found.teacher.administrator, found.has_password)) {
        return Error{"no_such_teacher", "There is no such teacher."};
    }
    return found;
}

Result<Invitation> invitation_for(Connection& sql, std::int64_t id, UnixMillis now) {
    const Result<ListedTeacher> invited = teacher_with_id(sql, id);
    if (!invited) {
        return invited.error();
    }
    sql.run("DELETE FROM tokens WHERE teacher = $1 AND purpose = $2", {id, purpose::setup});
    return Invitation{*invited, issue(sql, {purpose::setup, id, setup_token_lifetime}, now)};
}

} // namespace

Result<std::string> Accounts::create_api_token(std::string_view teacher, UnixMillis now) {
    return issue_to(database_, teacher, {.purpose = purpose::api}, now);
}

Result<void> Accounts::revoke_api_token(std::string_view token) {
    return database_.write([&](Connection& sql) -> Result<void> {
        if (!revoke(sql, token, purpose::api)) {
            return Error{"no_such_token", "There is no such token. It may be revoked already."};
        }
        return {};
    });
}

Result<std::int64_t> Accounts::revoke_api_tokens_of(std::string_view teacher) {
    return database_.write_for<std::int64_t>([&](Connection& sql) -> Result<std::int64_t> {
        const std::int64_t id = teacher_named(sql, teacher);
        if (id == 0) {
            return nobody_of_that_name();
        }
        return sql.run("DELETE FROM tokens WHERE teacher = $1 AND purpose = $2",
                       {id, purpose::api});
    });
}

Result<std::optional<Teacher>> Accounts::find_by_api_token(std::string_view token) {
    return database_.read_for<std::optional<Teacher>>(
        [&](Connection& sql) { return holder(sql, token, purpose::api, 0); });
}

Result<bool> Accounts::setup_needed() {
    return database_.read_for<bool>(nobody_has_password);
}

Result<std::string> Accounts::create_first_setup_token(UnixMillis now) {
    return database_.write_for<std::string>([&](Connection& sql) {
        // In a cluster every node prints a link, and any of them may be the one that is read.
        if (!database_.shared()) {
            sql.run("DELETE FROM tokens WHERE purpose = $1", {purpose::first_setup});
        }
        return issue(sql, {purpose::first_setup, std::nullopt, setup_token_lifetime}, now);
    });
}

Result<std::string> Accounts::create_setup_token(UnixMillis now) {
    return database_.write_for<std::string>([&](Connection& sql) {
        return issue(sql, {purpose::setup, std::nullopt, setup_token_lifetime}, now);
    });
}

Result<std::string> Accounts::create_reset_token(std::string_view teacher, UnixMillis now) {
    return issue_to(database_, teacher, {purpose::setup, std::nullopt, setup_token_lifetime}, now);
}

Result<SignIn> Accounts::set_up(std::string_view token, std::string_view name,
                                std::string_view password, UnixMillis now) {
    // Checked before hashing, so that only a token's holder can make the server do that work.
    const Result<std::int64_t> allowed = database_.read_for<std::int64_t>(
        [&](Connection& sql) { return teacher_to_set_up(sql, token, name, now); });
    if (!allowed) {
        return allowed.error();
    }
    const Result<std::string> tidied = tidy_name(name);
    if (!tidied) {
        return tidied.error();
    }
    if (count_characters(password) < limits::least_password_characters) {
        return Error{"weak_password", fmt::format("A password needs at least {} characters.",
                                                  limits::least_password_characters)};
    }
    const Result<std::string> hash = secrets::hash_password(password);
    if (!hash) {
        return hash.error();
    }
    return database_.write_for<SignIn>([&](Connection& sql) -> Result<SignIn> {
        const Result<std::int64_t> id = teacher_to_set_up(sql, token, *tidied, now);
        if (!id) {
            return id.error();
        }
        revoke(sql, token, purpose::setup);
        return set_password(sql, {*id, *tidied}, *hash, now);
    });
}

Result<SignIn> Accounts::sign_in(std::string_view name, std::string_view password, UnixMillis now) {
    const Error wrong{"wrong_password", "The name or the password is wrong."};
    Teacher teacher;
    std::string hash;
    const Result<bool> known = database_.read_for<bool>([&](Connection& sql) {
        return sql.fetch(
            "SELECT id, name, administrator, password_hash FROM teachers WHERE name_key = $1",
            {fold_for_comparison(name)}, teacher.id, teacher.name, teacher.administrator, hash);
    });
    if (!known) {
        return known.error();
    }
    if (!secrets::password_matches(hash, password)) {
        return wrong;
    }
    return database_.write_for<SignIn>([&](Connection& sql) -> Result<SignIn> {
        const bool unchanged = sql.exists(
            "SELECT 1 FROM teachers WHERE id = $1 AND password_hash = $2", {teacher.id, hash});
        if (!unchanged) {
            return wrong;
        }
        return SignIn{teacher, issue(sql, {purpose::sign_in, teacher.id, sign_in_lifetime}, now)};
    });
}

Result<void> Accounts::sign_out(std::string_view token) {
    return database_.write([&](Connection& sql) {
        revoke(sql, token, purpose::sign_in);
        return Result<void>();
    });
}

Result<std::optional<Teacher>> Accounts::find_by_sign_in(std::string_view token, UnixMillis now) {
    return database_.read_for<std::optional<Teacher>>(
        [&](Connection& sql) { return holder(sql, token, purpose::sign_in, now); });
}

Result<std::vector<ListedTeacher>> Accounts::list() {
    return database_.read_for<std::vector<ListedTeacher>>([](Connection& sql) {
        std::vector<ListedTeacher> all;
        sql.each(
            "SELECT id, name, administrator, password_hash IS NOT NULL FROM teachers ORDER BY id",
            {}, [&](SqlRow& row) {
                auto& [teacher, has_password] = all.emplace_back();
                row.read(teacher.id, teacher.name, teacher.administrator, has_password);
            });
        return all;
    });
}

Result<Invitation> Accounts::invite(std::string_view name, UnixMillis now) {
    const Result<std::string> tidied = tidy_name(name);
    if (!tidied) {
        return tidied.error();
    }
    return database_.write_for<Invitation>([&](Connection& sql) -> Result<Invitation> {
        if (teacher_named(sql, *tidied) != 0) {
            return name_taken();
        }
        return invitation_for(sql, find_or_add_teacher(sql, *tidied, now), now);
    });
}

Result<Invitation> Accounts::invite_again(std::int64_t teacher, UnixMillis now) {
    return database_.write_for<Invitation>(
        [&](Connection& sql) { return invitation_for(sql, teacher, now); });
}

Result<ListedTeacher> Accounts::set_administrator(std::int64_t teacher, bool administrator) {
    return database_.write_for<ListedTeacher>([&](Connection& sql) -> Result<ListedTeacher> {
        sql.run("UPDATE teachers SET administrator = $2 WHERE id = $1", {teacher, administrator});
        if (!sql.exists("SELECT 1 FROM teachers WHERE administrator = 1 LIMIT 1")) {
            return Error{"last_administrator",
                         "The school needs an administrator. Make another one first."};
        }
        return teacher_with_id(sql, teacher);
    });
}

Result<void> Accounts::make_administrator(std::string_view teacher) {
    return database_.write([&](Connection& sql) -> Result<void> {
        if (sql.run("UPDATE teachers SET administrator = 1 WHERE name_key = $1",
                    {fold_for_comparison(teacher)}) == 0) {
            return nobody_of_that_name();
        }
        return {};
    });
}

} // namespace chalkade::store

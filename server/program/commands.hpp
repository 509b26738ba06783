#pragma once

#include "common/core/result.hpp"
#include "server/program/config.hpp"

#include <map>
#include <optional>
#include <string>

/// The commands that run beside a server, or without one. Each returns the text to print.
namespace chalkade::program {

Result<std::string> create_token(const ConfigFlags& flags, const std::string& teacher);

/// Revokes `token` or, when that is empty, all of the teacher's.
Result<std::string> revoke_tokens(const ConfigFlags& flags, const std::string& token,
                                  const std::string& teacher);

/// A one-time link that sets this teacher's password or, with no name, makes a new account.
Result<std::string> teacher_link(const ConfigFlags& flags,
                                 const std::optional<std::string>& teacher);

Result<std::string> make_administrator(const ConfigFlags& flags, const std::string& teacher);

Result<std::string> back_up_data(const ConfigFlags& flags, const std::string& file);
Result<std::string> restore_data(const ConfigFlags& flags, const std::string& file);
/// From SQLite into the PostgreSQL database at `url`.
Result<std::string> copy_data(const ConfigFlags& flags, const std::string& url);

Result<std::string> check_questions(const std::string& file,
                                    const std::map<std::string, std::string>& choices, bool json);

} // namespace chalkade::program

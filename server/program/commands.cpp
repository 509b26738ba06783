#include "server/program/commands.hpp"

#include "server/files/files.hpp"
#include "server/import/import.hpp"
#include "server/net/event_loop.hpp"
#include "server/net/log.hpp"
#include "server/program/serve.hpp"
#include "server/program/storage.hpp"
#include "server/store/accounts.hpp"
#include "server/store/backup.hpp"
#include "server/store/school_copy.hpp"

#include <fmt/core.h>

#include <csignal>
#include <functional>

namespace chalkade::program {
namespace {

using Text = Result<std::string>;

/// Whoever forgets where the server's data is would otherwise get a link or a token that it
/// refuses.
void warn_of_new_default(const ConfigFlags& flags, const std::filesystem::path& file) {
    std::error_code ignored;
    if (flags.data.empty() && flags.database.empty() && flags.config_file.empty() &&
        !std::filesystem::exists(file, ignored)) {
        log::warn(fmt::format("No server has used {} yet, so it is being made. For another's data, "
                              "give --data or --config; for the service's, use chalkade-admin.",
                              file.string()));
    }
}

std::size_t count_teachers(store::Accounts& accounts) {
    const auto teachers = accounts.list();
    return teachers ? teachers->size() : 0;
}

/// `work` is also given the address at which teachers reach the server.
Text with_accounts(const ConfigFlags& flags,
                   const std::function<Text(store::Accounts&, const std::string&)>& work) {
    const Result<Config> config = load_config(flags);
    if (!config) {
        return config.error();
    }
    const Result<std::filesystem::path> file = store::database_file(config->data);
    if (file) {
        warn_of_new_default(flags, *file);
    }
    const Result<std::unique_ptr<store::Database>> database = open_database(config->data);
    if (!database) {
        return database.error();
    }
    store::Accounts accounts(**database);
    const std::string noted = file ? store::ServerLock::noted_address(*file) : "";
    return work(accounts, noted.empty() ? teacher_address(config->trust, config->listen) : noted);
}

/// A limit on file size then fails the copy as a full disk does, and its draft is cleared away.
Result<store::DataLocation> data_to_copy(const ConfigFlags& flags) {
    std::signal(SIGXFSZ, SIG_IGN);
    const Result<Config> config = load_config(flags);
    return config ? Result<store::DataLocation>(config->data) : config.error();
}

std::string in_words(const store::Holdings& holdings) {
    return fmt::format("teachers: {}, banks: {}, rooms: {}, answers: {}", holdings.teachers,
                       holdings.banks, holdings.rooms, holdings.attempts);
}

} // namespace

Text create_token(const ConfigFlags& flags, const std::string& teacher) {
    return with_accounts(flags, [&](store::Accounts& accounts, const std::string& /*address*/) {
        return accounts.create_api_token(teacher, net::wall_now());
    });
}

Text revoke_tokens(const ConfigFlags& flags, const std::string& token, const std::string& teacher) {
    return with_accounts(flags, [&](store::Accounts& accounts, const std::string& /*address*/) {
        if (!token.empty()) {
            const Result<void> revoked = accounts.revoke_api_token(token);
            return revoked ? Text("Tokens revoked: 1") : revoked.error();
        }
        const Result<std::int64_t> count = accounts.revoke_api_tokens_of(teacher);
        return count ? Text(fmt::format("Tokens revoked: {}", *count)) : count.error();
    });
}

Text teacher_link(const ConfigFlags& flags, const std::optional<std::string>& teacher) {
    return with_accounts(flags, [&](store::Accounts& accounts, const std::string& address) {
        const std::size_t before = count_teachers(accounts);
        const Text token = teacher ? accounts.create_reset_token(*teacher, net::wall_now())
                                   : accounts.create_setup_token(net::wall_now());
        if (token && count_teachers(accounts) > before) {
            log::warn("No teacher had that name, so one was made.");
        }
        return token ? setup_link(address, *token) : token;
    });
}

Text make_administrator(const ConfigFlags& flags, const std::string& teacher) {
    return with_accounts(flags, [&](store::Accounts& accounts, const std::string& /*address*/) {
        const Result<void> made = accounts.make_administrator(teacher);
        return made ? Text("This teacher is now an administrator.") : made.error();
    });
}

Text back_up_data(const ConfigFlags& flags, const std::string& file) {
    const Result<store::DataLocation> data = data_to_copy(flags);
    const Result<store::Holdings> saved = data ? store::back_up(*data, file) : data.error();
    if (!saved) {
        return saved.error();
    }
    return fmt::format("Backed up {} to {} ({}).", store::database_file(*data)->string(), file,
                       in_words(*saved));
}

Text restore_data(const ConfigFlags& flags, const std::string& file) {
    const Result<store::DataLocation> data = data_to_copy(flags);
    const Result<store::Restored> restored = data ? store::restore(*data, file) : data.error();
    if (!restored) {
        return restored.error();
    }
    std::string text = fmt::format("Restored {} ({}).\n", restored->database.string(),
                                   in_words(restored->holdings));
    if (!restored->kept.empty()) {
        text += fmt::format("The database that it replaced is kept as {}. It holds pupils' data, "
                            "so delete it, and any -wal file of that name, once all is well.\n",
                            restored->kept.string());
    }
    return text;
}

Text copy_data(const ConfigFlags& flags, const std::string& url) {
    const Result<store::DataLocation> data = data_to_copy(flags);
    if (data && store::is_postgres(data->database)) {
        return Error{"bad_database", "`copy` reads a SQLite database. Name it with --data or "
                                     "--database, and PostgreSQL with --to."};
    }
    const Result<std::filesystem::path> file = data ? store::database_file(*data) : data.error();
    const Result<store::CopiedSchool> copied =
        file ? store::copy_school(*file, access_to(url)) : file.error();
    if (!copied) {
        return copied.error();
    }
    std::string text = fmt::format("Copied {} into the PostgreSQL database {} ({}).\n",
                                   file->string(), copied->place, in_words(copied->holdings));
    if (copied->joined_others) {
        text += "That database had teachers already, so none of these is an administrator there. "
                "`teacher promote` makes one.\n";
    }
    return text;
}

Text check_questions(const std::string& file, const std::map<std::string, std::string>& choices,
                     bool json) {
    const Result<ImportChoices> chosen = parse_import_choices([&](const char* name) {
        return choices.contains(name) ? choices.at(name) : std::string();
    });
    if (!chosen) {
        return chosen.error();
    }
    const Text content = read_file(file, limits::upload_bytes);
    if (!content) {
        return content.error();
    }
    const Result<ImportReport> report =
        import_questions(*content, std::filesystem::path(file).filename().string(), *chosen);
    if (!report) {
        return report.error();
    }
    return json ? report_json(*report) : report_text(*report);
}

} // namespace chalkade::program

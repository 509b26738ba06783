#include "common/core/version.hpp"
#include "server/import/choices.hpp"
#include "server/net/log.hpp"
#include "server/program/commands.hpp"
#include "server/program/serve.hpp"
#include "server/threads/whereabouts.hpp"
#include "server/tools/game_commands.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <charconv>
#include <cstdio>
#include <functional>

namespace chalkade::program {
namespace {

using Text = Result<std::string>;

constexpr int exit_failure = 1;
constexpr int exit_usage = 2;

/// What the command line said.
struct Arguments {
    ConfigFlags flags;
    SimulateOptions game{};
    std::string teacher;
    std::string token;
    std::string file;
    std::string target;
    /// How to read it, as `parse_import_choices` names them.
    std::map<std::string, std::string> choices;
    bool json = false;
    bool verbose = false;
    /// The chosen command.
    std::function<Text()> run;
};

CLI::App& add_command(CLI::App& parent, Arguments& given, const char* name, const char* purpose,
                      std::function<Text()> run) {
    return *parent.add_subcommand(name, purpose)->callback([&given, run = std::move(run)] {
        given.run = run;
    });
}

CLI::App& add_group(CLI::App& app, const char* name, const char* purpose) {
    return *app.add_subcommand(name, purpose)->require_subcommand(1);
}

/// An unset variable in a script would otherwise quietly choose a default.
std::string refuse_empty(const std::string& value) {
    return value.empty() ? "it can't be empty" : "";
}

CLI::Option& add_text(CLI::App& command, const char* name, const char* kind, std::string& value,
                      const char* purpose) {
    return *command.add_option(name, value, purpose)->type_name(kind)->check(refuse_empty);
}

void add_data_flags(CLI::App& command, ConfigFlags& flags) {
    add_text(command, "--data", "DIR", flags.data,
             "The data folder (default: ~/.local/share/chalkade)");
    add_text(command, "--database", "URL", flags.database,
             "postgresql://…, sqlite:PATH or a path (default: chalkade.db in the data folder)");
    add_text(command, "--config", "FILE", flags.config_file, "A TOML file; flags override it");
}

void add_json_flag(CLI::App& command, Arguments& given) {
    command.add_flag("--json", given.json, "Print JSON");
}

void add_serve(CLI::App& app, Arguments& given) {
    CLI::App& command = add_command(app, given, "serve", "Run the server", [&given] {
        const Result<void> served = serve(given.flags);
        return served ? Text("") : served.error();
    });
    add_text(command, "--listen", "HOST:PORT", given.flags.listen,
             "Where to listen (default: 0.0.0.0:8080); port 0 picks a free one")
        .check([](const std::string& text) {
            const Result<net::Endpoint> endpoint = net::parse_endpoint(text);
            return endpoint ? "" : endpoint.error().message;
        });
    add_data_flags(command, given.flags);
    command.add_option("--threads", given.flags.threads, "For rooms (default: one for each core)")
        ->type_name("N")
        ->check(CLI::Range(1, static_cast<int>(threads::Whereabouts::most_threads)));
    command.add_flag("--verbose", given.verbose, "Also log each request's route and status");
}

void add_token(CLI::App& app, Arguments& given) {
    CLI::App& group = add_group(app, "token", "Make and revoke tokens for scripts");
    CLI::App& create = add_command(group, given, "create", "Print a new API token",
                                   [&given] { return create_token(given.flags, given.teacher); });
    add_text(create, "--teacher", "NAME", given.teacher, "Whose it is; made if new").required();
    add_data_flags(create, given.flags);

    CLI::App& revoke = add_command(group, given, "revoke", "Revoke API tokens", [&given] {
        return revoke_tokens(given.flags, given.token, given.teacher);
    });
    CLI::App& which = *revoke.add_option_group("Which")->require_option(1);
    add_text(which, "--token", "TOKEN", given.token, "This one");
    add_text(which, "--teacher", "NAME", given.teacher, "All of this teacher's");
    add_data_flags(revoke, given.flags);
}

void add_teacher(CLI::App& app, Arguments& given) {
    CLI::App& group =
        add_group(app, "teacher", "Add a teacher, reset a password or make an administrator");
    CLI::App& link = add_command(
        group, given, "link", "Print a one-time link that makes a new teacher's account", [&given] {
            return teacher_link(given.flags, given.teacher.empty() ? std::nullopt
                                                                   : std::optional(given.teacher));
        });
    add_text(link, "--teacher", "NAME", given.teacher, "Set this teacher's password instead");
    add_data_flags(link, given.flags);

    CLI::App& promote =
        add_command(group, given, "promote", "Make a teacher an administrator",
                    [&given] { return make_administrator(given.flags, given.teacher); });
    add_text(promote, "--teacher", "NAME", given.teacher, "Who").required();
    add_data_flags(promote, given.flags);
}

void add_backup_and_restore(CLI::App& app, Arguments& given) {
    CLI::App& backup =
        add_command(app, given, "backup", "Copy all data into one file, even while serving",
                    [&given] { return back_up_data(given.flags, given.file); });
    add_text(backup, "FILE", "", given.file, "A new file, or an earlier backup to replace")
        .required();
    add_data_flags(backup, given.flags);

    CLI::App& restore =
        add_command(app, given, "restore", "Go back to a backup, and keep the present data aside",
                    [&given] { return restore_data(given.flags, given.file); });
    add_text(restore, "FILE", "", given.file, "What `backup` wrote").required();
    add_data_flags(restore, given.flags);
}

void add_copy(CLI::App& app, Arguments& given) {
    CLI::App& copy = add_command(app, given, "copy", "Copy a school's SQLite data into PostgreSQL",
                                 [&given] { return copy_data(given.flags, given.target); });
    add_text(copy, "--to", "URL", given.target, "postgresql://USER@HOST/NAME")
        .required()
        ->check([](const std::string& text) {
            return store::is_postgres(text) ? "" : "it must start with postgresql://";
        });
    add_data_flags(copy, given.flags);
}

void add_questions(CLI::App& app, Arguments& given) {
    CLI::App& check = add_command(add_group(app, "questions", "Check a question file"), given,
                                  "check", "Print what importing a file would give", [&given] {
                                      return check_questions(given.file, given.choices, given.json);
                                  });
    add_text(check, "FILE", "", given.file, "A question file in any format").required();
    auto& choices = given.choices;
    const auto add_choice = [&](const char* flag, const char* kind, const std::string& field,
                                const char* purpose) {
        add_text(check, flag, kind, choices[field], purpose)
            .check([field](const std::string& text) {
                const Result<ImportChoices> read = parse_import_choices(
                    [&](const char* name) { return name == field ? text : ""; });
                return read ? std::string() : read.error().message;
            });
    };
    add_choice("--format", "FORMAT", "format", "table, flashcards, gift or aiken");
    add_choice("--separator", "TEXT", "separator",
               R"(Between cells, or a card's sides; \t is a tab)");
    add_choice("--card-separator", "TEXT", "card_separator",
               R"(Between cards; \n is a line break)");
    check.add_flag_callback(
        "--swap-sides", [&choices] { choices["swap_sides"] = "true"; },
        "A card's second side is the question");
    add_choice("--sheet", "NAME", "sheet", "The one sheet of a workbook to read");
    add_choice("--header-row", "N", "header_row", "The row of names; 0 for none");
    add_choice("--columns", "LIST", "columns",
               "What each column holds, such as question,correct,wrong,ignore");
    add_choice("--keys", "STYLE", "keys",
               "How a right answer names an option: text, letter or position");
    add_json_flag(check, given);
}

/// CLI11 would read "-1" as the largest number, and "010" as eight.
bool parse_seed(const std::string& text, std::uint64_t& seed) {
    const char* end = text.data() + text.size();
    const auto parsed = std::from_chars(text.data(), end, seed);
    return parsed.ec == std::errc() && parsed.ptr == end;
}

void add_simulate(CLI::App& app, Arguments& given) {
    CLI::App& command = add_command(app, given, "simulate", "Let a bot play a game", [&given] {
        given.game.json = given.json;
        return simulate_game(given.game);
    });
    add_text(command, "GAME", "", given.game.game, "The game's id").required();
    add_text(command, "--level", "ID", given.game.level, "A level that `levels` lists");
    add_text(command, "--bot", "SKILL", given.game.bot, "Who plays")
        .required()
        ->check(CLI::IsMember({"idle", "novice", "expert"}));
    const CLI::callback_t take_seed = [&given](const CLI::results_t& words) {
        return parse_seed(words.at(0), given.game.seed);
    };
    command.add_option("--seed", take_seed, "The same seed gives the same run")
        ->type_name("N")
        ->required();
    add_text(command, "--record", "FILE", given.game.record, "Keep the run, for `replay`");
    add_json_flag(command, given);
}

void add_levels_and_replay(CLI::App& app, Arguments& given) {
    CLI::App& levels = add_command(app, given, "levels", "List a game's levels",
                                   [&given] { return list_levels(given.game.game, given.json); });
    add_text(levels, "GAME", "", given.game.game, "The game's id").required();
    add_json_flag(levels, given);

    CLI::App& replay = add_command(app, given, "replay", "Run a recording again",
                                   [&given] { return replay_recording(given.file, given.json); });
    add_text(replay, "FILE", "", given.file, "What `simulate --record` wrote").required();
    add_json_flag(replay, given);
}

int fail(const std::string& message) {
    std::fprintf(stderr, "chalkade-server: %s\n", message.c_str());
    return exit_failure;
}

int print(std::string text) {
    if (text.empty()) {
        return 0;
    }
    text += text.ends_with('\n') ? "" : "\n";
    const bool written = std::fwrite(text.data(), 1, text.size(), stdout) == text.size();
    return written && std::fflush(stdout) == 0 ? 0 : fail("Can't write to standard output.");
}

int run(int count, char** words) {
    Arguments given;
    CLI::App app("The Chalkade server: rooms for a class, and the teacher's console.",
                 "chalkade-server");
    app.set_version_flag("--version", "chalkade-server " + std::string(product_version()));
    app.require_subcommand(0, 1);
    add_serve(app, given);
    add_token(app, given);
    add_teacher(app, given);
    add_backup_and_restore(app, given);
    add_copy(app, given);
    add_questions(app, given);
    add_simulate(app, given);
    add_levels_and_replay(app, given);
    try {
        app.parse(count, words);
    } catch (const CLI::ParseError& stop) {
        return app.exit(stop) == 0 ? 0 : exit_usage;
    }
    if (!given.run) {
        std::fputs(app.help().c_str(), stderr);
        return exit_usage;
    }
    log::start(given.verbose);
    const Text result = given.run();
    return result ? print(*result) : fail(result.error().message);
}

} // namespace
} // namespace chalkade::program

int main(int count, char** words) {
    try {
        return chalkade::program::run(count, words);
    } catch (const std::exception& failure) {
        return chalkade::program::fail(failure.what());
    }
}

#include "common/core/version.hpp"
#include "server/bots/program/load_test.hpp"

#include <CLI/CLI.hpp>

int main(int count, char** words) {
    constexpr int wrong_usage = 2;
    chalkade::LoadOptions options;
    CLI::App app("Pretend pupils who join rooms over real sockets and play.", "chalkade-bots");
    app.set_version_flag("--version", "chalkade-bots " + std::string(chalkade::product_version()));
    app.add_option("--server", options.server, "The server's address")->required();
    app.add_option("--code", options.codes, "A room's code; repeat it for more rooms")->required();
    app.add_option("--count", options.count, "Pupils in each room")
        ->required()
        ->check(CLI::Range(1, 10'000));
    app.add_option("--seconds", options.seconds, "How long to play")
        ->required()
        ->check(CLI::Range(0.0, 86'400.0));
    app.add_option("--think-ms", options.think_ms, "The average time before each answer")
        ->check(CLI::Range(0, 3'600'000))
        ->capture_default_str();
    app.add_option("--name-prefix", options.name_prefix, "Goes before each bot's number")
        ->capture_default_str();
    app.add_option("--names", options.names,
                   "A file with a line for each bot: its name, and after a tab its picture");
    app.add_option("--knows", options.knows_percent, "How often they use --answers, in percent")
        ->check(CLI::Range(0, 100))
        ->capture_default_str();
    app.add_option("--skill", options.skill, "How well they play the game itself")
        ->check(CLI::IsMember({"idle", "novice", "expert"}))
        ->capture_default_str();
    app.add_option("--answers", options.answers, "A question file whose answers the bots know");
    app.add_option("--log", options.log, "Write every acknowledged answer to this file, as JSON");
    app.add_flag("--json", options.json, "Print the report as JSON");
    try {
        app.parse(count, words);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : wrong_usage;
    }
    return chalkade::run_load_test(options);
}

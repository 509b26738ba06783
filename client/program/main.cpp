#include "client/games/views.hpp"
#include "client/platform/sdl/native_platform.hpp"
#include "client/shell/client.hpp"
#include "client/shell/replay/replay_reel.hpp"
#include "common/core/limits.hpp"
#include "common/core/version.hpp"
#include "server/files/files.hpp"
#include "server/shipped/shipped.hpp"

#include <CLI/CLI.hpp>

#include <iostream>
#include <sstream>
#include <utility>

namespace chalkade {
namespace {

constexpr int failed = 1;
constexpr int wrong_usage = 2;

void read_window_size(const std::string& text, NativeOptions& options) {
    constexpr int least = 320;
    constexpr int most = 8192;
    std::istringstream parts(text);
    char times = 0;
    parts >> options.width >> times >> options.height;
    if (parts.fail() || !parts.eof() || times != 'x' ||
        std::min(options.width, options.height) < least ||
        std::max(options.width, options.height) > most) {
        throw CLI::ValidationError("--window", "give a size such as 1280x720, each side from " +
                                                   std::to_string(least) + " to " +
                                                   std::to_string(most));
    }
}

void add_play_options(CLI::App& program, Launch& launch) {
    CLI::Option* solo =
        program.add_option("--solo", launch.solo_game, "Play this game alone")->type_name("GAME");
    program.add_option("--level", launch.level, "Start solo play at this level")
        ->type_name("ID")
        ->needs(solo);
    program.add_option("--server", launch.server, "The address that the teacher's server shows")
        ->type_name("URL")
        ->excludes(solo);
    program.add_option("--code", launch.code, "The room's six digits")
        ->type_name("CODE")
        ->excludes(solo);
    program.add_option("--name", launch.name, "The pupil's name; with all three, it joins at once")
        ->type_name("NAME")
        ->excludes(solo);
    program.add_option("--pass", launch.pass, "The key of a personal link, in place of a name")
        ->type_name("KEY")
        ->needs("--code")
        ->excludes("--name");
    std::vector<std::string> codes;
    for (const Language& language : languages) {
        codes.emplace_back(language.code);
    }
    program.add_option("--lang", launch.language, "The language for this run")
        ->check(CLI::IsMember(codes));
}

void add_window_options(CLI::App& program, NativeOptions& options) {
    program
        .add_option("--questions", options.question_file, "Play solo games on this question file")
        ->type_name("FILE");
    program.add_option("--profile", options.profile_folder, "Where settings and progress are kept")
        ->type_name("DIR");
    program
        .add_option_function<std::string>(
            "--window", [&options](const std::string& size) { read_window_size(size, options); },
            "The window's size (1280x720)")
        ->type_name("WxH");
    program.add_flag("--full-screen", options.full_screen, "Start in full screen");
    program.add_option("--scale", options.scale, "Magnify everything, for a dense screen")
        ->check(CLI::Range(1.0F, 4.0F));
    program.add_option("--max-fps", options.most_frames_per_second, "Draw no more often than this")
        ->check(CLI::Range(5, 500));
    program
        .add_option("--describe-ui", options.description_file,
                    "Keep the widgets' roles, labels and places in this JSON file")
        ->type_name("FILE");
}

/// A mistyped game or level is reported here, where a script can see it.
Result<void> check_solo(const Launch& launch) {
    if (launch.solo_game.empty()) {
        return {};
    }
    const Result<Catalogue> catalogue = load_shipped_games();
    const Result<Game> game = catalogue ? catalogue->find(launch.solo_game) : catalogue.error();
    if (!game) {
        return game.error();
    }
    if (launch.level.empty()) {
        return {};
    }
    const Result<Settings> settings =
        resolve_settings(game->info().settings, {{"level", launch.level}}, PlayMode::solo);
    return settings ? Result<void>() : settings.error();
}

void add_replay_option(CLI::App& program, std::string& file) {
    program.add_option("--replay", file, "Watch this replay file")
        ->type_name("FILE")
        ->excludes("--solo", "--server", "--code", "--name");
}

Result<Bytes> read_replay(const std::string& path) {
    const Result<std::string> file = read_file(path, limits::replay_bytes);
    if (!file) {
        return file.error();
    }
    if (const Result<Reel> reel = Reel::open(as_bytes(*file)); !reel) {
        return Error{reel.error().code, path + ": " + reel.error().message};
    }
    return Bytes(file->begin(), file->end());
}

Result<void> play(Launch launch, const std::string& replay_file, const NativeOptions& options) {
    if (!replay_file.empty()) {
        Result<Bytes> replay = read_replay(replay_file);
        if (!replay) {
            return replay.error();
        }
        launch.preview = *std::move(replay);
    }
    if (Result<void> checked = check_solo(launch); !checked) {
        return checked;
    }
    const Result<std::unique_ptr<NativePlatform>> opened = NativePlatform::open(options);
    if (!opened) {
        return opened.error();
    }
    NativePlatform& platform = **opened;
    {
        Client client(platform, registered_views(), std::move(launch));
        platform.run([&client](const FrameInput& input) { client.frame(input); });
        if (client.failure()) {
            return *client.failure();
        }
    }
    return platform.finish();
}

int run(int count, char** words) {
    CLI::App program("Chalkade: join your class, or play on your own.", "chalkade");
    program.set_version_flag("--version", "chalkade " + std::string(product_version()));
    Launch launch;
    NativeOptions options{.profile_folder = default_profile_folder()};
    add_play_options(program, launch);
    std::string replay_file;
    add_replay_option(program, replay_file);
    add_window_options(program, options);
    try {
        program.parse(count, words);
    } catch (const CLI::ParseError& problem) {
        return program.exit(problem) == 0 ? 0 : wrong_usage;
    }
    if (const Result<void> played = play(launch, replay_file, options); !played) {
        std::cerr << played.error().message << '\n';
        return failed;
    }
    return 0;
}

} // namespace
} // namespace chalkade

int main(int count, char** words) {
    try {
        return chalkade::run(count, words);
    } catch (const std::exception& problem) {
        std::cerr << "Chalkade had to stop: " << problem.what() << '\n';
        return chalkade::failed;
    }
}

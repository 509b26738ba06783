#include "server/tools/game_commands.hpp"

#include "common/core/hash.hpp"
#include "common/core/limits.hpp"
#include "common/quiz/rules.hpp"
#include "common/sim/simulation.hpp"
#include "server/files/files.hpp"
#include "server/shipped/shipped.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace chalkade {
namespace {

Result<Game> shipped_game(const std::string& id) {
    const Result<Catalogue> catalogue = load_shipped_games();
    if (!catalogue) {
        return catalogue.error();
    }
    return catalogue->find(id);
}

Result<void> check_level(const GameInfo& game, const std::string& id) {
    std::string known;
    for (const LevelInfo& level : game.levels) {
        if (level.id == id) {
            return {};
        }
        known += (known.empty() ? "" : ", ") + level.id;
    }
    return Error{"unknown_level",
                 fmt::format("{} has no level \"{}\". Its levels are: {}.", game.id, id, known)};
}

/// Stats named `kills.1`, `kills.2` and so on become one list.
nlohmann::json stats_in_json(const Outcome& outcome) {
    nlohmann::json stats = nlohmann::json::object();
    for (const auto& [name, value] : outcome.stats) {
        if (const std::size_t dot = name.find('.'); dot != std::string::npos) {
            stats[name.substr(0, dot)].push_back(value);
        } else {
            stats[name] = value;
        }
    }
    return stats;
}

std::string describe(const MatchResult& result, const GameInfo& game, bool json) {
    const Outcome& outcome = result.outcome;
    const auto clock = outcome.stats.find("clock_ms");
    const double seconds = clock != outcome.stats.end()
                               ? static_cast<double>(clock->second) / 1000
                               : static_cast<double>(result.ticks) / game.ticks_per_second;
    if (json) {
        const nlohmann::json report{
            {"won", outcome.won},          {"ticks", result.ticks},
            {"seconds", seconds},          {"score", outcome.score},
            {"hash", to_hex(result.hash)}, {"stats", stats_in_json(outcome)}};
        return report.dump() + "\n";
    }
    std::string text =
        fmt::format("{} with a score of {} after {:.1f} s ({} ticks).\n",
                    outcome.won ? "Won" : "Lost", outcome.score, seconds, result.ticks);
    for (const auto& [name, value] : outcome.stats) {
        text += fmt::format("{}: {}\n", name, value);
    }
    return text + fmt::format("hash: {}\n", to_hex(result.hash));
}

} // namespace

Result<std::string> list_levels(const std::string& game, bool json) {
    const Result<Game> found = shipped_game(game);
    if (!found) {
        return found.error();
    }
    nlohmann::json list = nlohmann::json::array();
    std::string text;
    for (const LevelInfo& level : found->info().levels) {
        list.push_back(
            {{"id", level.id}, {"label", {{"en", level.label.en}, {"et", level.label.et}}}});
        text += fmt::format("{}\t{}\n", level.id, level.label.en);
    }
    return json ? list.dump() + "\n" : text;
}

Result<std::string> simulate_game(const SimulateOptions& options) {
    const Result<Game> game = shipped_game(options.game);
    if (!game) {
        return game.error();
    }
    const std::optional<BotSkill> skill = parse_bot_skill(options.bot);
    if (!skill) {
        return Error{"unknown_bot", "The bot must be idle, novice or expert."};
    }
    SimulationPlan plan{.skill = *skill, .seed = options.seed};
    if (!options.level.empty()) {
        if (const Result<void> known = check_level(game->info(), options.level); !known) {
            return known.error();
        }
        plan.settings["level"] = options.level;
    }
    Result<Bank> bank = load_shipped_pack("en");
    if (!bank) {
        return bank.error();
    }
    const Result<Simulation> run = simulate(*game, std::make_shared<Bank>(std::move(*bank)), plan);
    if (!run) {
        return run.error();
    }
    if (!options.record.empty()) {
        const Bytes bytes = encode_recording(run->recording);
        if (const Result<void> written = replace_file(options.record, as_text(bytes)); !written) {
            return written.error();
        }
    }
    return describe(run->result, game->info(), options.json);
}

Result<std::string> replay_recording(const std::string& file, bool json) {
    const Result<std::string> bytes = read_file(file, limits::replay_bytes);
    if (!bytes) {
        return bytes.error();
    }
    const Result<Recording> recording = decode_recording(as_bytes(*bytes));
    if (!recording) {
        return Error{recording.error().code, file + ": " + recording.error().message};
    }
    const Result<Game> game =
        recording->game == quiz::id ? quiz::game() : shipped_game(recording->game);
    if (!game) {
        return game.error();
    }
    const Result<MatchResult> result = rerun(*game, *recording);
    if (!result) {
        return result.error();
    }
    return describe(*result, game->info(), json);
}

} // namespace chalkade

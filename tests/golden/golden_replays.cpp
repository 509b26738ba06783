// Usage: golden_replays SOURCE_FOLDER [--record]
//
// For each game, a stored replay must run again to its recorded hash, and the same bot on the same
// seed must make the same replay again, questions and snapshots included. After a deliberate change
// to rules or tuning, --record writes new ones.
#include "common/core/hash.hpp"
#include "common/sim/simulation.hpp"
#include "tests/fixtures/banks.hpp"
#include "tests/fixtures/games.hpp"

#include <fmt/core.h>

#include <fstream>

namespace chalkade::test {
namespace {

struct Golden {
    std::string name;
    std::shared_ptr<const Bank> bank;
    SimulationPlan plan;
};

std::vector<Golden> goldens_of(const GameInfo& game) {
    return {{"expert", generated_bank(), {{{"level", game.levels.back().id}}, BotSkill::expert, 1}},
            {"novice", generated_bank(), {{}, BotSkill::novice, 2}},
            {"own-bank", mixed_bank(), {{}, BotSkill::novice, 3}}};
}

/// A real-time game's frames run to megabytes, so a stored golden holds only their hash.
Recording with_frames_hashed(Recording recording) {
    Hasher hash;
    for (const Recording::Frame& frame : recording.frames) {
        hash.add(frame.tick).add(as_text(frame.message));
    }
    const std::string digest = to_hex(hash.value());
    recording.frames = {{recording.ticks, Bytes(digest.begin(), digest.end())}};
    return recording;
}

Result<std::uint64_t> check(const Game& game, const Golden& golden, const std::string& path,
                            bool record) {
    const Result<Simulation> fresh = simulate(game, golden.bank, golden.plan);
    if (!fresh) {
        return fresh.error();
    }
    const Recording expected = with_frames_hashed(fresh->recording);
    if (record) {
        std::ofstream(path, std::ios::binary) << as_text(encode_recording(expected));
    }
    const Result<Recording> stored = decode_recording(as_bytes(contents_of(path)));
    const Result<MatchResult> again = stored ? rerun(game, *stored) : stored.error();
    if (!again) {
        return again.error();
    }
    if (*again != fresh->result || *stored != expected) {
        return Error{"differs", "The same bot on the same seed now plays another match."};
    }
    return again->hash;
}

int check_all(const std::string& source, bool record) {
    int passed = 0;
    int failed = 0;
    for (const Game& game : games_in(source + "/assets").games) {
        for (const Golden& golden : goldens_of(game.info())) {
            const std::string name = fmt::format("{}-{}.replay", game.info().id, golden.name);
            const Result<std::uint64_t> hash =
                check(game, golden, source + "/tests/golden/" + name, record);
            fmt::print("{}: {}\n", name, hash ? to_hex(*hash) : hash.error().message);
            ++(hash ? passed : failed);
        }
    }
    return passed > 0 && failed == 0 ? 0 : 1;
}

} // namespace
} // namespace chalkade::test

int main(int count, char** words) {
    if (count < 2) {
        fmt::print(stderr, "Usage: golden_replays SOURCE_FOLDER [--record]\n");
        return 2;
    }
    return chalkade::test::check_all(words[1], count > 2 && std::string(words[2]) == "--record");
}

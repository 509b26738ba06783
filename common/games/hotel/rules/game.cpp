#include "common/games/hotel/rules/game.hpp"

#include "common/core/limits.hpp"
#include "common/games/hotel/bot/bot.hpp"
#include "common/games/hotel/rules/orders.hpp"
#include "common/games/hotel/rules/projection.hpp"
#include "common/games/hotel/rules/save.hpp"
#include "common/games/hotel/rules/shifts.hpp"
#include "common/games/hotel/rules/trial.hpp"
#include "common/sim/kept_progress.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace chalkade::hotel {
namespace {

using namespace rules;

class HotelMatch final : public Match {
public:
    explicit HotelMatch(Race race) : race_(std::move(race)) {}

    void join(ByteView progress) override {
        rules::join(race_, progress.empty() ? Progress() : *decode_progress(progress));
    }
    Slot players() const override { return static_cast<Slot>(race_.butlers.size()); }
    /// A whole room races in one match, and so has the same order of bags.
    bool full() const override { return players() >= limits::pupils_per_room; }
    void set_connected(Slot slot, bool connected) override {
        rules::set_connected(race_.butlers[slot], connected);
    }

    Verdict check(Slot slot, ByteView bytes) const override {
        const std::optional<Command> command = decode_command(bytes);
        if (!command) {
            return Error{"bad_command", "The server doesn't know that command."};
        }
        return rules::check(race_.lesson, race_.butlers[slot], *command);
    }
    void apply(Slot slot, ByteView bytes) override {
        rules::apply(race_.lesson, race_.butlers[slot], decode_command(bytes).value());
    }

    void hold(Slot slot, ByteView input) override {
        if (const std::optional<Controls> controls = decode_controls(input)) {
            rules::hold(race_.butlers[slot], *controls);
        }
    }
    bool moving() const override {
        return std::any_of(race_.butlers.begin(), race_.butlers.end(),
                           std::mem_fn(&Butler::running));
    }
    void step() override {
        for (Butler& butler : race_.butlers) {
            if (butler.running()) {
                rules::step(race_.lesson, butler);
            }
        }
    }

    std::optional<QuestionRequest> question_for(Slot slot) const override {
        return rules::question_for(race_.lesson, race_.butlers[slot]);
    }
    void mark(Slot slot, const Mark& mark) override {
        take_mark(race_.lesson, race_.butlers[slot], mark);
    }

    void project(Slot viewer, Rows& rows) const override {
        write_scene(scene_of(race_, viewer), rows);
    }
    Outcome outcome(Slot slot) const override {
        return outcome_of(race_.lesson, race_.butlers[slot]);
    }
    Bytes progress(Slot slot) const override {
        return encode_progress(race_.butlers[slot].progress);
    }
    Bytes save() const override { return encode_butlers(race_.butlers); }
    std::uint64_t hash() const override { return hash_of(race_.butlers); }

private:
    Race race_;
};

class HotelRules final : public Rules {
public:
    explicit HotelRules(std::vector<Level> levels) : levels_(std::move(levels)) {}

    const GameInfo& info() const override { return info_; }

    Result<void> check_progress(ByteView progress) const override {
        return check_progress_with(decode_progress, progress);
    }

    Result<CheckedLevel> check_level(std::string_view file) const override {
        const Result<Level> level = parse_level(file);
        if (!level) {
            return level.error();
        }
        const Butler expert = try_level(*level, *hotel::make_bot(BotSkill::expert, 1), 1);
        if (expert.phase != Phase::won) {
            return Error{
                "bad_level",
                fmt::format("The expert bot delivered only {} of the {} bags in time. Give "
                            "the level more seconds, or clear its ways.",
                            expert.shift.delivered, level->bags)};
        }
        return CheckedLevel{level->name.en, std::string(file)};
    }

    std::unique_ptr<Match> start(const MatchSetup& setup) const override {
        return std::make_unique<HotelMatch>(Race{read_lesson(setup, levels_)});
    }

    Result<std::unique_ptr<Match>> restore(const MatchSetup& setup, ByteView save) const override {
        Race race{read_lesson(setup, levels_)};
        Result<std::vector<Butler>> butlers = decode_butlers(save, race.lesson);
        if (!butlers) {
            return butlers.error();
        }
        race.butlers = *std::move(butlers);
        return std::unique_ptr<Match>(std::make_unique<HotelMatch>(std::move(race)));
    }

    std::unique_ptr<Bot> make_bot(BotSkill skill, std::uint64_t seed) const override {
        return hotel::make_bot(skill, seed);
    }
    std::unique_ptr<Movement> make_movement() const override { return hotel::make_movement(); }

private:
    std::vector<Level> levels_;
    GameInfo info_ = describe_game(levels_);
};

std::vector<std::string> level_paths() {
    std::vector<std::string> paths;
    for (std::int32_t number = 1; number <= shipped_levels; ++number) {
        paths.push_back(fmt::format("content/hotel/levels/{:02}.txt", number));
    }
    return paths;
}

Result<std::unique_ptr<Rules>> load(const ContentFiles& files) {
    std::vector<Level> levels;
    for (const std::string& path : level_paths()) {
        Result<Level> level = parse_level(files.at(path));
        if (!level) {
            return Error{"bad_content", path + ": " + level.error().message};
        }
        levels.push_back(*std::move(level));
    }
    return std::unique_ptr<Rules>(std::make_unique<HotelRules>(std::move(levels)));
}

} // namespace

GameEntry game_entry() {
    return {"hotel", level_paths(), load};
}

} // namespace chalkade::hotel

#include "tests/common/games/bloom/levels/playing.hpp"

#include "common/games/bloom/level/stats.hpp"
#include "common/games/bloom/rules/game.hpp"
#include "tests/common/games/bloom/levels/shipped.hpp"

namespace chalkade::bloom {
namespace {

/// Twenty minutes of battle, which no level needs.
constexpr std::int32_t most_turns = 1'200;

const Rules& shipped_rules() {
    static const Game game = [] {
        const GameEntry entry = game_entry();
        ContentFiles files;
        for (const std::string& path : entry.content_paths) {
            files[path] = source_file("assets/" + path);
        }
        const Result<Game> loaded = load_game(entry, files);
        if (!loaded) {
            throw std::runtime_error(loaded.error().message);
        }
        return *loaded;
    }();
    return *game.rules;
}

} // namespace

Playing::Playing(const Settings& settings, std::uint64_t seed, const std::string& level_file) {
    const Rules& rules = shipped_rules();
    const BankOutline bank{.categories = {"Lines"}, .shelves = {{.questions = 10}}};
    Settings given = settings;
    given.emplace("questions", "off");
    match_ = rules.start(
        {*resolve_settings(rules.info().settings, given, PlayMode::solo), seed, bank, level_file});
}

void Playing::seat(std::unique_ptr<Bot> bot) {
    match_->join({});
    match_->set_connected(static_cast<Slot>(bots_.size()), true);
    bots_.push_back(std::move(bot));
}

Scene Playing::finish_run() {
    std::int32_t still_turns = 0;
    for (std::int32_t turn = 0; turn < most_turns && still_turns < 3; ++turn) {
        still_turns = take_turns() ? 0 : still_turns + 1;
        const Phase phase = scene().phase;
        if (phase == Phase::won || phase == Phase::lost) {
            break;
        }
    }
    return scene();
}

bool Playing::take_turns() {
    bool happened = false;
    for (std::size_t seat = 0; seat < bots_.size(); ++seat) {
        const auto slot = static_cast<Slot>(seat);
        const Bot::Move move = bots_[slot]->play(rows_for(slot));
        const Verdict verdict = move.command ? match_->check(slot, *move.command) : Verdict{};
        if (move.command && verdict) {
            match_->apply(slot, *move.command);
            happened = true;
            continue;
        }
        if (!verdict) {
            refusals_.push_back(verdict.error().code);
        }
        happened = answer_question(slot) || happened;
    }
    for (std::int32_t tick = 0; !happened && tick < steps_per_second && match_->moving(); ++tick) {
        match_->step();
    }
    return happened || match_->moving();
}

/// Wrongly, so that the level is won without the bonus.
bool Playing::answer_question(Slot slot) {
    const std::optional<QuestionRequest> request = match_->question_for(slot);
    if (!request || !request->open) {
        return false;
    }
    ++questions_asked_;
    match_->mark(slot, {.correct = false, .settled = true, .try_number = 1});
    return true;
}

Scene Playing::scene() const {
    return read_scene(rows_for(0));
}

Rows Playing::rows_for(Slot slot) const {
    Rows rows;
    match_->project(slot, rows);
    return rows;
}

} // namespace chalkade::bloom

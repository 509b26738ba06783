#include "common/games/doors/rules/game.hpp"

#include "common/games/doors/bot.hpp"
#include "common/games/doors/rules/hall.hpp"
#include "common/games/doors/rules/projection.hpp"
#include "common/games/doors/rules/run.hpp"
#include "common/games/doors/rules/save.hpp"
#include "common/sim/kept_progress.hpp"

namespace chalkade::doors {
namespace {

class DoorsMatch final : public Match {
public:
    DoorsMatch(Lesson lesson, SavedMatch state)
        : lesson_(std::move(lesson)), state_(std::move(state)) {}

    void join(ByteView progress) override {
        state_.joined = true;
        if (progress.empty()) {
            child().progress.outfit.look =
                static_cast<std::uint8_t>(child().random.below(look_count));
        } else {
            child().progress = *decode_progress(progress);
        }
        if (const StartRun start{lesson_.set_grade}; doors::check(child(), lesson_, start)) {
            doors::apply(child(), lesson_, start);
        }
    }

    Slot players() const override { return state_.joined ? 1 : 0; }

    Verdict check(Slot /*slot*/, ByteView bytes) const override {
        const std::optional<Command> command = decode_command(bytes);
        if (!command) {
            return Error{"bad_command", "The server doesn't know that command."};
        }
        return std::visit([this](const auto& act) { return doors::check(child(), lesson_, act); },
                          *command);
    }

    void apply(Slot /*slot*/, ByteView bytes) override {
        std::visit([this](const auto& act) { doors::apply(child(), lesson_, act); },
                   decode_command(bytes).value());
    }

    std::optional<QuestionRequest> question_for(Slot /*slot*/) const override {
        const Phase phase = child().phase;
        if (phase != Phase::question && phase != Phase::door_open && phase != Phase::out_of_lives) {
            return std::nullopt;
        }
        const Run& run = child().run;
        return QuestionRequest{.serial = child().questions_asked,
                               .run = static_cast<std::uint32_t>(run.number),
                               .grade = lesson_.shelf_grade(run.grade),
                               .category = run.doors[static_cast<std::size_t>(run.door)].subject,
                               .open = phase == Phase::question};
    }

    void mark(Slot /*slot*/, const Mark& mark) override { take_mark(child(), mark); }

    void project(Slot /*viewer*/, Rows& rows) const override {
        write_scene(scene_of(child(), lesson_), rows);
    }

    Outcome outcome(Slot /*slot*/) const override { return outcome_of(child(), lesson_); }
    Bytes progress(Slot /*slot*/) const override { return encode_progress(child().progress); }
    Bytes save() const override { return encode_match(state_); }
    std::uint64_t hash() const override { return hash_of(state_); }

private:
    Child& child() { return state_.child; }
    const Child& child() const { return state_.child; }

    Lesson lesson_;
    SavedMatch state_;
};

class DoorsRules final : public Rules {
public:
    explicit DoorsRules(Tuning tuning) : tuning_(std::move(tuning)) {}

    const GameInfo& info() const override { return info_; }

    Result<void> check_progress(ByteView progress) const override {
        return check_progress_with(decode_progress, progress);
    }

    std::unique_ptr<Match> start(const MatchSetup& setup) const override {
        return resume(setup, {.child = {Random(setup.seed)}});
    }

    Result<std::unique_ptr<Match>> restore(const MatchSetup& setup, ByteView save) const override {
        const Result<SavedMatch> state = decode_match(save);
        if (!state) {
            return state.error();
        }
        return resume(setup, *state);
    }

    std::unique_ptr<Bot> make_bot(BotSkill skill, std::uint64_t /*seed*/) const override {
        return doors::make_bot(skill);
    }

private:
    std::unique_ptr<Match> resume(const MatchSetup& setup, SavedMatch state) const {
        return std::make_unique<DoorsMatch>(read_lesson(setup, tuning_), std::move(state));
    }

    GameInfo info_ = describe_game();
    Tuning tuning_;
};

Result<std::unique_ptr<Rules>> load(const ContentFiles& files) {
    const Result<Tuning> tuning = parse_tuning(files.at(std::string(tuning_path)));
    if (!tuning) {
        return tuning.error();
    }
    return std::unique_ptr<Rules>(std::make_unique<DoorsRules>(*tuning));
}

} // namespace

GameEntry game_entry() {
    return {"doors", {std::string(tuning_path)}, load};
}

} // namespace chalkade::doors

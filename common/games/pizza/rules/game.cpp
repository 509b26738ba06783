#include "common/games/pizza/rules/game.hpp"

#include "common/games/pizza/bot/bot.hpp"
#include "common/games/pizza/rules/hall.hpp"
#include "common/games/pizza/rules/projection.hpp"
#include "common/games/pizza/rules/runs.hpp"
#include "common/games/pizza/rules/save.hpp"
#include "common/games/pizza/rules/upgrades.hpp"
#include "common/sim/kept_progress.hpp"

namespace chalkade::pizza {
namespace {

using namespace rules;

class PizzaMatch final : public Match {
public:
    explicit PizzaMatch(Squad squad) : squad_(std::move(squad)) { squad_.make_room(); }

    void join(ByteView progress) override {
        rules::join(squad_, progress.empty() ? Progress() : *decode_progress(progress));
    }
    Slot players() const override { return static_cast<Slot>(squad_.mages.size()); }
    bool full() const override { return players() >= squad_.lesson.squad_size; }
    void set_connected(Slot slot, bool connected) override {
        rules::set_connected(squad_, squad_.mage(slot), connected);
    }
    void set_date(UnixMillis now) override {
        constexpr UnixMillis day = 24 * 60 * 60'000;
        squad_.day = static_cast<std::int32_t>(std::clamp<UnixMillis>(now / day, 0, 1'000'000));
    }

    Verdict check(Slot slot, ByteView bytes) const override {
        const std::optional<Command> command = decode_command(bytes);
        if (!command) {
            return Error{"bad_command", "The server doesn't know that command."};
        }
        return std::visit(
            [&](const auto& act) { return rules::check(squad_, squad_.mage(slot), act); },
            *command);
    }
    void apply(Slot slot, ByteView bytes) override {
        std::visit([&](const auto& act) { rules::apply(squad_, squad_.mage(slot), act); },
                   decode_command(bytes).value());
    }

    void hold(Slot slot, ByteView input) override {
        if (const std::optional<Controls> controls = decode_controls(input)) {
            rules::hold(squad_.mage(slot), *controls);
        }
    }
    bool moving() const override { return rules::moving(squad_); }
    void step() override { rules::step(squad_); }

    std::optional<QuestionRequest> question_for(Slot slot) const override {
        return rules::question_for(squad_, squad_.mage(slot));
    }
    void mark(Slot slot, const Mark& mark) override { take_mark(squad_, squad_.mage(slot), mark); }

    void project(Slot viewer, Rows& rows) const override {
        write_scene(scene_of(squad_, squad_.mage(viewer)), rows);
    }
    Outcome outcome(Slot slot) const override { return outcome_of(squad_, squad_.mage(slot)); }
    Bytes progress(Slot slot) const override { return encode_progress(squad_.mage(slot).progress); }
    Bytes save() const override { return encode_squad(squad_); }
    std::uint64_t hash() const override { return hash_of(squad_); }

private:
    Squad squad_;
};

class PizzaRules final : public Rules {
public:
    explicit PizzaRules(const Tuning& tuning) : tuning_(tuning) {}

    const GameInfo& info() const override { return info_; }

    Result<void> check_progress(ByteView progress) const override {
        return check_progress_with(decode_progress, progress);
    }

    std::unique_ptr<Match> start(const MatchSetup& setup) const override {
        return std::make_unique<PizzaMatch>(Squad{read_lesson(setup, tuning_), Random(setup.seed)});
    }

    Result<std::unique_ptr<Match>> restore(const MatchSetup& setup, ByteView save) const override {
        Result<Squad> squad = decode_squad(save, read_lesson(setup, tuning_));
        if (!squad) {
            return squad.error();
        }
        return std::unique_ptr<Match>(std::make_unique<PizzaMatch>(*std::move(squad)));
    }

    std::unique_ptr<Bot> make_bot(BotSkill skill, std::uint64_t seed) const override {
        return pizza::make_bot(skill, seed);
    }
    std::unique_ptr<Movement> make_movement() const override { return pizza::make_movement(); }

private:
    GameInfo info_ = describe_game();
    Tuning tuning_;
};

Result<std::unique_ptr<Rules>> load(const ContentFiles& files) {
    const Result<Tuning> tuning = parse_tuning(files.at(std::string(tuning_path)));
    if (!tuning) {
        return tuning.error();
    }
    return std::unique_ptr<Rules>(std::make_unique<PizzaRules>(*tuning));
}

} // namespace

GameEntry game_entry() {
    return {"pizza", {std::string(rules::tuning_path)}, load};
}

} // namespace chalkade::pizza

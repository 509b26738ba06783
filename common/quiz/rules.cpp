#include "common/quiz/rules.hpp"

#include "common/quiz/paces.hpp"
#include "common/sim/question_settings.hpp"

#include <algorithm>

namespace chalkade::quiz {
namespace {

SettingSpec choice(std::string key, Label label, std::vector<SettingSpec::Choice> choices) {
    const std::string first = choices.front().value;
    return {std::move(key), std::move(label), std::move(choices), 0, 0, first, first};
}

SettingSpec off_or_on(std::string key, Label label) {
    return choice(std::move(key), std::move(label),
                  {{"off", {"Off", "Väljas"}}, {"on", {"On", "Sees"}}});
}

SettingSpec number(std::string key, Label label, std::int64_t least, std::int64_t most,
                   std::int64_t usual) {
    return {std::move(key), std::move(label), {}, least, most, usual, usual};
}

GameInfo describe() {
    return {
        .id = std::string(id),
        .title = {"Questions", "Küsimused"},
        .ticks_per_second = ticks_per_second,
        .snapshots_per_second = ticks_per_second,
        .settings = {
            choice("pace", {"Pace", "Tempo"},
                   {{"together", {"Together, from the front", "Koos, õpetaja juhtimisel"}},
                    {"own", {"Each at their own pace", "Igaüks omas tempos"}},
                    {"retry", {"Each pupil’s own misses", "Iga õpilase enda eksimused"}}}),
            number("questions", {"Number of questions", "Küsimuste arv"}, 1, most_questions, 10),
            grade_setting(),
            number("seconds",
                   {"Seconds for each (0 for no timer)", "Sekundeid küsimusele (0: ajata)"}, 0, 300,
                   0),
            off_or_on("speed_points", {"Points for speed", "Kiiruspunktid"}),
            off_or_on("leaderboard", {"Leaderboard", "Edetabel"}),
            choice("numbers", {"Numbers in generated questions", "Arvud genereeritud küsimustes"},
                   {{"same", {"The same for all", "Kõigil samad"}},
                    {"own", {"Different for each pupil", "Igal õpilasel omad"}}})}};
}

class QuizBot final : public Bot {
public:
    explicit QuizBot(BotSkill skill) : idle_(skill == BotSkill::idle) {}

    Move play(const Rows& seen) override {
        const Scene scene = read_scene(seen);
        if (idle_ || scene.pace == Pace::together || scene.phase != Phase::revealed) {
            return {};
        }
        return {encode_leave_question(scene.number)};
    }

private:
    bool idle_;
};

class QuizRules final : public Rules {
public:
    const GameInfo& info() const override { return info_; }

    Result<void> check_progress(ByteView retry) const override {
        if (retry.size() > 1 || (!retry.empty() && retry.front() > most_questions)) {
            return Error{"progress_damaged", "Questions with no game keep no progress."};
        }
        return {};
    }

    std::unique_ptr<Match> start(const MatchSetup& setup) const override {
        return resume(setup, {});
    }

    Result<std::unique_ptr<Match>> restore(const MatchSetup& setup, ByteView save) const override {
        Result<Sitting> sitting = decode_sitting(save);
        if (!sitting) {
            return sitting.error();
        }
        const auto questions = static_cast<std::size_t>(number_of(setup.settings, "questions"));
        const auto unfit = [&](const Pupil& pupil) { return pupil.tries.size() != questions; };
        if (pace_of(setup.settings) == Pace::together &&
            (static_cast<std::size_t>(sitting->number) > questions ||
             std::any_of(sitting->pupils.begin(), sitting->pupils.end(), unfit))) {
            return Error{"save_damaged", "The save doesn't fit its number of questions."};
        }
        return resume(setup, *std::move(sitting));
    }

    std::unique_ptr<Bot> make_bot(BotSkill skill, std::uint64_t /*seed*/) const override {
        return std::make_unique<QuizBot>(skill);
    }

private:
    static std::unique_ptr<Match> resume(const MatchSetup& setup, Sitting sitting) {
        const bool together = pace_of(setup.settings) == Pace::together;
        return (together ? together_match : own_pace_match)(setup.settings, std::move(sitting));
    }

    GameInfo info_ = describe();
};

} // namespace

const Game& game() {
    static const Game only{std::make_shared<QuizRules>()};
    return only;
}

Catalogue with_quiz(Catalogue catalogue) {
    if (!catalogue.find(id)) {
        catalogue.games.push_back(game());
    }
    return catalogue;
}

Pace pace_of(const Settings& settings) {
    const std::string& pace = choice_of(settings, "pace");
    return pace == "together" ? Pace::together : pace == "own" ? Pace::own : Pace::retry;
}

Bytes retry_of(std::size_t questions) {
    return {static_cast<std::uint8_t>(questions)};
}

} // namespace chalkade::quiz

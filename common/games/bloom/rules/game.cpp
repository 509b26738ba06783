#include "common/games/bloom/rules/game.hpp"

#include "common/games/bloom/bot/bot.hpp"
#include "common/games/bloom/level/lint.hpp"
#include "common/games/bloom/rules/match.hpp"
#include "common/games/bloom/rules/save.hpp"
#include "common/games/bloom/rules/trial.hpp"
#include "common/sim/kept_progress.hpp"

namespace chalkade::bloom {
namespace {

using namespace rules;

std::string level_path(std::int32_t number) {
    return "content/bloom/levels/" + level_id(number) + ".json";
}

class BloomRules final : public Rules {
public:
    explicit BloomRules(Content content) : content_(std::move(content)) {}

    const GameInfo& info() const override { return info_; }

    Result<void> check_progress(ByteView progress) const override {
        return check_progress_with(decode_progress, progress);
    }

    Result<CheckedLevel> check_level(std::string_view file) const override {
        return try_level(file, *this);
    }

    std::unique_ptr<Match> start(const MatchSetup& setup) const override {
        return match_in({lesson_in(setup), Random(setup.seed)});
    }

    Result<std::unique_ptr<Match>> restore(const MatchSetup& setup, ByteView save) const override {
        Result<Realm> realm = decode_realm(save, lesson_in(setup));
        if (!realm) {
            return realm.error();
        }
        return match_in(std::move(*realm));
    }

    std::unique_ptr<Bot> make_bot(BotSkill skill, std::uint64_t seed) const override {
        return bloom::make_bot(skill, seed);
    }

private:
    std::shared_ptr<const Lesson> lesson_in(const MatchSetup& setup) const {
        return std::make_shared<const Lesson>(read_lesson(setup, content_));
    }

    GameInfo info_ = describe_game();
    Content content_;
};

Result<std::unique_ptr<Rules>> load(const ContentFiles& files) {
    const Result<Tuning> tuning = parse_tuning(files.at(std::string(tuning_path)));
    if (!tuning) {
        return tuning.error();
    }
    Content content{*tuning};
    for (std::int32_t number = 0; number < level_count; ++number) {
        const std::string path = level_path(number);
        Result<Level> level = read_playable_level(files.at(path));
        if (!level) {
            return Error{"bad_content", path + ": " + level.error().message};
        }
        content.levels.push_back(std::move(*level));
    }
    return std::unique_ptr<Rules>(std::make_unique<BloomRules>(std::move(content)));
}

} // namespace

GameEntry game_entry() {
    GameEntry entry{"bloom", {std::string(tuning_path)}, load};
    for (std::int32_t number = 0; number < level_count; ++number) {
        entry.content_paths.push_back(level_path(number));
    }
    return entry;
}

} // namespace chalkade::bloom

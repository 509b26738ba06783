#include "client/shell/seat/game_workshop.hpp"

#include "client/shell/game/asset_bundle.hpp"
#include "common/games/registry.hpp"
#include "common/sim/level_trial.hpp"

namespace chalkade {
namespace {

constexpr std::int64_t effort_per_frame = 300;

class GameWorkshop final : public Workshop {
public:
    GameWorkshop(std::string game, Storage& storage, AssetSource& assets, Documents& documents)
        : record_(game + ".draft"), storage_(storage), assets_(assets), documents_(documents) {
        for (const GameEntry& entry : registered_games()) {
            entry_ = entry.id == game ? &entry : entry_;
        }
    }

    Result<std::string> draft() override {
        const Result<Bytes> kept = storage_.read(record_);
        if (!kept) {
            return kept.error();
        }
        return std::string(as_text(*kept));
    }

    void keep_draft(std::string_view level) override { storage_.write(record_, as_bytes(level)); }
    std::string place_of_draft() const override { return storage_.place_of(record_); }
    Documents& documents() override { return documents_; }

    void begin_trial(std::string level) override {
        level_ = std::move(level);
        trial_.reset();
        if (entry_ != nullptr && !rules_) {
            content_.emplace(assets_, entry_->content_paths);
        }
    }

    TrialReport continue_trial() override {
        if (content_) {
            if (content_->done()) {
                load_rules();
            }
            return {};
        }
        if (!rules_) {
            return {TrialReport::State::failed};
        }
        if (!trial_) {
            trial_.emplace(*rules_, level_);
        }
        const TrialReport::State state = reported(trial_->advance(effort_per_frame));
        return {state, trial_->outcome().steps_done};
    }

private:
    static TrialReport::State reported(LevelTrial::State state) {
        switch (state) {
        case LevelTrial::State::playing:
            break;
        case LevelTrial::State::won:
            return TrialReport::State::won;
        case LevelTrial::State::lost:
            return TrialReport::State::lost;
        case LevelTrial::State::too_long:
            return TrialReport::State::too_long;
        }
        return TrialReport::State::playing;
    }

    void load_rules() {
        if (!content_->failure()) {
            ContentFiles files;
            for (const std::string& path : entry_->content_paths) {
                files[path] = as_text(content_->file(path));
            }
            if (const Result<Game> game = load_game(*entry_, files)) {
                rules_ = game->rules;
            }
        }
        content_.reset();
    }

    std::string record_;
    Storage& storage_;
    AssetSource& assets_;
    Documents& documents_;
    const GameEntry* entry_ = nullptr;
    std::optional<AssetBundle> content_;
    std::shared_ptr<const Rules> rules_;
    std::string level_;
    std::optional<LevelTrial> trial_;
};

} // namespace

std::unique_ptr<Workshop> make_workshop(std::string game, Storage& storage, AssetSource& assets,
                                        Documents& documents) {
    return std::make_unique<GameWorkshop>(std::move(game), storage, assets, documents);
}

} // namespace chalkade

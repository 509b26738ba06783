#include "tests/contract/later_release.hpp"

#include "common/games/registry.hpp"
#include "common/quiz/rules.hpp"
#include "tests/fixtures/games.hpp"
#include "tests/support/places.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <stdexcept>

namespace chalkade::test {
namespace {

using Json = nlohmann::json;

class NextVersion final : public Rules {
public:
    explicit NextVersion(std::shared_ptr<const Rules> rules) : rules_(std::move(rules)) {
        ++info_.rules_version;
    }

    const GameInfo& info() const override { return info_; }
    Result<void> check_progress(ByteView progress) const override {
        return rules_->check_progress(progress);
    }
    std::unique_ptr<Match> start(const MatchSetup& setup) const override {
        return rules_->start(setup);
    }
    Result<std::unique_ptr<Match>> restore(const MatchSetup& setup, ByteView save) const override {
        return rules_->restore(setup, save);
    }
    std::unique_ptr<Bot> make_bot(BotSkill skill, std::uint64_t seed) const override {
        return rules_->make_bot(skill, seed);
    }
    std::unique_ptr<Movement> make_movement() const override { return rules_->make_movement(); }

private:
    std::shared_ptr<const Rules> rules_;
    GameInfo info_ = rules_->info();
};

std::int64_t changed(std::int64_t number, const std::string& field, Change change) {
    // Times must stay whole ticks.
    const std::int64_t unit = field.ends_with("_ms") ? 100 : 1;
    const std::int64_t units = number / unit;
    return unit * (change == Change::up ? (3 * units + 1) / 2 : (2 * units + 1) / 3);
}

/// The lint names a field that is out of its range, and that one is put back.
void retune(const GameEntry& entry, ContentFiles& files, const std::string& path, Change change) {
    const Json before = Json::parse(files[path]).flatten();
    Json after = before;
    for (const auto& field : after.items()) {
        if (field.value().is_number() && field.key() != "/version") {
            field.value() = changed(field.value(), field.key(), change);
        }
    }
    for (;;) {
        files[path] = after.unflatten().dump();
        const Result<Game> game = load_game(entry, files);
        if (game) {
            return;
        }
        const std::string complaint = game.error().message.substr(path.size() + 2);
        const std::string field = "/" + complaint.substr(0, complaint.find(' '));
        if (after.at(field) == before.at(field)) {
            throw std::logic_error(game.error().message);
        }
        after[field] = before[field];
    }
}

Game with_other_content(const GameEntry& entry, Change change) {
    ContentFiles files;
    std::vector<std::string> levels;
    for (const std::string& path : entry.content_paths) {
        files[path] = contents_of(source_folder() / "assets" / path);
        levels.insert(levels.end(), path.find("/levels/") != std::string::npos ? 1 : 0, path);
    }
    for (std::size_t low = 0; low < levels.size() / 2; ++low) {
        std::swap(files[levels[low]], files[levels[levels.size() - 1 - low]]);
    }
    for (const std::string& path : entry.content_paths) {
        if (path.ends_with("/tuning.json")) {
            retune(entry, files, path, change);
        }
    }
    return *load_game(entry, files);
}

} // namespace

const Game& in_a_later_release(const std::string& game, Change change) {
    static std::map<std::pair<std::string, Change>, Game> made;
    Game& later = made[{game, change}];
    if (!later.rules) {
        later = quiz::game();
        for (const GameEntry& entry : registered_games()) {
            later = entry.id == game ? with_other_content(entry, change) : later;
        }
        later.rules = std::make_shared<NextVersion>(later.rules);
    }
    return later;
}

} // namespace chalkade::test

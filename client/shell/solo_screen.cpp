#include "client/platform/question_files.hpp"
#include "client/shell/game/asset_bundle.hpp"
#include "client/shell/notices.hpp"
#include "client/shell/scenery.hpp"
#include "client/shell/screens.hpp"
#include "client/ui/widgets.hpp"
#include "common/games/registry.hpp"

namespace chalkade {
namespace {

using namespace ui;

const GameEntry* entry_of(std::string_view game) {
    for (const GameEntry& entry : registered_games()) {
        if (entry.id == game) {
            return &entry;
        }
    }
    return nullptr;
}

class SoloScreen final : public Screen {
public:
    SoloScreen(Shell& shell, std::string game, std::string level)
        : shell_(shell), entry_(entry_of(game)),
          where_{.solo_game = game, .level = std::move(level)},
          pack_path_("packs/" + shell.language + ".bank"), record_(game + ".profile") {
        if (entry_ == nullptr) {
            shell.ask_for_update();
            failure_ = Error{"unknown_game", "There is no game named " + game + "."};
            return;
        }
        std::vector<std::string> paths = entry_->content_paths;
        paths.push_back(pack_path_);
        files_.emplace(shell.downloads, paths);
        shell.art.ready(game);
    }

    void update(float /*elapsed*/) override {
        if (!failure_ && files_->done()) {
            start(true);
        }
    }

    Whereabouts whereabouts() const override { return failure_ ? Whereabouts() : where_; }

    void draw(Canvas& canvas) override { draw_schoolyard(canvas, shell_.scenery_seconds); }

    Widget widgets() override {
        if (!failure_) {
            return loading_notice(shell_);
        }
        Widget back = button(
                          "back", shell_.tr("shell.back"),
                          [this] { shell_.go(title_screen(shell_)); }, theme::plain, Symbol::back)
                          .shortcut(Key::escape)
                          .autofocus();
        if (!failure_->code.starts_with("profile_")) {
            return notice(shell_,
                          {"solo-failed", Symbol::warning, shell_.tr("shell.solo.failed"),
                           shell_.explain(*failure_)},
                          std::move(back));
        }
        const bool newer = failure_->code == "profile_too_new";
        const char* in_file = newer ? "shell.solo.profile_too_new" : "shell.solo.profile_damaged";
        const char* in_browser = newer ? "shell.solo.profile_too_new_in_browser"
                                       : "shell.solo.profile_damaged_in_browser";
        const std::string message =
            shell_.tr(shell_.in_browser() ? in_browser : in_file,
                      {{"file", shell_.platform.storage().place_of(record_)}});
        Widget anyway = button(
            "play-unsaved", shell_.tr("shell.solo.play_unsaved"), [this] { start(false); },
            theme::primary, Symbol::play);
        return notice(shell_,
                      {"profile-kept", Symbol::warning, shell_.tr("shell.solo.profile"), message},
                      column(std::move(anyway), std::move(back)).gap(10));
    }

private:
    void start(bool with_profile) {
        Result<SoloSetup> setup = prepare(with_profile);
        Result<std::unique_ptr<EmbeddedServer>> server =
            setup ? EmbeddedServer::start(*std::move(setup)) : setup.error();
        if (!server) {
            failure_ = server.error();
            return;
        }
        Connection connection{.embedded = *std::move(server), .solo = where_};
        connection.session = std::make_unique<Session>(connection.embedded->dialer(),
                                                       Session::Identity{"Player", {}});
        shell_.go(room_screen(shell_, std::move(connection)));
    }

    Result<SoloSetup> prepare(bool with_profile) const {
        if (files_->failure()) {
            return *files_->failure();
        }
        ContentFiles content;
        for (const std::string& path : entry_->content_paths) {
            content[path] = as_text(files_->file(path));
        }
        Result<Game> game = load_game(*entry_, content);
        Result<Bank> bank = decode_bank(files_->file(pack_path_));
        if (!game || !bank) {
            return game ? bank.error() : game.error();
        }
        SoloSetup setup{.game = *std::move(game),
                        .bank = std::make_shared<const Bank>(*std::move(bank)),
                        .seed = shell_.platform.random_seed(),
                        .save_profile = [](ByteView /*profile*/) {}};
        const QuestionFiles* own = shell_.platform.question_files();
        if (own != nullptr && own->in_use()) {
            setup.bank = own->in_use();
        }
        if (!where_.level.empty()) {
            setup.settings["level"] = where_.level;
        }
        if (!with_profile) {
            return setup;
        }
        Storage& storage = shell_.platform.storage();
        Result<Bytes> profile = storage.read(record_);
        if (!profile && profile.error().code == "file_too_new") {
            return Error{"profile_too_new", profile.error().message};
        }
        if (profile ? profile->empty() : profile.error().code != "file_missing") {
            return Error{"profile_damaged", "The profile can't be read."};
        }
        setup.profile = profile ? *std::move(profile) : Bytes();
        setup.save_profile = [&storage, name = record_](ByteView next) {
            storage.write(name, next);
        };
        return setup;
    }

    Shell& shell_;
    const GameEntry* entry_;
    Whereabouts where_;
    std::string pack_path_;
    std::string record_;
    std::optional<AssetBundle> files_;
    std::optional<Error> failure_;
};

} // namespace

std::unique_ptr<Screen> solo_screen(Shell& shell, std::string game, std::string level) {
    return std::make_unique<SoloScreen>(shell, std::move(game), std::move(level));
}

} // namespace chalkade

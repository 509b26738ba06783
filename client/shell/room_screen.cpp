#include "client/shell/notices.hpp"
#include "client/shell/pad_steering.hpp"
#include "client/shell/room_stage.hpp"
#include "client/shell/scenery.hpp"
#include "client/ui/widgets.hpp"

namespace chalkade {
namespace {

using namespace ui;

/// A drop that mends sooner than this isn't worth a dialog.
constexpr float unnoticed_drop_seconds = 0.8F;
/// The lobby fetches its game after this long, so that a class doesn't do so all at the start.
constexpr float fetch_ahead_seconds = 2;

class RoomScreen final : public Screen {
public:
    RoomScreen(Shell& shell, Connection connection)
        : shell_(shell), connection_(std::move(connection)), stage_(shell, connection_),
          arriving_(status() == Session::Status::reconnecting) {}

    void update(float elapsed) override {
        if (connection_.embedded) {
            connection_.embedded->set_paused(menu_open_);
            connection_.embedded->update(shell_.now);
        }
        connection_.session->update(shell_.now);
        dropped_seconds_ =
            status() == Session::Status::reconnecting ? dropped_seconds_ + elapsed : 0;
        if (!stage_.solo()) {
            follow_seat();
        }
        waited_seconds_ += elapsed;
        open_game();

        const bool covered =
            cover() != Cover::none || shell_.settings_open || !shell_.enlarged.empty();
        stage_.begin_frame(covered);
        if (!view_) {
            stage_.play_music("shell/title");
            return;
        }
        const bool running = stage_.room().state == RoomState::running;
        stage_.questions().update(elapsed, shell_.preferences.read_aloud && !covered);
        view_->update(running ? elapsed : 0);
    }

    Whereabouts whereabouts() const override {
        if (stage_.solo()) {
            return connection_.solo;
        }
        return ended() ? Whereabouts() : Whereabouts{connection_.seat.code, connection_.seat.name};
    }

    std::string game() const override { return stage_.room().game; }

    void save() override {
        if (stage_.solo()) {
            return;
        }
        UnsentWork work;
        if (!ended()) {
            work = {connection_.session->unacknowledged_orders(),
                    view_ ? stage_.questions().draft() : connection_.kept.draft};
        }
        if (work != connection_.kept) {
            keep_unsent_work(shell_.platform.storage(), connection_.seat.token, work);
            connection_.kept = std::move(work);
        }
    }

    void draw(Canvas& canvas) override {
        if (view_) {
            view_->draw(canvas);
        } else {
            draw_schoolyard(canvas, shell_.scenery_seconds);
        }
    }

    Widget widgets() override {
        Widget menu = symbol_button(std::string(menu_button_id), Symbol::menu,
                                    shell_.tr("shell.room.menu"), [this] { menu_open_ = true; })
                          .shortcut(Key::escape);
        Widget root = stack(scene(), column(std::move(menu)).padding(9, 8).pinned({1, 0}));
        if (!shell_.settings_open) {
            root.add(covering());
        }
        return root;
    }

private:
    enum class Cover : std::uint8_t {
        none,
        taken_over,
        failed,
        ended,
        outdated,
        dropped,
        menu,
        paused
    };

    Session::Status status() const { return connection_.session->status(); }

    bool ended() const {
        return stage_.room().state == RoomState::ended ||
               connection_.session->failure().code == "room_ended";
    }

    bool outdated() const {
        const std::string& game = stage_.room().game;
        return connection_.session->failure().code == "update_needed" ||
               (!game.empty() && shell_.view_of(game) == nullptr);
    }

    void follow_seat() {
        const Session& session = *connection_.session;
        if (arriving_ && status() == Session::Status::seated && !session.pending()) {
            arriving_ = false;
            connection_.seat.name = session.name();
            connection_.seat.token = session.token();
            shell_.preferences.keep_seat(connection_.seat);
        }
        if (ended()) {
            shell_.preferences.forget_room(connection_.seat);
        }
        // The server may have been upgraded since the last connection, or since this client came.
        const bool seated = status() == Session::Status::seated;
        if (!std::exchange(was_seated_, seated) && seated) {
            shell_.platform.ask_for_update();
        }
        if (outdated()) {
            shell_.ask_for_update();
        }
    }

    void open_game() {
        const ViewEntry* entry = shell_.view_of(stage_.room().game);
        if (entry != entry_ || stage_.rows().empty()) {
            view_.reset();
            entry_ = entry;
        }
        const bool too_soon = stage_.rows().empty() && waited_seconds_ < fetch_ahead_seconds;
        if (view_ || entry == nullptr || arriving_ || too_soon) {
            return;
        }
        shell_.sounds.load(entry->id);
        if (shell_.art.ready(entry->id) && !stage_.rows().empty()) {
            stage_.play_music("");
            view_ = entry->make(stage_);
            stage_.questions().take_up(connection_.kept.draft);
            shell_.reveal();
        }
    }

    Widget scene() {
        if (view_) {
            return stack(view_->widgets()).painted_over([this](Canvas& canvas, const WidgetState&) {
                view_->draw_over(canvas);
            });
        }
        if (!stage_.solo() && !arriving_ && stage_.room().state == RoomState::lobby) {
            return lobby(shell_, stage_.room(), stage_.player_name(),
                         change_pupil_button("not-me").padding(16, 8).font_size(theme::small_text));
        }
        return cover() == Cover::none ? loading_notice(shell_) : Widget();
    }

    Cover cover() const {
        if (ended()) {
            return Cover::ended;
        }
        if (outdated()) {
            return Cover::outdated;
        }
        if (status() == Session::Status::failed) {
            const bool taken = connection_.session->failure().code == "seat_taken_over";
            return taken ? Cover::taken_over : Cover::failed;
        }
        if (dropped_seconds_ > unnoticed_drop_seconds) {
            return Cover::dropped;
        }
        if (menu_open_) {
            return Cover::menu;
        }
        const bool paused = !stage_.solo() && stage_.room().state == RoomState::paused;
        return paused ? Cover::paused : Cover::none;
    }

    Widget covering() {
        const auto tr = [this](std::string_view key) { return shell_.tr(key); };
        switch (cover()) {
        case Cover::none:
            break;
        case Cover::taken_over:
            return taken_over();
        case Cover::failed:
            return farewell({"left-room", Symbol::warning, tr("shell.room.left"),
                             shell_.explain(connection_.session->failure())});
        case Cover::ended:
            return farewell(
                {"ended", Symbol::star, tr("shell.room.ended"), tr("shell.room.ended_message")});
        case Cover::outdated:
            return farewell({"outdated", Symbol::again, tr("shell.room.outdated"),
                             shell_.explain({"update_needed", {}})});
        case Cover::dropped:
            return notice(shell_,
                          {"reconnecting", Symbol::none, tr("shell.room.reconnecting"),
                           tr("shell.room.reconnecting_message")},
                          ways_out());
        case Cover::menu:
            return menu();
        case Cover::paused:
            return notice(
                shell_,
                {"paused", Symbol::pause, tr("shell.room.paused"), tr("shell.room.paused_message")},
                button(
                    "paused-menu", menu_title(), [this] { menu_open_ = true; }, theme::plain,
                    Symbol::menu)
                    .shortcut(Key::escape));
        }
        return {};
    }

    std::string menu_title() const {
        return shell_.tr(stage_.solo() ? "shell.room.paused" : "shell.room.menu");
    }

    Widget menu() {
        Widget resume = button(
                            "continue", shell_.tr("shell.room.continue"),
                            [this] { menu_open_ = false; }, theme::primary, Symbol::play)
                            .shortcut(Key::escape)
                            .autofocus();
        Widget settings = button(
            "open-settings", shell_.tr("shell.settings.title"),
            [this] { shell_.settings_open = true; }, theme::secondary, Symbol::gear);
        Widget choices = column(std::move(resume), std::move(settings));
        choices.add(stage_.solo() ? leave_button(theme::plain) : ways_out());
        return dialog("game-menu", menu_title(), std::move(choices).gap(14), {},
                      420 * shell_.text_scale());
    }

    Widget taken_over() {
        Widget take_back = button(
            "take-back", shell_.tr("shell.room.take_back"),
            [this] { shell_.go(join_screen(shell_, connection_.seat)); }, theme::primary,
            Symbol::play);
        return notice(shell_,
                      {"taken-over", Symbol::people, shell_.tr("shell.room.taken_over"),
                       shell_.explain(connection_.session->failure())},
                      column(std::move(take_back), ways_out()).gap(10));
    }

    Widget ways_out() {
        return row(change_pupil_button("change-pupil").padding(14, 8).grow(),
                   leave_button(theme::plain).padding(14, 8).grow())
            .wrap()
            .gap(10)
            .justify(Align::center)
            .font_size(theme::small_text);
    }

    Widget change_pupil_button(std::string id) {
        const auto change = [this] {
            shell_.particles.clear();
            shell_.go(join_screen(shell_, {connection_.seat.server, connection_.seat.code}));
        };
        return button(std::move(id),
                      shell_.tr("shell.room.not_me", {{"name", connection_.seat.name}}), change,
                      theme::plain, Symbol::people);
    }

    Widget farewell(const Notice& content) {
        return notice(shell_, content, leave_button(theme::primary).autofocus());
    }

    Widget leave_button(Tone tone) {
        return button(
                   "leave", shell_.tr("shell.room.leave"), [this] { stage_.leave(); }, tone,
                   Symbol::home)
            .sounding("shell/cancel");
    }

    Shell& shell_;
    Connection connection_;
    RoomStage stage_;
    const ViewEntry* entry_ = nullptr;
    std::unique_ptr<GameView> view_;
    /// On the way back to a kept seat, until the answers kept with it have been taken.
    bool arriving_;
    bool was_seated_ = false;
    bool menu_open_ = false;
    float waited_seconds_ = 0;
    float dropped_seconds_ = 0;
};

} // namespace

std::unique_ptr<Screen> room_screen(Shell& shell, Connection connection) {
    return std::make_unique<RoomScreen>(shell, std::move(connection));
}

} // namespace chalkade

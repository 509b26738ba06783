#include "client/shell/input/pad_steering.hpp"
#include "client/shell/notices.hpp"
#include "client/shell/scenery.hpp"
#include "client/shell/seat/room_stage.hpp"
#include "client/shell/seat/seat_standing.hpp"
#include "client/shell/shell_dialog.hpp"
#include "client/ui/widgets.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace chalkade {
namespace {

using namespace ui;

/// A drop that mends sooner than this isn't worth a dialog.
constexpr float unnoticed_drop_seconds = 0.8F;
/// The lobby fetches its game after this long, so that a class doesn't do so all at the start.
constexpr float fetch_ahead_seconds = 2;
constexpr float next_up_seconds = 1.6F;
constexpr float deadline_seconds = 3;

bool holds_dialog(const Widget& widget) {
    return (widget.is_modal && widget.role == Role::dialog) ||
           std::any_of(widget.children.begin(), widget.children.end(), holds_dialog);
}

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
        next_up_left_ -= frozen() ? 0 : elapsed;
        follow_step();
        follow_freeze();
        open_game();

        const bool covered =
            cover() != Cover::none || shell_.settings_open || !shell_.enlarged.empty();
        stage_.begin_frame(covered);
        if (!view_) {
            stage_.play_music("shell/title");
            return;
        }
        const bool running = stage_.room().state == RoomState::running;
        stage_.questions().update(elapsed, shell_.reads_aloud() && !covered);
        view_->update(running ? elapsed : 0);
    }

    Whereabouts whereabouts() const override {
        if (stage_.solo()) {
            return connection_.solo;
        }
        const KeptSeat& seat = connection_.seat;
        if (has_ended(connection_)) {
            return seat.pass.empty() ? Whereabouts()
                                     : Whereabouts{.code = seat.code, .pass = seat.pass};
        }
        return {
            .code = seat.code, .name = lost_seat(connection_) ? "" : seat.name, .pass = seat.pass};
    }

    ClassSettings class_settings() const override {
        const RoomStatus& room = stage_.room();
        // Until the room has been heard from, it may well be a muted one.
        const bool unheard = !stage_.solo() && room.game.empty();
        return {room.muted || frozen() || unheard, room.supports, room.language};
    }

    std::string game() const override { return stage_.room().game; }

    void save() override {
        if (stage_.solo()) {
            return;
        }
        UnsentWork work;
        if (!has_ended(connection_) && !lost_seat(connection_)) {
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
                          .shortcut(Key::escape)
                          .passed_by_arrows();
        Widget root = stack(scene(), column(std::move(menu)).padding(9, 8).pinned({1, 0}));
        // A game's own dialog puts the button out of use, so it covers the button too.
        if (holds_dialog(root.children.front())) {
            std::swap(root.children.front(), root.children.back());
        }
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
        approval,
        ended,
        outdated,
        dropped,
        menu,
        paused
    };

    Session::Status status() const { return connection_.session->status(); }

    bool counting_down() const { return stage_.room().hold == Hold::countdown; }

    bool frozen() const {
        return !stage_.solo() && stage_.room().state == RoomState::paused && !counting_down();
    }

    bool outdated() const {
        const std::string& game = stage_.room().game;
        return was_refused(connection_, "update_needed") ||
               (!game.empty() && shell_.view_of(game) == nullptr);
    }

    void follow_seat() {
        const Session& session = *connection_.session;
        const bool seated = status() == Session::Status::seated;
        const bool arrives = arriving_ && seated && !session.pending();
        arriving_ = arriving_ && !arrives;
        if (seated && !arriving_) {
            if (follow_changes(connection_) || arrives) {
                shell_.preferences.keep_seat(connection_.seat);
            }
            tell_deadline();
        }
        if (has_ended(connection_)) {
            shell_.preferences.forget_room(connection_.seat);
        } else if (lost_seat(connection_)) {
            shell_.preferences.forget_seat(connection_.seat);
        }
        if (was_refused(connection_, "picture_needed") ||
            (arriving_ && was_refused(connection_, "seat_moved"))) {
            shell_.go(join_screen(shell_, connection_.seat));
        }
        // The server may have been upgraded since the last connection, or since this client came.
        if (!std::exchange(was_seated_, seated) && seated) {
            shell_.platform.ask_for_update();
        }
        if (outdated()) {
            shell_.ask_for_update();
        }
    }

    void tell_deadline() {
        const UnixMillis deadline = stage_.room().deadline;
        if (std::exchange(told_deadline_, deadline) == deadline) {
            return;
        }
        if (view_) {
            shell_.toast(deadline_words(shell_, deadline));
        } else {
            announces_game_ = true;
            next_up_left_ = deadline_seconds;
        }
    }

    void follow_step() {
        const RoomStatus& room = stage_.room();
        const ViewEntry* entry = shell_.view_of(room.game);
        if (entry == entry_ && room.step == step_) {
            return;
        }
        if (entry_ != nullptr) {
            stage_.dismiss(std::move(view_));
            connection_.kept.draft.reset();
            announces_game_ = room.state != RoomState::lobby;
            next_up_left_ = announces_game_ ? next_up_seconds : 0;
            shell_.play(announces_game_ ? "shell/joined" : "");
        }
        entry_ = entry;
        step_ = room.step;
    }

    void follow_freeze() {
        if (!std::exchange(was_frozen_, frozen()) && frozen()) {
            shell_.platform.speech().hush();
            shell_.enlarged.clear();
            shell_.particles.clear();
        }
        const std::uint8_t count = counting_down() ? stage_.room().hold_seconds : 0;
        if (std::exchange(count_, count) != count) {
            shell_.play(count > 0 ? "shell/select" : "shell/confirm");
        }
    }

    void open_game() {
        if (stage_.rows().empty()) {
            view_.reset();
        }
        const bool too_soon = stage_.rows().empty() && waited_seconds_ < fetch_ahead_seconds;
        if (view_ || entry_ == nullptr || arriving_ || too_soon) {
            return;
        }
        if (entry_->is_game) {
            shell_.sounds.load(entry_->id);
        }
        const bool loaded = !entry_->is_game || shell_.art.ready(entry_->id);
        if (loaded && !stage_.rows().empty() && next_up_left_ <= 0) {
            stage_.play_music("");
            view_ = entry_->make(stage_);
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
        if (announces_game_ && entry_ != nullptr) {
            return next_up_notice(shell_, stage_.room(), *entry_, next_up_left_ <= 0);
        }
        return cover() == Cover::none ? loading_notice(shell_) : Widget();
    }

    Cover cover() const {
        if (has_ended(connection_)) {
            return Cover::ended;
        }
        if (outdated()) {
            return Cover::outdated;
        }
        if (status() == Session::Status::failed) {
            return was_taken_over(connection_) ? Cover::taken_over : Cover::failed;
        }
        if (connection_.session->awaits_approval()) {
            return Cover::approval;
        }
        if (dropped_seconds_ > unnoticed_drop_seconds) {
            return Cover::dropped;
        }
        if (menu_open_) {
            return Cover::menu;
        }
        return frozen() ? Cover::paused : Cover::none;
    }

    Widget covering() {
        const auto tr = [this](std::string_view key) { return shell_.tr(key); };
        switch (cover()) {
        case Cover::none:
            return counting_down() ? countdown_notice(shell_, stage_.room()) : Widget();
        case Cover::taken_over:
            return taken_over_notice();
        case Cover::failed:
            return failure_notice();
        case Cover::approval:
            return approval_notice(shell_, connection_.seat.name, [this] { back_to_door(); });
        case Cover::ended:
            if (is_homework(connection_)) {
                return farewell({"ended", Symbol::star, tr("shell.homework.closed"),
                                 tr("shell.homework.closed_message")});
            }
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
            return standstill_notice(shell_, stage_.room(),
                                     button(
                                         "paused-menu", menu_title(), [this] { menu_open_ = true; },
                                         theme::plain, Symbol::menu)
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
        Widget choices = column();
        if (const UnixMillis deadline = stage_.room().deadline; deadline != 0) {
            choices.add(text(deadline_words(shell_, deadline), 20).named("deadline"));
        }
        choices.add(std::move(resume));
        choices.add(std::move(settings));
        choices.add(stage_.solo() ? leave_button(theme::plain) : ways_out());
        return shell_dialog(shell_, "game-menu", menu_title(), std::move(choices).gap(14), {}, 420);
    }

    Widget taken_over_notice() {
        Widget take_back = button(
            "take-back", shell_.tr("shell.room.take_back"),
            [this] { shell_.go(join_screen(shell_, connection_.seat, true)); }, theme::primary,
            Symbol::play);
        return notice(shell_,
                      {"taken-over", Symbol::people, shell_.tr("shell.room.taken_over"),
                       shell_.explain(connection_.session->failure())},
                      column(std::move(take_back), ways_out()).gap(10));
    }

    Widget failure_notice() {
        const Notice content{"left-room", lost_seat(connection_) ? Symbol::people : Symbol::warning,
                             shell_.tr("shell.room.left"),
                             shell_.explain(connection_.session->failure())};
        if (!lost_seat(connection_) || is_homework(connection_)) {
            return farewell(content);
        }
        Widget again = button(
            "join-again", shell_.tr("shell.room.join_again"), [this] { back_to_door(); },
            theme::primary, Symbol::again);
        return notice(shell_, content,
                      column(std::move(again), leave_button(theme::plain)).gap(10));
    }

    void back_to_door() {
        shell_.particles.clear();
        shell_.go(join_screen(shell_, {connection_.seat.server, connection_.seat.code}));
    }

    Widget ways_out() {
        return row(change_pupil_button("change-pupil").padding(14, 8).grow(),
                   leave_button(theme::plain).padding(14, 8).grow())
            .wrap()
            .gap(10)
            .justify(Align::center)
            .font_size(phone_text(shell_.screen, shell_.text_scale(), theme::small_text, 26));
    }

    Widget change_pupil_button(std::string id) {
        return button(
            std::move(id), shell_.tr("shell.room.not_me", {{"name", connection_.seat.name}}),
            [this] { back_to_door(); }, theme::plain, Symbol::people);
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
    bool was_frozen_ = false;
    std::uint8_t count_ = 0;
    bool menu_open_ = false;
    std::uint32_t step_ = 0;
    bool announces_game_ = false;
    float next_up_left_ = 0;
    UnixMillis told_deadline_ = 0;
    float waited_seconds_ = 0;
    float dropped_seconds_ = 0;
};

} // namespace

std::unique_ptr<Screen> room_screen(Shell& shell, Connection connection) {
    return std::make_unique<RoomScreen>(shell, std::move(connection));
}

} // namespace chalkade

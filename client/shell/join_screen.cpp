#include "client/shell/notices.hpp"
#include "client/shell/scenery.hpp"
#include "client/shell/screens.hpp"
#include "client/shell/settings_dialog.hpp"
#include "client/ui/widgets.hpp"
#include "common/core/limits.hpp"
#include "common/core/text.hpp"

namespace chalkade {
namespace {

using namespace ui;

constexpr std::size_t most_address_characters = 200;
/// Six digits, and the spaces that a pupil may copy from the board.
constexpr std::size_t most_code_characters = 8;
constexpr float shake_seconds = 0.4F;

/// The field in which a failure can be put right.
std::string_view field_at_fault(std::string_view code) {
    if (code == "bad_address" || code == "server_unreachable") {
        return "server";
    }
    return code == "bad_name" || code == "name_taken" ? "name" : "code";
}

class JoinScreen final : public Screen {
public:
    JoinScreen(Shell& shell, KeptSeat wanted) : shell_(shell), form_(std::move(wanted)) {
        if (form_.server.empty()) {
            form_.server = shell_.platform.home_server().value_or(shell_.preferences.server);
        }
        field_to_fill_ = form_.server.empty() ? "server" : form_.code.empty() ? "code" : "name";
        std::erase(form_.code, ' ');
        asks_name_only_ = static_cast<bool>(room_socket_address(form_.server, form_.code));
        joins_at_once_ = !form_.server.empty() && !form_.code.empty() && !form_.name.empty();
        shell_.store.sync(shell_.preferences);
    }

    Whereabouts whereabouts() const override { return {.code = asks_name_only_ ? form_.code : ""}; }

    void update(float elapsed) override {
        shell_.sounds.mixer().play_music("shell/title");
        since_failure_ += elapsed;
        if (std::exchange(joins_at_once_, false)) {
            join(true);
        }
        if (failure_ && failure_->code == "update_needed") {
            shell_.ask_for_update();
        }
        if (!session_) {
            return;
        }
        session_->update(shell_.now);
        if (session_->status() == Session::Status::failed) {
            fail(session_->failure());
        } else if (session_->status() != Session::Status::joining) {
            enter_room();
        }
    }

    void draw(Canvas& canvas) override { draw_schoolyard(canvas, shell_.scenery_seconds); }

    Widget widgets() override {
        Widget back = symbol_button("back", Symbol::back, shell_.tr("shell.back"),
                                    [this] { shell_.go(title_screen(shell_)); })
                          .shortcut(Key::escape)
                          .sounding("shell/cancel");
        Widget top = row(std::move(back),
                         heading(shell_.tr("shell.title.class"), shell_.narrow() ? 22 : 32)
                             .shrink_to(10)
                             .max_height(76)
                             .grow(),
                         settings_button(shell_))
                         .gap(6)
                         .padding(8, 4);
        Widget panel = column(std::move(top), form());
        const float shake = 10 * ease::wobble(since_failure_ / shake_seconds);
        panel =
            std::move(panel).on(theme::panel).padding(8, 10).max_width(540 * shell_.text_scale());
        panel = std::move(panel).named("join-panel").pop_in().posed({.move = {shake, 0}});
        Widget page = stack(column(std::move(panel)).padding(10).justify(Align::center));
        if (asks_if_same_pupil_) {
            page.add(same_pupil_question());
        }
        return page;
    }

private:
    Widget form() {
        Widget list = column().gap(8).padding(14, 10).scroll("join-form");
        if (!asks_name_only_ && !shell_.platform.home_server()) {
            add_field(
                list, "server", "shell.join.server", form_.server,
                {TextKind::address, most_address_characters, shell_.tr("shell.join.server_hint")});
        }
        if (asks_name_only_) {
            const std::string code = form_.code.substr(0, 3) + " " + form_.code.substr(3);
            list.add(text(shell_.tr("shell.join.room", {{"code", code}}), 20, theme::soft_ink)
                         .bold()
                         .named("room-code"));
        } else {
            add_field(list, "code", "shell.join.code", form_.code,
                      {TextKind::digits, most_code_characters, shell_.tr("shell.join.code_hint")});
        }
        add_field(list, "name", "shell.join.name", form_.name,
                  {TextKind::words, limits::name_characters, shell_.tr("shell.join.name_hint")});
        list.add(Widget().height(2));
        if (session_) {
            list.add(row(waiting_dots(shell_.scenery_seconds), text(shell_.tr("shell.join.joining"))
                                                                   .bold()
                                                                   .named("joining")
                                                                   .described(Role::status, ""))
                         .centered()
                         .min_height(59));
        } else {
            list.add(button(
                "submit", shell_.tr("shell.title.join"), [this] { join(false); }, theme::primary,
                Symbol::play));
            add_earlier_pupils(list);
        }
        return list;
    }

    void add_earlier_pupils(Widget& list) {
        Widget names = row().wrap().gap(8).justify(Align::center);
        for (const KeptSeat& seat : shell_.preferences.seats_in(tidied_form())) {
            const auto come_back = [this, name = seat.name] {
                form_.name = name;
                join(true);
            };
            names.add(button("seat-" + seat.name,
                             shell_.tr("shell.join.i_am", {{"name", seat.name}}), come_back,
                             theme::secondary)
                          .padding(16, 8)
                          .font_size(20));
        }
        if (!names.children.empty()) {
            list.add(text(shell_.tr("shell.join.earlier"), 20).bold().padding(0, 4));
            list.add(std::move(names));
        }
    }

    /// Two pupils of one name may share a tablet.
    Widget same_pupil_question() {
        Widget yes = button(
            "same-pupil", shell_.tr("shell.join.same_yes"), [this] { join(true); }, theme::primary,
            Symbol::tick);
        Widget no = button(
                        "other-pupil", shell_.tr("shell.join.same_no"),
                        [this] {
                            fail({"name_taken", {}});
                        },
                        theme::plain, Symbol::cross)
                        .shortcut(Key::escape);
        return notice(shell_,
                      {"same-name", Symbol::people, shell_.tr("shell.join.same_title"),
                       shell_.tr("shell.join.same_message", {{"name", wanted_.name}})},
                      column(std::move(yes), std::move(no)).gap(10));
    }

    void add_field(Widget& list, const std::string& id, const char* caption_key, std::string& value,
                   Editing editing) {
        const std::string caption = shell_.tr(caption_key);
        editing.on_change = [&value](std::string typed) { value = std::move(typed); };
        if (id == "name" || failure_) {
            editing.on_submit = [this] { join(false); };
        }
        Widget field = text_field(id, caption, value, std::move(editing)).enabled(!session_);
        field.wants_focus = id == field_to_fill_;
        Widget group = column(text(caption, 20).bold().text_align(TextAlign::left).padding(4, 0));
        if (failure_ && id == field_to_fill_) {
            field.surface->edge = theme::red;
            group.add(failure_note());
        }
        group.add(std::move(field));
        list.add(std::move(group).gap(6));
    }

    Widget failure_note() const {
        return row(symbol(Symbol::warning, 28, white),
                   text(shell_.explain(*failure_), theme::small_text, white)
                       .bold()
                       .text_align(TextAlign::left)
                       .named("failure")
                       .described(Role::status, "")
                       .grow())
            .gap(10)
            .padding(12, 8)
            .on({theme::red, {}, 0, 14});
    }

    KeptSeat tidied_form() const {
        KeptSeat seat{std::string(trim(form_.server)), form_.code, collapse_spaces(form_.name), {}};
        std::erase(seat.code, ' ');
        return seat;
    }

    /// A kept seat is taken only by a pupil who is `known` to be the one that it was kept for.
    void join(bool known) {
        failure_.reset();
        wanted_ = tidied_form();
        const Result<SocketAddress> address = room_socket_address(wanted_.server, wanted_.code);
        const Result<Dialer> dialer = address ? shell_.platform.dialer(*address) : address.error();
        if (!dialer) {
            return fail(dialer.error());
        }
        if (wanted_.name.empty()) {
            return fail({"bad_name", {}});
        }
        shell_.store.sync(shell_.preferences);
        wanted_.token = shell_.preferences.token_for(wanted_);
        if (wanted_.token.empty()) {
            asks_if_same_pupil_ = false;
            session_ = std::make_unique<Session>(*dialer, Session::Identity{wanted_.name});
        } else if (known) {
            return_to_seat(*dialer);
        } else {
            asks_if_same_pupil_ = true;
        }
    }

    void return_to_seat(const Dialer& dialer) {
        UnsentWork kept = read_unsent_work(shell_.platform.storage(), wanted_.token);
        auto session = std::make_unique<Session>(
            Session::returning(dialer, {wanted_.name, wanted_.token, kept.orders}));
        shell_.go(room_screen(shell_, {nullptr, std::move(session), wanted_, std::move(kept)}));
    }

    void fail(Error error) {
        session_.reset();
        asks_if_same_pupil_ = false;
        if (error.code == "wrong_code" || error.code == "room_ended") {
            shell_.preferences.forget_room(wanted_);
        }
        field_to_fill_ = field_at_fault(error.code);
        if (field_to_fill_ == "server" && shell_.platform.home_server()) {
            field_to_fill_ = "name";
        }
        asks_name_only_ = asks_name_only_ && field_to_fill_ == "name";
        failure_ = std::move(error);
        since_failure_ = 0;
        shell_.play("shell/error");
    }

    void enter_room() {
        wanted_.name = session_->name();
        wanted_.token = session_->token();
        shell_.preferences.keep_seat(wanted_);
        shell_.play("shell/joined");
        shell_.go(room_screen(shell_, {nullptr, std::move(session_), wanted_}));
    }

    Shell& shell_;
    /// As typed, and as last sent.
    KeptSeat form_;
    KeptSeat wanted_;
    std::string_view field_to_fill_;
    bool asks_name_only_ = false;
    bool joins_at_once_ = false;
    bool asks_if_same_pupil_ = false;
    std::unique_ptr<Session> session_;
    std::optional<Error> failure_;
    float since_failure_ = shake_seconds;
};

} // namespace

std::unique_ptr<Screen> join_screen(Shell& shell, KeptSeat wanted) {
    return std::make_unique<JoinScreen>(shell, std::move(wanted));
}

} // namespace chalkade

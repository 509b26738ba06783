#include "client/shell/join/doorway.hpp"

#include "common/core/text.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

namespace chalkade {
namespace {

/// A roster's marks, a lock and a lost server all change without a word to those at the door.
constexpr Millis refresh_interval = 4'000;

bool is_among(const Error& error, std::initializer_list<std::string_view> codes) {
    return std::find(codes.begin(), codes.end(), error.code) != codes.end();
}

bool faults_the_room(const Error& error) {
    return is_among(error, {"wrong_code", "room_ended", "bad_code", "bad_address", "room_damaged"});
}

} // namespace

Doorway::Doorway(Shell& shell, KeptSeat wanted, bool returning)
    : form(std::move(wanted)), shell_(shell), returning_(returning) {
    if (form.server.empty()) {
        form.server = shell_.platform.home_server().value_or(shell_.preferences.server);
    }
    first_field_ = form.server.empty() ? "server" : form.code.empty() ? "code" : "name";
    std::erase(form.code, ' ');
    room_known_ = static_cast<bool>(room_socket_address(form.server, form.code));
    shell_.store.sync(shell_.preferences);
}

void Doorway::update() {
    if (!std::exchange(begun_, true)) {
        const bool named = !form.name.empty() || !form.pass.empty();
        if (named && !form.server.empty() && !form.code.empty()) {
            join(true);
        } else if (room_known_) {
            ask_entrance();
        }
        // Whoever taps a name after this may be anybody.
        returning_ = false;
    }
    if (ask_again_at_ && shell_.now >= *ask_again_at_ && !session_) {
        ask_entrance();
    }
    if (auto answer = query_ ? query_->poll(shell_.now) : std::nullopt) {
        take_entrance(*std::move(answer));
    }
    if (failure_ && failure_->code == "update_needed") {
        shell_.ask_for_update();
    }
    if (!session_) {
        return;
    }
    session_->update(shell_.now);
    if (session_->status() == Session::Status::failed) {
        take_refusal(session_->failure());
    } else if (session_->status() != Session::Status::joining) {
        enter_room();
    }
}

Doorway::Page Doorway::page() const {
    if (!form.pass.empty() && room_known_) {
        return failure_ ? Page::shut : Page::knocking;
    }
    if (failure_ && is_among(*failure_, {"room_locked", "link_needed"})) {
        return Page::shut;
    }
    if (asks_picture_) {
        return Page::pictures;
    }
    if (entrance_) {
        return entrance_->naming == Naming::typed ? Page::form : Page::names;
    }
    return room_known_ && !failure_ && (query_ || session_) ? Page::knocking : Page::form;
}

std::vector<KeptSeat> Doorway::earlier_pupils() const {
    return shell_.preferences.seats_in(tidied_form());
}

Whereabouts Doorway::whereabouts() const {
    const KeptSeat here = tidied_form();
    if (!room_known_ && !entrance_ && !session_) {
        return {};
    }
    // A reload is trusted with a kept seat, so it mustn't be a way round the picture.
    const bool under_way =
        (asks_picture_ || awaits_approval()) && shell_.preferences.seat_for(here) == nullptr;
    return {.code = here.code, .name = under_way ? here.name : "", .pass = here.pass};
}

void Doorway::change_code(std::string code) {
    const std::string before = tidied_form().code;
    form.code = std::move(code);
    if (tidied_form().code == before) {
        return;
    }
    query_.reset();
    entrance_.reset();
    ask_again_at_.reset();
    if (dialer()) {
        failure_.reset();
        ask_entrance();
    }
}

void Doorway::submit() {
    if (!tidied_form().name.empty() || !form.pass.empty() || entrance_ || !dialer()) {
        join(false);
    } else {
        ask_again();
    }
}

void Doorway::choose_name(std::string name, bool known) {
    form.name = std::move(name);
    join(known);
}

void Doorway::choose_picture(std::string_view picture) {
    failure_.reset();
    const std::optional<KeptSeat> kept = kept_seat();
    if (kept && kept->picture == picture) {
        return_to(*kept);
    } else if (kept && !kept->picture.empty() && !entrance_) {
        fail({"wrong_picture", {}});
    } else {
        knock(std::string(picture));
    }
}

void Doorway::say_if_same_pupil(bool same) {
    asks_if_same_pupil_ = false;
    if (same) {
        join(true);
    } else if (page() == Page::form) {
        fail({"name_taken", {}});
    }
}

void Doorway::ask_again() {
    if (!form.pass.empty()) {
        return join(true);
    }
    if (page() != Page::shut) {
        failure_.reset();
    }
    ask_entrance();
}

void Doorway::step_back() {
    session_.reset();
    failure_.reset();
    asks_picture_ = false;
    if (!entrance_) {
        ask_entrance();
    }
}

KeptSeat Doorway::tidied_form() const {
    KeptSeat seat{.server = std::string(trim(form.server)),
                  .code = form.code,
                  .name = collapse_spaces(form.name),
                  .pass = form.pass};
    std::erase(seat.code, ' ');
    return seat;
}

Result<Dialer> Doorway::dialer() const {
    const KeptSeat seat = tidied_form();
    const Result<SocketAddress> address = room_socket_address(seat.server, seat.code);
    return address ? shell_.platform.dialer(*address) : address.error();
}

std::optional<KeptSeat> Doorway::kept_seat() {
    shell_.store.sync(shell_.preferences);
    const KeptSeat* kept = shell_.preferences.seat_for(wanted_);
    return kept != nullptr ? std::optional(*kept) : std::nullopt;
}

bool Doorway::needs_picture(const std::string& name) const {
    return entrance_ && std::any_of(entrance_->names.begin(), entrance_->names.end(),
                                    [&](const Entrance::Name& listed) {
                                        return listed.needs_picture && listed.name == name;
                                    });
}

void Doorway::ask_entrance() {
    ask_again_at_.reset();
    if (const Result<Dialer> to_room = dialer()) {
        query_.emplace(*to_room, shell_.language, shell_.now);
    }
}

void Doorway::take_entrance(Result<Entrance> answer) {
    query_.reset();
    const bool may_change = answer
                                ? answer->naming == Naming::roster
                                : is_among(answer.error(), {"room_locked", "server_unreachable"});
    if (may_change && (answer || room_known_ || answer.error().code == "room_locked")) {
        ask_again_at_ = shell_.now + refresh_interval;
    }
    if (answer) {
        entrance_ = *std::move(answer);
        if (failure_ && (entrance_failed_ || failure_->code == "room_locked")) {
            failure_.reset();
        }
        return;
    }
    // Names that are on the screen outlast a hiccup.
    if (entrance_ && answer.error().code == "server_unreachable") {
        return;
    }
    entrance_.reset();
    const bool known_already = failure_ && failure_->code == answer.error().code;
    if (!known_already && !session_ && !asks_picture_) {
        fail(answer.error());
        entrance_failed_ = true;
    }
}

void Doorway::join(bool known) {
    failure_.reset();
    wanted_ = tidied_form();
    if (const Result<Dialer> to_room = dialer(); !to_room) {
        return fail(to_room.error());
    }
    if (wanted_.name.empty() && wanted_.pass.empty()) {
        return fail({"bad_name", {}});
    }
    const std::optional<KeptSeat> kept = kept_seat();
    if (kept ? !kept->picture.empty() && !returning_ : needs_picture(wanted_.name)) {
        asks_picture_ = true;
        if (!entrance_) {
            ask_entrance();
        }
    } else if (!kept) {
        knock("");
    } else if (known) {
        return_to(*kept);
    } else {
        asks_if_same_pupil_ = true;
    }
}

void Doorway::knock(const std::string& picture) {
    const Result<Dialer> to_room = dialer();
    if (!to_room) {
        return fail(to_room.error());
    }
    wanted_.picture = picture;
    session_ = std::make_unique<Session>(
        *to_room,
        Session::Identity{.name = wanted_.name, .picture = picture, .pass = wanted_.pass});
}

void Doorway::take_refusal(Error refusal) {
    session_.reset();
    if (is_among(refusal, {"wrong_code", "room_ended"})) {
        shell_.preferences.forget_room(wanted_);
        refusal.code = wanted_.pass.empty() ? refusal.code : "homework_closed";
    }
    asks_picture_ = is_among(refusal, {"picture_needed", "wrong_picture"}) ||
                    (asks_picture_ && refusal.code == "server_unreachable");
    if (refusal.code != "picture_needed") {
        fail(refusal);
    }
    const bool hopeless = faults_the_room(refusal) || refusal.code == "server_unreachable";
    const bool offer_is_stale =
        entrance_ && entrance_->naming == Naming::generated && !asks_picture_;
    if (wanted_.pass.empty() && !hopeless &&
        (!entrance_ || offer_is_stale || is_among(refusal, {"room_locked", "name_not_offered"}))) {
        ask_entrance();
    }
}

void Doorway::fail(Error error) {
    if (faults_the_room(error)) {
        entrance_.reset();
        ask_again_at_.reset();
    }
    const bool server_in_doubt =
        error.code == "server_unreachable" && !shell_.platform.home_server();
    if (faults_the_room(error) || (server_in_doubt && form.pass.empty())) {
        room_known_ = false;
    }
    failure_ = std::move(error);
    entrance_failed_ = false;
    ++failures_;
}

void Doorway::return_to(const KeptSeat& seat) {
    const Result<Dialer> to_room = dialer();
    if (!to_room) {
        return fail(to_room.error());
    }
    UnsentWork kept = read_unsent_work(shell_.platform.storage(), seat.token);
    auto session = std::make_unique<Session>(Session::returning(
        *to_room,
        {.name = seat.name, .token = seat.token, .orders = kept.orders, .pass = seat.pass}));
    shell_.go(room_screen(shell_, {nullptr, std::move(session), seat, std::move(kept)}));
}

void Doorway::enter_room() {
    wanted_.name = session_->name();
    wanted_.token = session_->token();
    shell_.preferences.keep_seat(wanted_);
    shell_.play("shell/joined");
    shell_.go(room_screen(shell_, {nullptr, std::move(session_), wanted_}));
}

} // namespace chalkade

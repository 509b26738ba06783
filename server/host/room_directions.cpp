// What a teacher can tell a room, besides starting it and changing its game.
#include "server/host/room.hpp"

#include "common/quiz/rules.hpp"
#include "server/host/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace chalkade {
namespace {

constexpr UnixMillis day = UnixMillis{24} * 60 * 60'000;

/// What is left to do with a room's results once it has ended.
bool outlasts_room(const Direction& direction) {
    return std::holds_alternative<direction::Void>(direction) ||
           std::holds_alternative<direction::Rename>(direction) ||
           std::holds_alternative<direction::Reassign>(direction) ||
           std::holds_alternative<Showing>(direction);
}

Result<void> check_deadline(std::optional<UnixMillis> deadline, const RoomRecord& room,
                            UnixMillis now) {
    const bool homework = room.kind == RoomKind::homework;
    if (!homework || (!deadline && room.deadline != 0)) {
        return deadline ? Error{"bad_deadline", "Only homework has a deadline."} : Result<void>();
    }
    if (deadline <= now || *deadline > now + static_cast<UnixMillis>(limits::homework_days) * day) {
        return Error{"bad_deadline", fmt::format("The deadline must be in the future, and within "
                                                 "{} days.",
                                                 limits::homework_days)};
    }
    return {};
}

} // namespace

Result<void> Room::direct(const Direction& direction) {
    if (record_.state == RoomState::ended && !outlasts_room(direction)) {
        return Error{"wrong_state", "The room has ended."};
    }
    return std::visit([this](const auto& one) { return follow(one); }, direction);
}

Result<void> Room::follow(const direction::SetOptions& options) {
    if (options.naming && (options.naming == Naming::roster) == record_.class_id.empty()) {
        return Error{"bad_setting", R"("naming" is "roster" in a class's room, and in no other.)"};
    }
    if (Result<void> fit = check_deadline(options.deadline, record_, date()); !fit) {
        return fit;
    }
    record_.deadline = options.deadline.value_or(record_.deadline);
    options_ = {options.muted.value_or(options_.muted), options.locked.value_or(options_.locked),
                options.approval.value_or(options_.approval),
                options.naming.value_or(options_.naming)};
    answer_knocks(
        [this](const Knock& one) {
            return !options_.approval && !options_.locked &&
                   one.arrival.doubt == KnockOverview::Reason::newcomer;
        },
        {});
    announce_status();
    return {};
}

Result<void> Room::follow(const direction::NewCode& /*new_code*/) {
    if (record_.code == stored_code_) {
        record_.former_codes.push_back(record_.code);
        record_.code = draw_code(context_.services.secrets);
    }
    answer_knocks([](const Knock& /*knock*/) { return true; }, wrong_code());
    return {};
}

Result<void> Room::follow(const direction::Approve& approve) {
    const auto wanted = [&](const Knock& one) {
        return one.id == approve.knock && one.guest->open();
    };
    if (std::none_of(knocks_.begin(), knocks_.end(), wanted)) {
        return Error{"no_such_knock", "That pupil is no longer waiting."};
    }
    answer_knocks(wanted, approve.allowed
                              ? Result<void>()
                              : Error{"not_approved", "Your teacher didn't let you in."});
    return {};
}

Result<void> Room::follow(const direction::Rename& rename) {
    Seat* seat = seat_of(rename.pupil);
    if (seat == nullptr) {
        return no_such_pupil();
    }
    if (!record_.class_id.empty()) {
        return Error{"wrong_state", "A class's pupil is renamed on the class's page."};
    }
    const Result<std::string> name = tidy_name(rename.name);
    if (!name) {
        return name.error();
    }
    if (const Seat* namesake = seat_named(*name); namesake != nullptr && namesake != seat) {
        return Error{"name_taken", "Somebody in this room has that name."};
    }
    seat->name = *name;
    changed(*seat);
    announce_status();
    return {};
}

Result<void> Room::follow(const direction::Remove& remove) {
    Seat* seat = seat_of(remove.pupil);
    if (seat == nullptr) {
        return no_such_pupil();
    }
    seat->removed = true;
    send_away(*seat, removed());
    announce_status();
    return {};
}

Result<void> Room::follow(const direction::Void& voiding) {
    if (voiding.voided) {
        voided_.insert(voiding.revision);
    } else {
        voided_.erase(voiding.revision);
    }
    unwritten_.voided = voided_;
    for (std::size_t place = 0; step_.together() && place < step_.list.size(); ++place) {
        if (step_.bank.entries()[step_.list[place]].revision == voiding.revision) {
            static_cast<void>(
                cue(quiz::void_cue(static_cast<std::int32_t>(place + 1), voiding.voided)));
        }
    }
    for (Seat& seat : seats_) {
        if (seat.weigh_miss(voiding.revision, voided_)) {
            changed(seat);
        }
    }
    return {};
}

Result<void> Room::follow(const Showing& showing) {
    const bool telling =
        showing.view == Showing::View::missed || showing.view == Showing::View::lines;
    if (telling && record_.state == RoomState::running) {
        set_state(RoomState::paused);
    }
    showing_ = showing;
    return {};
}

} // namespace chalkade

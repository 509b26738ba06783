#include "client/shell/seat/seat_standing.hpp"

#include <algorithm>
#include <array>

namespace chalkade {
namespace {

constexpr std::array<std::string_view, 12> newcomers_refusals{
    "removed",          "not_approved",  "room_locked", "not_on_roster",
    "picture_needed",   "wrong_picture", "name_taken",  "rude_name",
    "name_not_offered", "link_needed",   "bad_link",    "seat_moved"};

} // namespace

bool was_refused(const Connection& connection, std::string_view code) {
    return connection.session->failure().code == code;
}

bool has_ended(const Connection& connection) {
    return connection.session->room().state == RoomState::ended ||
           was_refused(connection, "room_ended");
}

bool is_homework(const Connection& connection) {
    return connection.session->room().deadline != 0 || !connection.seat.pass.empty();
}

bool was_taken_over(const Connection& connection) {
    return was_refused(connection, "seat_taken_over") || was_refused(connection, "seat_moved");
}

bool lost_seat(const Connection& connection) {
    return std::any_of(newcomers_refusals.begin(), newcomers_refusals.end(),
                       [&](std::string_view code) { return was_refused(connection, code); });
}

bool follow_changes(Connection& connection) {
    const Session& session = *connection.session;
    const KeptSeat before = connection.seat;
    connection.seat.name = session.name();
    connection.seat.token = session.token();
    connection.seat.code = session.room().code;
    // The picture was that of the name which was tapped by mistake.
    if (connection.seat.name != before.name) {
        connection.seat.picture.clear();
    }
    return connection.seat != before;
}

} // namespace chalkade

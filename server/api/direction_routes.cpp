// What a teacher tells a room in the course of a lesson.
#include "common/core/enums.hpp"
#include "common/quiz/rules.hpp"
#include "server/api/room_json.hpp"
#include "server/api/routes.hpp"
#include "server/store/room_facts.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <limits>

namespace chalkade::api {
namespace {

Error no_such_question() {
    return {"no_such_question", "The room hasn't asked such a question."};
}

std::optional<std::uint64_t> parse_question_id(std::string_view id) {
    std::uint64_t revision = 0;
    const auto [end, failure] = std::from_chars(id.data(), id.data() + id.size(), revision, 16);
    return failure == std::errc() && end == id.data() + id.size() ? std::optional(revision)
                                                                  : std::nullopt;
}

Result<Direction> parse_set_options(const Call& call) {
    const Result<Json> body =
        parse_object(call.body, {"muted", "locked", "approval", "naming", "deadline"});
    const auto options = body ? parse_options(*body, *body) : body.error();
    return options ? Result<Direction>(*options) : options.error();
}

Result<Direction> parse_new_code(const Call& /*call*/) {
    return Direction(direction::NewCode{});
}

Result<Direction> parse_cue(const Call& call) {
    const Result<Json> body = parse_object(call.body, {"cue", "number"});
    const Result<std::string> cue = body ? text_field(*body, "cue") : body.error();
    const auto number = cue ? whole_field(*body, "number", 0, quiz::most_questions) : cue.error();
    if (!number) {
        return number.error();
    }
    if (!*number || (*cue != quiz::next_cue && *cue != quiz::reveal_cue)) {
        return Error{"bad_request",
                     R"(Give "cue" as next or reveal, and the "number" that the class is at.)"};
    }
    return Direction(direction::Cue{*cue == quiz::reveal_cue, static_cast<std::int32_t>(**number)});
}

Result<Direction> parse_approval(const Call& call) {
    const Result<Json> body = parse_object(call.body, {"id", "allow"});
    const auto id = body ? whole_field(*body, "id", 1, std::numeric_limits<std::uint32_t>::max())
                         : body.error();
    const auto allow = id ? switch_field(*body, "allow") : id.error();
    if (!allow) {
        return allow.error();
    }
    if (!*id || !*allow) {
        return Error{"bad_request", R"(Give the "id" of who is waiting, and "allow".)"};
    }
    return Direction(direction::Approve{**id, **allow});
}

Result<Direction> parse_pupil_change(const Call& call) {
    const Result<Json> body = parse_object(call.body, {"name", "really"});
    if (body && body->size() != 1) {
        return Error{"bad_request", R"(Give either "name" or "really".)"};
    }
    const bool renames = body && body->contains("name");
    const Result<std::string> text =
        body ? text_field(*body, renames ? "name" : "really") : body.error();
    if (!text) {
        return text.error();
    }
    return renames ? Direction(direction::Rename{call.second_argument, *text})
                   : Direction(direction::Reassign{call.second_argument, *text});
}

Result<Direction> parse_removal(const Call& call) {
    return Direction(direction::Remove{call.second_argument});
}

Result<Direction> parse_showing(const Call& call) {
    const Result<Json> body = parse_object(call.body, {"view", "item", "revealed"});
    const Result<std::string> view = body ? text_field(*body, "view") : body.error();
    const Result<std::string> item = view ? text_field(*body, "item", "0") : view;
    const auto revealed = item ? switch_field(*body, "revealed") : item.error();
    if (!revealed) {
        return revealed.error();
    }
    const auto* const named = std::find(view_names.begin(), view_names.end(), *view);
    if (named == view_names.end()) {
        return Error{"bad_request", R"("view" must be play, invitation, missed or lines.)"};
    }
    const std::optional<std::uint64_t> revision = parse_question_id(*item);
    if (!revision) {
        return no_such_question();
    }
    return Direction(Showing{enum_up_to(Showing::View::lines, named - view_names.begin()),
                             *revision, revealed->value_or(false)});
}

template <bool Voided>
Result<Direction> parse_void(const Call& call) {
    const Result<RoomOverview> room = own_room(call);
    const std::optional<std::uint64_t> revision = parse_question_id(call.second_argument);
    if (!room || !revision) {
        return room ? no_such_question() : room.error();
    }
    const bool known = room->voided.contains(*revision) ||
                       (room->quiz && room->quiz->question && room->quiz->revision == *revision);
    const Result<bool> asked =
        known ? true : store::RoomFacts(call.services.database).was_asked(call.argument, *revision);
    if (!asked || !*asked) {
        return asked ? no_such_question() : asked.error();
    }
    return Direction(direction::Void{*revision, Voided});
}

template <Result<Direction> (*Parse)(const Call&)>
Reply direct(const Call& call) {
    return direct_room(call, Parse(call));
}

} // namespace

std::vector<Route> direction_routes() {
    using enum Access;
    using enum Lane;
    return {
        {"PATCH", "/api/v1/rooms/{id}", teacher, quick, direct<parse_set_options>},
        {"POST", "/api/v1/rooms/{id}/new-code", teacher, quick, direct<parse_new_code>},
        {"POST", "/api/v1/rooms/{id}/quiz", teacher, quick, direct<parse_cue>},
        {"POST", "/api/v1/rooms/{id}/approvals", teacher, quick, direct<parse_approval>},
        {"PATCH", "/api/v1/rooms/{id}/pupils/{pupil}", teacher, quick, direct<parse_pupil_change>},
        {"DELETE", "/api/v1/rooms/{id}/pupils/{pupil}", teacher, quick, direct<parse_removal>},
        {"PUT", "/api/v1/rooms/{id}/showing", teacher, quick, direct<parse_showing>},
        {"PUT", "/api/v1/rooms/{id}/voided/{question}", teacher, quick, direct<parse_void<true>>},
        {"DELETE", "/api/v1/rooms/{id}/voided/{question}", teacher, quick,
         direct<parse_void<false>>},
    };
}

} // namespace chalkade::api

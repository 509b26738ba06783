// Opening a room, and taking it from step to step.
#include "server/api/room_json.hpp"
#include "server/api/routes.hpp"
#include "server/api/step_request.hpp"
#include "server/store/room_facts.hpp"

#include <nlohmann/json.hpp>

namespace chalkade::api {
namespace {

Reply list_rooms(const Call& call) {
    const Result<std::vector<store::RoomListing>> rooms =
        call.services.results.rooms_of(call.teacher.id);
    if (!rooms) {
        return rooms.error();
    }
    Json list = Json::array();
    for (const store::RoomListing& room : *rooms) {
        if (room.kind != kind_name(RoomKind::rehearsal) ||
            room.state != state_name(RoomState::ended)) {
            list.push_back(listing_json(room));
        }
    }
    return json_response(200, list);
}

/// Its class, its lesson and its options.
Result<RoomRequest> parse_company(const Call& call, const Json& body) {
    const Json given = body.value("options", Json());
    const Result<Json> fields = parse_object(given.is_null() ? "{}" : given.dump(),
                                             {"muted", "locked", "approval", "naming"});
    const auto options = fields ? parse_options(*fields, body) : fields.error();
    const Result<std::string> class_id = options ? text_field(body, "class", "") : options.error();
    const Result<std::string> lesson_id = class_id ? text_field(body, "lesson", "") : class_id;
    if (!lesson_id) {
        return lesson_id.error();
    }
    store::RoomFacts facts(call.services.database);
    const Result<bool> sound =
        class_id->empty() ? true : facts.class_has_sound(call.teacher.id, *class_id);
    const Result<void> lesson =
        lesson_id->empty() ? Result<void>() : facts.check_lesson(call.teacher.id, *lesson_id);
    if (!sound || !lesson) {
        return sound ? lesson.error() : sound.error();
    }
    if (options->deadline && class_id->empty()) {
        return Error{"bad_request", R"(Homework needs a "class", since its links are personal.)"};
    }
    RoomRequest request{.teacher = call.teacher.id,
                        .kind = options->deadline ? RoomKind::homework : RoomKind::lesson,
                        .class_id = *class_id,
                        .lesson_id = *lesson_id,
                        .options = *options};
    request.options.muted = options->muted.value_or(!*sound && !options->deadline);
    return request;
}

Reply open_room(const Call& call) {
    const Result<Json> body =
        parse_object(call.body, {"game", "bank", "settings", "level_file", "topics", "class",
                                 "lesson", "lesson_step", "options", "deadline", "pretend_pupils"});
    const auto pretend =
        body ? whole_field(*body, "pretend_pupils", 1, limits::pretend_pupils) : body.error();
    Result<RoomRequest> request = pretend ? parse_company(call, *body) : pretend.error();
    Result<StepRequest> step = request ? parse_step(call, *body) : request.error();
    if (!step) {
        return step.error();
    }
    if (*pretend && !request->class_id.empty()) {
        return Error{"bad_request", R"(A room with "pretend_pupils" can't have a "class".)"};
    }
    request->kind = *pretend ? RoomKind::rehearsal : request->kind;
    request->step = *std::move(step);
    const Result<RoomOverview> opened = call.services.rooms.open(*std::move(request));
    if (opened && *pretend) {
        call.services.rooms.rehearse(opened->room, **pretend, opened->bank_language);
    }
    return room_reply(call, opened, 201);
}

Reply show_room(const Call& call) {
    return room_reply(call, own_room(call));
}

Reply end_damaged_room(const Call& call) {
    const Result<void> ended = store::RoomFacts(call.services.database).end_room(call.argument);
    const Result<store::RoomListing> room =
        ended ? call.services.results.room(call.teacher.id, call.argument) : ended.error();
    return room ? Reply(json_response(200, listing_json(*room))) : room.error();
}

template <RoomAction Action>
Reply control(const Call& call) {
    const Result<void> own =
        store::RoomFacts(call.services.database).check_room(call.teacher.id, call.argument);
    const Result<RoomOverview> room =
        own ? call.services.rooms.control(call.argument, call.teacher.id, Action) : own.error();
    const bool damaged = !room && room.error().code == "room_damaged";
    return damaged && Action == RoomAction::end ? end_damaged_room(call) : room_reply(call, room);
}

Reply begin_step(const Call& call) {
    const Result<RoomOverview> room = own_room(call);
    const Result<Json> body =
        room ? parse_object(call.body,
                            {"game", "bank", "settings", "level_file", "topics", "lesson_step"})
             : room.error();
    Result<StepRequest> step = body ? parse_step(call, *body, &*room) : body.error();
    return step ? direct_room(call, Direction(*std::move(step))) : step.error();
}

Reply make_links(const Call& call) {
    const Result<RoomOverview> overview = own_room(call);
    const Result<Json> body =
        overview ? parse_object(call.body.empty() ? "{}" : call.body, {"pupil", "replace"})
                 : overview.error();
    const Result<std::string> pupil = body ? text_field(*body, "pupil", "") : body.error();
    const auto replace = pupil ? switch_field(*body, "replace") : pupil.error();
    if (!replace) {
        return replace.error();
    }
    const RoomRecord& room = overview->room;
    if (room.kind != RoomKind::homework || room.state == RoomState::ended) {
        return Error{"wrong_state", "Only homework that is still open has personal links."};
    }
    const auto links = store::RoomFacts(call.services.database)
                           .make_links(room.id, *pupil, replace->value_or(false));
    if (!links) {
        return links.error();
    }
    call.services.rooms.refresh_class(room.class_id);
    Json list = Json::array();
    for (const store::RoomFacts::Link& link : *links) {
        list.push_back({{"pupil_id", link.pupil_id},
                        {"name", link.name},
                        {"path", "/join/" + room.code + "?pass=" + link.key}});
    }
    return json_response(201, list);
}

} // namespace

std::vector<Route> room_routes() {
    using enum Access;
    using enum RoomAction;
    return {
        {"GET", "/api/v1/rooms", teacher, Lane::quick, list_rooms},
        {"POST", "/api/v1/rooms", teacher, Lane::quick, open_room, level_body_bytes},
        {"GET", "/api/v1/rooms/{id}", teacher, Lane::quick, show_room},
        {"POST", "/api/v1/rooms/{id}/start", teacher, Lane::quick, control<start>},
        {"POST", "/api/v1/rooms/{id}/pause", teacher, Lane::quick, control<pause>},
        {"POST", "/api/v1/rooms/{id}/resume", teacher, Lane::quick, control<resume>},
        {"POST", "/api/v1/rooms/{id}/end", teacher, Lane::quick, control<end>},
        {"POST", "/api/v1/rooms/{id}/steps", teacher, Lane::quick, begin_step, level_body_bytes},
        {"POST", "/api/v1/rooms/{id}/links", teacher, Lane::quick, make_links},
    };
}

} // namespace chalkade::api

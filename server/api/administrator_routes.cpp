#include "server/api/school_routes.hpp"
#include "server/net/event_loop.hpp"
#include "server/net/log.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <optional>

namespace chalkade::api {
namespace {

template <Reply (*Handle)(const Call&)>
Reply for_administrators(const Call& call) {
    if (!call.teacher.administrator) {
        return Error{"administrator_needed", "Only an administrator can do this."};
    }
    return Handle(call);
}

/// 0, which is nobody's, for anything but a number.
std::int64_t teacher_id(const Call& call) {
    std::int64_t id = 0;
    const char* end = call.argument.data() + call.argument.size();
    return std::from_chars(call.argument.data(), end, id).ptr == end ? id : 0;
}

Json listed_json(const Call& call, const store::ListedTeacher& listed) {
    return {{"id", std::to_string(listed.teacher.id)},
            {"name", listed.teacher.name},
            {"administrator", listed.teacher.administrator},
            {"has_password", listed.has_password},
            {"you", listed.teacher.id == call.teacher.id}};
}

Reply invitation_reply(const Call& call, const Result<store::Invitation>& invitation) {
    if (!invitation) {
        return invitation.error();
    }
    log::info(fmt::format("Teacher {} made a password link for teacher {}.", call.teacher.id,
                          invitation->invited.teacher.id));
    return json_response(201, {{"teacher", listed_json(call, invitation->invited)},
                               {"path", "/teacher#setup=" + invitation->token}});
}

Reply list_teachers(const Call& call) {
    const Result<std::vector<store::ListedTeacher>> teachers = call.services.accounts.list();
    if (!teachers) {
        return teachers.error();
    }
    Json list = Json::array();
    for (const store::ListedTeacher& listed : *teachers) {
        list.push_back(listed_json(call, listed));
    }
    return json_response(200, list);
}

Reply add_teacher(const Call& call) {
    const Result<Json> body = parse_object(call.body, {"name"});
    const Result<std::string> name = body ? text_field(*body, "name") : body.error();
    return invitation_reply(call, name ? call.services.accounts.invite(*name, net::wall_now())
                                       : name.error());
}

Reply make_password_link(const Call& call) {
    return invitation_reply(call,
                            call.services.accounts.invite_again(teacher_id(call), net::wall_now()));
}

Reply change_teacher(const Call& call) {
    const Result<Json> body = parse_object(call.body, {"administrator"});
    if (!body) {
        return body.error();
    }
    const auto wanted = body->find("administrator");
    if (wanted == body->end() || !wanted->is_boolean()) {
        return Error{"bad_request", "\"administrator\" must be true or false."};
    }
    const Result<store::ListedTeacher> changed =
        call.services.accounts.set_administrator(teacher_id(call), wanted->get<bool>());
    if (!changed) {
        return changed.error();
    }
    log::info(fmt::format("Teacher {} made teacher {} {} administrator.", call.teacher.id,
                          changed->teacher.id,
                          changed->teacher.administrator ? "an" : "no longer an"));
    return json_response(200, listed_json(call, *changed));
}

Reply show_school(const Call& call) {
    const Result<std::optional<std::int64_t>> days = erasure_for(call).retention_days();
    if (!days) {
        return days.error();
    }
    return json_response(200, {{"retention_days", *days ? Json(**days) : Json()}});
}

Reply change_school(const Call& call) {
    const Result<Json> body = parse_object(call.body, {"retention_days"});
    if (!body) {
        return body.error();
    }
    const auto given = body->find("retention_days");
    if (given == body->end() || (!given->is_null() && !given->is_number_integer())) {
        return Error{"bad_retention", "\"retention_days\" must be a whole number, or null."};
    }
    const auto days = given->is_null() ? std::nullopt : std::optional(given->get<std::int64_t>());
    if (const Result<void> set = erasure_for(call).set_retention_days(days); !set) {
        return set.error();
    }
    log::info(fmt::format("Teacher {} set the retention period to {}.", call.teacher.id,
                          days ? fmt::format("{} days", *days) : "none"));
    return show_school(call);
}

} // namespace

std::vector<Route> administrator_routes() {
    using enum Access;
    return {
        {"GET", "/api/v1/teachers", teacher, Lane::quick, for_administrators<list_teachers>},
        {"POST", "/api/v1/teachers", teacher, Lane::quick, for_administrators<add_teacher>},
        {"PATCH", "/api/v1/teachers/{id}", teacher, Lane::quick,
         for_administrators<change_teacher>},
        {"POST", "/api/v1/teachers/{id}/link", teacher, Lane::quick,
         for_administrators<make_password_link>},
        {"GET", "/api/v1/school", teacher, Lane::quick, show_school},
        {"PATCH", "/api/v1/school", teacher, Lane::quick, for_administrators<change_school>},
    };
}

} // namespace chalkade::api

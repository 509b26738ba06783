#include "server/api/school_routes.hpp"
#include "server/api/step_request.hpp"
#include "server/net/event_loop.hpp"
#include "server/reports/iso_time.hpp"
#include "server/store/saved_lessons.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace chalkade::api {
namespace {

using store::SavedLesson;

constexpr int content_version = 1;
/// Every step can carry a level file.
constexpr std::size_t lesson_body_bytes = 2 * limits::megabyte;
constexpr std::array<std::string_view, 5> step_fields = {"game", "bank", "settings", "level_file",
                                                         "topics"};

store::SavedLessons lessons_of(const Call& call) {
    return store::SavedLessons(call.services.database);
}

Result<Json> lesson_json(const SavedLesson& lesson) {
    Json content = Json::parse(lesson.content, nullptr, false);
    if (!content.is_object() || content["version"] != content_version) {
        return Error{"storage_failed", "A saved lesson is damaged, or comes from a newer release."};
    }
    return Json{{"id", lesson.id},
                {"title", lesson.title},
                {"class", lesson.class_id.empty() ? Json() : Json(lesson.class_id)},
                {"steps", std::move(content["steps"])},
                {"created_at", reports::iso_time(lesson.created_at)}};
}

Reply lesson_reply(int status, const Result<SavedLesson>& lesson) {
    const Result<Json> fields = lesson ? lesson_json(*lesson) : lesson.error();
    return fields ? Reply(json_response(status, *fields)) : fields.error();
}

Result<void> check_step(const Call& call, const Json& step) {
    if (!step.is_object()) {
        return Error{"bad_request", "It must be an object."};
    }
    for (const auto& field : step.items()) {
        if (std::ranges::count(step_fields, field.key()) == 0) {
            return Error{"bad_request", fmt::format("\"{}\" isn't a known field.", field.key())};
        }
    }
    const Result<StepRequest> request = parse_step(call, step);
    return request ? Result<void>() : request.error();
}

/// The steps are kept as they were given, so that each follows its bank's later edits.
Result<std::string> content_of(const Call& call, const Json& body) {
    const auto steps = body.find("steps");
    if (steps == body.end() || !steps->is_array() || steps->empty()) {
        return Error{"bad_lesson", "\"steps\" must be a list of at least one step."};
    }
    if (steps->size() > limits::steps_per_lesson) {
        return Error{"too_many_steps",
                     fmt::format("A lesson has at most {} steps.", limits::steps_per_lesson)};
    }
    for (std::size_t place = 0; place < steps->size(); ++place) {
        if (const Result<void> fit = check_step(call, steps->at(place)); !fit) {
            return Error{fit.error().code,
                         fmt::format("Step {}: {}", place + 1, fit.error().message)};
        }
    }
    return Json{{"version", content_version}, {"steps", *steps}}.dump();
}

Result<std::string> copied_content(const Call& call, const Json& body) {
    if (body.contains("steps")) {
        return Error{"bad_request", R"(Give either "steps" or "copy_of".)"};
    }
    const Result<std::string> id = text_field(body, "copy_of");
    const Result<SavedLesson> original =
        id ? lessons_of(call).find(call.teacher.id, *id) : id.error();
    return original ? Result(original->content) : original.error();
}

Result<SavedLesson> parse_lesson(const Call& call, const Result<Json>& body) {
    const Result<std::string> title = body ? title_field(*body, "title") : body.error();
    const Result<std::string> class_id = title ? text_field(*body, "class", "") : title;
    if (!class_id) {
        return class_id.error();
    }
    const Result<std::string> content =
        body->contains("copy_of") ? copied_content(call, *body) : content_of(call, *body);
    if (!content) {
        return content.error();
    }
    return SavedLesson{.title = *title, .class_id = *class_id, .content = *content};
}

Reply list_lessons(const Call& call) {
    const Result<std::vector<SavedLesson>> lessons = lessons_of(call).list(call.teacher.id);
    if (!lessons) {
        return lessons.error();
    }
    Json list = Json::array();
    for (const SavedLesson& lesson : *lessons) {
        Result<Json> fields = lesson_json(lesson);
        if (!fields) {
            return fields.error();
        }
        list.push_back(*std::move(fields));
    }
    return json_response(200, list);
}

Reply make_lesson(const Call& call) {
    const Result<SavedLesson> lesson =
        parse_lesson(call, parse_object(call.body, {"title", "class", "steps", "copy_of"}));
    return lesson_reply(
        201, lesson ? lessons_of(call).add(call.teacher.id, *lesson, net::wall_now()) : lesson);
}

Reply show_lesson(const Call& call) {
    return lesson_reply(200, lessons_of(call).find(call.teacher.id, call.argument));
}

Reply replace_lesson(const Call& call) {
    const Result<SavedLesson> before = lessons_of(call).find(call.teacher.id, call.argument);
    Result<SavedLesson> lesson =
        before ? parse_lesson(call, parse_object(call.body, {"title", "class", "steps"})) : before;
    if (!lesson) {
        return lesson.error();
    }
    lesson->id = before->id;
    return lesson_reply(200, lessons_of(call).replace(call.teacher.id, *lesson));
}

Reply remove_lesson(const Call& call) {
    const Result<void> removed = lessons_of(call).remove(call.teacher.id, call.argument);
    return removed ? Reply(net::HttpResponse{.status = 204}) : removed.error();
}

} // namespace

std::vector<Route> saved_lesson_routes() {
    using enum Access;
    return {
        {"GET", "/api/v1/lessons", teacher, Lane::quick, list_lessons},
        {"POST", "/api/v1/lessons", teacher, Lane::heavy, make_lesson, lesson_body_bytes},
        {"GET", "/api/v1/lessons/{id}", teacher, Lane::quick, show_lesson},
        {"PUT", "/api/v1/lessons/{id}", teacher, Lane::heavy, replace_lesson, lesson_body_bytes},
        {"DELETE", "/api/v1/lessons/{id}", teacher, Lane::quick, remove_lesson},
    };
}

} // namespace chalkade::api

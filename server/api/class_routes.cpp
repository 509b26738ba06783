#include "common/wire/entrance.hpp"
#include "server/api/school_routes.hpp"
#include "server/host/names.hpp"
#include "server/import/roster.hpp"
#include "server/net/event_loop.hpp"
#include "server/reports/iso_time.hpp"
#include "server/store/classes.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace chalkade::api {
namespace {

using store::Classes;

/// A whole class of long names, in JSON's escapes.
constexpr std::size_t names_body_bytes = 256 * limits::kilobyte;
constexpr std::size_t roster_file_bytes = 2 * limits::megabyte;

Classes classes_of(const Call& call) {
    return Classes(call.services.database);
}

Json pupil_json(const store::ClassPupil& pupil) {
    return {{"id", pupil.id},
            {"name", pupil.name},
            {"picture", pupil.picture},
            {"read_aloud", pupil.supports.read_aloud},
            {"no_clock", pupil.supports.no_clock},
            {"large_text", pupil.supports.large_text}};
}

Json class_json(const store::SchoolClass& found) {
    const store::ClassSettings& settings = found.settings;
    return {{"id", found.id},
            {"name", settings.name},
            {"language", settings.language},
            {"pictures", settings.pictures},
            {"read_aloud", settings.read_aloud},
            {"sound", settings.sound},
            {"pupil_count", found.pupil_count},
            {"created_at", reports::iso_time(found.created_at)}};
}

Reply class_reply(int status, const Result<store::SchoolClass>& found) {
    if (!found) {
        return found.error();
    }
    Json fields = class_json(*found);
    fields["pupils"] = Json::array();
    for (const store::ClassPupil& pupil : found->pupils) {
        fields["pupils"].push_back(pupil_json(pupil));
    }
    return json_response(status, fields);
}

/// Sets each flag that the body gives.
Result<void> take_flags(const Json& body,
                        std::initializer_list<std::pair<const char*, bool*>> flags) {
    for (const auto& [key, flag] : flags) {
        const auto given = body.find(key);
        if (given != body.end() && !given->is_boolean()) {
            return Error{"bad_request", fmt::format("\"{}\" must be true or false.", key)};
        }
        *flag = given == body.end() ? *flag : given->get<bool>();
    }
    return {};
}

Result<void> take_settings(const Json& body, store::ClassSettings& settings) {
    if (body.contains("name") || settings.name.empty()) {
        const Result<std::string> name = title_field(body, "name");
        if (!name) {
            return name.error();
        }
        settings.name = *name;
    }
    const Result<std::string> language = text_field(body, "language", settings.language.c_str());
    if (!language || (*language != "en" && *language != "et" && !language->empty())) {
        return Error{"bad_request", R"("language" must be "en", "et" or "".)"};
    }
    settings.language = *language;
    return take_flags(body, {{"pictures", &settings.pictures},
                             {"read_aloud", &settings.read_aloud},
                             {"sound", &settings.sound}});
}

Result<void> take_pupil(const Json& body, store::ClassPupil& pupil) {
    const Result<std::string> typed = text_field(body, "name", pupil.name.c_str());
    const Result<std::string> name = typed ? tidy_name(*typed) : typed;
    if (!name) {
        return name.error();
    }
    const Result<std::string> picture = text_field(body, "picture", pupil.picture.c_str());
    if (!picture || std::ranges::count(password_pictures, *picture) == 0) {
        return Error{"bad_picture", fmt::format("\"picture\" must be one of {}.",
                                                fmt::join(password_pictures, ", "))};
    }
    pupil.name = *name;
    pupil.picture = *picture;
    return take_flags(body, {{"read_aloud", &pupil.supports.read_aloud},
                             {"no_clock", &pupil.supports.no_clock},
                             {"large_text", &pupil.supports.large_text}});
}

Result<Classes::Names> parse_names(const Json& body) {
    const auto given = body.find("pupils");
    if (given == body.end()) {
        return Classes::Names();
    }
    if (!given->is_array() || !std::all_of(given->begin(), given->end(),
                                           [](const Json& name) { return name.is_string(); })) {
        return Error{"bad_request", "\"pupils\" must be a list of names."};
    }
    Classes::Names names;
    for (const Json& typed : *given) {
        const Result<std::string> name = tidy_name(typed.get<std::string>());
        if (!name) {
            return Error{name.error().code,
                         fmt::format("Pupil {}: {}", names.size() + 1, name.error().message)};
        }
        names.push_back(*name);
    }
    return names;
}

Reply list_classes(const Call& call) {
    const Result<std::vector<store::SchoolClass>> classes = classes_of(call).list(call.teacher.id);
    if (!classes) {
        return classes.error();
    }
    Json list = Json::array();
    for (const store::SchoolClass& found : *classes) {
        list.push_back(class_json(found));
    }
    return json_response(200, list);
}

Reply make_class(const Call& call) {
    const Result<Json> body =
        parse_object(call.body, {"name", "language", "pictures", "read_aloud", "sound", "pupils"});
    store::ClassSettings settings;
    const Result<void> taken = body ? take_settings(*body, settings) : body.error();
    const Result<Classes::Names> names = taken ? parse_names(*body) : taken.error();
    if (!names) {
        return names.error();
    }
    return class_reply(201,
                       classes_of(call).add(call.teacher.id, settings, *names, net::wall_now()));
}

Reply show_class(const Call& call) {
    return class_reply(200, classes_of(call).find(call.teacher.id, call.argument));
}

Reply changed_class_reply(int status, const Call& call, const Result<store::SchoolClass>& changed) {
    if (changed) {
        call.services.rooms.refresh_class(changed->id);
    }
    return class_reply(status, changed);
}

Reply change_class(const Call& call) {
    const Result<Json> body =
        parse_object(call.body, {"name", "language", "pictures", "read_aloud", "sound"});
    const auto edit = [&](store::ClassSettings& settings) {
        return body ? take_settings(*body, settings) : body.error();
    };
    return changed_class_reply(200, call,
                               classes_of(call).change(call.teacher.id, call.argument, edit));
}

Reply add_pupils(const Call& call) {
    const Result<Json> body = parse_object(call.body, {"pupils"});
    const Result<Classes::Names> names = body ? parse_names(*body) : body.error();
    if (!names || names->empty()) {
        return names ? Error{"bad_roster", "\"pupils\" must have at least one name."}
                     : names.error();
    }
    return changed_class_reply(
        201, call,
        classes_of(call).add_pupils(call.teacher.id, call.argument, *names, net::wall_now()));
}

Reply change_pupil(const Call& call) {
    const Result<Json> body =
        parse_object(call.body, {"name", "picture", "read_aloud", "no_clock", "large_text"});
    const Result<store::ClassPupil> changed = classes_of(call).change_pupil(
        call.teacher.id, call.argument,
        [&](store::ClassPupil& pupil) { return body ? take_pupil(*body, pupil) : body.error(); });
    if (!changed) {
        return changed.error();
    }
    call.services.rooms.refresh_class(changed->class_id);
    return json_response(200, pupil_json(*changed));
}

Result<Classes::Names> names_in_class(const Call& call) {
    const std::string id = call.request.parameter("class");
    const Result<store::SchoolClass> found =
        id.empty() ? store::SchoolClass() : classes_of(call).find(call.teacher.id, id);
    if (!found) {
        return found.error();
    }
    Classes::Names names;
    for (const store::ClassPupil& pupil : found->pupils) {
        names.push_back(pupil.name);
    }
    return names;
}

Result<RosterChoices> parse_roster_choices(const net::HttpRequest& request) {
    RosterChoices choices;
    for (const auto& [key, flag] : {std::pair("surname_first", &choices.surname_first),
                                    std::pair("no_heading", &choices.no_heading)}) {
        const std::string given = request.parameter(key);
        if (given != "true" && given != "false" && !given.empty()) {
            return Error{"bad_request", fmt::format("\"{}\" must be true or false.", key)};
        }
        *flag = given == "true";
    }
    return choices;
}

Json doubt_json(RosterEntry::Doubt doubt) {
    constexpr std::array names = {"", "clash", "in_class", "shortened"};
    return doubt == RosterEntry::Doubt::none ? Json()
                                             : Json(names.at(static_cast<std::size_t>(doubt)));
}

Reply show_roster_preview(const Call& call) {
    const Result<Classes::Names> taken = names_in_class(call);
    const Result<RosterChoices> choices =
        taken ? parse_roster_choices(call.request) : taken.error();
    const Result<RosterPreview> preview =
        choices ? preview_roster(call.body, *choices, *taken) : choices.error();
    if (!preview) {
        return preview.error();
    }
    Json pupils = Json::array();
    for (const RosterEntry& entry : preview->entries) {
        pupils.push_back(
            {{"listed", entry.listed}, {"name", entry.label}, {"doubt", doubt_json(entry.doubt)}});
    }
    return json_response(200, {{"pupils", std::move(pupils)},
                               {"headings", preview->headings},
                               {"order_unknown", preview->order_unknown},
                               {"encoding_guessed", preview->encoding_guessed}});
}

} // namespace

std::vector<Route> class_routes() {
    using enum Access;
    return {
        {"GET", "/api/v1/classes", teacher, Lane::quick, list_classes},
        {"POST", "/api/v1/classes", teacher, Lane::quick, make_class, names_body_bytes},
        {"GET", "/api/v1/classes/{id}", teacher, Lane::quick, show_class},
        {"PATCH", "/api/v1/classes/{id}", teacher, Lane::quick, change_class},
        {"POST", "/api/v1/classes/{id}/pupils", teacher, Lane::quick, add_pupils, names_body_bytes},
        {"PATCH", "/api/v1/pupils/{id}", teacher, Lane::quick, change_pupil},
        {"POST", "/api/v1/roster-preview", teacher, Lane::heavy, show_roster_preview,
         roster_file_bytes},
    };
}

} // namespace chalkade::api

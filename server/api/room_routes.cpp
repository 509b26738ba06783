#include "server/api/handlers.hpp"
#include "server/api/json.hpp"
#include "server/reports/iso_time.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <limits>

namespace chalkade::api {
namespace {

constexpr const char* default_bank = "pack-en";

Json run_json(const Outcome& outcome) {
    return {{"run", outcome.run},     {"level", outcome.level}, {"finished", outcome.finished},
            {"won", outcome.won},     {"score", outcome.score}, {"steps_done", outcome.steps_done},
            {"steps", outcome.steps}, {"stats", outcome.stats}};
}

Json pupil_json(const PupilOverview& pupil) {
    return {{"id", pupil.id},
            {"name", pupil.name},
            {"connected", pupil.connected},
            {"questions_tried", pupil.questions_tried},
            {"first_tries_right", pupil.first_tries_right},
            {"wrong_tries_now", pupil.wrong_tries_now},
            {"runs_finished", pupil.runs_finished},
            {"runs_won", pupil.runs_won},
            {"latest_run", run_json(pupil.latest_run)},
            {"match", pupil.match ? Json(*pupil.match) : Json()}};
}

Reply room_reply(int status, const Result<RoomOverview>& overview, const std::string& bank_title) {
    if (!overview) {
        return overview.error();
    }
    const RoomRecord& room = overview->room;
    const std::string& problem = overview->storage_problem;
    Json fields = {{"id", room.id},
                   {"code", room.code},
                   {"game", room.game},
                   {"bank", room.bank_id},
                   {"bank_title", bank_title},
                   {"state", state_name(room.state)},
                   {"created_at", reports::iso_time(room.created_at)},
                   {"settings", Json::object()},
                   {"storage_problem", problem.empty() ? Json() : Json(problem)},
                   {"level_title", overview->level_title ? Json(*overview->level_title) : Json()},
                   {"pupils", Json::array()}};
    for (const auto& [key, value] : overview->settings) {
        fields["settings"][key] = setting_json(value);
    }
    for (const PupilOverview& pupil : overview->pupils) {
        fields["pupils"].push_back(pupil_json(pupil));
    }
    return json_response(status, fields);
}

Result<Settings> parse_settings(const Json& body) {
    const Json given = body.value("settings", Json());
    if (!given.is_null() && !given.is_object()) {
        return Error{"bad_request", "\"settings\" must be an object."};
    }
    Settings settings;
    for (const auto& [key, value] : given.items()) {
        const bool too_large =
            value.is_number_unsigned() &&
            value.get<std::uint64_t>() > std::numeric_limits<std::int64_t>::max();
        if (value.is_string()) {
            settings[key] = value.get<std::string>();
        } else if (value.is_number_integer() && !too_large) {
            settings[key] = value.get<std::int64_t>();
        } else {
            return Error{
                "bad_setting",
                fmt::format("The setting \"{}\" must be a string or a whole number.", key)};
        }
    }
    return settings;
}

/// Without the teacher and the bank's content.
Result<RoomRequest> parse_room_request(std::string_view text, const Catalogue& catalogue) {
    const Result<Json> body = parse_object(text, {"game", "bank", "settings", "level_file"});
    if (!body) {
        return body.error();
    }
    const Result<std::string> game = text_field(*body, "game");
    const Result<std::string> bank = text_field(*body, "bank", default_bank);
    if (!game || !bank) {
        return game ? bank.error() : game.error();
    }
    const Result<Settings> settings = parse_settings(*body);
    if (!settings) {
        return settings.error();
    }
    RoomRequest request{.game = *game, .settings = *settings, .bank_id = *bank};
    if (!body->value("level_file", Json()).is_null()) {
        const Result<std::string> file = text_field(*body, "level_file");
        const Result<CheckedLevel> level =
            file ? catalogue.check_level(*game, *file) : file.error();
        if (!level) {
            return level.error();
        }
        request.level = *level;
    }
    return request;
}

} // namespace

Reply list_rooms(const Call& call) {
    const Result<std::vector<store::RoomListing>> rooms =
        call.services.results.rooms_of(call.teacher.id);
    if (!rooms) {
        return rooms.error();
    }
    Json list = Json::array();
    for (const store::RoomListing& room : *rooms) {
        list.push_back({{"id", room.id},
                        {"code", room.code},
                        {"game", room.game},
                        {"bank", room.bank_id},
                        {"bank_title", room.bank_title},
                        {"state", room.state},
                        {"created_at", reports::iso_time(room.created_at)},
                        {"pupil_count", room.pupils},
                        {"attempt_count", room.attempts}});
    }
    return json_response(200, list);
}

Reply open_room(const Call& call) {
    Result<RoomRequest> request = parse_room_request(call.body, call.services.catalogue);
    if (!request) {
        return request.error();
    }
    const Result<store::BankEntry> entry =
        call.services.banks.find(call.teacher.id, request->bank_id);
    if (!entry) {
        return entry.error();
    }
    if (entry->questions == 0) {
        return Error{"no_questions", "The bank has no questions yet."};
    }
    const Result<std::shared_ptr<const Bank>> bank = call.services.banks.content(entry->revision);
    if (!bank) {
        return bank.error();
    }
    request->teacher = call.teacher.id;
    request->bank_revision = entry->revision;
    request->bank = *bank;
    return room_reply(201, call.services.rooms.open(std::move(*request)), entry->title);
}

// These two ask the database first, so that the host never loads a room for a stranger.

Reply show_room(const Call& call) {
    const Result<std::string> title =
        call.services.results.bank_title(call.teacher.id, call.argument);
    if (!title) {
        return title.error();
    }
    return room_reply(200, call.services.rooms.describe(call.argument, call.teacher.id), *title);
}

Reply control_room(const Call& call, RoomAction action) {
    const Result<std::string> title =
        call.services.results.bank_title(call.teacher.id, call.argument);
    if (!title) {
        return title.error();
    }
    return room_reply(200, call.services.rooms.control(call.argument, call.teacher.id, action),
                      *title);
}

} // namespace chalkade::api

#include "server/api/json.hpp"
#include "server/api/routes.hpp"
#include "server/reports/attempt_reports.hpp"
#include "server/reports/iso_time.hpp"

#include <fmt/core.h>

namespace chalkade::api {
namespace {

reports::AttemptSource attempts_of(const Call& call) {
    return [&call](const reports::AttemptVisitor& visit) {
        return call.services.results.each_attempt(call.teacher.id, call.argument, visit);
    };
}

Reply json_reply(Result<std::string> text) {
    if (!text) {
        return text.error();
    }
    return json_text_response(200, std::move(*text));
}

Reply list_attempts(const Call& call) {
    return json_reply(reports::attempts_json(attempts_of(call)));
}

Reply summarise_room(const Call& call) {
    return json_reply(reports::summary_json(attempts_of(call)));
}

Reply download_attempts(const Call& call) {
    const std::string separator = call.request.parameter("separator");
    if (!separator.empty() && separator != "comma" && separator != "semicolon") {
        return Error{"bad_request", "\"separator\" must be comma or semicolon."};
    }
    const Result<store::RoomListing> room =
        call.services.results.room(call.teacher.id, call.argument);
    if (!room) {
        return room.error();
    }
    Result<std::string> csv =
        reports::attempts_csv(attempts_of(call), separator == "semicolon" ? ';' : ',');
    if (!csv) {
        return csv.error();
    }
    net::HttpResponse response = net::response_of(200, "text/csv; charset=utf-8", std::move(*csv));
    response.headers["Content-Disposition"] =
        fmt::format("attachment; filename=\"chalkade-{:.10}-{}.csv\"",
                    reports::iso_time(room->created_at), room->code);
    return response;
}

} // namespace

std::vector<Route> report_routes() {
    using enum Access;
    return {
        {"GET", "/api/v1/rooms/{id}/attempts", teacher, Lane::heavy, list_attempts},
        {"GET", "/api/v1/rooms/{id}/attempts.csv", teacher, Lane::heavy, download_attempts},
        {"GET", "/api/v1/rooms/{id}/summary", teacher, Lane::heavy, summarise_room},
    };
}

} // namespace chalkade::api

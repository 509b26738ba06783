#include "server/api/json.hpp"
#include "server/api/routes.hpp"
#include "server/reports/attempt_reports.hpp"
#include "server/reports/csv.hpp"
#include "server/reports/iso_time.hpp"
#include "server/reports/report_json.hpp"
#include "server/reports/report_sheets.hpp"
#include "server/store/database.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <functional>

namespace chalkade::api {
namespace {

using reports::Report;
using reports::ReportScope;

constexpr const char* csv_type = "text/csv; charset=utf-8";

/// A year has thousands of questions. A class's page lists the most missed, and its workbook more.
constexpr std::size_t class_questions_shown = 40;
constexpr std::size_t class_questions_in_workbook = 1000;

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

Result<char> separator_of(const Call& call) {
    const std::string separator = call.request.parameter("separator");
    if (!separator.empty() && separator != "comma" && separator != "semicolon") {
        return Error{"bad_request", "\"separator\" must be comma or semicolon."};
    }
    return separator == "semicolon" ? ';' : ',';
}

Result<std::string> language_of(const Call& call) {
    const std::string language = call.request.parameter("language");
    if (!language.empty() && language != "en" && language != "et") {
        return Error{"bad_request", "\"language\" must be en or et."};
    }
    return language;
}

Reply list_attempts(const Call& call) {
    return json_reply(reports::attempts_json(attempts_of(call)));
}

Reply summarise_room(const Call& call) {
    return json_reply(reports::summary_json(attempts_of(call)));
}

Reply download_attempts(const Call& call) {
    const Result<char> separator = separator_of(call);
    const Result<store::RoomListing> room =
        separator ? call.services.results.room(call.teacher.id, call.argument) : separator.error();
    Result<std::string> csv =
        room ? reports::attempts_csv(attempts_of(call), *separator) : room.error();
    if (!csv) {
        return csv.error();
    }
    net::HttpResponse response = net::response_of(200, csv_type, std::move(*csv));
    response.headers["Content-Disposition"] =
        fmt::format("attachment; filename=\"chalkade-{:.10}-{}.csv\"",
                    reports::iso_time(room->created_at), room->code);
    return response;
}

Result<ReportScope> room_scope(const Call& call) {
    ReportScope scope{.kind = ReportScope::Kind::room, .id = call.argument};
    if (const std::string step = call.request.parameter("step"); !step.empty()) {
        const char* end = step.data() + step.size();
        const std::from_chars_result read = std::from_chars(step.data(), end, scope.step.emplace());
        if (read.ec != std::errc() || read.ptr != end) {
            return Error{"bad_request", "\"step\" must be a whole number, from 0."};
        }
    }
    return scope;
}

Result<UnixMillis> time_parameter(const Call& call, const char* name, UnixMillis fallback) {
    const std::string text = call.request.parameter(name);
    const std::optional<UnixMillis> time = text.empty() ? fallback : reports::parse_iso_time(text);
    if (!time) {
        return Error{"bad_request", fmt::format("\"{}\" must be a day or a time, such as "
                                                "2026-09-01 or 2026-09-01T08:00:00Z.",
                                                name)};
    }
    return *time;
}

Result<ReportScope> class_scope(const Call& call) {
    ReportScope scope{.kind = ReportScope::Kind::school_class,
                      .id = call.argument,
                      .most_questions = class_questions_shown};
    const Result<UnixMillis> from = time_parameter(call, "from", scope.from);
    const Result<UnixMillis> to = from ? time_parameter(call, "to", scope.to) : from.error();
    if (!to) {
        return to.error();
    }
    if (*to < *from) {
        return Error{"bad_request", R"("to" must not be earlier than "from".)"};
    }
    scope.from = *from;
    scope.to = *to;
    return scope;
}

/// Answers from one unchanging view of the database.
Reply with_report(const Call& call, const ReportScope& scope,
                  const std::function<Reply(store::Connection&, const Report&)>& answer) {
    return call.services.database.read_for<net::HttpResponse>([&](store::Connection& sql) -> Reply {
        const Result<Report> report =
            reports::make_report(sql, call.services.banks, call.teacher.id, scope);
        return report ? answer(sql, *report) : report.error();
    });
}

/// Of a class's name, only letters and digits reach the header bare.
std::string attachment_for(const Report& report, std::string_view ending) {
    std::string name;
    for (const char character : report.school_class.name) {
        const auto byte = static_cast<unsigned char>(character);
        name += byte >= 0x80              ? fmt::format("%{:02X}", byte)
                : std::isalnum(byte) != 0 ? std::string(1, character)
                                          : "-";
    }
    if (report.scope.is_room()) {
        const store::ReportedRoom& room = report.rooms.front();
        name += fmt::format("{}{:.10}-{}", name.empty() ? "" : "-",
                            reports::iso_time(room.created_at), room.code);
    }
    return fmt::format(
        R"(attachment; filename="chalkade-report{0}"; filename*=UTF-8''chalkade-{1}{0})", ending,
        name);
}

Reply show_report(const Call& call, const ReportScope& scope) {
    return with_report(call, scope, [&](store::Connection& /*sql*/, const Report& report) {
        return json_reply(reports::report_json(report, reports::Terms(call.services.catalogue)));
    });
}

Reply list_answers(const Call& call, const ReportScope& scope) {
    using Text = Result<std::string>;
    return json_reply(
        call.services.database.read_for<std::string>([&](store::Connection& sql) -> Text {
            const Result<reports::Coverage> coverage =
                reports::coverage_of(sql, call.teacher.id, scope);
            const Result<reports::PupilAnswers> answers =
                coverage ? reports::answers_of(sql, *coverage, scope, call.second_argument)
                         : coverage.error();
            return answers ? Text(reports::answers_json(*answers)) : answers.error();
        }));
}

std::string csv_of(const exports::SheetTable& table, char separator) {
    reports::CsvWriter csv(separator);
    std::vector<std::string> names;
    for (const exports::SheetColumn& column : table.columns) {
        names.push_back(column.name);
    }
    csv.add_row(names);
    for (const std::vector<std::string>& row : table.rows) {
        csv.add_row(row);
    }
    return std::move(csv).finish();
}

Reply download_table(const Call& call, const ReportScope& scope) {
    const Result<char> separator = separator_of(call);
    const Result<std::string> language = separator ? language_of(call) : separator.error();
    if (!language) {
        return language.error();
    }
    return with_report(call, scope, [&](store::Connection& /*sql*/, const Report& report) {
        const reports::ReportSheets sheets(report, call.services.catalogue, *language);
        net::HttpResponse response =
            net::response_of(200, csv_type, csv_of(sheets.pupils(), *separator));
        response.headers["Content-Disposition"] = attachment_for(report, ".csv");
        return Reply(std::move(response));
    });
}

Reply download_workbook(const Call& call, const ReportScope& asked) {
    const Result<std::string> language = language_of(call);
    if (!language) {
        return language.error();
    }
    ReportScope scope = asked;
    scope.most_questions = std::max(scope.most_questions, class_questions_in_workbook);
    return with_report(call, scope, [&](store::Connection& sql, const Report& report) -> Reply {
        const reports::ReportSheets sheets(report, call.services.catalogue, *language);
        std::vector<exports::SheetTable> tables{sheets.pupils(),    sheets.skills(),
                                                sheets.questions(), sheets.misconceptions(),
                                                sheets.over_time(), sheets.games()};
        if (scope.is_room()) {
            tables.push_back(sheets.answers(reports::tries_in(sql, report.rooms.front(), scope)));
        }
        Result<std::string> file = exports::write_report_workbook(tables);
        if (!file) {
            return file.error();
        }
        net::HttpResponse response =
            net::response_of(200, exports::workbook_type, std::move(*file));
        response.headers["Content-Disposition"] = attachment_for(report, ".xlsx");
        return response;
    });
}

template <auto ScopeOf, auto Handle>
Reply scoped(const Call& call) {
    const Result<ReportScope> scope = ScopeOf(call);
    return scope ? Handle(call, *scope) : scope.error();
}

} // namespace

std::vector<Route> report_routes() {
    const auto get = [](std::string_view path, Reply (*handle)(const Call&)) {
        return Route{"GET", path, Access::teacher, Lane::heavy, handle};
    };
    return {
        get("/api/v1/rooms/{id}/attempts", list_attempts),
        get("/api/v1/rooms/{id}/attempts.csv", download_attempts),
        get("/api/v1/rooms/{id}/summary", summarise_room),
        get("/api/v1/rooms/{id}/report", scoped<room_scope, show_report>),
        get("/api/v1/rooms/{id}/report.csv", scoped<room_scope, download_table>),
        get("/api/v1/rooms/{id}/report.xlsx", scoped<room_scope, download_workbook>),
        get("/api/v1/rooms/{id}/report/pupils/{pupil}", scoped<room_scope, list_answers>),
        get("/api/v1/classes/{id}/report", scoped<class_scope, show_report>),
        get("/api/v1/classes/{id}/report.csv", scoped<class_scope, download_table>),
        get("/api/v1/classes/{id}/report.xlsx", scoped<class_scope, download_workbook>),
        get("/api/v1/classes/{id}/report/pupils/{pupil}", scoped<class_scope, list_answers>),
    };
}

} // namespace chalkade::api

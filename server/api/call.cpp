#include "server/api/call.hpp"

#include <algorithm>
#include <map>

namespace chalkade::api {
namespace {

int status_of(std::string_view code) {
    static const std::map<int, std::vector<std::string_view>> codes_by_status = {
        {400, {"bad_request"}},
        {401, {"sign_in_needed", "wrong_password", "bad_projector_token"}},
        {403,
         {"untrusted_network", "bad_host", "bad_origin", "bad_setup_token", "built_in_bank",
          "administrator_needed"}},
        {404,
         {"not_found", "no_such_bank", "no_such_room", "no_such_class", "no_such_pupil",
          "no_such_lesson", "no_such_teacher", "no_such_knock", "no_such_question",
          "no_such_step"}},
        {405, {"wrong_method"}},
        {409,
         {"name_taken", "wrong_state", "bank_changed", "last_administrator", "other_rules",
          "room_damaged"}},
        {413,
         {"file_too_large", "too_many_questions", "level_too_large", "picture_too_large",
          "too_many_pupils", "too_many_steps", "too_many_links"}},
        {422,
         {"bad_name",        "weak_password", "unknown_game", "bad_setting",   "unsupported_format",
          "unreadable_file", "no_questions",  "bad_level",    "level_too_new", "no_level_files",
          "bad_question",    "bad_bank",      "bad_grades",   "bad_picture",   "no_such_picture",
          "bad_title",       "bad_roster",    "bad_lesson",   "bad_deadline",  "bad_retention",
          "bad_topic",       "bad_period"}},
        {429, {"too_many_sign_ins", "too_many_checks"}},
        {503,
         {"storage_failed", "server_busy", "server_overloaded", "stopping", "out_of_memory",
          "client_not_built", "room_elsewhere", "room_moving"}},
    };
    for (const auto& [status, codes] : codes_by_status) {
        if (std::find(codes.begin(), codes.end(), code) != codes.end()) {
            return status;
        }
    }
    return 500;
}

} // namespace

net::HttpResponse failure_response(const Error& error) {
    net::HttpResponse response = net::error_response(status_of(error.code), error);
    if (response.status == 401) {
        response.headers["WWW-Authenticate"] = "Bearer";
    } else if (response.status == 429 || response.status == 503) {
        response.headers["Retry-After"] = "5";
    }
    return response;
}

} // namespace chalkade::api

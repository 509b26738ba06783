#include "server/api/routes.hpp"

#include "server/api/handlers.hpp"

namespace chalkade::api {
namespace {

std::vector<Route> general_routes() {
    using enum Access;
    return {
        {"GET", "/healthz", anyone, Lane::instant, show_health},
        {"GET", "/readyz", anyone, Lane::instant, show_readiness},
        {"GET", "/metrics", teacher, Lane::quick, show_metrics},
        {"GET", "/", anyone, Lane::files, show_client_page},
        {"GET", "/join/{code}", anyone, Lane::files, show_client_page},
        {"GET", "/client/build", anyone, Lane::files, show_client_build},
        {"GET", "/client/{build}/{path}", anyone, Lane::files, show_client_file},
        {"GET", "/pictures/{id}", anyone, Lane::files, show_picture},
        {"GET", "/socket/{code}", anyone, Lane::socket, nullptr},

        {"GET", "/check", anyone, Lane::files, show_check_file},
        {"GET", "/check/socket", anyone, Lane::echo, nullptr},
        {"POST", "/check/origin", anyone, Lane::instant, check_origin},
        {"GET", "/check/{file}", anyone, Lane::files, show_check_file},

        {"GET", "/teacher", trusted_place, Lane::quick, show_console_file},
        {"GET", "/preview", trusted_place, Lane::files, show_preview_page},
        {"GET", "/teacher/{file}", trusted_place, Lane::quick, show_console_file},
        {"GET", "/api/v1/session", trusted_place, Lane::quick, show_session},
        {"POST", "/api/v1/session", trusted_place, Lane::sign_in, sign_in},
        {"DELETE", "/api/v1/session", trusted_place, Lane::quick, sign_out},
        {"POST", "/api/v1/setup", trusted_place, Lane::password, set_up_account},

        {"GET", "/api/v1/server", teacher, Lane::quick, describe_server},
        {"GET", "/api/v1/games", teacher, Lane::quick, list_games},
        {"GET", "/api/v1/activities", teacher, Lane::quick, list_activities},
        {"POST", "/api/v1/games/{id}/level-check", teacher, Lane::heavy, check_level,
         level_body_bytes},

        {"GET", "/api/v1/banks", teacher, Lane::quick, list_banks},
        {"POST", "/api/v1/banks", teacher, Lane::heavy, upload_bank, limits::upload_bytes},
        {"GET", "/api/v1/banks/{id}", teacher, Lane::heavy, show_bank},
        {"DELETE", "/api/v1/banks/{id}", teacher, Lane::quick, remove_bank},
        {"PATCH", "/api/v1/banks/{id}", teacher, Lane::heavy, change_bank, limits::upload_bytes},
        {"GET", "/api/v1/banks/{id}/source", teacher, Lane::heavy, show_bank_source},
        {"GET", "/api/v1/banks/{id}/topics", teacher, Lane::heavy, list_topics},
        {"GET", "/api/v1/banks/{id}/export", teacher, Lane::heavy, export_bank},
        {"POST", "/api/v1/new-bank", teacher, Lane::heavy, make_bank},
        {"POST", "/api/v1/import-preview", teacher, Lane::heavy, preview_upload,
         limits::upload_bytes},
        {"GET", "/api/v1/import-template", teacher, Lane::heavy, download_template},
        {"POST", "/api/v1/question-check", teacher, Lane::quick, check_draft, limits::megabyte},
        {"POST", "/api/v1/pictures", teacher, Lane::heavy, upload_picture, limits::picture_bytes},
    };
}

} // namespace

const std::vector<Route>& routes() {
    static const std::vector<Route> table = [] {
        std::vector<Route> all;
        for (const auto part : {general_routes, room_routes, direction_routes, report_routes,
                                school_routes, projector_routes, replay_routes}) {
            const std::vector<Route> some = part();
            all.insert(all.end(), some.begin(), some.end());
        }
        return all;
    }();
    return table;
}

std::optional<std::array<std::string, 2>> Route::match(std::string_view requested) const {
    std::array<std::string, 2> arguments;
    std::string_view pattern = path;
    for (std::string& argument : arguments) {
        const std::size_t open = pattern.find('{');
        if (open == std::string_view::npos) {
            break;
        }
        if (!requested.starts_with(pattern.substr(0, open))) {
            return std::nullopt;
        }
        requested.remove_prefix(open);
        const std::size_t end = requested.find('/');
        if (pattern.ends_with("/{path}")) {
            argument = requested;
            return end == std::string_view::npos ? std::nullopt : std::optional(arguments);
        }
        argument = requested.substr(0, end);
        requested.remove_prefix(argument.size());
        pattern.remove_prefix(pattern.find('}') + 1);
    }
    return requested == pattern ? std::optional(arguments) : std::nullopt;
}

} // namespace chalkade::api

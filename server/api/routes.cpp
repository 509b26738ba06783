#include "server/api/routes.hpp"

#include "server/api/handlers.hpp"

namespace chalkade::api {
namespace {

/// Room for a level file in JSON's escapes, and for an oversized one to be told its own limit.
constexpr std::size_t level_body_bytes = limits::megabyte;

template <RoomAction Action>
Reply control(const Call& call) {
    return control_room(call, Action);
}

} // namespace

const std::vector<Route>& routes() {
    using enum Access;
    using enum RoomAction;
    static const std::vector<Route> table = {
        {"GET", "/healthz", anyone, Lane::instant, show_health},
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
        {"POST", "/api/v1/games/{id}/level-check", teacher, Lane::heavy, check_level,
         level_body_bytes},

        {"GET", "/api/v1/banks", teacher, Lane::quick, list_banks},
        {"POST", "/api/v1/banks", teacher, Lane::heavy, upload_bank, limits::upload_bytes},
        {"GET", "/api/v1/banks/{id}", teacher, Lane::heavy, show_bank},
        {"DELETE", "/api/v1/banks/{id}", teacher, Lane::quick, remove_bank},
        {"PATCH", "/api/v1/banks/{id}", teacher, Lane::heavy, change_bank, limits::upload_bytes},
        {"GET", "/api/v1/banks/{id}/source", teacher, Lane::heavy, show_bank_source},
        {"GET", "/api/v1/banks/{id}/export", teacher, Lane::heavy, export_bank},
        {"POST", "/api/v1/new-bank", teacher, Lane::heavy, make_bank},
        {"POST", "/api/v1/import-preview", teacher, Lane::heavy, preview_upload,
         limits::upload_bytes},
        {"GET", "/api/v1/import-template", teacher, Lane::heavy, download_template},
        {"POST", "/api/v1/question-check", teacher, Lane::quick, check_draft, limits::megabyte},
        {"POST", "/api/v1/pictures", teacher, Lane::heavy, upload_picture, limits::picture_bytes},

        {"GET", "/api/v1/rooms", teacher, Lane::quick, list_rooms},
        {"POST", "/api/v1/rooms", teacher, Lane::quick, open_room, level_body_bytes},
        {"GET", "/api/v1/rooms/{id}", teacher, Lane::quick, show_room},
        {"POST", "/api/v1/rooms/{id}/start", teacher, Lane::quick, control<start>},
        {"POST", "/api/v1/rooms/{id}/pause", teacher, Lane::quick, control<pause>},
        {"POST", "/api/v1/rooms/{id}/resume", teacher, Lane::quick, control<resume>},
        {"POST", "/api/v1/rooms/{id}/end", teacher, Lane::quick, control<end>},
        {"GET", "/api/v1/rooms/{id}/attempts", teacher, Lane::heavy, list_attempts},
        {"GET", "/api/v1/rooms/{id}/attempts.csv", teacher, Lane::heavy, download_attempts},
        {"GET", "/api/v1/rooms/{id}/summary", teacher, Lane::heavy, summarise_room},
    };
    return table;
}

std::optional<std::string> Route::match(std::string_view requested) const {
    const std::size_t open = path.find('{');
    if (open == std::string_view::npos) {
        return requested == path ? std::optional(std::string()) : std::nullopt;
    }
    const std::string_view before = path.substr(0, open);
    if (path.ends_with("/{path}")) {
        const bool deep =
            requested.starts_with(before) && requested.find('/', open) != std::string_view::npos;
        return deep ? std::optional(std::string(requested.substr(open))) : std::nullopt;
    }
    const std::string_view after = path.substr(path.find('}') + 1);
    if (!requested.starts_with(before) || !requested.substr(open).ends_with(after)) {
        return std::nullopt;
    }
    std::string segment(requested.substr(open, requested.size() - open - after.size()));
    return segment.find('/') == std::string::npos ? std::optional(segment) : std::nullopt;
}

} // namespace chalkade::api

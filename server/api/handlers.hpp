#pragma once

#include "server/api/call.hpp"

#include <optional>
#include <string_view>
#include <vector>

/// What each route does. routes.cpp says who may call it, and on which thread.
namespace chalkade::api {

// account_routes.cpp
Reply show_session(const Call& call);
Reply set_up_account(const Call& call);
Reply sign_in(const Call& call);
Reply sign_out(const Call& call);
std::optional<std::string_view> bearer_token(const Call& call);
/// By the request's bearer token or, without one, its cookie.
Result<std::optional<store::Teacher>> signed_in_teacher(const Call& call);
/// The account that a sign-in's body names, or empty.
std::string name_signing_in(const Call& call);

// bank_routes.cpp
Reply list_banks(const Call& call);
Reply show_bank(const Call& call);
Reply list_topics(const Call& call);
Reply make_bank(const Call& call);
Reply remove_bank(const Call& call);

// import_routes.cpp
Reply preview_upload(const Call& call);
Reply upload_bank(const Call& call);

// editor_routes.cpp
Reply show_bank_source(const Call& call);
Reply change_bank(const Call& call);
Reply check_draft(const Call& call);

// export_routes.cpp
Reply export_bank(const Call& call);
Reply download_template(const Call& call);

// picture_routes.cpp
Reply upload_picture(const Call& call);
Reply show_picture(const Call& call);

// metrics_route.cpp
Reply show_metrics(const Call& call);

// health_routes.cpp
Reply show_health(const Call& call);
Reply show_readiness(const Call& call);

// pages.cpp
Reply show_client_page(const Call& call);
/// The same page, in which the console shows a question as a pupil would see it.
Reply show_preview_page(const Call& call);
Reply show_client_build(const Call& call);
Reply show_client_file(const Call& call);
Reply show_check_file(const Call& call);
Reply check_origin(const Call& call);
Reply show_console_file(const Call& call);
/// Its files are in a folder within the console's, and any device may have them.
Reply show_projector_file(const Call& call);
/// The id of the browser client's files as they are on disk now, or `client_not_built`.
Result<std::string> client_build(const Pages& pages);

// server_routes.cpp
Reply list_games(const Call& call);
/// The games, and questions with no game.
Reply list_activities(const Call& call);
Reply check_level(const Call& call);
Reply describe_server(const Call& call);
/// What pupils type to reach the server, the likeliest first.
std::vector<std::string> pupil_addresses(const TrustPolicy& trust, const net::Endpoint& listening);

} // namespace chalkade::api

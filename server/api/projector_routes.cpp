#include "server/api/handlers.hpp"
#include "server/api/json.hpp"
#include "server/api/room_json.hpp"
#include "server/api/routes.hpp"
#include "server/net/event_loop.hpp"
#include "server/projector/view.hpp"
#include "server/store/projector_tokens.hpp"

#include <fmt/core.h>

#include <string>
#include <utility>
#include <vector>

namespace chalkade::api {
namespace {

projector::Sources sources_of(const Call& call, const RoomOverview& overview) {
    return {call.services.database, call.services.banks, call.services.catalogue, overview};
}

Reply create_token(const Call& call) {
    const Result<std::string> token = store::ProjectorTokens(call.services.database)
                                          .create(call.teacher.id, call.argument, net::wall_now());
    if (!token) {
        return token.error();
    }
    return json_text_response(201,
                              fmt::format(R"({{"token":"{0}","path":"/projector#{0}"}})", *token));
}

Reply revoke_tokens(const Call& call) {
    const Result<void> revoked =
        store::ProjectorTokens(call.services.database).revoke(call.teacher.id, call.argument);
    return revoked ? Reply(net::HttpResponse{.status = 204}) : revoked.error();
}

Reply list_talking_points(const Call& call) {
    const Result<RoomOverview> overview = own_room(call);
    Result<std::string> points =
        overview ? projector::talking_points(sources_of(call, *overview)) : overview.error();
    return points ? Reply(json_text_response(200, std::move(*points))) : points.error();
}

Reply show_view(const Call& call) {
    const Services& services = call.services;
    const Result<store::ProjectedRoom> room =
        store::ProjectorTokens(services.database)
            .find(bearer_token(call).value_or(""), net::wall_now());
    const Result<RoomOverview> overview =
        room ? services.rooms.describe(room->id, room->teacher) : room.error();
    if (!overview) {
        return overview.error();
    }
    Result<projector::View> view = projector::view_of(
        sources_of(call, *overview), pupil_addresses(services.trust, services.listening),
        std::string(call.request.header("if-none-match")));
    if (!view) {
        return view.error();
    }
    net::HttpResponse response = view->json.empty()
                                     ? net::HttpResponse{.status = 304}
                                     : json_text_response(200, std::move(view->json));
    response.headers["ETag"] = view->tag;
    response.headers["Cache-Control"] = "no-store";
    return response;
}

} // namespace

std::vector<Route> projector_routes() {
    using enum Access;
    return {
        {"POST", "/api/v1/rooms/{id}/projector", teacher, Lane::quick, create_token},
        {"DELETE", "/api/v1/rooms/{id}/projector", teacher, Lane::quick, revoke_tokens},
        {"GET", "/api/v1/rooms/{id}/projector", teacher, Lane::heavy, list_talking_points},
        {"GET", "/projector", anyone, Lane::files, show_projector_file},
        {"GET", "/projector/view", anyone, Lane::quick, show_view},
        {"GET", "/projector/{file}", anyone, Lane::files, show_projector_file},
    };
}

} // namespace chalkade::api

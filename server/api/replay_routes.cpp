#include "server/api/routes.hpp"

namespace chalkade::api {

std::vector<Route> replay_routes() {
    return {};
}

} // namespace chalkade::api

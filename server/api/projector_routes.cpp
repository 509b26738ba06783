#include "server/api/routes.hpp"

namespace chalkade::api {

std::vector<Route> projector_routes() {
    return {};
}

} // namespace chalkade::api

#include "server/api/routes.hpp"

namespace chalkade::api {

std::vector<Route> school_routes() {
    return {};
}

} // namespace chalkade::api

#include "server/api/school_routes.hpp"

#include "common/core/limits.hpp"
#include "common/core/text.hpp"

#include <fmt/core.h>

namespace chalkade::api {

std::vector<Route> school_routes() {
    std::vector<Route> all;
    for (const auto part :
         {class_routes, saved_lesson_routes, privacy_routes, administrator_routes}) {
        const std::vector<Route> some = part();
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

Result<std::string> title_field(const Json& object, const char* key) {
    Result<std::string> given = text_field(object, key);
    if (!given) {
        return given;
    }
    std::string title = collapse_spaces(*given);
    if (title.empty() || count_characters(title) > limits::title_characters ||
        has_control_characters(title)) {
        return Error{"bad_title",
                     fmt::format("\"{}\" must have 1 to {} characters, and no control characters.",
                                 key, limits::title_characters)};
    }
    return title;
}

store::Erasure erasure_for(const Call& call) {
    return {call.services.database,
            [&rooms = call.services.rooms](const store::RoomIds& ids) { rooms.drop_rooms(ids); }};
}

} // namespace chalkade::api

#include "server/api/json.hpp"

#include "common/core/limits.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace chalkade::api {

net::HttpResponse json_response(int status, const Json& value) {
    return json_text_response(status, value.dump(-1, ' ', false, Json::error_handler_t::replace));
}

net::HttpResponse json_text_response(int status, std::string text) {
    return net::response_of(status, "application/json", std::move(text));
}

Json setting_json(const SettingValue& value) {
    return std::visit([](const auto& held) { return Json(held); }, value);
}

Result<Json> parse_object(std::string_view body, std::initializer_list<std::string_view> known) {
    bool too_deep = false;
    const auto watch_depth = [&](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        too_deep = too_deep || static_cast<std::size_t>(depth) > limits::nesting_depth;
        return !too_deep;
    };
    Json object = Json::parse(body, watch_depth, false);
    if (too_deep) {
        return Error{"bad_request", fmt::format("The JSON nests deeper than the limit of {}.",
                                                limits::nesting_depth)};
    }
    if (!object.is_object()) {
        return Error{"bad_request", "The body must be a JSON object."};
    }
    for (const auto& field : object.items()) {
        if (std::find(known.begin(), known.end(), field.key()) == known.end()) {
            return Error{"bad_request", fmt::format("\"{}\" isn't a known field.", field.key())};
        }
    }
    return object;
}

Result<std::string> text_field(const Json& object, const char* key, const char* fallback) {
    const auto found = object.find(key);
    if (fallback != nullptr && (found == object.end() || found->is_null())) {
        return std::string(fallback);
    }
    if (found == object.end() || !found->is_string()) {
        return Error{"bad_request", fmt::format("\"{}\" must be given as a string.", key)};
    }
    return found->get<std::string>();
}

Result<std::optional<bool>> switch_field(const Json& object, const char* key) {
    const Json value = object.value(key, Json());
    if (!value.is_null() && !value.is_boolean()) {
        return Error{"bad_request", fmt::format("\"{}\" must be true or false.", key)};
    }
    return value.is_null() ? std::nullopt : std::optional(value.get<bool>());
}

Result<std::optional<std::uint32_t>> whole_field(const Json& object, const char* key,
                                                 std::size_t least, std::size_t most) {
    const Json value = object.value(key, Json());
    if (!value.is_null() && (!value.is_number_unsigned() || value < least || value > most)) {
        return Error{"bad_request",
                     fmt::format("\"{}\" must be a whole number from {} to {}.", key, least, most)};
    }
    return value.is_null() ? std::nullopt : std::optional(value.get<std::uint32_t>());
}

} // namespace chalkade::api

#pragma once

#include "common/core/result.hpp"
#include "common/sim/settings.hpp"
#include "server/net/http.hpp"

#include <nlohmann/json_fwd.hpp>

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace chalkade::api {

using Json = nlohmann::ordered_json;

net::HttpResponse json_response(int status, const Json& value);
net::HttpResponse json_text_response(int status, std::string text);

Json setting_json(const SettingValue& value);

/// These two fail with `bad_request`. A key that isn't among `known` is refused, so that a slip of
/// the pen doesn't quietly give a default.
Result<Json> parse_object(std::string_view body, std::initializer_list<std::string_view> known);
/// Without a `fallback`, the key is required.
Result<std::string> text_field(const Json& object, const char* key, const char* fallback = nullptr);
/// These two give nothing for a key that is missing or null, and fail with `bad_request`.
Result<std::optional<bool>> switch_field(const Json& object, const char* key);
Result<std::optional<std::uint32_t>> whole_field(const Json& object, const char* key,
                                                 std::size_t least, std::size_t most);

} // namespace chalkade::api

#pragma once

#include "server/api/json.hpp"
#include "server/api/routes.hpp"
#include "server/store/erasure.hpp"

#include <string>
#include <vector>

/// The parts of `school_routes`, and what they share.
namespace chalkade::api {

std::vector<Route> class_routes();
std::vector<Route> saved_lesson_routes();
std::vector<Route> privacy_routes();
std::vector<Route> administrator_routes();

/// A class's name or a lesson's title, with its spaces tidied. Fails with `bad_request` or
/// `bad_title`.
Result<std::string> title_field(const Json& object, const char* key);

store::Erasure erasure_for(const Call& call);

} // namespace chalkade::api

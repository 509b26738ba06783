#include "server/api/known_devices.hpp"

#include "server/store/known_devices.hpp"

#include <fmt/core.h>

namespace chalkade::api {
namespace {

constexpr int lifetime_seconds = 365 * 24 * 60 * 60;

/// One for each teacher, since they share computers.
std::string cookie_name(const store::DeviceMark& mark) {
    return fmt::format("chalkade_device_{}", mark.teacher);
}

bool carries(const Call& call, const store::DeviceMark& mark) {
    return mark.matches(call.request.cookie(cookie_name(mark)));
}

} // namespace

void mark_device(const Call& call, const store::Teacher& teacher, net::HttpResponse& response) {
    if (call.request.headers.contains("authorization")) {
        return;
    }
    const auto mark = store::device_mark_of(call.services.database, teacher.name);
    if (mark && *mark && !carries(call, **mark)) {
        response.headers["Set-Cookie"] = fmt::format(
            "{}={}; Path=/api; Max-Age={}; HttpOnly; SameSite=Strict{}", cookie_name(**mark),
            (*mark)->secret, lifetime_seconds, call.visitor.secure ? "; Secure" : "");
    }
}

Result<std::string> sign_in_line(const Call& call, std::string_view name) {
    const auto mark = store::device_mark_of(call.services.database, name);
    if (!mark) {
        return mark.error();
    }
    return *mark && carries(call, **mark) ? cookie_name(**mark) : call.visitor.address;
}

} // namespace chalkade::api

#include "tests/e2e/harness/served_school.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <stdexcept>

namespace chalkade::test {
namespace {

Json expect(int status, const HttpReply& reply) {
    if (reply.status != status) {
        throw std::runtime_error(
            fmt::format("Expected status {} but got {}: {}", status, reply.status, reply.body));
    }
    return reply.json();
}

} // namespace

Caller Caller::with(const std::string& name, const std::string& value) const {
    Caller changed = *this;
    changed.headers[name] = value;
    return changed;
}

HttpReply Caller::call(std::string_view method, std::string_view target,
                       std::string_view body) const {
    LoopbackConnection connection(port);
    connection.send_request(method, target, headers, body);
    return method == "HEAD" ? connection.read_head() : connection.read_reply();
}

HttpReply Caller::post(std::string_view target, const Json& body) const {
    return with("content-type", "application/json").call("POST", target, body.dump());
}

std::string OpenedRoom::path(std::string_view rest) const {
    return fmt::format("/api/v1/rooms/{}{}", id, rest);
}

std::string ServedSchool::address() const {
    return fmt::format("127.0.0.1:{}", port_);
}

Caller ServedSchool::bearer(const std::string& token) const {
    return anonymous().with("authorization", "Bearer " + token);
}

std::string ServedSchool::upload(const std::string& filename, std::string_view content) const {
    return expect(201, teacher().call("POST", "/api/v1/banks?filename=" + filename, content))["id"];
}

OpenedRoom ServedSchool::open_room(const Json& request) const {
    const Json room = expect(201, teacher().post("/api/v1/rooms", request));
    return {room["id"], room["code"]};
}

void ServedSchool::control(const OpenedRoom& room, const std::string& action) const {
    expect(200, teacher().post(room.path("/" + action)));
}

Json ServedSchool::get_json(std::string_view target) const {
    return expect(200, teacher().get(target));
}

} // namespace chalkade::test

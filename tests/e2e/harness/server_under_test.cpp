#include "tests/e2e/harness/server_under_test.hpp"

#include "common/core/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <sys/resource.h>

#include <csignal>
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

ServerUnderTest::ServerUnderTest(std::string_view config, Process::Environment environment)
    : config_file_(folder_.write("config.toml", config)), environment_(std::move(environment)) {
    start();
    token_ = create_token("Ada");
}

void ServerUnderTest::start() {
    process_.emplace(std::vector<std::string>{program("chalkade-server"), "serve", "--listen",
                                              address(), "--data", data_folder(), "--config",
                                              config_file_},
                     environment_);
    port_ = static_cast<std::uint16_t>(
        std::stoi(process_->await_line("listening on http://127.0.0.1:")));
}

std::string ServerUnderTest::address() const {
    return fmt::format("127.0.0.1:{}", port_);
}

int ServerUnderTest::stop() {
    process_->signal(SIGTERM);
    return process_->wait();
}

void ServerUnderTest::kill() {
    process_->signal(SIGKILL);
    process_->wait();
}

void ServerUnderTest::restart() {
    stop();
    start();
}

void ServerUnderTest::fill_disk(bool full) {
    rlimit limit{};
    ::getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = full ? 0 : limit.rlim_cur;
    if (::prlimit(process_->id(), RLIMIT_FSIZE, &limit, nullptr) != 0) {
        throw std::runtime_error("The server's file size couldn't be limited.");
    }
}

Finished ServerUnderTest::command(std::vector<std::string> words) const {
    words.insert(words.begin(), program("chalkade-server"));
    words.insert(words.end(), {"--data", data_folder()});
    return run(words);
}

std::string ServerUnderTest::create_token(const std::string& teacher) const {
    const Finished made = command({"token", "create", "--teacher", teacher});
    if (made.status != 0) {
        throw std::runtime_error("token create failed: " + made.err);
    }
    return std::string(trim(made.out));
}

Caller ServerUnderTest::bearer(const std::string& token) const {
    return anonymous().with("authorization", "Bearer " + token);
}

std::string ServerUnderTest::upload(const std::string& filename, std::string_view content) const {
    return expect(201, teacher().call("POST", "/api/v1/banks?filename=" + filename, content))["id"];
}

OpenedRoom ServerUnderTest::open_room(const Json& request) const {
    const Json room = expect(201, teacher().post("/api/v1/rooms", request));
    return {room["id"], room["code"]};
}

void ServerUnderTest::control(const OpenedRoom& room, const std::string& action) const {
    expect(200, teacher().post(room.path("/" + action)));
}

Json ServerUnderTest::get_json(std::string_view target) const {
    return expect(200, teacher().get(target));
}

} // namespace chalkade::test

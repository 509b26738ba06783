#include "tests/e2e/harness/server_under_test.hpp"

#include "common/core/text.hpp"

#include <sys/resource.h>

#include <csignal>
#include <stdexcept>

namespace chalkade::test {

ServerUnderTest::ServerUnderTest(std::string_view config, Process::Environment environment)
    : config_file_(folder_.write("config.toml", config)), environment_(std::move(environment)) {
    if (testing_postgres()) {
        postgres_.emplace();
    }
    start();
    token_ = create_token("Ada");
}

void ServerUnderTest::start() {
    process_.emplace(on_its_data({"serve", "--listen", address(), "--config", config_file_}),
                     environment_);
    port_ = static_cast<std::uint16_t>(
        std::stoi(process_->await_line("listening on http://127.0.0.1:")));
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

std::vector<std::string> ServerUnderTest::on_its_data(std::vector<std::string> words) const {
    words.insert(words.begin(), program("chalkade-server"));
    words.insert(words.end(), {"--data", data_folder()});
    if (postgres_) {
        words.insert(words.end(), {"--database", postgres_->url()});
    }
    return words;
}

Finished ServerUnderTest::command(std::vector<std::string> words) const {
    return run(on_its_data(std::move(words)));
}

std::string ServerUnderTest::create_token(const std::string& teacher) const {
    const Finished made = command({"token", "create", "--teacher", teacher});
    if (made.status != 0) {
        throw std::runtime_error("token create failed: " + made.err);
    }
    return std::string(trim(made.out));
}

} // namespace chalkade::test

#include "tests/support/postgres.hpp"

#include "common/core/text.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <random>
#include <stdexcept>

namespace chalkade::test {
namespace {

namespace fs = std::filesystem;

constexpr uid_t nobody = 65534;

/// Debian keeps PostgreSQL's programs off the PATH.
std::string tool(const char* name) {
    const fs::path debians = fs::path("/usr/lib/postgresql/15/bin") / name;
    return fs::exists(debians) ? debians.string() : name;
}

/// PostgreSQL refuses to run as root. If its parent dies, SIGQUIT has it free its shared memory.
std::vector<std::string> as_its_user(std::vector<std::string> words) {
    if (::geteuid() == 0) {
        const std::string id = std::to_string(nobody);
        words.insert(words.begin(), {"--reuid", id, "--regid", id, "--clear-groups"});
    }
    words.insert(words.begin(), {"setpriv", "--pdeathsig", "QUIT"});
    return words;
}

/// TMPDIR can be closed to PostgreSQL's user, or too long for the path of its socket.
ScratchFolder scratch_outside_tmpdir() {
    struct Hidden {
        const char* given = std::getenv("TMPDIR");
        std::string value = given != nullptr ? given : "/tmp";
        ~Hidden() { ::setenv("TMPDIR", value.c_str(), 1); }
    };
    const Hidden hidden;
    ::setenv("TMPDIR", "/tmp", 1);
    return {};
}

std::string output_of(const std::vector<std::string>& words) {
    const Finished finished = run(words);
    if (finished.status != 0) {
        throw std::runtime_error(
            fmt::format("PostgreSQL's program exited with {}. {}", finished.status, finished.err));
    }
    return std::string(trim(finished.out));
}

} // namespace

bool testing_postgres() {
    return std::getenv("CHALKADE_TEST_POSTGRES") != nullptr;
}

Postgres::Postgres() : folder_(scratch_outside_tmpdir()), port_(spare_port()) {
    std::random_device random;
    password_ = fmt::format("{:08x}{:08x}", random(), random());
    if (::geteuid() == 0 && ::chown(folder_.path().c_str(), nobody, nobody) != 0) {
        throw std::runtime_error("PostgreSQL's folder can't be given to another user.");
    }
    output_of(as_its_user({tool("initdb"), "--pgdata", folder_.path() / "data", "--no-sync",
                           "--no-locale", "--encoding=UTF8", "--username=postgres",
                           "--auth-local=trust", "--auth-host=scram-sha-256"}));
    start();
    ask(fmt::format("CREATE ROLE chalkade LOGIN PASSWORD '{}'", password_), "postgres");
    ask("CREATE DATABASE chalkade OWNER chalkade TEMPLATE template0 LOCALE_PROVIDER icu "
        "ICU_LOCALE 'en'",
        "postgres");
}

Postgres::~Postgres() {
    process_->signal(SIGQUIT);
    eventually([this] { return !process_->running(); });
}

std::string Postgres::url_at(std::uint16_t port) const {
    return fmt::format("postgresql://chalkade:{}@127.0.0.1:{}/chalkade", password_, port);
}

void Postgres::crash() {
    process_->signal(SIGQUIT);
    process_->wait();
}

void Postgres::start() {
    process_.emplace(as_its_user({tool("postgres"), "-D", folder_.path() / "data", "-h",
                                  "127.0.0.1", "-p", std::to_string(port_), "-k", folder_.path()}));
    const auto ready = [this] {
        return process_->err().find("ready to accept connections") != std::string::npos;
    };
    if (!eventually([&] { return ready() || !process_->running(); }) || !ready()) {
        throw std::runtime_error("PostgreSQL didn't start. " + process_->err());
    }
}

std::string Postgres::ask(const std::string& sql, const std::string& database) const {
    return output_of({tool("psql"), "--no-psqlrc", "--no-align", "--tuples-only", "--host",
                      folder_.path(), "--port", std::to_string(port_), "--username=postgres",
                      "--dbname", database, "--command", sql});
}

} // namespace chalkade::test

#include "tests/e2e/cluster_harness/cluster.hpp"

#include "common/core/text.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <stdexcept>

namespace chalkade::test {
namespace {

std::vector<std::string> haproxy_with(const std::filesystem::path& configuration) {
    return {haproxy(), "-db", "-f", configuration};
}

std::string loopback(std::uint16_t port) {
    return fmt::format("127.0.0.1:{}", port);
}

/// HAProxy doesn't start if it may not open two files for each.
rlim_t connections_that_fit() {
    rlimit files{};
    ::getrlimit(RLIMIT_NOFILE, &files);
    return std::min<rlim_t>(files.rlim_max / 2 - 100, 30'000);
}

bool listens(std::uint16_t port) {
    try {
        const LoopbackConnection connection(port);
        return true;
    } catch (const std::runtime_error& /*refused*/) {
        return false;
    }
}

void await_listening(Process& process, std::uint16_t port) {
    if (!eventually([&] { return listens(port) || !process.running(); }) || !process.running()) {
        throw std::runtime_error("HAProxy didn't start. " + process.err());
    }
}

} // namespace

std::string haproxy() {
    constexpr const char* debians = "/usr/sbin/haproxy";
    return std::filesystem::exists(debians) ? debians : "haproxy";
}

Link::Link(std::uint16_t target)
    : port_(spare_port()),
      process_(haproxy_with(folder_.write(
          "link.cfg", fmt::format("global\nmaxconn 1000\nlisten link\ntimeout connect 5s\n"
                                  "timeout client 1h\ntimeout server 1h\nbind {}\nserver far {}\n",
                                  loopback(port_), loopback(target))))) {
    await_listening(process_, port_);
}

void Link::cut() {
    process_.signal(SIGSTOP);
}

void Link::mend() {
    process_.signal(SIGCONT);
}

// The proxy has no certificate here, and so the teacher's routes must be open to plain HTTP.
Cluster::Cluster(const Plan& plan)
    : config_file_(folder_.write("node.toml", "teachers.open_to_network = true\n" + plan.config)) {
    port_ = spare_port();
    std::generate(ports_.begin(), ports_.end(), spare_port);
    if (plan.with_links) {
        to_database_.emplace(database_.port());
        from_proxy_.emplace(ports_.front());
    }
    // All at once, as a service manager would start them on an empty database.
    for (std::size_t number = 0; number < plan.nodes; ++number) {
        launch_node(number);
    }
    for (std::size_t number = 0; number < plan.nodes; ++number) {
        node(number).await_line("listening on");
    }
    const Finished made = command({"token", "create", "--teacher", "Ada"});
    if (made.status != 0) {
        throw std::runtime_error("token create failed: " + made.err);
    }
    token_ = trim(made.out);
    start_proxy();
    // It takes a node for alive until its first check, which fails any request that is trying it.
    for (std::size_t spare = plan.nodes; spare < most_nodes; ++spare) {
        await_proxy_to_call(spare, "DOWN", 0);
    }
}

std::vector<std::string> Cluster::node_command(std::size_t number) const {
    const bool linked = number == 0 && to_database_;
    return {program("chalkade-server"), "serve", "--listen=" + loopback(ports_.at(number)),
            "--database=" + database_.url_at(linked ? to_database_->port() : database_.port()),
            "--config=" + config_file_.string()};
}

void Cluster::launch_node(std::size_t number) {
    nodes_.at(number).emplace(node_command(number));
}

void Cluster::start_node(std::size_t number) {
    const std::size_t logged = proxy().err().size();
    launch_node(number);
    node(number).await_line("listening on");
    await_proxy_to_call(number, "UP", logged);
}

void Cluster::await_proxy_to_call(std::size_t number, const char* state, std::size_t logged) {
    const std::string line = fmt::format("Server nodes/node{} is {}", number + 1, state);
    if (!eventually([&] { return proxy().err().find(line, logged) != std::string::npos; })) {
        throw std::runtime_error("The proxy never said: " + line + "\n" + proxy().err());
    }
}

void Cluster::start_proxy() {
    Process::Environment settings{{"CHALKADE_BIND", address()},
                                  {"CHALKADE_CONNECTIONS", std::to_string(connections_that_fit())}};
    for (std::size_t number = 0; number < most_nodes; ++number) {
        settings[fmt::format("CHALKADE_NODE{}", number + 1)] =
            loopback(number == 0 && from_proxy_ ? from_proxy_->port() : ports_[number]);
    }
    proxy_.emplace(haproxy_with(source_folder() / "deploy/haproxy.cfg"), settings);
    await_listening(proxy(), port_);
}

Caller Cluster::teacher_at(std::size_t number) const {
    return {ports_.at(number), teacher().headers};
}

std::optional<std::size_t> Cluster::holder_of(const OpenedRoom& room) {
    const std::string id = database_.ask(fmt::format(
        "SELECT node FROM rooms JOIN nodes ON nodes.id = node WHERE rooms.id = '{}'", room.id));
    for (std::size_t number = 0; number < most_nodes && !id.empty(); ++number) {
        if (nodes_[number] && node(number).err().find("This is node " + id) != std::string::npos) {
            return number;
        }
    }
    return std::nullopt;
}

Finished Cluster::command(std::vector<std::string> words) const {
    words.insert(words.begin(), program("chalkade-server"));
    words.push_back("--database=" + database_.url());
    return run(words);
}

} // namespace chalkade::test

// A whole cluster on 127.0.0.1, until SIGTERM or Ctrl+C. Its data is deleted then.
#include "common/core/text.hpp"
#include "common/core/version.hpp"
#include "tests/e2e/cluster_harness/cluster.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <exception>

namespace chalkade::test {
namespace {

constexpr std::size_t nodes = 3;
constexpr const char* usage = "Usage: ./dev cluster [--json]\n";

volatile std::sig_atomic_t stopped = 0;

Json described(Cluster& cluster) {
    Json all = {
        {"url", cluster.url()}, {"token", cluster.token()}, {"database", cluster.database().url()}};
    for (std::size_t number = 0; number < nodes; ++number) {
        all["nodes"].push_back({{"pid", cluster.node(number).id()}});
    }
    return all;
}

void describe(Cluster& cluster) {
    const std::string link = cluster.command({"teacher", "link", "--teacher", "Ada"}).out;
    fmt::print("The cluster is at {}\n", cluster.url());
    fmt::print("Teacher, make your account: {}{}\n", cluster.url(),
               trim(link.substr(link.find("/teacher#"))));
    fmt::print("An API token: {}\n", cluster.token());
    for (std::size_t number = 0; number < nodes; ++number) {
        fmt::print("Node {} is process {}.\n", number + 1, cluster.node(number).id());
    }
    fmt::print("To add a fourth: {}\n", fmt::join(cluster.node_command(nodes), " "));
    fmt::print("Ctrl+C stops it all, and deletes its data.\n");
}

void serve(bool json) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        std::signal(signal, [](int) { stopped = 1; });
    }
    std::signal(SIGPIPE, SIG_IGN);
    Cluster cluster({.nodes = nodes});
    if (json) {
        fmt::print("{}\n", described(cluster).dump());
    } else {
        describe(cluster);
    }
    std::fflush(stdout);
    std::array<std::size_t, nodes> logged{};
    for (; stopped == 0; ::usleep(100'000)) {
        for (std::size_t number = 0; number < nodes; ++number) {
            // This also collects one that has been killed, so that its process id goes.
            cluster.node(number).running();
            const std::string log = cluster.node(number).err();
            for (std::size_t end = 0; (end = log.find('\n', logged[number])) != std::string::npos;
                 logged[number] = end + 1) {
                const std::string line = log.substr(logged[number], end - logged[number]);
                std::fprintf(stderr, "node %zu: %s\n", number + 1, line.c_str());
            }
        }
    }
}

} // namespace
} // namespace chalkade::test

int main(int count, char** words) {
    using namespace chalkade::test;
    try {
        const std::string word = count == 2 ? words[1] : "";
        if (word == "--help" || word == "-h") {
            std::fputs(usage, stdout);
        } else if (word == "--version") {
            fmt::print("{}\n", chalkade::product_version());
        } else if (count == 1 || word == "--json") {
            serve(count == 2);
        } else {
            std::fputs(usage, stderr);
            return 2;
        }
        return 0;
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "The cluster didn't start. %s\n", failure.what());
        return 1;
    }
}

#pragma once

#include "tests/e2e/harness/served_school.hpp"
#include "tests/support/postgres.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace chalkade::test {

/// The program. Debian keeps it where only root's PATH looks.
std::string haproxy();

/// A TCP relay to a port of 127.0.0.1. Cut, it goes silent and closes nothing, as a cable does.
class Link {
public:
    explicit Link(std::uint16_t target);

    std::uint16_t port() const { return port_; }
    void cut();
    void mend();

private:
    ScratchFolder folder_;
    std::uint16_t port_;
    Process process_;
};

/// PostgreSQL, real nodes, and HAProxy with deploy/haproxy.cfg, all on 127.0.0.1.
class Cluster : public ServedSchool {
public:
    /// As many as that file lists.
    static constexpr std::size_t most_nodes = 4;

    struct Plan {
        std::size_t nodes = 0;
        /// The first node reaches the database, and is reached, through links.
        bool with_links = false;
        /// More of each node's configuration.
        std::string config;
    };

    explicit Cluster(const Plan& plan);

    Postgres& database() { return database_; }
    Process& proxy() { return *proxy_; }
    /// Its latest run. They count from 0.
    Process& node(std::size_t number) { return *nodes_.at(number); }
    Link& link_to_database() { return *to_database_; }
    Link& link_from_proxy() { return *from_proxy_; }

    std::vector<std::string> node_command(std::size_t number) const;
    /// Returns once the proxy sends requests to it.
    void start_node(std::size_t number);
    /// Ada, past the proxy.
    Caller teacher_at(std::size_t number) const;
    /// As the database has it. Nothing while no node holds the room.
    std::optional<std::size_t> holder_of(const OpenedRoom& room);
    /// Runs another command on the cluster's database.
    Finished command(std::vector<std::string> words) const;

private:
    void launch_node(std::size_t number);
    void start_proxy();
    /// In its log, past the first `logged` bytes.
    void await_proxy_to_call(std::size_t number, const char* state, std::size_t logged);

    ScratchFolder folder_;
    std::filesystem::path config_file_;
    Postgres database_;
    std::array<std::uint16_t, most_nodes> ports_{};
    std::optional<Link> to_database_;
    std::optional<Link> from_proxy_;
    std::array<std::optional<Process>, most_nodes> nodes_;
    std::optional<Process> proxy_;
};

} // namespace chalkade::test

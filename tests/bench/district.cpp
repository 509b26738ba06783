// What a pupil costs a cluster's nodes, its database and its proxy.
#include "tests/bench/benchmarks.hpp"
#include "tests/bench/school_day.hpp"
#include "tests/bench/server_load.hpp"
#include "tests/e2e/cluster_harness/cluster.hpp"

#include <nlohmann/json.hpp>

#include <sstream>
#include <thread>

namespace chalkade::test {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t nodes = 3;

/// Totals so far, or what they rose by in a second.
struct Use {
    double node_seconds = 0;
    double database_seconds = 0;
    double proxy_seconds = 0;
    double log_bytes = 0;
    double sent_bytes = 0;
};

double database_seconds(Postgres& database) {
    double seconds = processor_seconds(database.process().id());
    std::istringstream ids(
        database.ask("SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()"));
    for (pid_t id = 0; ids >> id;) {
        try {
            seconds += processor_seconds(id);
        } catch (const std::runtime_error& /*gone*/) {
            continue;
        }
    }
    return seconds;
}

Use use_so_far(Cluster& cluster) {
    Postgres& database = cluster.database();
    Use use{.database_seconds = database_seconds(database),
            .proxy_seconds = processor_seconds(cluster.proxy().id()),
            .log_bytes = std::stod(database.ask("SELECT pg_current_wal_lsn() - '0/0'"))};
    for (std::size_t node = 0; node < nodes; ++node) {
        use.node_seconds += processor_seconds(cluster.node(node).id());
        use.sent_bytes += read_metrics(cluster, fmt::format("?node=node{}", node + 1))
                              .at(R"(chalkade_traffic_bytes_total{direction="out"})");
    }
    return use;
}

double node_megabytes(Cluster& cluster) {
    double megabytes = 0;
    for (std::size_t node = 0; node < nodes; ++node) {
        megabytes += resident_megabytes(cluster.node(node).id());
    }
    return megabytes;
}

double stored_bytes(const Postgres& database) {
    return std::stod(database.ask("SELECT pg_database_size('chalkade')"));
}

/// One round's, in the order of the table.
std::vector<Figure> measure(const SchoolDay& day, Table& table) {
    Cluster cluster({.nodes = nodes});
    const double idle_megabytes = node_megabytes(cluster);
    const std::vector<OpenedRoom> rooms = start_rooms(cluster, day.requests, day.rooms);
    Process bots(day.bots_command(cluster, rooms));
    std::this_thread::sleep_for(day.warm_up);

    const double stored_before = stored_bytes(cluster.database());
    const Use before = use_so_far(cluster);
    const double seconds = seconds_for([&] { day.pass_span(cluster, rooms); });
    const Use after = use_so_far(cluster);
    const double stored = stored_bytes(cluster.database()) - stored_before;
    const double megabytes = node_megabytes(cluster) - idle_megabytes;

    const bool untroubled = bots.wait() == 0;
    const Json report = Json::parse(bots.out());
    table.require(untroubled && report["reconnects"] == 0 &&
                      report["answers_acknowledged"].dump() ==
                          cluster.database().ask("SELECT COUNT(*) FROM attempts"),
                  "Every pupil played, and every acknowledged answer is stored");
    const double thousands = static_cast<double>(day.rooms * day.pupils_each) / 1000;
    const auto rate = [&](double Use::*total) {
        return (after.*total - before.*total) / seconds / thousands;
    };
    const std::chrono::duration<double> played = day.warm_up + day.span + 1s;
    return {{"Nodes' processor", rate(&Use::node_seconds), "cores"},
            {"Nodes' memory, beyond idle", megabytes / thousands, "MB"},
            {"PostgreSQL's processor", rate(&Use::database_seconds), "cores"},
            {"PostgreSQL's log", rate(&Use::log_bytes) / 1e6, "MB/s"},
            {"The database's growth", stored / seconds / thousands / 1e6, "MB/s"},
            {"HAProxy's processor", rate(&Use::proxy_seconds), "cores"},
            {"Traffic to pupils", rate(&Use::sent_bytes) / 1e6, "MB/s"},
            {"Answers", report["answers_acknowledged"].get<double>() / played.count() / thousands,
             "a second"},
            {"99% of answers acknowledged in", report["ack_p99_ms"], "ms"}};
}

void add_medians(Table& table, const std::string& work, const SchoolDay& day) {
    table.begin(work);
    std::vector<std::vector<Figure>> runs;
    while (std::ssize(runs) < rounds) {
        runs.push_back(measure(day, table));
    }
    for (std::size_t row = 0; row < runs.front().size(); ++row) {
        std::vector<double> values;
        for (const std::vector<Figure>& figures : runs) {
            values.push_back(figures[row].value);
        }
        table.add({runs.front()[row].what, median(values), runs.front()[row].unit});
    }
}

} // namespace

void district(Bench& bench) {
    const std::string doors = R"({"game": "doors"})";
    add_medians(bench.table, "1,000 pupils on three nodes, across the four games",
                {.requests = {doors, R"({"game": "bloom"})", R"({"game": "pizza"})",
                              R"({"game": "hotel"})"},
                 .rooms = 40,
                 .pupils_each = 25,
                 .consoles = true});
    add_medians(bench.table, "1,000 quiz pupils on three nodes",
                {.requests = {doors}, .rooms = 40, .pupils_each = 25, .consoles = true});
}

} // namespace chalkade::test

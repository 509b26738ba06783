#include "tests/bench/school_day.hpp"

#include "tests/bench/server_load.hpp"
#include "tests/bench/table.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdio>
#include <stdexcept>
#include <thread>

namespace chalkade::test {

using namespace std::chrono_literals;

double median_of(const Costs& costs, double Cost::*figure) {
    std::vector<double> values;
    for (const Cost& cost : costs) {
        values.push_back(cost.*figure);
    }
    return median(values);
}

double median_ratio(const Costs& ours, const Costs& theirs, double Cost::*figure) {
    std::vector<double> ratios;
    for (std::size_t round = 0; round < theirs.size(); ++round) {
        ratios.push_back(ours[round].*figure / theirs[round].*figure);
        fmt::print(stderr, "  round {}: {:.3g} beside {:.3g}\n", round + 1, ours[round].*figure,
                   theirs[round].*figure);
    }
    return median(ratios);
}

bool all_played(const Costs& costs) {
    return std::all_of(costs.begin(), costs.end(), std::mem_fn(&Cost::all_played));
}

std::vector<OpenedRoom> start_rooms(const ServedSchool& server,
                                    const std::vector<std::string>& requests, std::size_t count) {
    std::vector<OpenedRoom> rooms;
    while (rooms.size() < count) {
        rooms.push_back(server.open_room(Json::parse(requests[rooms.size() % requests.size()])));
        server.control(rooms.back(), "start");
    }
    return rooms;
}

Cost cost_of(ServerUnderTest& server, std::size_t clients, const std::function<void()>& pass) {
    const pid_t id = server.process().id();
    const Metrics before = read_metrics(server);
    const double used_before = processor_seconds(id);
    const double seconds = seconds_for(pass);
    const double used = processor_seconds(id) - used_before;
    const Metrics after = read_metrics(server);

    const auto rise = [&](const std::string& name) { return after.at(name) - before.at(name); };
    const auto rate = [&](const std::string& name) {
        return rise(name) / seconds / static_cast<double>(clients);
    };
    const auto percent_later_than = [&](const std::string& bound) {
        return 100 - 100 * rise("chalkade_tick_lateness_seconds_bucket{le=\"" + bound + "\"}") /
                         rise("chalkade_tick_lateness_seconds_count");
    };
    return {.cores = used / seconds,
            .megabytes = resident_megabytes(id),
            .kilobytes_a_second = rate(R"(chalkade_traffic_bytes_total{direction="out"})") / 1000,
            .messages_in_a_second = rate(R"(chalkade_messages_total{direction="in"})"),
            .messages_out_a_second = rate(R"(chalkade_messages_total{direction="out"})"),
            .percent_over_5_ms_late = percent_later_than("0.005"),
            .percent_over_50_ms_late = percent_later_than("0.05"),
            .all_played =
                std::min(before.at("chalkade_pupil_connections"),
                         after.at("chalkade_pupil_connections")) == static_cast<double>(clients)};
}

std::vector<std::string> SchoolDay::bots_command(const ServedSchool& server,
                                                 const std::vector<OpenedRoom>& opened) const {
    std::vector<std::string> words{program("chalkade-bots"),
                                   "--server=" + server.url(),
                                   "--count=" + std::to_string(pupils_each),
                                   "--seconds=" + std::to_string((warm_up + span + 1s).count()),
                                   "--think-ms=2000",
                                   "--json"};
    for (const OpenedRoom& room : opened) {
        words.push_back("--code=" + room.code);
    }
    return words;
}

void SchoolDay::pass_span(const ServedSchool& server, const std::vector<OpenedRoom>& opened) const {
    const auto start = std::chrono::steady_clock::now();
    for (auto second = 1s; second <= span; ++second) {
        for (std::size_t room = 0; consoles && room < rooms; ++room) {
            std::this_thread::sleep_until(start + second - 1s + 1'000ms * room / rooms);
            server.get_json(opened[room].path());
        }
        std::this_thread::sleep_until(start + second);
    }
}

Cost SchoolDay::measure() const {
    ServerUnderTest server;
    const std::vector<OpenedRoom> opened = start_rooms(server, requests, rooms);
    Process bots(bots_command(server, opened));
    std::this_thread::sleep_for(warm_up);

    Cost cost = cost_of(server, rooms * pupils_each, [&] { pass_span(server, opened); });
    const bool untroubled = bots.wait() == 0;
    fmt::print(stderr, "{}", bots.err());
    const Json report = Json::parse(bots.out());
    cost.all_played = cost.all_played && untroubled && report["reconnects"] == 0;
    cost.ack_p99_ms = report["ack_p99_ms"];
    cost.answers_each =
        report["answers_acknowledged"].get<double>() / static_cast<double>(rooms * pupils_each);
    return cost;
}

Cost measure_peer(const std::string& command, const std::string& work, std::size_t clients) {
    Process peer({command, work, std::to_string(clients)});
    // Its first run installs it.
    if (peer.wait(10min) != 0) {
        throw std::runtime_error("The peer failed: " + peer.err());
    }
    const Json report = Json::parse(peer.out());
    return {.cores = report.at("cores"),
            .megabytes = report.at("rss_mb"),
            .kilobytes_a_second = report.at("bytes_per_client_second").get<double>() / 1000};
}

} // namespace chalkade::test

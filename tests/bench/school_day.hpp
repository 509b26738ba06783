#pragma once

#include "tests/e2e/harness/metrics.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <chrono>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

/// Rooms full of bots on the real server, and the peer under the same load.
namespace chalkade::test {

/// As many as make a median.
inline constexpr int rounds = 3;
/// These are the peer's.
inline constexpr std::chrono::seconds usual_warm_up{5};
inline constexpr std::chrono::seconds usual_span{12};

struct Cost {
    double cores = 0;
    double megabytes = 0;
    /// To each client.
    double kilobytes_a_second = 0;

    /// The peer gives none of the rest. These two are for each client.
    double messages_in_a_second = 0;
    double messages_out_a_second = 0;
    /// Of the batches of ticks. Not a number when there were none.
    double percent_over_5_ms_late = 0;
    double percent_over_50_ms_late = 0;
    /// These three are of the whole run, with the joining.
    double ack_p99_ms = 0;
    double answers_each = 0;
    bool all_played = false;
};

using Costs = std::vector<Cost>;

double median_of(const Costs& costs, double Cost::*figure);
/// Of each round's ratio.
double median_ratio(const Costs& ours, const Costs& theirs, double Cost::*figure);
bool all_played(const Costs& costs);

/// Opens and starts `count` rooms, taking these requests in turn.
std::vector<OpenedRoom> start_rooms(const ServedSchool& server,
                                    const std::vector<std::string>& requests, std::size_t count);
/// What the server uses while `pass` runs.
Cost cost_of(ServerUnderTest& server, std::size_t clients, const std::function<void()>& pass);

struct SchoolDay {
    /// The rooms' requests, in JSON.
    std::vector<std::string> requests;
    std::size_t rooms = 0;
    std::size_t pupils_each = 0;
    std::chrono::seconds warm_up = usual_warm_up;
    std::chrono::seconds span = usual_span;
    /// Each room is asked for once a second, as by its teacher's console.
    bool consoles = false;

    /// `chalkade-bots`, thinking for 2 s over each answer.
    std::vector<std::string> bots_command(const ServedSchool& server,
                                          const std::vector<OpenedRoom>& opened) const;
    void pass_span(const ServedSchool& server, const std::vector<OpenedRoom>& opened) const;
    /// On a new server.
    Cost measure() const;
};

Cost measure_peer(const std::string& command, const std::string& work, std::size_t clients);

} // namespace chalkade::test

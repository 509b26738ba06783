// Opens, plays and closes rooms of every kind on the real server, and watches its memory. Exits 1
// unless that stays flat.
#include "tests/bench/server_load.hpp"
#include "tests/e2e/crowd/crowd.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <iterator>
#include <vector>

namespace chalkade::test {
namespace {

using namespace std::chrono_literals;

constexpr std::array games = {"doors", "bloom", "pizza", "hotel", "quiz"};
constexpr std::size_t rooms_at_once = 6;
constexpr std::size_t class_size = 12;
constexpr auto room_every = 10s;
constexpr long turns_per_minute = 1min / room_every;
/// Memory levels off only once the first rooms have left it, ten minutes after their last pupil.
constexpr long least_minutes = 24;
constexpr double most_growth = 0.05;

class School {
public:
    /// One room closes and another opens, and a third goes on to another game.
    void take_turn() {
        if (crowd_.classes.size() == rooms_at_once) {
            close(crowd_.classes.front());
            crowd_.classes.pop_front();
            const OpenedRoom& changing = std::next(crowd_.classes.begin(), 2)->room;
            expect(server.teacher().post(changing.path("/steps"), step(rooms / 2)));
        }
        crowd_.add(step(rooms++), class_size, 1'500);
        crowd_.play_for(room_every);
        for (const PlayingClass& one : crowd_.classes) {
            server.get_json(one.room.path());
            server.get_json(one.room.path("/summary"));
        }
    }

    ServerUnderTest server;
    std::size_t rooms = 0;
    std::size_t answers = 0;

private:
    static void expect(const HttpReply& reply) {
        if (reply.status != 200) {
            throw std::runtime_error(reply.body);
        }
    }

    static Json step(std::size_t number) {
        const std::string game = games.at(number % games.size());
        return {{"game", game},
                {"settings", game == "quiz" ? Json{{"pace", "own"}} : Json::object()}};
    }

    /// Every third is only left, as teachers do.
    void close(const PlayingClass& one) {
        if (!one.all(is_seated)) {
            throw std::runtime_error("A pupil has dropped out.");
        }
        answers += one.acknowledged();
        if (rooms % 3 != 0) {
            server.control(one.room, "end");
            expect(server.teacher().get(one.room.path("/report.xlsx")));
        }
    }

    Crowd crowd_{server};
};

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

std::ptrdiff_t open_files(pid_t process) {
    return std::distance(std::filesystem::directory_iterator(fmt::format("/proc/{}/fd", process)),
                         {});
}

int soak(long minutes) {
    School school;
    const pid_t process = school.server.process().id();
    std::vector<double> megabytes;
    for (long minute = 1; minute <= minutes; ++minute) {
        for (long turn = 0; turn < turns_per_minute; ++turn) {
            school.take_turn();
            megabytes.push_back(resident_megabytes(process));
        }
        fmt::print("{:>3} min: {:6.1f} MB, {} open files, {} rooms and {} answers so far\n", minute,
                   megabytes.back(), open_files(process), school.rooms, school.answers);
        std::fflush(stdout);
    }
    const auto half = megabytes.begin() + std::ssize(megabytes) / 2;
    const auto window = 5 * turns_per_minute;
    const double earlier = median({half, half + window});
    const double later = median({megabytes.end() - window, megabytes.end()});
    fmt::print("The median of five minutes: {:.1f} MB from half time, and {:.1f} MB at the end "
               "(target: under {:.0f}% more)\n",
               earlier, later, 100 * most_growth);
    return later < earlier * (1 + most_growth) && school.server.stop() == 0 ? 0 : 1;
}

} // namespace
} // namespace chalkade::test

int main(int argc, char** argv) {
    const long minutes = argc > 1 ? std::strtol(argv[1], nullptr, 10) : 30;
    if (argc > 2 || minutes < chalkade::test::least_minutes) {
        fmt::print(stderr, "Usage: ./dev soak memory [MINUTES], for at least {}\n",
                   chalkade::test::least_minutes);
        return 2;
    }
    return chalkade::test::soak(minutes);
}

// Runs the benchmarks and prints one table. Exits 1 when a target is missed.
#include "tests/bench/benchmarks.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <map>
#include <set>
#include <utility>
#include <vector>

namespace chalkade::test {
namespace {

const std::vector<std::pair<std::string, void (*)(Bench&)>> all{
    {"pizza_rooms", pizza_rooms},
    {"quiz_pupils", quiz_pupils},
    {"school_mix", school_mix},
    {"overload", overload},
    {"client_frames", client_frames},
    {"starting", starting},
    {"quiz_class", quiz_class},
    {"tower_defence_class", tower_defence_class},
    {"platform_race", platform_race},
    {"survival_swarm", survival_swarm},
    {"survival_tick", survival_tick},
    {"class_report", class_report},
    {"question_import", question_import},
    {"restart", restart},
    {"flooded_class", flooded_class},
    {"district", district},
    {"failover", failover},
};

int usage(std::FILE* out, int status) {
    fmt::print(out, "Usage: ./dev bench [--peer] [PATH] [NAME...]\n"
                    "PATH is the peer's `measure` command. Without names, it runs all of these:\n");
    for (const auto& benchmark : all) {
        fmt::print(out, "  {}\n", benchmark.first);
    }
    return status;
}

int run_benchmarks(const std::vector<std::string>& words) {
    Bench bench;
    std::set<std::string> chosen;
    for (const std::string& word : words) {
        const auto named = [&](const auto& benchmark) { return benchmark.first == word; };
        if (word == "--help" || word == "-h") {
            return usage(stdout, 0);
        }
        if (std::any_of(all.begin(), all.end(), named)) {
            chosen.insert(word);
        } else if (std::filesystem::is_regular_file(word) && ::access(word.c_str(), X_OK) == 0) {
            bench.peer = std::filesystem::absolute(word);
        } else if (word != "--peer" || &word == &words.back()) {
            fmt::print(stderr, "{} is neither a benchmark nor a program.\n", word);
            return usage(stderr, 2);
        }
    }
    for (const auto& [name, measure] : all) {
        try {
            if (chosen.empty() || chosen.contains(name)) {
                measure(bench);
            }
        } catch (const std::exception& failure) {
            fmt::print(stderr, "{} failed: {}\n", name, failure.what());
            bench.table.require(false, name + " ran to its end");
        }
    }
    fmt::print("{}", bench.table.text());
    return bench.table.all_met() ? 0 : 1;
}

} // namespace
} // namespace chalkade::test

int main(int count, char** words) {
    return chalkade::test::run_benchmarks({words + 1, words + count});
}

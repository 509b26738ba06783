#pragma once

#include "common/questions/attempt.hpp"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace chalkade::reports {

/// How many first tries showed each misconception.
class MisconceptionCounts {
public:
    void add(const Attempt& first_try);
    /// The commonest first.
    nlohmann::ordered_json json() const;

private:
    std::map<std::string, std::size_t> counts_;
};

/// The class's answers to each task that can be drawn, to lay over each other. They have no names,
/// and only a pupil's very first try at a task counts.
class ClassGraphs {
public:
    static constexpr std::size_t most_listed = 24;

    /// Oldest first.
    void add(const Attempt& first_try);
    /// The tasks that most pupils share, the newest of them first.
    nlohmann::ordered_json json() const;

private:
    struct Answer {
        std::string text;
        bool correct = false;
        std::vector<Plot::Figure> figures;
        std::size_t pupils = 0;
    };
    struct Graph {
        Attempt first;
        std::set<std::uint32_t> seats;
        std::vector<Answer> answers;
        MisconceptionCounts misconceptions;

        nlohmann::ordered_json json() const;
    };

    std::map<std::uint64_t, Graph> graphs_;
};

} // namespace chalkade::reports

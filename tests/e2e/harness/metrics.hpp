#pragma once

#include "tests/e2e/harness/served_school.hpp"

#include <map>
#include <sstream>
#include <string>

namespace chalkade::test {

/// Each sample by its name and labels, as they are written.
using Metrics = std::map<std::string, double>;

inline Metrics read_metrics(const ServedSchool& server, const std::string& query = "") {
    Metrics samples;
    std::istringstream lines(server.teacher().get("/metrics" + query).body);
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with('#')) {
            const std::size_t gap = line.rfind(' ');
            samples[line.substr(0, gap)] = std::stod(line.substr(gap));
        }
    }
    return samples;
}

} // namespace chalkade::test

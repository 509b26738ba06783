#pragma once

#include <optional>
#include <string>
#include <vector>

namespace chalkade::test {

/// One row. Less is better.
struct Figure {
    std::string what;
    double value = 0;
    std::string unit;
    /// The value must stay under this one, and should stay under the next.
    std::optional<double> must;
    std::optional<double> aim;
    std::optional<double> peer;
};

/// What the benchmarks found.
class Table {
public:
    /// The rows that follow are of this work.
    void begin(std::string work);
    void add(const Figure& figure);
    /// For what must hold if the figures are to mean anything. It gets a row only when it doesn't.
    void require(bool holds, const std::string& what);

    bool all_met() const { return all_met_; }
    /// In Markdown, with the peer's column only if a figure has one.
    std::string text() const;

private:
    using Row = std::vector<std::string>;

    std::string work_;
    std::vector<Row> rows_{
        {"Work", "Figure", "Chalkade", "Peer", "Must be under", "Aim", "Verdict"}};
    bool has_peer_ = false;
    bool all_met_ = true;
};

/// The value that this many percent of them don't exceed.
double percentile(std::vector<double> values, std::size_t percent);
inline double median(const std::vector<double>& values) {
    return percentile(values, 50);
}

} // namespace chalkade::test

#pragma once

#include "server/reports/question_spreads.hpp"
#include "server/store/report_rows.hpp"

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <unordered_map>
#include <vector>

namespace chalkade::reports {

/// Counts first tries by question, and reads texts and answers only for those that are listed.
class QuestionTallies {
public:
    /// The room must outlive this.
    void add(const store::ReportedRoom& room, const store::OpeningTry& first_try);

    std::size_t size() const { return tallies_.size(); }
    /// The most missed first, and void ones last.
    std::vector<QuestionSpread>
    spreads(store::Connection& sql, store::Banks& banks,
            std::size_t most = std::numeric_limits<std::size_t>::max()) const;

    struct Try {
        store::TryKey key;
        bool correct = false;
        std::string misconception;
    };
    struct Tally {
        store::OpeningTry first;
        std::vector<Try> tries;
        std::size_t right = 0;
    };

private:
    std::unordered_map<std::uint64_t, Tally> tallies_;
};

} // namespace chalkade::reports

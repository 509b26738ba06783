#include "server/reports/attempt_reports.hpp"

#include "common/core/hash.hpp"
#include "server/reports/answers.hpp"
#include "server/reports/class_graphs.hpp"
#include "server/reports/csv.hpp"
#include "server/reports/iso_time.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace chalkade::reports {
namespace {

using Json = nlohmann::ordered_json;

std::string dump(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Also the CSV's columns, in order. Add new ones at the end.
Json fields_of(const store::PupilAttempt& entry) {
    const Attempt& attempt = entry.attempt;
    return {{"pupil", entry.pupil},
            {"question", attempt.question},
            {"answer", attempt.answer},
            {"correct", attempt.correct},
            {"try", attempt.try_number},
            {"ms", attempt.ms},
            {"expected", attempt.expected},
            {"category", attempt.category},
            {"skill", attempt.skill},
            {"run", attempt.run},
            {"at", iso_time(attempt.at)},
            {"values", attempt.values},
            {"misconception", attempt.misconception},
            {"pupil_id", entry.pupil_id},
            {"assisted", attempt.assisted},
            {"step", attempt.step},
            {"game", attempt.game},
            {"retry", attempt.retry},
            {"voided", entry.voided},
            {"question_id", to_hex(attempt.revision)}};
}

struct Tally {
    Attempt example;
    std::size_t asked = 0;
    std::size_t right = 0;

    std::size_t missed() const { return asked - right; }

    void add(const Attempt& first_try) {
        if (asked == 0 || (example.correct && !first_try.correct)) {
            example = first_try;
        }
        ++asked;
        right += first_try.correct ? 1 : 0;
    }
};

/// Of two that were missed equally often, the one that was right less often comes first.
template <typename Key>
std::vector<const Tally*> most_missed_first(const std::map<Key, Tally>& tallies) {
    std::vector<const Tally*> order;
    order.reserve(tallies.size());
    for (const auto& entry : tallies) {
        order.push_back(&entry.second);
    }
    std::stable_sort(order.begin(), order.end(), [](const Tally* a, const Tally* b) {
        return a->missed() != b->missed() ? a->missed() > b->missed() : a->right < b->right;
    });
    return order;
}

Json skill_fields(const Tally& tally) {
    return {{"category", tally.example.category},
            {"skill", tally.example.skill},
            {"asked", tally.asked},
            {"first_tries_right", tally.right}};
}

} // namespace

Result<std::string> attempts_json(const AttemptSource& attempts) {
    // Written entry by entry: a whole tree would take ten times the memory.
    std::string text = "[";
    const Result<void> read = attempts([&](const store::PupilAttempt& entry) {
        text += text.size() > 1 ? "," : "";
        text += dump(fields_of(entry));
    });
    if (!read) {
        return read.error();
    }
    return std::move(text) + "]";
}

Result<std::string> attempts_csv(const AttemptSource& attempts, char separator) {
    CsvWriter csv(separator);
    std::vector<std::string> cells;
    const Json blank = fields_of({});
    for (const auto& column : blank.items()) {
        cells.push_back(column.key());
    }
    csv.add_row(cells);
    const Result<void> read = attempts([&](const store::PupilAttempt& entry) {
        cells.clear();
        for (const Json& field : fields_of(entry)) {
            cells.push_back(field.is_string() ? field.get<std::string>() : field.dump());
        }
        csv.add_row(cells);
    });
    if (!read) {
        return read.error();
    }
    return std::move(csv).finish();
}

Result<std::string> summary_json(const AttemptSource& attempts) {
    std::map<std::pair<std::optional<std::uint32_t>, std::uint64_t>, Tally> questions;
    std::map<std::pair<std::string, std::string>, Tally> skills;
    MisconceptionCounts misconceptions;
    ClassGraphs graphs;
    FirstTries first_tries;
    const Result<void> read = attempts([&](const store::PupilAttempt& entry) {
        const Attempt& attempt = entry.attempt;
        if (first_tries.admit(entry)) {
            questions[{attempt.question_index, attempt.revision}].add(attempt);
            skills[{attempt.category, attempt.skill}].add(attempt);
            misconceptions.add(attempt);
            graphs.add(attempt);
        }
    });
    if (!read) {
        return read.error();
    }
    Json summary = {{"questions", Json::array()}, {"skills", Json::array()}};
    for (const Tally* tally : most_missed_first(questions)) {
        Json fields = {{"question", tally->example.question},
                       {"expected", tally->example.expected}};
        fields.update(skill_fields(*tally));
        summary["questions"].push_back(std::move(fields));
    }
    for (const Tally* tally : most_missed_first(skills)) {
        summary["skills"].push_back(skill_fields(*tally));
    }
    summary["misconceptions"] = misconceptions.json();
    summary["graphs"] = graphs.json();
    return dump(summary);
}

} // namespace chalkade::reports

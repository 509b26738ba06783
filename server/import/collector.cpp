#include "server/import/collector.hpp"

#include "common/core/limits.hpp"
#include "server/import/plain_text.hpp"
#include "server/import/question_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chalkade::importer {
namespace {

constexpr std::size_t most_places_listed = 20;
constexpr std::size_t most_reasons_listed = 3;

/// 20,000 for 20000.
std::string grouped(std::size_t number) {
    return number < 1000 ? std::to_string(number)
                         : fmt::format("{},{:03}", number / 1000, number % 1000);
}

std::string list_places(const std::vector<std::string>& places) {
    std::string list;
    for (std::size_t at = 0; at < std::min(places.size(), most_places_listed); ++at) {
        list += (at == 0 ? "" : ", ") + places[at];
    }
    if (places.size() > most_places_listed) {
        list += fmt::format(" and {} more", places.size() - most_places_listed);
    }
    return list;
}

Error nothing_usable(const std::vector<SkippedQuestion>& skipped) {
    if (skipped.empty()) {
        return {"no_questions", "The file holds no questions."};
    }
    std::string message = "No question in the file can be used.";
    for (std::size_t at = 0; at < std::min(skipped.size(), most_reasons_listed); ++at) {
        message += fmt::format(" At {}: {}", skipped[at].where, skipped[at].reason);
    }
    if (skipped.size() > most_reasons_listed) {
        message += fmt::format(" {} more were skipped.", skipped.size() - most_reasons_listed);
    }
    return {"no_questions", message};
}

} // namespace

void Remarks::warn(std::string warning) {
    if (std::ranges::find(warnings, warning) == warnings.end()) {
        warnings.push_back(std::move(warning));
    }
}

void Remarks::fail(std::string reason) {
    if (fault.empty()) {
        fault = std::move(reason);
    }
}

void Remarks::fail_too_long() {
    fail(fmt::format("A text is longer than the limit of {} characters.",
                     grouped(limits::question_characters)));
}

void Remarks::fail_too_many_answers() {
    fail(fmt::format("The question has more than the limit of {} answers.",
                     limits::options_per_question));
}

Error too_many_questions() {
    return {"too_many_questions",
            fmt::format("The file holds more than the limit of {} questions. Split it into "
                        "smaller files.",
                        grouped(limits::questions_per_bank))};
}

void Collector::add(const std::string& where, Question question, Remarks remarks) {
    if (remarks.fault.empty()) {
        apply_question_rules(question, remarks);
    }
    if (!remarks.fault.empty()) {
        report_.skipped.push_back({where, std::move(remarks.fault)});
        return;
    }
    for (const std::string& warning : remarks.warnings) {
        warn(where, warning);
    }
    report_.bank.questions.push_back(std::move(question));
}

void Collector::warn(const std::string& where, const std::string& warning) {
    const auto [entry, is_new] = warning_positions_.try_emplace(warning, warnings_.size());
    if (is_new) {
        warnings_.push_back({warning, {}});
    }
    if (!where.empty()) {
        warnings_[entry->second].places.push_back(where);
    }
}

bool Collector::overflowed() const {
    return report_.bank.questions.size() + report_.skipped.size() > limits::questions_per_bank;
}

Result<ImportReport> Collector::finish(std::string format, std::string title) && {
    if (overflowed()) {
        return too_many_questions();
    }
    if (report_.bank.questions.empty()) {
        return nothing_usable(report_.skipped);
    }
    for (const Warning& warning : warnings_) {
        report_.warnings.push_back(warning.places.empty()
                                       ? warning.text
                                       : list_places(warning.places) + ": " + warning.text);
    }
    report_.format = std::move(format);
    report_.bank.title = std::move(title);
    return std::move(report_);
}

} // namespace chalkade::importer

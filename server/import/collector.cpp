#include "server/import/collector.hpp"

#include "common/core/limits.hpp"
#include "server/import/own_formats.hpp"
#include "server/import/plain_text.hpp"
#include "server/import/question_pictures.hpp"
#include "server/import/question_rules.hpp"
#include "server/import/question_source.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chalkade::importer {
namespace {

constexpr std::size_t most_places_listed = 20;
constexpr std::size_t most_reasons_listed = 3;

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

Error file_too_large() {
    return {"file_too_large",
            fmt::format("The file is larger than the limit of {} MB. Split it into smaller files.",
                        limits::upload_bytes / limits::megabyte)};
}

Error too_many_questions() {
    return {"too_many_questions",
            fmt::format("The file holds more than the limit of {} questions. Split it into "
                        "smaller files.",
                        grouped(limits::questions_per_bank))};
}

void Collector::add(const std::string& where, Question question, Remarks remarks) {
    if (remarks.fault.empty()) {
        shelve_pictures(question, remarks, shelf_);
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
    places_.push_back(where);
}

Result<void> Collector::describe(std::size_t version, const Bank& head) {
    if (version > own_formats::version) {
        return Error{"unsupported_format", "This file was exported by a newer Chalkade. Update "
                                           "this one to read it."};
    }
    report_.bank.title = tidy_title(head.title);
    report_.bank.language = is_among(head.language, "en et") ? head.language : "";
    report_.bank.graded = head.graded;
    return {};
}

/// A picture can prove damaged only now, and a question may be unplayable without it.
Result<void> Collector::settle_pictures() {
    Result<PictureFiles> files = shelf_.prepare(picture_ids_of(report_.bank.questions));
    if (!files) {
        return files.error();
    }
    std::vector<Question> kept;
    for (std::size_t at = 0; at < places_.size(); ++at) {
        Question& question = report_.bank.questions[at];
        bool whole = shelf_.settle(question.picture);
        for (Option& option : question.options) {
            whole &= shelf_.settle(option.picture);
        }
        Remarks remarks;
        if (!whole) {
            warn(places_[at], "A picture is damaged, and was left out.");
            apply_question_rules(question, remarks);
        }
        if (remarks.fault.empty()) {
            kept.push_back(std::move(question));
        } else {
            report_.skipped.push_back({places_[at], std::move(remarks.fault)});
        }
    }
    report_.bank.questions = std::move(kept);
    for (const std::string& id : picture_ids_of(report_.bank.questions)) {
        report_.pictures.insert(files->extract(id));
    }
    return {};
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
    if (const Result<void> settled = settle_pictures(); !settled) {
        return settled.error();
    }
    if (report_.bank.graded && !suits_grades(report_.bank.questions)) {
        report_.bank.graded = false;
        warn("",
             "The questions no longer fill the grades 1 to 3, so games will ask them all alike.");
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
    if (report_.bank.title.empty()) {
        report_.bank.title = std::move(title);
    }
    return std::move(report_);
}

} // namespace chalkade::importer

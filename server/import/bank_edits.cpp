#include "server/import/bank_edits.hpp"

#include "common/core/limits.hpp"
#include "server/import/collector.hpp"
#include "server/import/plain_text.hpp"
#include "server/import/question_source.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace chalkade {
namespace {

using namespace importer;
using Json = nlohmann::json;

Error misshapen(std::string_view field, std::string_view wanted) {
    return {"bad_request", fmt::format("\"{}\" must be {}.", field, wanted)};
}

Result<void> check_fields(const Json& object, std::string_view known) {
    if (!object.is_object()) {
        return Error{"bad_request", "The body, and each splice in it, must be a JSON object."};
    }
    for (const auto& field : object.items()) {
        if (!is_among(field.key(), known)) {
            return Error{"bad_request",
                         fmt::format("{} isn't a known field.", in_quotes(field.key()))};
        }
    }
    return {};
}

Result<void> change_head(Bank& bank, const Json& changes) {
    const Json title = changes.value("title", Json(bank.title));
    const Json language = changes.value("language", Json(bank.language));
    const Json graded = changes.value("graded", Json(bank.graded));
    if (!title.is_string()) {
        return misshapen("title", "a string");
    }
    const std::array<Json, 3> languages{"", "en", "et"};
    if (std::ranges::count(languages, language) == 0) {
        return misshapen("language", R"("en", "et" or "")");
    }
    if (!graded.is_boolean()) {
        return misshapen("graded", "true or false");
    }
    bank.language = language;
    bank.graded = graded;
    return set_title(bank, title.get<std::string>());
}

/// `order` then points into `inserted`.
Result<void> splice(const Json& change, std::vector<const Question*>& order,
                    std::vector<Question>& inserted) {
    if (Result<void> known = check_fields(change, "at remove insert"); !known) {
        return known;
    }
    const Json at = change.value("at", Json());
    const Json remove = change.value("remove", Json(0U));
    const Json sources = change.value("insert", Json::array());
    if (!at.is_number_unsigned() || at.get<std::size_t>() > order.size()) {
        return misshapen("at", fmt::format("a place from 0 to {}", order.size()));
    }
    const std::size_t following = order.size() - at.get<std::size_t>();
    if (!remove.is_number_unsigned() || remove.get<std::size_t>() > following) {
        return misshapen("remove", fmt::format("a count from 0 to {}", following));
    }
    if (!sources.is_array()) {
        return misshapen("insert", "a list of questions");
    }
    if (order.size() - remove.get<std::size_t>() + sources.size() > limits::questions_per_bank) {
        return Error{"too_many_questions", fmt::format("A bank can hold at most {} questions.",
                                                       grouped(limits::questions_per_bank))};
    }
    inserted.reserve(sources.size());
    std::vector<const Question*> added;
    for (const Json& source : sources) {
        Result<CheckedQuestion> checked = check_question(source);
        if (!checked) {
            return checked.error();
        }
        added.push_back(&inserted.emplace_back(std::move(checked->question)));
    }
    const auto first = order.begin() + at.get<std::ptrdiff_t>();
    order.insert(order.erase(first, first + remove.get<std::ptrdiff_t>()), added.begin(),
                 added.end());
    return {};
}

} // namespace

Result<void> set_title(Bank& bank, std::string_view title) {
    bank.title = tidy_title(title);
    return bank.title.empty() ? Error{"bad_bank", "A bank needs a title."} : Result<void>();
}

Result<EditedBank> edit_bank(const Bank& bank, const Json& changes) {
    EditedBank edited{{bank.title, bank.language, bank.graded}};
    Result<void> done = check_fields(changes, "revision title language graded splices");
    if (done = done ? change_head(edited.bank, changes) : done; !done) {
        return done.error();
    }
    static const Json none = Json::array();
    const Json& splices = changes.contains("splices") ? changes["splices"] : none;
    if (!splices.is_array() || splices.size() > limits::questions_per_bank) {
        return misshapen("splices", "a list of at most " + grouped(limits::questions_per_bank));
    }
    std::vector<const Question*> order;
    for (const Question& question : bank.questions) {
        order.push_back(&question);
    }
    edited.inserted.resize(splices.size());
    for (std::size_t at = 0; at < splices.size(); ++at) {
        if (done = splice(splices[at], order, edited.inserted[at]); !done) {
            return done.error();
        }
    }
    for (const Question* question : order) {
        edited.bank.questions.push_back(*question);
    }
    if (edited.bank.graded && !suits_grades(edited.bank.questions)) {
        return Error{"bad_grades", "A bank that is played by grade needs a grade from 1 to 3 for "
                                   "every question, and a question in each of the three."};
    }
    return edited;
}

} // namespace chalkade

#include "server/import/trivia.hpp"

#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "server/import/html.hpp"
#include "server/import/markup.hpp"
#include "server/import/plain_text.hpp"
#include "server/import/question_rules.hpp"
#include "server/pictures/base64.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace chalkade::importer {
namespace {

using Json = nlohmann::json;

/// The site encodes every text of a file one way, and doesn't say which.
enum class Encoding { entities, percent, percent_and_plus, base64 };

/// People who edit a file write 4 for "4".
std::string raw_text(const Json& value) {
    return value.is_string()                         ? value.get<std::string>()
           : value.is_number() || value.is_boolean() ? value.dump()
                                                     : "";
}

std::string field_of(const Json& entry, const char* key) {
    return entry.is_object() && entry.contains(key) ? raw_text(entry[key]) : "";
}

Encoding encoding_of(const Json& entries) {
    bool spaces = false;
    bool escapes = false;
    bool escaped_spaces = false;
    bool all_base64 = true;
    for (const Json& entry : entries) {
        const std::string text = field_of(entry, "question");
        spaces |= contains(text, " ");
        escapes |= percent_decoded(text) != text || std::ranges::count(text, '+') > 1;
        escaped_spaces |= contains(text, "%20");
        const std::optional<std::string> plain = all_base64 ? from_base64(text) : std::nullopt;
        all_base64 = plain && text.size() % 4 == 0 && is_valid_utf8(*plain) &&
                     !is_among(field_of(entry, "type"), "multiple boolean");
        if (spaces) {
            return Encoding::entities;
        }
    }
    return all_base64       ? Encoding::base64
           : escaped_spaces ? Encoding::percent
           : escapes        ? Encoding::percent_and_plus
                            : Encoding::entities;
}

class EntryReader {
public:
    EntryReader(Encoding encoding, Remarks& remarks) : encoding_(encoding), remarks_(remarks) {}

    Question read(const Json& entry) {
        Question question{.text = text_of(field_of(entry, "question")),
                          .category = text_of(field_of(entry, "category"))};
        const std::string type = text_of(field_of(entry, "type"));
        const std::string right = text_of(field_of(entry, "correct_answer"));
        const auto wrong = entry.find("incorrect_answers");
        if (right.empty()) {
            remarks_.fail("The entry has no correct_answer.");
        } else if (type == "boolean") {
            read_truth(right, question);
        } else if (!type.empty() && type != "multiple") {
            remarks_.fail(fmt::format("The type {} isn't multiple or boolean.", in_quotes(type)));
        } else if (wrong == entry.end() || !wrong->is_array()) {
            remarks_.fail("The entry has no list of incorrect_answers.");
        } else if (wrong->size() >= limits::options_per_question) {
            remarks_.fail_too_many_answers();
        } else {
            question.options.push_back({right, true});
            for (const Json& answer : *wrong) {
                question.options.push_back({text_of(raw_text(answer))});
            }
        }
        return question;
    }

private:
    void read_truth(const std::string& answer, Question& question) {
        const std::optional<bool> truth = truth_of(answer, true);
        if (!truth) {
            remarks_.fail("The answer of a true-or-false question must be True or False.");
        }
        question.kind = QuestionKind::true_false;
        question.options = true_false_options(truth.value_or(true));
    }

    std::string decoded(const std::string& raw) {
        switch (encoding_) {
        case Encoding::entities:
            break;
        case Encoding::percent:
            return percent_decoded(raw);
        case Encoding::percent_and_plus:
            return percent_decoded(replaced(raw, "+", " "));
        case Encoding::base64:
            return from_base64(raw).value_or(raw);
        }
        return without_entities(raw, remarks_);
    }

    std::string text_of(const std::string& raw) {
        const std::string text = decoded(raw);
        return readable_text(is_valid_utf8(text) ? text : to_utf8(to_code_points(text)),
                             Markup::plain, remarks_);
    }

    Encoding encoding_;
    Remarks& remarks_;
};

} // namespace

Result<void> read_trivia(const Json& file, Collector& collector) {
    const Json& entries = file.is_object() && file.contains("results") ? file["results"] : file;
    const std::string code = field_of(file, "response_code");
    if (entries.empty() && !code.empty() && code != "0") {
        return Error{"no_questions",
                     fmt::format("The file holds no questions: Open Trivia DB answered with its "
                                 "error code {}. Ask it for fewer questions, or try again later.",
                                 shortened(code, 10))};
    }
    const auto asks = [](const Json& entry) { return entry.contains("correct_answer"); };
    if (!entries.is_array() || (!entries.empty() && std::ranges::none_of(entries, asks))) {
        return Error{"unsupported_format",
                     "This is a JSON file, but not Open Trivia DB's: it needs a list of entries "
                     "with question, correct_answer and incorrect_answers."};
    }
    if (entries.size() > limits::questions_per_bank) {
        return too_many_questions();
    }
    const Encoding encoding = encoding_of(entries);
    std::size_t number = 0;
    for (const Json& entry : entries) {
        Remarks remarks;
        Question question = EntryReader(encoding, remarks).read(entry);
        collector.add("question " + std::to_string(++number), std::move(question),
                      std::move(remarks));
    }
    return {};
}

} // namespace chalkade::importer

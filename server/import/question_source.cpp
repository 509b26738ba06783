#include "server/import/question_source.hpp"

#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "server/import/markup.hpp"
#include "server/import/plain_text.hpp"
#include "server/import/question_rules.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace chalkade {
namespace {

using namespace importer;
using Json = nlohmann::json;

constexpr std::size_t title_characters = 80;
constexpr std::string_view kind_names = "single multiple true_false text number";

constexpr std::array<std::pair<const char*, std::string Question::*>, 7> question_texts{{
    {"text", &Question::text},
    {"picture", &Question::picture},
    {"category", &Question::category},
    {"skill", &Question::skill},
    {"hint", &Question::hint},
    {"explanation", &Question::explanation},
    {"generator", &Question::generator},
}};

Json answer_json(const std::string& text, bool correct,
                 std::initializer_list<std::pair<const char*, std::string>> others) {
    Json answer{{"text", text}, {"correct", correct}};
    for (const auto& [key, value] : others) {
        if (!value.empty()) {
            answer[key] = value;
        }
    }
    return answer;
}

/// One JSON object. A field of the wrong type or an unknown name is a fault, never a default.
class Fields {
public:
    Fields(const Json& object, std::string_view known, Remarks& remarks)
        : object_(object), remarks_(remarks) {
        if (!object.is_object()) {
            remarks.fail("A question and each of its answers must be a JSON object.");
            return;
        }
        for (const auto& field : object.items()) {
            if (!is_among(field.key(), known)) {
                remarks.fail(fmt::format("{} isn't a known field.", in_quotes(field.key())));
            }
        }
    }

    const Json* find(const char* key, bool (Json::*fits)() const noexcept, const char* wanted) {
        const auto found = object_.find(key);
        if (found != object_.end() && !((*found).*fits)()) {
            remarks_.fail(fmt::format("“{}” must be {}.", key, wanted));
            return nullptr;
        }
        return found == object_.end() ? nullptr : &*found;
    }

    std::string text(const char* key, const std::string& otherwise = {}) {
        const Json* value = find(key, &Json::is_string, "a string");
        return value == nullptr
                   ? otherwise
                   : readable_text(value->get_ref<const std::string&>(), Markup::plain, remarks_);
    }

    bool flag(const char* key, bool otherwise) {
        const Json* value = find(key, &Json::is_boolean, "true or false");
        return value == nullptr ? otherwise : value->get<bool>();
    }

private:
    const Json& object_;
    Remarks& remarks_;
};

void read_answer(const Json& source, Question& question, Remarks& remarks) {
    Fields fields(source, "text correct feedback picture tolerance", remarks);
    Option option{fields.text("text"), fields.flag("correct", false), fields.text("feedback"),
                  fields.text("picture")};
    if (question.kind == QuestionKind::text) {
        add_typed_answer(std::move(option), question, remarks);
        return;
    }
    if (question.kind != QuestionKind::number) {
        question.options.push_back(std::move(option));
        return;
    }
    const std::string tolerance = fields.text("tolerance");
    std::optional<NumberKey> key =
        read_number_key(tolerance.empty() ? option.text : option.text + " ± " + tolerance, remarks);
    if (!key) {
        remarks.fail(
            fmt::format("{} isn't a number{}.", in_quotes(option.text),
                        tolerance.empty() ? "" : ", or its tolerance isn't one from 0 up"));
        return;
    }
    question.numbers.push_back({key->value, key->tolerance, option.correct, option.feedback});
}

void read_answers(const Json& answers, Question& question, Remarks& remarks) {
    question.options.clear();
    question.numbers.clear();
    if (answers.size() > limits::options_per_question) {
        remarks.fail_too_many_answers();
        return;
    }
    for (const Json& answer : answers) {
        read_answer(answer, question, remarks);
    }
}

} // namespace

void importer::read_source(const Json& source, Question& question, Remarks& remarks) {
    Fields fields(source,
                  "kind text answers picture category skill grade hint explanation read_aloud "
                  "generator",
                  remarks);
    const std::string kind = fields.text("kind", std::string(kind_name(question.kind)));
    const std::vector<std::string_view> kinds = split(kind_names, " ", nowhere);
    if (is_among(kind, kind_names)) {
        question.kind = static_cast<QuestionKind>(std::ranges::find(kinds, kind) - kinds.begin());
    } else {
        remarks.fail(
            fmt::format("The kind {} isn't one of: {}.", in_quotes(kind), fmt::join(kinds, ", ")));
    }
    for (const auto& [key, member] : question_texts) {
        question.*member = fields.text(key, question.*member);
    }
    question.read_aloud = fields.flag("read_aloud", question.read_aloud);
    if (const Json* grade = fields.find("grade", &Json::is_number_unsigned, "a whole number")) {
        question.grade = grade->get<std::uint8_t>();
        if (grade->get<std::uint64_t>() > highest_grade) {
            remarks.fail(
                fmt::format("The grade must be from 1 to {}, or 0 for none.", highest_grade));
        }
    }
    if (const Json* answers = fields.find("answers", &Json::is_array, "a list")) {
        read_answers(*answers, question, remarks);
    }
}

Json source_of(const Question& question) {
    Json source{{"kind", kind_name(question.kind)}, {"answers", Json::array()}};
    for (const auto& [key, member] : question_texts) {
        if (!(question.*member).empty()) {
            source[key] = question.*member;
        }
    }
    if (question.grade != 0) {
        source["grade"] = question.grade;
    }
    if (!question.read_aloud) {
        source["read_aloud"] = false;
    }
    for (const Option& option : question.options) {
        source["answers"].push_back(
            answer_json(option.text, option.correct,
                        {{"feedback", option.feedback}, {"picture", option.picture}}));
    }
    for (const NumberKey& key : question.numbers) {
        source["answers"].push_back(
            answer_json(exact_text(key.value), key.correct,
                        {{"feedback", key.feedback},
                         {"tolerance", key.tolerance == 0 ? "" : exact_text(key.tolerance)}}));
    }
    return source;
}

Result<CheckedQuestion> check_question(const Json& source) {
    Question question;
    Remarks remarks;
    read_source(source, question, remarks);
    if (remarks.fault.empty()) {
        apply_question_rules(question, remarks);
    }
    if (!remarks.fault.empty()) {
        return Error{"bad_question", remarks.fault};
    }
    return CheckedQuestion{std::move(question), std::move(remarks.warnings)};
}

bool suits_grades(std::span<const Question> questions) {
    std::set<int> grades;
    for (const Question& question : questions) {
        grades.insert(question.grade);
    }
    return grades == std::set{1, 2, 3};
}

std::string tidy_title(std::string_view title) {
    return collapse_spaces(tidy_text(shortened(title, title_characters)));
}

std::string exact_text(const Rational& number) {
    const std::string shortest = to_string(number);
    return parse_number(shortest) == number
               ? shortest
               : fmt::format("{}/{}", number.numerator(), number.denominator());
}

} // namespace chalkade

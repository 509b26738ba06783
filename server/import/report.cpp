#include "server/import/import.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace chalkade {
namespace {

using Json = nlohmann::ordered_json;

std::string dumped(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void set_if_any(Json& object, const char* key, const std::string& text) {
    if (!text.empty()) {
        object[key] = text;
    }
}

void add_answers(Json& out, const Question& question) {
    std::vector<std::string> options;
    std::vector<std::string> pictures;
    std::vector<std::string> tolerances;
    std::vector<std::size_t> right_places;
    bool has_pictures = false;
    bool has_tolerance = false;
    Json feedback = Json::array();
    for (const Option& option : question.options) {
        if (!is_typed(question.kind)) {
            if (option.correct) {
                right_places.push_back(options.size());
            }
            options.push_back(option.text);
            pictures.push_back(option.picture);
            has_pictures |= !option.picture.empty();
        }
        if (!option.feedback.empty()) {
            feedback.push_back({{"answer", option.text}, {"text", option.feedback}});
        }
    }
    for (const NumberKey& key : question.numbers) {
        if (key.correct) {
            tolerances.push_back(to_string(key.tolerance));
            has_tolerance |= key.tolerance != 0;
        }
        if (!key.feedback.empty()) {
            feedback.push_back({{"answer", to_string(key.value)}, {"text", key.feedback}});
        }
    }
    out["options"] = options;
    out["correct"] = correct_answers(question);
    if (has_tolerance) {
        out["tolerance"] = tolerances;
    }
    if (!feedback.empty()) {
        out["feedback"] = std::move(feedback);
    }
    if (has_pictures) {
        out["option_pictures"] = pictures;
        out["correct_options"] = right_places;
    }
}

Json to_json(const Question& question) {
    Json out;
    out["kind"] = kind_name(question.kind);
    out["text"] = question.text;
    add_answers(out, question);
    set_if_any(out, "picture", question.picture);
    set_if_any(out, "category", question.category);
    set_if_any(out, "skill", question.skill);
    if (question.grade != 0) {
        out["grade"] = question.grade;
    }
    set_if_any(out, "hint", question.hint);
    set_if_any(out, "explanation", question.explanation);
    if (!question.read_aloud) {
        out["read_aloud"] = false;
    }
    set_if_any(out, "generator", question.generator);
    return out;
}

Json to_json(std::span<const Question> questions) {
    Json list = Json::array();
    for (const Question& question : questions) {
        list.push_back(to_json(question));
    }
    return list;
}

std::string_view kind_in_words(QuestionKind kind) {
    switch (kind) {
    case QuestionKind::single:
        return "pick one";
    case QuestionKind::multiple:
        return "pick many";
    case QuestionKind::true_false:
        return "true or false";
    case QuestionKind::text:
        return "typed text";
    case QuestionKind::number:
        return "number";
    }
    return {};
}

std::string answers_text(const Question& question) {
    std::string text;
    const auto add = [&](bool correct, const std::string& answer) {
        text += fmt::format("   [{}] {}\n", correct ? 'x' : ' ', answer);
    };
    for (const Option& option : question.options) {
        add(option.correct, name_of(option));
    }
    for (const NumberKey& key : question.numbers) {
        add(key.correct,
            to_string(key.value) + (key.tolerance != 0 ? " ± " + to_string(key.tolerance) : ""));
    }
    return text;
}

} // namespace

std::string questions_json(std::span<const Question> questions) {
    return dumped(to_json(questions));
}

std::string report_json(const ImportReport& report) {
    Json out;
    out["format"] = report.format;
    out["questions"] = to_json(report.bank.questions);
    Json& skipped = out["skipped"] = Json::array();
    for (const SkippedQuestion& question : report.skipped) {
        skipped.push_back({{"where", question.where}, {"reason", question.reason}});
    }
    out["warnings"] = report.warnings;
    return dumped(out);
}

std::string report_text(const ImportReport& report) {
    std::string text;
    std::size_t number = 0;
    for (const Question& question : report.bank.questions) {
        text += fmt::format("{}. {} ({})\n{}\n", ++number, question.text,
                            kind_in_words(question.kind), answers_text(question));
    }
    for (const SkippedQuestion& question : report.skipped) {
        text += fmt::format("Skipped {}: {}\n", question.where, question.reason);
    }
    for (const std::string& warning : report.warnings) {
        text += fmt::format("Warning: {}\n", warning);
    }
    return text + fmt::format("Read {} question{} ({}), skipped {}.\n", number,
                              number == 1 ? "" : "s", report.format, report.skipped.size());
}

} // namespace chalkade

#include "common/questions/question.hpp"

#include "common/core/hash.hpp"
#include "common/questions/picture_file.hpp"

#include <array>

namespace chalkade {

std::string_view kind_name(QuestionKind kind) {
    constexpr std::array<std::string_view, 5> names{"single", "multiple", "true_false", "text",
                                                    "number"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string name_of(const Option& option) {
    if (!option.text.empty()) {
        return option.text;
    }
    const std::optional<PictureFile> file = parse_picture_file(option.picture);
    if (file && file->description.empty()) {
        return "[picture " + file->id.substr(0, 4) + "]";
    }
    return "[" + (file ? file->description : option.picture) + "]";
}

std::uint64_t revision_of(const Question& question) {
    Hasher hash;
    hash.add(question.kind).add(question.text).add(question.options.size());
    for (const Option& option : question.options) {
        hash.add(option.text).add(option.correct).add(option.feedback).add(option.picture);
        hash.add(option.misconception);
    }
    for (const NumberKey& key : question.numbers) {
        hash.add(to_string(key.value)).add(to_string(key.tolerance));
        hash.add(key.correct).add(key.feedback);
    }
    hash.add(question.picture).add(question.category).add(question.skill).add(question.grade);
    hash.add(question.hint).add(question.explanation).add(question.read_aloud);
    return hash.add(question.generator).value();
}

std::vector<std::string> correct_answers(const Question& question) {
    std::vector<std::string> answers;
    for (const Option& option : question.options) {
        if (option.correct) {
            answers.push_back(name_of(option));
        }
    }
    for (const NumberKey& key : question.numbers) {
        if (key.correct) {
            answers.push_back(to_string(key.value));
        }
    }
    return answers;
}

} // namespace chalkade

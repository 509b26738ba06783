#include "common/questions/bank.hpp"

#include "common/core/buffer.hpp"
#include "common/questions/stored_question.hpp"

namespace chalkade {
namespace {

constexpr StoredFormat bank_format{"CKBK", 1, "bank"};

} // namespace

stored::QuestionT to_stored(const Question& question) {
    stored::QuestionT out;
    out.kind = static_cast<std::uint8_t>(question.kind);
    out.text = question.text;
    for (const Option& option : question.options) {
        stored::OptionT& copy = append(out.options);
        copy.text = option.text;
        copy.correct = option.correct;
        copy.feedback = option.feedback;
        copy.picture = option.picture;
        copy.misconception = option.misconception;
    }
    for (const NumberKey& key : question.numbers) {
        stored::NumberKeyT& copy = append(out.numbers);
        copy.numerator = key.value.numerator();
        copy.denominator = key.value.denominator();
        copy.tolerance_numerator = key.tolerance.numerator();
        copy.tolerance_denominator = key.tolerance.denominator();
        copy.correct = key.correct;
        copy.feedback = key.feedback;
    }
    out.picture = question.picture;
    out.category = question.category;
    out.skill = question.skill;
    out.grade = question.grade;
    out.hint = question.hint;
    out.explanation = question.explanation;
    out.read_aloud = question.read_aloud;
    out.generator = question.generator;
    return out;
}

std::optional<Question> from_stored(stored::QuestionT question) {
    if (question.kind > static_cast<std::uint8_t>(QuestionKind::number)) {
        return std::nullopt;
    }
    Question out{.kind = static_cast<QuestionKind>(question.kind),
                 .text = std::move(question.text),
                 .picture = std::move(question.picture),
                 .category = std::move(question.category),
                 .skill = std::move(question.skill),
                 .grade = question.grade,
                 .hint = std::move(question.hint),
                 .explanation = std::move(question.explanation),
                 .read_aloud = question.read_aloud,
                 .generator = std::move(question.generator)};
    for (const auto& option : question.options) {
        out.options.push_back({option->text, option->correct, option->feedback, option->picture,
                               option->misconception});
    }
    for (const auto& key : question.numbers) {
        const auto value = Rational::of(key->numerator, key->denominator);
        const auto tolerance = Rational::of(key->tolerance_numerator, key->tolerance_denominator);
        if (!value || !tolerance) {
            return std::nullopt;
        }
        out.numbers.push_back({*value, *tolerance, key->correct, key->feedback});
    }
    if (out.generator.empty() && correct_answers(out).empty()) {
        return std::nullopt;
    }
    return out;
}

Bytes encode_bank(const Bank& bank) {
    stored::BankT out;
    out.title = bank.title;
    out.language = bank.language;
    out.graded = bank.graded;
    for (const Question& question : bank.questions) {
        append(out.questions) = to_stored(question);
    }
    return pack_stored(std::move(out), bank_format);
}

Result<Bank> decode_bank(ByteView bytes) {
    Result<stored::BankT> in = unpack_stored<stored::BankT>(bytes, bank_format);
    if (!in) {
        return in.error();
    }
    Bank bank{.title = in->title, .language = in->language, .graded = in->graded};
    bank.questions.reserve(in->questions.size());
    for (const auto& entry : in->questions) {
        std::optional<Question> question = from_stored(std::move(*entry));
        if (!question) {
            return bank_format.damaged();
        }
        bank.questions.push_back(std::move(*question));
    }
    return bank;
}

} // namespace chalkade

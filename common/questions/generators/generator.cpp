#include "common/questions/generators/generator.hpp"

#include "common/core/text.hpp"
#include "common/questions/generators/recipe.hpp"
#include "common/questions/generators/template.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

namespace chalkade::generators {

std::vector<Recipe> all_recipes() {
    std::vector<Recipe> all;
    for (const auto family :
         {counting_recipes(), sum_recipes(), product_recipes(), measure_recipes(), figure_recipes(),
          line_form_recipes(), line_fact_recipes()}) {
        all.insert(all.end(), family.begin(), family.end());
    }
    return all;
}

namespace {

constexpr std::array<std::string_view, 2> wrong_names{"wrong1", "wrong2"};

std::string_view take_word(std::string_view& words) {
    const std::string_view word = words.substr(0, words.find(' '));
    words.remove_prefix(std::min(words.size(), word.size() + 1));
    return word;
}

bool allows(const Takes& takes, Number number) {
    if (number < takes.low || number > takes.high) {
        return false;
    }
    if (takes.among == Takes::Among::powers_of_ten) {
        return number == 100 || number == 1000 || number == 10'000;
    }
    return takes.among != Takes::Among::fives || number % 5 == 0;
}

std::optional<Arguments> read_arguments(std::string_view words, const Takes& takes) {
    Arguments arguments;
    while (!words.empty()) {
        const std::string_view word = take_word(words);
        const char* const end = word.data() + word.size();
        Number number = 0;
        const auto read = std::from_chars(word.data(), end, number);
        if (read.ec != std::errc() || read.ptr != end || !allows(takes, number)) {
            return std::nullopt;
        }
        arguments.push_back(number);
    }
    if (arguments.size() < takes.fewest || arguments.size() > takes.most) {
        return std::nullopt;
    }
    return arguments;
}

Result<Draw> draw_for(std::string_view generator, Random& random) {
    // Spreadsheets like to capitalise a cell's first letter.
    const std::string folded = fold_for_comparison(generator);
    std::string_view words = folded;
    const std::string name(take_word(words));
    static const std::vector<Recipe> recipes = all_recipes();
    for (const Recipe& recipe : recipes) {
        if (recipe.name != name) {
            continue;
        }
        if (const auto arguments = read_arguments(words, recipe.takes)) {
            return recipe.draw(*arguments, random);
        }
        return Error{"bad_generator_arguments",
                     "The generator \"" + name + "\" takes " +
                         std::string(recipe.takes.description) + ", but has " +
                         (words.empty() ? "none" : "\"" + std::string(words) + "\"") + "."};
    }
    return Error{"unknown_generator", "There is no generator called \"" + name + "\"."};
}

/// What an attempt records: enough to tell what the pupil saw.
NamedValues drawn_values(const Draw& draw) {
    NamedValues values = draw.given;
    values.push_back({"answer", draw.boards.answer});
    for (std::size_t index = 0; index < wrong_names.size(); ++index) {
        values.push_back({wrong_names[index], draw.boards.wrong[index].value});
    }
    return values;
}

std::string describe(const NamedValues& values) {
    std::string text;
    for (const NamedValue& named : values) {
        text += (text.empty() ? "" : " ") + std::string(named.name) + "=" +
                write(named.value, {.fraction_mark = '/'});
    }
    return text;
}

bool shows(const Option& option, std::string_view name) {
    return template_uses(option.text, name) || template_uses(option.picture, name);
}

Result<void> name_misconceptions(std::vector<Option>& options, const Boards& boards) {
    for (Option& option : options) {
        for (std::size_t index = 0; index < wrong_names.size(); ++index) {
            if (!shows(option, wrong_names[index]) || shows(option, "answer")) {
                continue;
            }
            if (option.correct) {
                return Error{"bad_template", "The correct answer shows {" +
                                                 std::string(wrong_names[index]) +
                                                 "}, which is a wrong one. Use {answer}."};
            }
            option.misconception = boards.wrong[index].misconception;
        }
    }
    return {};
}

Result<void> fill_in(Question& question, const NamedValues& values, std::string_view language) {
    const Notation in_text = notation_of(language);
    const Notation in_pictures;
    Notation in_options = in_text;
    if (is_typed(question.kind)) {
        in_options.group_mark = "";
    }
    std::vector<std::pair<std::string*, const Notation*>> cells{{&question.text, &in_text},
                                                                {&question.picture, &in_pictures},
                                                                {&question.hint, &in_text},
                                                                {&question.explanation, &in_text}};
    for (Option& option : question.options) {
        cells.emplace_back(&option.text, &in_options);
        cells.emplace_back(&option.picture, &in_pictures);
        cells.emplace_back(&option.feedback, &in_text);
    }
    for (const auto& [cell, notation] : cells) {
        Result<std::string> filled = fill_template(*cell, values, *notation);
        if (!filled) {
            return filled.error();
        }
        *cell = std::move(*filled);
    }
    return {};
}

} // namespace
} // namespace chalkade::generators

namespace chalkade {

Result<GeneratedQuestion> generate_question(const Question& pattern, std::string_view language,
                                            Random& random) {
    using namespace generators;
    const Result<Draw> draw = draw_for(pattern.generator, random);
    if (!draw) {
        return draw.error();
    }
    NamedValues values = drawn_values(*draw);
    GeneratedQuestion generated{pattern, describe(values)};
    values.insert(values.end(), draw->working.begin(), draw->working.end());

    Question& question = generated.question;
    question.generator.clear();
    if (const auto named = name_misconceptions(question.options, draw->boards); !named) {
        return named.error();
    }
    if (const auto filled = fill_in(question, values, language); !filled) {
        return filled.error();
    }
    return generated;
}

} // namespace chalkade

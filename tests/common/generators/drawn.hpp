#pragma once

#include "common/questions/generators/generator.hpp"

#include <map>
#include <sstream>
#include <stdexcept>
#include <string>

namespace chalkade::test {

/// With the three usual boards.
inline Question pattern(std::string generator, std::string text = "?") {
    return {.text = std::move(text),
            .options = {{"{answer}", true}, {"{wrong1}"}, {"{wrong2}"}},
            .generator = std::move(generator)};
}

/// A generated question, with its record of values taken apart again.
class Drawn {
public:
    Drawn(const Question& pattern, std::uint64_t seed, std::string_view language = "en") {
        Random random(seed);
        const Result<GeneratedQuestion> generated = generate_question(pattern, language, random);
        if (!generated) {
            throw std::runtime_error(generated.error().message);
        }
        question = generated->question;
        record = generated->values;
        std::istringstream words(record);
        for (std::string word; words >> word;) {
            const auto equals = word.find('=');
            values_[word.substr(0, equals)] = word.substr(equals + 1);
        }
    }

    const std::string& text(const std::string& name) const { return values_.at(name); }
    int operator[](const std::string& name) const { return std::stoi(text(name)); }
    /// The minutes of a time, or the parts of a fraction.
    int second_number(const std::string& name) const {
        return std::stoi(text(name).substr(text(name).find_first_of(":/") + 1));
    }

    Question question;
    std::string record;

private:
    std::map<std::string, std::string> values_;
};

} // namespace chalkade::test

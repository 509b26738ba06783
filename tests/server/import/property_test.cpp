#include "common/core/random.hpp"
#include "common/core/text.hpp"
#include "tests/server/import/imported.hpp"

#include <array>

namespace chalkade::test {
namespace {

std::size_t below(Random& random, std::size_t bound) {
    return random.below(static_cast<std::uint32_t>(bound));
}

/// `tag` keeps one question's texts apart.
std::string random_text(Random& random, const std::string& tag) {
    constexpr std::array pieces{"õun", "Šokolaad", "jänes", " žürii", ",",    ";",
                                "\"",  "'",        " = 2",  "~",      "#",    "{",
                                "}",   "\\",       ":",     "%",      " a<1", "€"};
    std::string text = "x";
    for (std::size_t count = below(random, 6); count > 0; --count) {
        text += random.pick(pieces);
    }
    return text + tag;
}

std::vector<Question> random_questions(Random& random) {
    std::vector<Question> questions(1 + below(random, 6));
    for (Question& question : questions) {
        const bool typed = below(random, 3) == 0;
        question.kind = typed ? QuestionKind::text : QuestionKind::single;
        question.text = "Tšau, mõtle: " + random_text(random, "?");
        question.explanation = random_text(random, ".");
        question.options.resize(typed ? 1 : 2 + below(random, 2));
        for (std::size_t at = 0; at < question.options.size(); ++at) {
            question.options[at] = {random_text(random, std::to_string(at)), at == 0};
        }
    }
    return questions;
}

std::string with_escapes(std::string_view text, std::string_view special, char escape) {
    std::string out;
    for (const char character : text) {
        out.append(special.find(character) == std::string_view::npos ? 0 : 1, escape) += character;
    }
    return out;
}

std::string as_gift(const std::vector<Question>& questions, Random& random) {
    const auto escaped = [](const std::string& text) {
        return with_escapes(text, ":#={}~\\", '\\');
    };
    const std::string between = random.pick(std::array{" ", "\n", "\n\t"});
    std::string file;
    for (const Question& question : questions) {
        file += random.pick(std::array{"", "// note\n", "::Title::", "[plain]"});
        file += escaped(question.text) + " {";
        for (const Option& option : question.options) {
            file += between + (option.correct ? "=" : "~") + escaped(option.text);
        }
        file += between + "####" + escaped(question.explanation) + "}";
        file += random.pick(std::array{"\n\n", " \n \n\n"});
    }
    return file;
}

std::string as_csv(const std::vector<Question>& questions, Random& random) {
    const std::string separator = random.pick(std::array{",", ";", "\t", ", "});
    const bool quote_all = below(random, 2) == 0;
    std::vector<std::size_t> order{0, 1, 2, 3, 4};
    random.shuffle(order);
    std::string file = random.pick(std::array{"", "Week 2\n\n"});
    const auto add_row = [&](Texts cells) {
        cells.resize(order.size());
        for (const std::size_t column : order) {
            const std::string& cell = cells[column];
            const bool quoted = quote_all || cell.find_first_of(",;\"") != std::string::npos;
            file += (quoted ? '"' + with_escapes(cell, "\"", '"') + '"' : cell) + separator;
        }
        file += random.pick(std::array{"\n", "\n\n"});
    };
    add_row(below(random, 2) == 0
                ? Texts{"Question", "Explanation", "CORRECT", "Wrong answer 1", "Wrong answer 2"}
                : Texts{"Küsimus", "Selgitus", "Õige vastus", "vale 1", "vale 2"});
    for (const Question& question : questions) {
        Texts cells = option_texts(question);
        cells.insert(cells.begin(), {question.text, question.explanation});
        add_row(cells);
    }
    return file;
}

std::string saved_somehow(const std::string& file, Random& random) {
    const std::string line_end = random.pick(std::array{"\n", "\r\n", "\r"});
    std::string text;
    for (const char character : file) {
        text += character == '\n' ? line_end : std::string(1, character);
    }
    const std::string encoding =
        random.pick(std::array{"UTF-8", "UTF-16LE", "UTF-16BE", "WINDOWS-1252", "WINDOWS-1257"});
    const bool marked = encoding.starts_with("UTF") && below(random, 2) == 0;
    return encoded((marked ? "\uFEFF" : "") + text, encoding.c_str());
}

TEST(ImportProperty, TheSameQuestionsComeOutHoweverTheFileWasSaved) {
    for (std::uint64_t seed = 1; seed <= 300; ++seed) {
        Random random(seed);
        const std::vector<Question> questions = random_questions(random);
        for (const std::string& file : {as_gift(questions, random), as_csv(questions, random)}) {
            const ImportReport report = imported(saved_somehow(file, random));

            ASSERT_EQ(report.bank.questions, questions) << file << report_text(report);
            ASSERT_EQ(report.warnings, Texts()) << file;
        }
    }
}

std::string mangled(std::string file, Random& random) {
    constexpr std::array pieces{
        "{",      "}",      "\\",   "\"",    "\n\n",       "::",    "####",      "%50%",
        "..",     "{#",     "=",    "~",     "[html]",     "&#x0;", "<table>",   "<svg>",
        "<math>", "<td>",   "</p>", "<sup>", "[markdown]", "<!--",  "<![CDATA[", "<select>",
        "\xFF",   "\u0301", "|",    ",",     "1e99999999", "```\n", "Question,", "Type,"};
    for (std::size_t edits = 1 + below(random, 12); edits > 0; --edits) {
        const std::size_t at = below(random, file.size() + 1);
        const std::size_t edit = below(random, 4);
        if (edit == 0) {
            file.erase(at, below(random, 12));
        } else if (edit == 1) {
            file.insert(at, 1, static_cast<char>(below(random, 256)));
        } else {
            file.insert(at, random.pick(pieces));
        }
    }
    return file;
}

TEST(ImportProperty, AMangledFileGivesPlayableQuestionsOrAReason) {
    const std::array<std::string, 2> fixed{
        "[html]<p>x<sup>2</sup>?</p>{#=4:1#a =%50%1..9#b}\n\n[markdown]*a* {T#b#c} d\n\nQ{~%50%a "
        "~b}",
        "Type,Question,A,B,Answer,Picture\n,Q,2,1,\"1,2\",clock:1:5\nnumber,R,,,5 ± 1,\ntf,S,,,y,"};
    Texts others;
    for (const auto& [format, content] : file_in_each_format(3)) {
        others.push_back(content);
    }
    for (std::uint64_t seed = 1; seed <= 3'000; ++seed) {
        Random random(seed);
        const std::vector<Question> questions = random_questions(random);
        const std::string text = random.pick(
            Texts{fixed[0], fixed[1], as_gift(questions, random), as_csv(questions, random)});
        const std::string file = seed % 4 == 0   ? saved_somehow(text, random)
                                 : seed % 4 == 1 ? random.pick(others)
                                                 : text;
        const Result<ImportReport> report = import_questions(mangled(file, random), "file");

        ASSERT_TRUE(is_valid_utf8(report ? report_text(*report) : report.error().message)) << seed;
        if (report) {
            const Result<Bank> stored = decode_bank(encode_bank(report->bank));
            ASSERT_TRUE(stored && *stored == report->bank) << seed;
        }
    }
}

} // namespace
} // namespace chalkade::test

#include "server/import/moodle_question.hpp"

#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "server/import/html.hpp"
#include "server/import/markup.hpp"
#include "server/import/plain_text.hpp"
#include "server/import/question_rules.hpp"
#include "server/pictures/base64.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chalkade::importer {
namespace {

SharedFile decoded(std::string_view base64) {
    return std::make_shared<const std::string>(from_base64(base64).value_or(""));
}

/// The share of the mark, in percent.
Rational fraction_of(const MoodleElement& answer) {
    const std::string& text = answer.label.empty() ? answer["fraction"].text : answer.label;
    return parse_number(trim(text).substr(0, 16)).value_or(0);
}

bool is_set(const MoodleElement& flag, bool otherwise) {
    const std::string word = ascii_lower(trim(flag.words()).substr(0, 8));
    return word.empty() ? otherwise : word == "true" || word == "1";
}

class QuestionReader {
public:
    QuestionReader(const MoodleElement& source, Remarks& remarks)
        : source_(source), remarks_(remarks) {
        for (const MoodleElement& child : source.children) {
            if (child.name == "answer") {
                answers_.push_back(&child);
                best_ = std::max(best_, fraction_of(child));
            }
        }
    }

    Question read() && {
        const std::string& type = source_.label;
        if (answers_.size() > limits::options_per_question && type != "matching") {
            remarks_.fail_too_many_answers();
        } else if (is_among(type, "multichoice multichoiceset oumultiresponse")) {
            read_choice(type == "multichoice" && is_set(source_["single"], true));
        } else if (type == "truefalse") {
            read_true_false();
        } else if (type == "shortanswer") {
            read_typed();
        } else if (type == "numerical") {
            read_numbers();
        } else if (type == "essay") {
            remarks_.fail("An essay question can't be marked automatically.");
        } else if (type == "description") {
            remarks_.fail("This is a description, not a question.");
        } else {
            remarks_.fail(
                fmt::format("A question of the type {} can't be played.", in_quotes(type)));
        }
        if (question_.kind != QuestionKind::multiple && best_ > 0 && best_ < 100) {
            remarks_.warn("No answer earns the full mark, so the best one counts as right.");
        }
        if (remarks_.fault.empty()) {
            read_texts();
        }
        return std::move(question_);
    }

private:
    Markup markup_of(const MoodleElement& element) const {
        const std::string& format =
            element.format.empty() ? source_["questiontext"].format : element.format;
        if (format == "html" || format == "markdown") {
            return format == "html" ? Markup::html : Markup::markdown;
        }
        return format == "plain_text"               ? Markup::plain
               : has_html_elements(element.words()) ? Markup::html
                                                    : Markup::unstated;
    }

    /// With `picture`, the text's pictures go there.
    std::string text_of(const MoodleElement& element, std::string* picture = nullptr) {
        const std::size_t since = remarks_.pictures.size();
        std::string text = readable_text(element.words(), markup_of(element), remarks_);
        if (picture != nullptr) {
            supply_files(element, since);
            remarks_.place_pictures(since, *picture);
        }
        return text;
    }

    void supply_files(const MoodleElement& element, std::size_t since) {
        std::map<const MoodleElement*, SharedFile> files;
        for (FoundPicture& picture : std::span(remarks_.pictures).subspan(since)) {
            const std::string_view path =
                std::string_view(picture.source).substr(0, picture.source.find('?'));
            if (!path.starts_with("@@PLUGINFILE@@/")) {
                continue;
            }
            const std::string name = percent_decoded(path.substr(path.rfind('/') + 1));
            const auto file =
                std::ranges::find_if(element.children, [&](const MoodleElement& child) {
                    return child.name == "file" && child.label == name;
                });
            if (file != element.children.end()) {
                SharedFile& content = files[&*file];
                picture.content = content = content ? content : decoded(file->text);
            }
        }
    }

    void read_texts() {
        question_.text = text_of(source_["questiontext"], &question_.picture);
        const std::size_t since = remarks_.pictures.size();
        if (const std::string& old = source_["image_base64"].text; !trim(old).empty()) {
            remarks_.find_picture({.content = decoded(old)});
        } else if (!trim(source_["image"].text).empty()) {
            remarks_.find_picture({});
        }
        remarks_.place_pictures(since, question_.picture);
        if (question_.text.empty()) {
            question_.text = readable_text(source_["name"].words(), Markup::plain, remarks_);
        }
        question_.explanation = text_of(source_["generalfeedback"]);
        if (std::string hint = text_of(source_["hint"]); !hint.empty()) {
            question_.hint = std::move(hint);
        }
    }

    /// There is no part credit, so only the answers that earn the most are right.
    bool is_best(const MoodleElement& answer) const {
        return best_ > 0 && fraction_of(answer) == best_;
    }

    void read_choice(bool pick_one) {
        question_.kind = pick_one ? QuestionKind::single : QuestionKind::multiple;
        for (const MoodleElement* answer : answers_) {
            Option option{.correct = pick_one ? is_best(*answer) : fraction_of(*answer) > 0};
            option.text = text_of(*answer, &option.picture);
            option.feedback = text_of((*answer)["feedback"]);
            question_.options.push_back(std::move(option));
        }
    }

    /// Old files name the two answers in the site's language, with the true one first.
    void read_true_false() {
        question_.kind = QuestionKind::true_false;
        question_.options = {{.text = "true"}, {.text = "false"}};
        for (const MoodleElement* answer : answers_) {
            const bool truth =
                truth_of(trim(answer->words()), true).value_or(answer == answers_.front());
            Option& option = question_.options[truth ? 0 : 1];
            option.correct = is_best(*answer);
            option.feedback = text_of((*answer)["feedback"]);
        }
    }

    void read_typed() {
        question_.kind = QuestionKind::text;
        if (is_set(source_["usecase"], false)) {
            remarks_.warn("Capital and small letters count as the same in a typed answer.");
        }
        for (const MoodleElement* answer : answers_) {
            add_typed_answer({readable_text(answer->words(), Markup::plain, remarks_),
                              is_best(*answer), text_of((*answer)["feedback"])},
                             question_, remarks_);
        }
    }

    void read_numbers() {
        question_.kind = QuestionKind::number;
        if (!trim(source_["units"]["unit"]["unit_name"].text).empty()) {
            remarks_.warn("Units are left out: pupils type the number alone.");
        }
        for (const MoodleElement* answer : answers_) {
            const std::string_view text =
                trim(answer->words()).substr(0, limits::typed_answer_characters);
            const std::string_view margin = trim((*answer)["tolerance"].words()).substr(0, 40);
            const std::optional<Rational> value = read_number(text, remarks_);
            const std::optional<Rational> tolerance =
                margin.empty() ? Rational() : read_number(margin, remarks_);
            const std::string feedback = text_of((*answer)["feedback"]);
            if (text == "*" && !is_best(*answer)) {
                question_.hint = feedback;
            } else if (!value || !tolerance || *tolerance < 0) {
                remarks_.fail(fmt::format("{} isn't a number.", in_quotes(value ? margin : text)));
            } else {
                question_.numbers.push_back({*value, *tolerance, is_best(*answer), feedback});
            }
        }
    }

    const MoodleElement& source_;
    Remarks& remarks_;
    std::vector<const MoodleElement*> answers_;
    Rational best_;
    Question question_;
};

} // namespace

const MoodleElement& MoodleElement::operator[](std::string_view child) const {
    static const MoodleElement none;
    const auto found = std::ranges::find(children, child, &MoodleElement::name);
    return found == children.end() ? none : *found;
}

const std::string& MoodleElement::words() const {
    const MoodleElement& inner = (*this)["text"];
    return inner.name.empty() ? text : inner.text;
}

Question read_moodle_question(const MoodleElement& source, Remarks& remarks) {
    return QuestionReader(source, remarks).read();
}

} // namespace chalkade::importer

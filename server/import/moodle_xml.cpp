#include "server/import/moodle_xml.hpp"

#include "common/core/text.hpp"
#include "server/import/gift.hpp"
#include "server/import/moodle_question.hpp"
#include "server/import/plain_text.hpp"
#include "server/unpack/xml.hpp"

#include <algorithm>

namespace chalkade::importer {
namespace {

constexpr std::size_t most_elements = 2'000;

/// Makes a small tree of each `<question>` in turn.
class QuestionGatherer final : public unpack::XmlListener {
public:
    QuestionGatherer(std::string_view xml, std::size_t lines_above, Collector& collector)
        : reader_(xml, *this, true), lines_above_(lines_above), collector_(collector) {}

    Result<void> read() {
        while (!collector_.overflowed()) {
            if (const Result<bool> more = reader_.read_some(); !more || !*more) {
                return more ? Result<void>() : more.error();
            }
        }
        return {};
    }

    void open(std::string_view name, const unpack::XmlAttributes& attributes) override {
        if (path_.empty() && name != "question") {
            return;
        }
        if (path_.empty()) {
            line_ = lines_above_ + reader_.line();
            elements_ = 0;
            question_ = {};
        }
        if (++elements_ > most_elements) {
            path_.push_back(&passed_over_);
            return;
        }
        MoodleElement& element = path_.empty() ? question_ : path_.back()->children.emplace_back();
        element.name = name;
        element.format = attributes["format"];
        element.label = attributes[name == "file"     ? "name"
                                   : name == "answer" ? "fraction"
                                                      : "type"];
        path_.push_back(&element);
    }

    void text(std::string_view piece) override {
        if (!path_.empty()) {
            path_.back()->text += piece;
        }
    }

    void close(std::string_view /*name*/) override {
        if (path_.empty()) {
            return;
        }
        path_.pop_back();
        if (path_.empty()) {
            take_question();
        }
    }

private:
    void take_question() {
        if (question_.label == "category") {
            category_ = category_name(trim(question_["category"].words()));
            return;
        }
        Remarks remarks;
        if (elements_ > most_elements) {
            remarks.fail_too_many_answers();
        }
        Question question = read_moodle_question(question_, remarks);
        question.category = category_;
        collector_.add("line " + std::to_string(line_), std::move(question), std::move(remarks));
    }

    unpack::XmlReader reader_;
    std::size_t lines_above_;
    Collector& collector_;
    std::string category_;

    MoodleElement question_;
    MoodleElement passed_over_;
    std::vector<MoodleElement*> path_;
    std::size_t elements_ = 0;
    std::size_t line_ = 0;
};

} // namespace

bool is_moodle_xml(std::string_view text) {
    const std::string_view start = trim(text).substr(0, 8192);
    const bool opens =
        start.starts_with("<?xml") || start.starts_with("<!") || start.starts_with("<qu");
    return opens && (contains(start, "<quiz") || contains(start, "<question type="));
}

Result<void> read_moodle_xml(std::string_view text, Collector& collector) {
    const std::size_t start = text.find('<');
    const auto lines_above =
        static_cast<std::size_t>(std::ranges::count(text.substr(0, start), '\n'));
    // Text pasted into Moodle from a word processor brings control codes that XML forbids.
    std::string xml(text.substr(start));
    std::ranges::replace_if(
        xml, [](char byte) { return static_cast<unsigned char>(byte) < ' ' && byte != '\n'; }, ' ');
    return QuestionGatherer(xml, lines_above, collector).read();
}

} // namespace chalkade::importer

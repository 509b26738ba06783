#include "server/import/gift.hpp"

#include "common/core/text.hpp"
#include "server/import/gift_answers.hpp"
#include "server/import/gift_comments.hpp"
#include "server/import/gift_text.hpp"
#include "server/import/own_formats.hpp"
#include "server/import/plain_text.hpp"

#include <algorithm>
#include <utility>

namespace chalkade::importer {
namespace {

constexpr std::string_view category_command = "$category:";
/// Holds the gap's place while markup is read, since `___` means something in Markdown.
constexpr std::string_view gap_mark = "\uF8F0";

/// Takes `::title::` off the front.
std::string_view take_title(std::string_view& block, Remarks& remarks) {
    if (!block.starts_with("::")) {
        return {};
    }
    const std::size_t end = find_unescaped(block, "::", 2);
    if (end == nowhere) {
        remarks.fail("The title that starts with :: has no :: at its end.");
        return {};
    }
    const std::string_view title = block.substr(2, end - 2);
    block.remove_prefix(end + 2);
    return title;
}

std::string text_around(std::string_view head, std::string_view tail, Markup markup,
                        Remarks& remarks) {
    if (trim(tail).empty() || trim(tail).starts_with("//")) {
        return gift_text(head, markup, remarks);
    }
    const std::string text =
        gift_text(std::string(head).append(gap_mark).append(tail), markup, remarks);
    // Nothing readable may follow the braces, as in `<p>Why? {=Because}</p>`.
    if (text.ends_with(gap_mark)) {
        return std::string(trim(std::string_view(text).substr(0, text.size() - gap_mark.size())));
    }
    return replaced(text, gap_mark, "___");
}

Question read_question(std::string_view block, Remarks& remarks) {
    Question question;
    const std::string_view title = take_title(block, remarks);
    const Markup markup = take_markup_tag(block).value_or(Markup::unstated);
    const std::size_t open = find_any_unescaped(block, "{}");
    const std::size_t close = open == nowhere ? nowhere : find_any_unescaped(block, "{}", open + 1);
    if (open == nowhere) {
        remarks.fail("This text has no answers in braces, so it is a description, not a question.");
    } else if (close == nowhere || block[open] != '{' || block[close] != '}') {
        remarks.fail("The braces don't pair up. Close the answers with }, and write \\{ and \\} "
                     "for braces in a text.");
    } else if (find_any_unescaped(block, "{}", close + 1) != nowhere) {
        remarks.fail("There is more than one set of braces. Leave an empty line between "
                     "questions, and write \\{ and \\} for braces in a text.");
    }
    if (!remarks.fault.empty()) {
        return question;
    }
    read_gift_answers(trim(block.substr(open + 1, close - open - 1)), markup, question, remarks);
    const std::size_t pictures = remarks.pictures.size();
    question.text = text_around(block.substr(0, open), block.substr(close + 1), markup, remarks);
    remarks.place_pictures(pictures, question.picture);
    if (question.text.empty() && trim(block.substr(0, open)).empty()) {
        question.text = gift_text(title, Markup::plain, remarks);
    }
    return question;
}

/// Gathers lines into blocks, one for each question.
class BlockReader {
public:
    explicit BlockReader(Collector& collector) : collector_(collector) {}

    void take(std::string_view line, std::size_t number) {
        const std::string_view words = trim(line);
        if (words.empty()) {
            after_empty_line_ = true;
        } else if (words.starts_with('$') &&
                   ascii_lower(words.substr(0, category_command.size())) == category_command) {
            end_block();
            category_ = category_name(words.substr(category_command.size()));
        } else if (words.starts_with(own_formats::gift_extras_mark) && words.ends_with('}')) {
            end_block();
            extras_ = words.substr(own_formats::gift_extras_mark.size());
        } else if (words.starts_with("//")) {
            take_picture_comment(words, collector_);
        } else {
            if (starts_block(words)) {
                end_block();
            }
            append(line, number);
        }
    }

    void end_block() {
        if (!block_.empty()) {
            Remarks remarks;
            Question question = read_question(trim(block_), remarks);
            question.category = category_;
            if (!extras_.empty()) {
                apply_gift_extras(std::exchange(extras_, {}), question, remarks);
            }
            collector_.add("line " + std::to_string(first_line_), std::move(question),
                           std::move(remarks));
        }
        block_.clear();
        last_brace_ = 0;
    }

private:
    /// An empty line between answers ends nothing, and a title needs none before it.
    bool starts_block(std::string_view words) const {
        if (last_brace_ == '{' && words.find_first_of("=~#}") == 0) {
            return false;
        }
        return after_empty_line_ || (last_brace_ == '}' && words.starts_with("::"));
    }

    void append(std::string_view line, std::size_t number) {
        if (block_.empty()) {
            first_line_ = number;
        }
        block_.append(line.substr(0, line.find_last_not_of(" \t") + 1)).append("\n");
        after_empty_line_ = false;
        for (std::size_t at = find_any_unescaped(line, "{}"); at != nowhere;
             at = find_any_unescaped(line, "{}", at + 1)) {
            last_brace_ = line[at];
        }
    }

    Collector& collector_;
    std::string category_;
    std::string_view extras_;
    std::string block_;
    std::size_t first_line_ = 0;
    char last_brace_ = 0;
    bool after_empty_line_ = false;
};

bool opens_answers(std::string_view inside) {
    inside.remove_prefix(std::min(inside.find_first_not_of(" \t\n"), inside.size()));
    if (inside.empty() || inside.starts_with("//") ||
        inside.substr(0, 1).find_first_of("=~#}") == 0) {
        return !inside.empty();
    }
    const std::string_view start = inside.substr(0, 12);
    const std::size_t end = start.find_first_of("#}");
    return end != nowhere && is_among(ascii_lower(trim(start.substr(0, end))), "t true f false");
}

} // namespace

std::string category_name(std::string_view path) {
    constexpr std::size_t longest_path = 1000;
    const std::string masked = replaced(shortened(path, longest_path), "//", gap_mark);
    std::string name;
    for (const std::string_view part : split(masked, "/", longest_path)) {
        const bool root = part == "top" || (part.starts_with('$') && part.ends_with('$'));
        if (!part.empty() && !(root && name.empty())) {
            name.append(name.empty() ? "" : " / ").append(part);
        }
    }
    return tidy_text(replaced(name, gap_mark, "/"));
}

std::size_t count_gift_answers(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = find_unescaped(text, "{"); at != nowhere;
         at = find_unescaped(text, "{", at + 1)) {
        count += opens_answers(text.substr(at + 1)) ? 1 : 0;
    }
    return count;
}

Result<void> read_gift(std::string_view text, Collector& collector) {
    if (Result<void> known = is_own_gift(text) ? read_gift_head(text, collector) : Result<void>();
        !known) {
        return known;
    }
    BlockReader blocks(collector);
    for (std::size_t number = 1; !text.empty() && !collector.overflowed(); ++number) {
        blocks.take(take_line(text), number);
    }
    blocks.end_block();
    return {};
}

} // namespace chalkade::importer

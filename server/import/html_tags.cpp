#include "server/import/html_tags.hpp"

#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "server/import/plain_text.hpp"

#include <fmt/format.h>
#include <gumbo.h>

#include <algorithm>
#include <array>

namespace chalkade::importer {
namespace {

constexpr std::size_t most_simplified_bytes = 8 * limits::question_characters;

constexpr std::string_view shaping_tags =
    "p div br hr pre blockquote h1 h2 h3 h4 h5 h6 ul ol li dl dt dd table tr td th sup sub";
/// These need no end tag.
constexpr std::string_view flat_tags = "p br hr li dt dd tr td th";
constexpr std::string_view hidden_tags = "script style head title svg audio video object iframe "
                                         "annotation";

struct Tag {
    std::string name;
    bool closing = false;
    /// From `<` to `>`, or to the end of the text if it isn't closed.
    std::string_view source;
};

/// `text` starts with `<`. The name is empty where that opens no tag.
Tag read_tag(std::string_view text) {
    Tag tag{.closing = text.starts_with("</")};
    const std::size_t first = tag.closing ? 2 : 1;
    if (first >= text.size() || !is_letter(text[first])) {
        return tag;
    }
    std::size_t at = std::min(text.find_first_of(" \t\n/>", first), text.size());
    tag.name = ascii_lower(text.substr(first, at - first));
    for (; at < text.size() && text[at] != '>'; ++at) {
        if ((text[at] == '"' || text[at] == '\'') && text[at - 1] == '=') {
            at = std::min(text.find(text[at], at + 1), text.size() - 1);
        }
    }
    tag.source = text.substr(0, at + 1);
    return tag;
}

bool links_to_sound(const Tag& tag) {
    const std::string source = ascii_lower(tag.source);
    return std::ranges::any_of(std::array{".mp3", ".ogg", ".wav", ".m4a", ".mp4", ".webm"},
                               [&](const char* ending) { return contains(source, ending); });
}

/// As it is written, entities and all. Empty when absent.
std::string_view attribute_of(const Tag& tag, std::string_view wanted) {
    std::string_view rest = tag.source.substr(0, tag.source.size() - 1);
    for (std::size_t sign = rest.find('='); sign != nowhere; sign = rest.find('=')) {
        const std::string_view before = trim(rest.substr(0, sign));
        const std::string_view name = before.substr(before.find_last_of(" \t\n") + 1);
        rest = trim(rest.substr(sign + 1));
        const std::size_t quoted = rest.starts_with('"') || rest.starts_with('\'') ? 1 : 0;
        const std::size_t end = std::min(
            quoted > 0 ? rest.find(rest.front(), 1) : rest.find_first_of(" \t\n"), rest.size());
        if (name.size() == wanted.size() && ascii_lower(name) == wanted) {
            return rest.substr(quoted, end - quoted);
        }
        rest.remove_prefix(std::min(end + quoted, rest.size()));
    }
    return {};
}

void remark_on_media(const Tag& tag, Remarks& remarks) {
    if (tag.name == "img" && !tag.closing) {
        const std::string description = shortened(attribute_of(tag, "alt"), 400);
        remarks.find_picture({replaced(attribute_of(tag, "src"), "&amp;", "&"),
                              without_entities(description, remarks)});
    } else if (is_among(tag.name, "svg canvas")) {
        remarks.warn("A drawing in SVG can't be shown, and was left out.");
    } else if (is_among(tag.name, "audio video embed object iframe") ||
               (tag.name == "a" && links_to_sound(tag))) {
        remarks.warn("A sound or a video can't be played, and was left out.");
    } else if (tag.name == "math") {
        remarks.warn("A formula can't be drawn, and only its letters and digits are shown.");
    }
}

class Simplifier {
public:
    Simplifier(UnknownTags unknown_tags, Remarks& remarks)
        : unknown_tags_(unknown_tags), remarks_(remarks) {}

    std::string run(std::string_view html) {
        while (!html.empty() && within_limits()) {
            const std::string_view text = html.substr(0, html.find('<'));
            html.remove_prefix(text.empty() ? take_markup(html) : take_text(text));
        }
        return within_limits() ? std::move(out_) : std::string();
    }

private:
    bool within_limits() {
        if (open_.size() > limits::nesting_depth) {
            remarks_.fail(fmt::format("The HTML is nested deeper than the limit of {} levels.",
                                      limits::nesting_depth));
        } else if (out_.size() > most_simplified_bytes) {
            remarks_.fail_too_long();
        }
        return remarks_.fault.empty();
    }

    std::size_t take_text(std::string_view text) {
        if (hidden_by_.empty()) {
            out_ += replaced(text.substr(0, most_simplified_bytes + 1), "<", "&lt;");
        }
        return text.size();
    }

    std::size_t take_markup(std::string_view html) {
        if (html.starts_with("<!") || html.starts_with("<?")) {
            const std::string_view end = html.starts_with("<!--") ? "-->" : ">";
            const std::size_t at = html.find(end);
            return at == nowhere ? take_text(html) : at + end.size();
        }
        const Tag tag = read_tag(html);
        if (tag.name.empty()) {
            return take_text("<");
        }
        const bool known = gumbo_tag_enum(tag.name.c_str()) != GUMBO_TAG_UNKNOWN;
        const bool word = std::ranges::all_of(tag.name, [](char character) {
            return is_letter(character) || is_digit(character) || character == ':';
        });
        if (!tag.source.ends_with('>') || !word ||
            (!known && unknown_tags_ == UnknownTags::keep_as_text)) {
            return take_text(tag.source);
        }
        take_tag(tag);
        return tag.source.size();
    }

    void take_tag(const Tag& tag) {
        if (!hidden_by_.empty()) {
            if (tag.closing && tag.name == hidden_by_) {
                hidden_by_.clear();
            }
            return;
        }
        remark_on_media(tag, remarks_);
        if (!tag.closing && is_among(tag.name, hidden_tags) && !tag.source.ends_with("/>")) {
            hidden_by_ = tag.name;
        }
        if (!is_among(tag.name, shaping_tags)) {
            return;
        }
        out_ += (tag.closing ? "</" : "<") + tag.name + ">";
        if (!tag.closing && !is_among(tag.name, flat_tags)) {
            open_.push_back(tag.name);
        } else if (tag.closing && !open_.empty() && open_.back() == tag.name) {
            open_.pop_back();
        }
    }

    UnknownTags unknown_tags_;
    Remarks& remarks_;
    std::string out_;
    std::vector<std::string> open_;
    /// The element whose content is being passed over.
    std::string hidden_by_;
};

} // namespace

std::string simplified_html(std::string_view html, UnknownTags unknown_tags, Remarks& remarks) {
    return Simplifier(unknown_tags, remarks).run(html);
}

bool has_html_elements(std::string_view text) {
    std::array<bool, GUMBO_TAG_LAST> opened{};
    for (std::size_t at = text.find('<'); at != nowhere;) {
        const Tag tag = read_tag(text.substr(at));
        const GumboTag element = gumbo_tag_enum(tag.name.c_str());
        if (element != GUMBO_TAG_UNKNOWN && tag.source.ends_with('>')) {
            // A line break amid words is markup; one after a space is being talked about.
            const bool breaks = element == GUMBO_TAG_BR && at > 0 && text[at - 1] != ' ';
            const bool shows = element == GUMBO_TAG_IMG && contains(tag.source, "src");
            if (breaks || shows || (tag.closing && opened[element])) {
                return true;
            }
            opened[element] = !tag.closing;
        }
        at = text.find('<', at + std::max<std::size_t>(tag.source.size(), 1));
    }
    return false;
}

} // namespace chalkade::importer

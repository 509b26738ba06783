#include "server/import/html.hpp"

#include "common/core/limits.hpp"
#include "common/core/scripts.hpp"
#include "common/core/text.hpp"
#include "server/import/html_tags.hpp"
#include "server/import/plain_text.hpp"

#include <gumbo.h>

#include <memory>

namespace chalkade::importer {
namespace {

/// The parser adds elements of its own: the page's, and a table's rows and bodies.
constexpr std::size_t deepest_node = 4 * limits::nesting_depth + 8;

struct Context {
    std::size_t depth = 0;
    bool preformatted = false;
};

void write_words(std::string_view words, Context context, std::string& out) {
    if (context.preformatted) {
        out += words;
        return;
    }
    for (const char character : replaced(words, "\u00A0", " ")) {
        if (character != ' ' && character != '\n' && character != '\t') {
            out += character;
        } else if (out.empty() || (out.back() != ' ' && out.back() != '\n')) {
            out += ' ';
        }
    }
}

void write_element(const GumboElement& element, Context context, std::string& out);

void write_children(const GumboElement& parent, Context context, std::string& out) {
    std::size_t items = 0;
    for (unsigned at = 0; at < parent.children.length; ++at) {
        const auto& child = *static_cast<const GumboNode*>(parent.children.data[at]);
        if (child.type == GUMBO_NODE_TEXT || child.type == GUMBO_NODE_WHITESPACE) {
            write_words(child.v.text.text, context, out);
        }
        if (child.type != GUMBO_NODE_ELEMENT || context.depth >= deepest_node) {
            continue;
        }
        const GumboTag tag = child.v.element.tag;
        if (tag == GUMBO_TAG_LI) {
            out += parent.tag == GUMBO_TAG_OL ? "\n" + std::to_string(++items) + ". " : "\n• ";
        } else if ((tag == GUMBO_TAG_TD || tag == GUMBO_TAG_TH) && items++ > 0) {
            out += " | ";
        }
        write_element(child.v.element,
                      {context.depth + 1, context.preformatted || tag == GUMBO_TAG_PRE}, out);
    }
}

void write_element(const GumboElement& element, Context context, std::string& out) {
    const GumboTag tag = element.tag;
    if (tag == GUMBO_TAG_SUP || tag == GUMBO_TAG_SUB) {
        std::string inside;
        write_children(element, context, inside);
        out += tag == GUMBO_TAG_SUP ? as_superscript(inside) : as_subscript(inside);
    } else if (tag == GUMBO_TAG_LI || tag == GUMBO_TAG_TD || tag == GUMBO_TAG_TH) {
        std::string inside;
        write_children(element, context, inside);
        out += trim(inside);
    } else {
        out += '\n';
        write_children(element, context, out);
        out += '\n';
    }
}

} // namespace

std::string html_to_text(std::string_view html, UnknownTags unknown_tags, Remarks& remarks) {
    const std::string simple = simplified_html(html, unknown_tags, remarks);
    std::string text;
    if (simple.find_first_of("<&") == nowhere) {
        write_words(simple, {}, text);
        return text;
    }
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
    const std::unique_ptr<GumboOutput, decltype(destroy)> page(
        gumbo_parse_with_options(&options, simple.data(), simple.size()), destroy);
    write_children(page->root->v.element, {}, text);
    return text;
}

std::string without_entities(std::string_view text, Remarks& remarks) {
    if (!contains(text, "&")) {
        return std::string(text);
    }
    return html_to_text(replaced(replaced(text, "<", "&lt;"), "\n", "<br>"), UnknownTags::drop,
                        remarks);
}

} // namespace chalkade::importer

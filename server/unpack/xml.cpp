#include "server/unpack/xml.hpp"

#include "common/core/limits.hpp"

#include <expat.h>
#include <fmt/core.h>
#include <malloc.h>

#include <cstdlib>

namespace chalkade::unpack {
namespace {

constexpr std::size_t piece_bytes = 256 * limits::kilobyte;
/// Expat holds a tag whole, and remembers every name that it has met.
constexpr std::size_t most_parser_bytes = 8 * limits::megabyte;

thread_local std::size_t parser_bytes = 0;

void* resize(void* block, std::size_t size) {
    const std::size_t before = malloc_usable_size(block);
    void* moved =
        parser_bytes - before + size > most_parser_bytes ? nullptr : std::realloc(block, size);
    parser_bytes += moved == nullptr ? 0 : malloc_usable_size(moved) - before;
    return moved;
}

void release(void* block) {
    parser_bytes -= malloc_usable_size(block);
    std::free(block);
}

constexpr XML_Memory_Handling_Suite bounded_memory{
    [](std::size_t size) { return resize(nullptr, size); }, resize, release};

std::string_view local_name(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

} // namespace

std::string_view XmlAttributes::operator[](std::string_view name) const {
    for (const char** pair = pairs_; *pair != nullptr; pair += 2) {
        if (local_name(pair[0]) == name) {
            return pair[1];
        }
    }
    return {};
}

struct XmlReader::State {
    std::string_view rest;
    XmlListener& listener;
    XML_Parser parser;
    std::size_t depth = 0;
    bool ended = false;
    std::string trouble;

    static State& of(void* state) { return *static_cast<State*>(state); }

    void stop(std::string reason) {
        trouble = std::move(reason);
        XML_StopParser(parser, XML_FALSE);
    }

    static void open(void* state, const char* name, const char** attributes) {
        if (++of(state).depth > limits::nesting_depth) {
            of(state).stop(
                fmt::format("it is nested deeper than the limit of {}", limits::nesting_depth));
        } else {
            of(state).listener.open(local_name(name), XmlAttributes(attributes));
        }
    }

    static void close(void* state, const char* name) {
        if (of(state).depth-- <= limits::nesting_depth) {
            of(state).listener.close(local_name(name));
        }
    }

    static void text(void* state, const char* piece, int size) {
        of(state).listener.text({piece, static_cast<std::size_t>(size)});
    }

    static void unknown_entity(void* state, const char* name, int /*is_parameter*/) {
        of(state).listener.text(fmt::format("&{};", name));
    }

    static void declare(void* state, const char* /*name*/, const char* /*system*/,
                        const char* /*id*/, int has_declarations) {
        if (has_declarations != 0) {
            of(state).stop("it declares entities or other markup of its own");
        }
    }
};

XmlReader::XmlReader(std::string_view xml, XmlListener& listener, bool utf8)
    : state_(new State{xml, listener,
                       XML_ParserCreate_MM(utf8 ? "UTF-8" : nullptr, &bounded_memory, nullptr)}) {
    XML_Parser parser = state_->parser;
    XML_SetUserData(parser, state_.get());
    XML_SetElementHandler(parser, State::open, State::close);
    XML_SetCharacterDataHandler(parser, State::text);
    XML_SetStartDoctypeDeclHandler(parser, State::declare);
    // Together these let `&nbsp;` through, which people type as they would in HTML.
    XML_UseForeignDTD(parser, XML_TRUE);
    XML_SetSkippedEntityHandler(parser, State::unknown_entity);
}

XmlReader::~XmlReader() {
    XML_ParserFree(state_->parser);
}

Result<bool> XmlReader::read_some() {
    State& state = *state_;
    if (state.ended) {
        return false;
    }
    const std::string_view piece = state.rest.substr(0, piece_bytes);
    state.rest.remove_prefix(piece.size());
    state.ended = state.rest.empty();
    if (XML_Parse(state.parser, piece.data(), static_cast<int>(piece.size()),
                  state.ended ? 1 : 0) == XML_STATUS_OK) {
        return true;
    }
    state.ended = true;
    const XML_Error code = XML_GetErrorCode(state.parser);
    if (code == XML_ERROR_NO_MEMORY) {
        state.trouble = "a tag or a comment is too large";
    } else if (code == XML_ERROR_INVALID_TOKEN) {
        state.trouble = "a sign is out of place; in a text, write &amp; for & and &lt; for <";
    } else if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN ||
               code == XML_ERROR_UNCLOSED_CDATA_SECTION) {
        state.trouble = "it ends too early";
    }
    return Error{"unreadable_file",
                 fmt::format("The XML can't be read at line {}: {}.", line(),
                             state.trouble.empty() ? XML_ErrorString(code) : state.trouble)};
}

std::size_t XmlReader::line() const {
    return XML_GetCurrentLineNumber(state_->parser);
}

Result<void> read_xml(std::string_view xml, XmlListener& listener) {
    XmlReader reader(xml, listener);
    for (;;) {
        if (const Result<bool> more = reader.read_some(); !more || !*more) {
            return more ? Result<void>() : more.error();
        }
    }
}

Result<void> visit_xml(std::string_view xml, const XmlVisit& visit) {
    struct Visitor final : XmlListener {
        explicit Visitor(const XmlVisit& each) : visit(each) {}
        void open(std::string_view name, const XmlAttributes& attributes) override {
            visit(name, attributes);
        }
        const XmlVisit& visit;
    } visitor(visit);
    return read_xml(xml, visitor);
}

} // namespace chalkade::unpack

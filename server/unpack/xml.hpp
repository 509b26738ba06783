#pragma once

#include "common/core/result.hpp"

#include <functional>
#include <memory>
#include <string_view>

namespace chalkade::unpack {

/// Names come without their namespace's prefix.
class XmlAttributes {
public:
    explicit XmlAttributes(const char** pairs) : pairs_(pairs) {}
    /// Empty when absent.
    std::string_view operator[](std::string_view name) const;

private:
    const char** pairs_;
};

class XmlListener {
public:
    virtual ~XmlListener() = default;
    virtual void open(std::string_view name, const XmlAttributes& attributes) = 0;
    /// An element's text can come in several pieces. An entity that XML lacks comes as written.
    virtual void text(std::string_view /*piece*/) {}
    virtual void close(std::string_view /*name*/) {}
};

/// Reads a piece at a time, since a tree of a large file would take many times its size. It
/// declares no entities and fetches nothing.
class XmlReader {
public:
    /// Both must outlive this. With `utf8`, what the text says of its encoding is ignored.
    XmlReader(std::string_view xml, XmlListener& listener, bool utf8 = false);
    ~XmlReader();

    /// False at the end. Fails with `unreadable_file`, naming the line.
    Result<bool> read_some();
    /// Of what the listener is being told.
    std::size_t line() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

Result<void> read_xml(std::string_view xml, XmlListener& listener);

using XmlVisit = std::function<void(std::string_view name, const XmlAttributes&)>;
/// For a file that says everything in attributes.
Result<void> visit_xml(std::string_view xml, const XmlVisit& visit);

} // namespace chalkade::unpack

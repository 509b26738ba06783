#pragma once

#include "common/core/result.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade {

struct Document {
    std::string name;
    /// Fails with `file_too_large`, `file_missing` or `file_failed`.
    Result<std::string> text;
};

/// The level files that the user saves and opens: in a folder, or as a browser's downloads.
/// A browser obeys `save` and `pick` only inside a widget's press.
class Documents {
public:
    enum class IfTaken : std::uint8_t { refuse, replace, keep_both };

    /// No larger file is read.
    static constexpr std::size_t most_bytes = std::size_t{1} << 20U;

    virtual ~Documents() = default;

    /// Empty in a browser.
    virtual std::string folder() const = 0;
    /// Returns the name that the file got. Refuses with `file_exists` where that name holds
    /// something else; a browser never does, as it numbers its downloads.
    virtual Result<std::string> save(const std::string& name, std::string_view text,
                                     IfTaken if_taken) = 0;

    /// The files in the folder, the newest first.
    virtual std::vector<std::string> list() const { return {}; }
    /// One of `list`, which then comes through `take_opened`.
    virtual void open(const std::string& /*name*/) {}
    /// Where there is no folder, shows the file picker.
    virtual void pick() {}
    /// A file that was opened, picked, or dropped on the window. Call it every frame: a file that
    /// is dropped while nobody asks is ignored.
    virtual std::optional<Document> take_opened() = 0;
};

} // namespace chalkade

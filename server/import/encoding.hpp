#pragma once

#include "common/core/result.hpp"

#include <string>
#include <string_view>

namespace chalkade::importer {

struct DecodedText {
    /// Valid UTF-8 with `\n` line ends, and no byte-order mark, NUL or no-break space. A damaged
    /// byte is U+FFFD.
    std::string text;
    /// Set when the encoding is only a guess.
    std::string warning;
};

/// Finds the encoding from the bytes. Fails for a file that isn't text.
Result<DecodedText> decode_text(std::string_view bytes);

} // namespace chalkade::importer

#pragma once

#include "server/unpack/xml.hpp"

#include <string>
#include <utility>

namespace chalkade::workbook {

/// Gathers the runs of one text, from what a listener is told inside `<si>` or `<is>`.
class RichText {
public:
    void open(std::string_view name, const unpack::XmlAttributes& attributes);
    void text(std::string_view piece);
    void close(std::string_view name);
    /// Leaves it ready for another text.
    std::string take() { return std::exchange(whole_, {}); }

private:
    std::string whole_;
    std::string run_;
    std::string alignment_;
    bool in_text_ = false;
    /// Japanese texts carry their reading, which isn't shown.
    bool in_reading_ = false;
};

/// No cell holds more than 32,767 characters.
inline constexpr std::size_t most_cell_bytes = 128 * std::size_t{1024};

/// The format writes a character that XML can't hold as `_x000D_`.
std::string without_cell_escapes(std::string_view text);
/// 0 for anything but a count.
std::uint32_t count_in(std::string_view text);

} // namespace chalkade::workbook

#include "server/workbook/rich_text.hpp"

#include "common/core/scripts.hpp"
#include "common/core/text.hpp"

#include <charconv>

namespace chalkade::workbook {

void RichText::open(std::string_view name, const unpack::XmlAttributes& attributes) {
    in_text_ = name == "t" && !in_reading_;
    in_reading_ |= name == "rPh";
    if (name == "vertAlign") {
        alignment_ = attributes["val"];
    }
}

void RichText::text(std::string_view piece) {
    if (in_text_ && whole_.size() + run_.size() < most_cell_bytes) {
        run_ += piece;
    }
}

void RichText::close(std::string_view name) {
    in_reading_ &= name != "rPh";
    if (!std::exchange(in_text_, false)) {
        return;
    }
    const std::string run = without_cell_escapes(std::exchange(run_, {}));
    const std::string alignment = std::exchange(alignment_, {});
    whole_ += alignment == "superscript" ? as_superscript(run)
              : alignment == "subscript" ? as_subscript(run)
                                         : run;
}

std::string without_cell_escapes(std::string_view text) {
    constexpr std::size_t length = 7;
    std::string out;
    for (std::size_t at = text.find("_x"); at != text.npos; at = text.find("_x")) {
        const std::string_view escape = text.substr(at, length);
        std::uint32_t point = 0;
        const bool whole =
            escape.size() == length && escape.back() == '_' &&
            std::from_chars(&escape[2], &escape.back(), point, 16).ptr == &escape.back();
        const bool half_a_pair = point >= 0xD800 && point < 0xE000;
        out += text.substr(0, at);
        out += whole && !half_a_pair ? to_utf8(std::u32string(1, point)) : "_";
        text.remove_prefix(at + (whole && !half_a_pair ? length : 1));
    }
    return out.append(text);
}

std::uint32_t count_in(std::string_view text) {
    std::uint32_t count = 0;
    text = trim(text);
    std::from_chars(text.data(), text.data() + text.size(), count);
    return count;
}

} // namespace chalkade::workbook

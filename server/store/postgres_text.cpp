#include "server/store/postgres_text.hpp"

#include "common/core/text.hpp"

#include <fmt/core.h>

#include <charconv>

namespace chalkade::store {
namespace {

constexpr char mark = '\x01';

} // namespace

std::optional<std::string> escaped_for_postgres(std::string_view text) {
    const bool broken = !is_valid_utf8(text);
    if (!broken && text.find('\0') == std::string_view::npos &&
        text.find(mark) == std::string_view::npos) {
        return std::nullopt;
    }
    std::string stored;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte == 0 || letter == mark || (broken && byte >= 0x80)) {
            stored += fmt::format("{}{:02x}", mark, byte);
        } else {
            stored += letter;
        }
    }
    return stored;
}

std::optional<std::string> unescaped_from_postgres(std::string_view stored) {
    if (stored.find(mark) == std::string_view::npos) {
        return std::nullopt;
    }
    std::string text;
    for (std::size_t place = 0; place < stored.size(); ++place) {
        auto byte = static_cast<unsigned char>(stored[place]);
        if (stored[place] == mark && place + 2 < stored.size()) {
            const char* digits = stored.data() + place + 1;
            std::from_chars(digits, digits + 2, byte, 16);
            place += 2;
        }
        text += static_cast<char>(byte);
    }
    return text;
}

} // namespace chalkade::store

#include "common/questions/picture_file.hpp"

#include "common/core/limits.hpp"

#include <algorithm>
#include <charconv>

namespace chalkade {
namespace {

constexpr std::string_view prefix = "file:";

std::string_view take_field(std::string_view& text) {
    const std::string_view field = text.substr(0, text.find(':'));
    text.remove_prefix(std::min(field.size() + 1, text.size()));
    return field;
}

/// 0 for anything but a side's length.
int side_in(std::string_view text) {
    std::size_t side = 0;
    const char* end = text.data() + text.size();
    const bool whole = std::from_chars(text.data(), end, side).ptr == end;
    return whole && side <= limits::picture_side ? static_cast<int>(side) : 0;
}

} // namespace

bool is_picture_id(std::string_view text) {
    return text.size() == 32 && text.find_first_not_of("0123456789abcdef") == text.npos;
}

std::optional<PictureFile> parse_picture_file(std::string_view item) {
    if (!item.starts_with(prefix)) {
        return std::nullopt;
    }
    item.remove_prefix(prefix.size());
    PictureFile file{std::string(take_field(item))};
    file.width = side_in(take_field(item));
    file.height = side_in(take_field(item));
    if (!is_picture_id(file.id) || file.width == 0 || file.height == 0) {
        return std::nullopt;
    }
    while (!item.empty()) {
        const bool space = item.starts_with("%20");
        file.description += space ? ' ' : item.front();
        item.remove_prefix(space || item.starts_with("%25") ? 3 : 1);
    }
    return file;
}

std::string to_item(const PictureFile& file) {
    std::string item = std::string(prefix) + file.id + ":" + std::to_string(file.width) + ":" +
                       std::to_string(file.height) + (file.description.empty() ? "" : ":");
    for (const char character : file.description) {
        item += character == ' ' ? "%20" : character == '%' ? "%25" : std::string(1, character);
    }
    return item;
}

} // namespace chalkade

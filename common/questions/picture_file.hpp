#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace chalkade {

/// The item of `Question::picture` that stands for a teacher's own picture:
/// `file:ID:WIDTH:HEIGHT`, and then `:DESCRIPTION` if it has one.
struct PictureFile {
    /// 32 hexadecimal digits of the file's digest, so that only those who are shown it can ask.
    std::string id;
    int width = 0;
    int height = 0;
    /// For screen readers and reports. In the item, its spaces and `%` are `%20` and `%25`.
    std::string description;

    bool operator==(const PictureFile&) const = default;
};

bool is_picture_id(std::string_view text);
std::optional<PictureFile> parse_picture_file(std::string_view item);
std::string to_item(const PictureFile& file);

} // namespace chalkade

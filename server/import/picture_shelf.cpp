#include "server/import/picture_shelf.hpp"

#include "common/core/limits.hpp"
#include "server/import/plain_text.hpp"

#include <fmt/format.h>

namespace chalkade::importer {

Result<PictureFile> PictureShelf::add(const SharedFile& content) {
    auto found = inspected_.find(content);
    if (found == inspected_.end()) {
        found = inspected_.emplace(content, inspect_picture(*content)).first;
    }
    if (found->second) {
        uploaded_.try_emplace(found->second->id, Upload{content, *found->second});
    }
    return found->second;
}

Result<PictureFiles> PictureShelf::prepare(const std::set<std::string>& ids) {
    std::size_t pixels = 0;
    for (const std::string& id : ids) {
        const PictureFile& file = uploaded_.at(id).file;
        pixels += static_cast<std::size_t>(file.width) * static_cast<std::size_t>(file.height);
    }
    if (pixels > limits::picture_megapixels_per_file * 1'000'000) {
        return Error{
            "picture_too_large",
            fmt::format("The file's pictures pass the limit of {} megapixels in all. Split "
                        "it into smaller files.",
                        limits::picture_megapixels_per_file)};
    }
    PictureFiles files;
    std::size_t bytes = 0;
    for (const std::string& id : ids) {
        if (Result<PreparedPicture> picture = prepare_picture(*uploaded_.at(id).content)) {
            prepared_[id] = picture->file;
            bytes += picture->content.size();
            files[picture->file.id] = std::move(picture->content);
        }
        if (bytes > limits::picture_bytes_per_bank) {
            return too_many_pictures();
        }
    }
    return files;
}

bool PictureShelf::settle(std::string& notation) const {
    if (!contains(notation, "file:")) {
        return true;
    }
    bool whole = true;
    std::vector<std::string> items;
    for (const std::string_view item : split(notation, " ", nowhere)) {
        const std::optional<PictureFile> named = parse_picture_file(item);
        if (!named) {
            items.emplace_back(item);
        } else if (const auto found = prepared_.find(named->id); found != prepared_.end()) {
            const PictureFile& file = found->second;
            items.push_back(to_item({file.id, file.width, file.height, named->description}));
        } else {
            whole = false;
        }
    }
    notation = fmt::format("{}", fmt::join(items, " "));
    return whole;
}

} // namespace chalkade::importer

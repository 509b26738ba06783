#include "server/import/question_pictures.hpp"

#include "common/core/text.hpp"
#include "common/questions/line_figures.hpp"
#include "server/import/plain_text.hpp"
#include "server/pictures/base64.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chalkade::importer {
namespace {

constexpr std::size_t most_picture_items = 3;
constexpr std::size_t most_repeats = 20;
constexpr std::size_t description_characters = 200;

bool is_figure(std::string_view item) {
    const std::vector<std::string_view> parts = split(item, ":", 3);
    if (parts.size() == 2 && parts[0] == "shape") {
        return is_among(parts[1], "circle triangle square rectangle pentagon hexagon");
    }
    if (parts.size() != 3 || !parse_count(parts[1]) || !parse_count(parts[2])) {
        return false;
    }
    const std::size_t first = *parse_count(parts[1]);
    const std::size_t second = *parse_count(parts[2]);
    return (parts[0] == "clock" && first <= 24 && second < 60) ||
           (parts[0] == "fraction" && first <= second && second > 0 && second <= 100) ||
           (parts[0] == "rectangle" && first > 0 && second > 0);
}

bool is_picture_item(std::string_view item) {
    if (parse_picture_file(item) || parse_graph(item) || parse_table(item)) {
        return true;
    }
    const std::vector<std::string_view> parts = split(item, "*", 1);
    const std::size_t repeats = parts.size() == 1 ? 1 : parse_count(parts[1]).value_or(0);
    const bool icon = !parts[0].empty() && parts[0].find_first_not_of(
                                               "abcdefghijklmnopqrstuvwxyz0123456789-") == nowhere;
    return repeats >= 1 && repeats <= most_repeats && (icon || is_figure(parts[0]));
}

void check_picture(std::string& picture, std::size_t most_items, Remarks& remarks) {
    if (picture.empty()) {
        return;
    }
    const std::vector<std::string_view> items = split(picture, " ", most_items);
    if (items.size() > most_items || !std::ranges::all_of(items, is_picture_item)) {
        remarks.warn(fmt::format("The picture {} can't be shown, and was left out. Links aren't "
                                 "followed: put the picture itself in the file, or add it in the "
                                 "editor.",
                                 in_quotes(picture)));
        picture.clear();
    }
}

SharedFile content_of(const FoundPicture& picture) {
    constexpr std::string_view mark = ";base64,";
    const std::string_view source = picture.source;
    if (picture.content || !source.starts_with("data:") || !contains(source, mark)) {
        return picture.content;
    }
    return std::make_shared<const std::string>(
        from_base64(source.substr(source.find(mark) + mark.size())).value_or(""));
}

class Shelver {
public:
    Shelver(Remarks& remarks, PictureShelf& shelf) : remarks_(remarks), shelf_(shelf) {}

    void shelve(std::string& notation, std::size_t most) {
        if (!contains(notation, found_picture_mark) && !contains(notation, "file:")) {
            return;
        }
        std::vector<std::string> items;
        std::vector<std::string> found;
        for (const std::string_view item : split(notation, " ", nowhere)) {
            if (!item.starts_with(found_picture_mark)) {
                items.emplace_back(item);
            } else if (const std::optional<PictureFile> file = shelved(item)) {
                // A workbook of ours both names a picture in its cell and shows it there.
                if (!contains(notation, file->id)) {
                    found.push_back(to_item(*file));
                }
            }
        }
        std::erase_if(items, [&](const std::string& item) { return is_missing(item); });
        // A link or a file's name beside the picture itself says nothing more.
        if (!found.empty() && !std::ranges::all_of(items, is_picture_item)) {
            items.clear();
        }
        items.insert(items.end(), found.begin(), found.end());
        if (!found.empty() && items.size() > most) {
            remarks_.warn(fmt::format("A question can show {} pictures, and an option one. The "
                                      "rest were left out.",
                                      most_picture_items));
            items.resize(most);
        }
        notation = fmt::format("{}", fmt::join(items, " "));
    }

private:
    std::optional<PictureFile> shelved(std::string_view item) {
        const std::size_t place =
            parse_count(item.substr(found_picture_mark.size())).value_or(nowhere);
        const SharedFile content =
            place < remarks_.pictures.size() ? content_of(remarks_.pictures[place]) : nullptr;
        if (!content) {
            remarks_.warn("A linked picture isn't in the file, and was left out.");
            return std::nullopt;
        }
        Result<PictureFile> file = shelf_.add(content);
        if (!file) {
            remarks_.warn(file.error().message + " It was left out.");
            return std::nullopt;
        }
        file->description = collapse_spaces(
            tidy_text(shortened(remarks_.pictures[place].description, description_characters)));
        return *std::move(file);
    }

    bool is_missing(std::string_view item) {
        const std::optional<PictureFile> file = parse_picture_file(item);
        const bool missing = file && !shelf_.has(file->id);
        if (missing) {
            remarks_.warn("A picture is named but isn't in the file, and was left out.");
        }
        return missing;
    }

    Remarks& remarks_;
    PictureShelf& shelf_;
};

} // namespace

void shelve_pictures(Question& question, Remarks& remarks, PictureShelf& shelf) {
    Shelver shelver(remarks, shelf);
    shelver.shelve(question.picture, most_picture_items);
    for (Option& option : question.options) {
        shelver.shelve(option.picture, 1);
    }
    if (std::ranges::count(remarks.pictures, false, &FoundPicture::placed) > 0) {
        remarks.warn("A picture outside the question and its options can't be shown, and was left "
                     "out.");
    }
}

void check_pictures(Question& question, Remarks& remarks) {
    check_picture(question.picture, most_picture_items, remarks);
    for (Option& option : question.options) {
        check_picture(option.picture, 1, remarks);
    }
}

} // namespace chalkade::importer

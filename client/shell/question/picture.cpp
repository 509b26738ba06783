#include "client/shell/question/picture.hpp"

#include "client/shell/question/line_figures.hpp"
#include "client/ui/theme.hpp"
#include "common/questions/picture_file.hpp"

#include <charconv>
#include <optional>

namespace chalkade {
namespace {

using Kind = PictureItem::Kind;

constexpr int most_repeats = 20;
constexpr int most_parts = 24;
constexpr int longest_side = 9999;
constexpr std::size_t most_items = 6;
/// Children count in fives.
constexpr int icons_per_row = 5;
/// In icons.
constexpr float item_gap = 0.3F;

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

std::optional<int> number_in(std::string_view text, int least, int most) {
    int number = 0;
    const std::from_chars_result read =
        std::from_chars(text.data(), text.data() + text.size(), number);
    const bool whole = read.ec == std::errc() && read.ptr == text.data() + text.size();
    return whole && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

std::optional<PictureItem> parse_figure(const std::vector<std::string_view>& parts) {
    if (parts.size() == 2 && parts[0] == "shape" && sides_of_shape(parts[1]) > 0) {
        return PictureItem{Kind::shape, std::string(parts[1])};
    }
    if (parts.size() != 3) {
        return std::nullopt;
    }
    const std::optional<int> first = number_in(parts[1], 0, longest_side);
    const std::optional<int> second = number_in(parts[2], 0, longest_side);
    if (!first || !second) {
        return std::nullopt;
    }
    if (parts[0] == "clock" && *first <= 24 && *second < 60) {
        return PictureItem{Kind::clock, {}, *first, *second};
    }
    if (parts[0] == "fraction" && *second >= 1 && *second <= most_parts && *first <= *second) {
        return PictureItem{Kind::fraction, {}, *first, *second};
    }
    if (parts[0] == "rectangle" && *first > 0 && *second > 0) {
        return PictureItem{Kind::rectangle, {}, *first, *second};
    }
    return std::nullopt;
}

std::optional<PictureItem> parse_item(std::string_view item) {
    if (const std::optional<PictureFile> file = parse_picture_file(item)) {
        return PictureItem{Kind::file, file->id, file->width, file->height, file->description};
    }
    if (parse_graph(item) || parse_table(item)) {
        return PictureItem{item.starts_with("graph") ? Kind::graph : Kind::table,
                           std::string(item)};
    }
    if (item.find(':') != std::string_view::npos) {
        return parse_figure(split(item, ':'));
    }
    const std::vector<std::string_view> parts = split(item, '*');
    const std::optional<int> count = parts.size() == 1 ? 1 : number_in(parts[1], 0, most_repeats);
    if (parts.size() > 2 || !count) {
        return std::nullopt;
    }
    return PictureItem{Kind::icon, std::string(parts[0]), *count};
}

int rows_of(const PictureItem& item) {
    return item.kind == Kind::icon ? std::max(1, (item.first + icons_per_row - 1) / icons_per_row)
                                   : 1;
}

/// All icons of a picture are one size, so that a larger group looks larger.
float height_of(const Picture& picture) {
    int rows = 1;
    for (const PictureItem& item : picture) {
        rows = std::max(rows, rows_of(item));
    }
    return static_cast<float>(rows);
}

float width_of(const PictureItem& item, float height) {
    if (item.kind == Kind::icon) {
        return static_cast<float>(std::clamp(item.first, 1, icons_per_row));
    }
    if (item.kind == Kind::file) {
        return height * static_cast<float>(item.first) / static_cast<float>(item.second);
    }
    if (item.kind == Kind::graph) {
        return height * proportions_of(parse_graph(item.name).value());
    }
    if (item.kind == Kind::table) {
        return height * proportions_of(parse_table(item.name).value());
    }
    return item.kind == Kind::rectangle ? 1.7F * height : height;
}

std::string spelled(std::string name) {
    std::replace(name.begin(), name.end(), '-', ' ');
    return name;
}

/// What can't be drawn is written, so that the question can still be answered.
void draw_name(Canvas& canvas, const std::string& name, Rect room) {
    TextStyle style{room.height * 0.3F, ui::theme::ink};
    style.size *= std::min(1.0F, room.width / std::max(1.0F, canvas.text_width(name, style)));
    canvas.text(name, room.center(), style);
}

void draw_icons(Canvas& canvas, const PictureItem& item, Rect room, float unit) {
    const float top = room.center().y - unit * static_cast<float>(rows_of(item)) / 2;
    for (int index = 0; index < item.first; ++index) {
        const int row = index / icons_per_row;
        const Rect cell{room.x + unit * static_cast<float>(index % icons_per_row),
                        top + unit * static_cast<float>(row), unit, unit};
        if (!canvas.icon(item.name, cell.inset(unit * 0.04F))) {
            draw_name(canvas, spelled(item.name), cell);
        }
    }
}

/// Its place is kept while it is on its way, so that nothing moves when it comes.
void draw_file(Canvas& canvas, const PictureItem& item, Rect room) {
    if (!canvas.picture_file(item.name, room)) {
        canvas.box(room, std::min(8.0F, room.height / 2), ui::theme::ink.faded(0.08F));
        draw_name(canvas, item.description.empty() ? "…" : item.description, room);
    }
}

std::string describe_item(const PictureItem& item, const Translator& tr) {
    switch (item.kind) {
    case Kind::icon:
        return spelled(item.name) + (item.first == 1 ? "" : " × " + std::to_string(item.first));
    case Kind::clock:
        return tr("shell.picture.clock",
                  {{"hour", item.first},
                   {"minute", (item.second < 10 ? "0" : "") + std::to_string(item.second)}});
    case Kind::shape:
        return tr("shell.picture.shape." + item.name);
    case Kind::fraction:
        return tr("shell.picture.fraction", {{"shaded", item.first}, {"parts", item.second}});
    case Kind::rectangle:
        return tr("shell.picture.rectangle", {{"width", item.first}, {"height", item.second}});
    case Kind::graph:
        return describe_graph(parse_graph(item.name).value(), tr);
    case Kind::table:
        return describe_table(parse_table(item.name).value(), tr);
    case Kind::file:
        return item.description.empty() ? tr("shell.picture.file") : item.description;
    case Kind::unknown:
        break;
    }
    return item.name;
}

} // namespace

Picture parse_picture(std::string_view notation) {
    Picture picture;
    for (const std::string_view item : split(notation, ' ')) {
        if (!item.empty() && picture.size() < most_items) {
            picture.push_back(
                parse_item(item).value_or(PictureItem{Kind::unknown, std::string(item)}));
        }
    }
    return picture;
}

bool has_detail(const Picture& picture) {
    return std::any_of(picture.begin(), picture.end(), [](const PictureItem& item) {
        return item.kind == Kind::file || item.kind == Kind::graph || item.kind == Kind::table;
    });
}

float proportions_of(const Picture& picture) {
    const float height = height_of(picture);
    float width = -item_gap;
    for (const PictureItem& item : picture) {
        width += width_of(item, height) + item_gap;
    }
    return picture.empty() ? 1 : width / height;
}

std::string describe_picture(const Picture& picture, const Translator& tr) {
    std::string words;
    for (const PictureItem& item : picture) {
        words += (words.empty() ? "" : ", ") + describe_item(item, tr);
    }
    return words;
}

void draw_picture(Canvas& canvas, const Picture& picture, Rect room) {
    if (room.empty()) {
        return;
    }
    const float height = height_of(picture);
    Rect place = room.fit({proportions_of(picture), 1});
    const float unit = place.height / height;
    for (const PictureItem& item : picture) {
        place.width = width_of(item, height) * unit;
        if (item.kind == Kind::icon) {
            if (picture.size() > 1 && item.first > 1) {
                canvas.box(place.inset(-unit * 0.06F), unit * 0.2F, ui::theme::sky.faded(0.3F));
            }
            draw_icons(canvas, item, place, unit);
        } else if (item.kind == Kind::file) {
            draw_file(canvas, item, place);
        } else if (item.kind == Kind::graph) {
            draw_graph(canvas, parse_graph(item.name).value(), place);
        } else if (item.kind == Kind::table) {
            draw_table(canvas, parse_table(item.name).value(), place);
        } else if (item.kind == Kind::unknown) {
            draw_name(canvas, item.name, place);
        } else {
            draw_figure(canvas, item, place);
        }
        place.x += place.width + item_gap * unit;
    }
}

} // namespace chalkade

#include "client/shell/join/join_choices.hpp"

#include "client/shell/notices.hpp"
#include "client/ui/widgets.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace chalkade {
namespace {

using namespace ui;

constexpr float gap = 10;

struct Grid {
    std::size_t columns = 1;
    Vec2 cell;
};

Grid grid_of(std::size_t count, std::size_t columns, Vec2 room) {
    const std::size_t rows = std::max<std::size_t>(1, (count + columns - 1) / columns);
    return {columns,
            {(room.x + gap) / static_cast<float>(columns) - gap,
             (room.y + gap) / static_cast<float>(rows) - gap}};
}

/// The fewest columns that leave the buttons a good height, as long names need the width.
Grid grid_for_names(std::size_t count, Vec2 room, float text_scale) {
    const float narrowest = 135 * text_scale;
    Grid grid = grid_of(count, 1, room);
    while (grid.columns < count && (grid.cell.y < 76 || grid.cell.x > 420 * text_scale)) {
        const Grid wider = grid_of(count, grid.columns + 1, room);
        if (wider.cell.x < narrowest) {
            break;
        }
        grid = wider;
    }
    grid.cell = {std::min(grid.cell.x, 420 * text_scale),
                 std::clamp(grid.cell.y, 56.0F, 96 * text_scale)};
    return grid;
}

Grid grid_for_pictures(Vec2 room) {
    Grid best;
    for (const std::size_t columns : {3U, 4U, 6U}) {
        const Grid grid = grid_of(password_pictures.size(), columns, room);
        const float side = std::min(grid.cell.x, std::clamp(grid.cell.y, 60.0F, 170.0F));
        if (side > best.cell.x) {
            best = {columns, {side, side}};
        }
    }
    return best;
}

void add_cell(Widget& table, const Grid& grid, Widget cell) {
    if (table.children.empty() || table.children.back().children.size() == grid.columns) {
        table.add(row().gap(gap).align(Align::stretch).justify(Align::center));
    }
    table.children.back().add(std::move(cell));
}

void draw_taken_mark(Canvas& canvas, const WidgetState& state) {
    const Vec2 corner = state.rect.at({1, 0}) + Vec2{-11, 11};
    canvas.circle(corner, 14, theme::green);
    canvas.ring(corner, 15, 3, theme::ink);
    draw_symbol(canvas, Symbol::tick, Rect::around(corner, {16, 16}), white);
}

Widget name_button(const Entrance::Name& listed, Widget words,
                   const std::function<void(const std::string&)>& on_choice) {
    const Color fill = listed.taken ? theme::disabled.fill : color_of_name(listed.name);
    Widget face = pressable("name-" + listed.name, listed.name,
                            [on_choice, name = listed.name] { on_choice(name); });
    face.add(std::move(words).bold().ink(listed.taken ? theme::disabled.ink : theme::ink));
    return std::move(face).justify(Align::center).on(button_surface(fill));
}

std::string picture_name(const Shell& shell, std::string_view picture) {
    std::string key = "shell.password." + std::string(picture);
    std::replace(key.begin(), key.end(), '-', '_');
    return shell.tr(key);
}

} // namespace

Widget name_grid(const Shell& shell, const std::vector<Entrance::Name>& names, Vec2 room,
                 const std::function<void(const std::string&)>& on_choice) {
    const Grid grid = grid_for_names(names.size(), room, shell.text_scale());
    const float size = std::clamp(grid.cell.x / 7 / shell.text_scale(), 20.0F, 32.0F);
    Widget table = column().gap(gap);
    for (const Entrance::Name& listed : names) {
        Widget words =
            text(listed.name, size).shrink_to(16 / shell.text_scale()).max_height(grid.cell.y - 12);
        Widget cell = name_button(listed, std::move(words), on_choice);
        if (listed.taken) {
            cell.value = shell.tr("shell.join.taken");
            cell.paint_over = draw_taken_mark;
        }
        const float delay =
            0.04F * static_cast<float>(std::min<std::size_t>(table.children.size(), 8));
        add_cell(table, grid,
                 std::move(cell).size(grid.cell.x, grid.cell.y).padding(10, 3).pop_in(delay));
    }
    return table;
}

Widget name_chips(const std::vector<Entrance::Name>& names,
                  const std::function<void(const std::string&)>& on_choice) {
    Widget chips = row().wrap().gap(8).justify(Align::center);
    for (const Entrance::Name& listed : names) {
        chips.add(name_button(listed, text(listed.name, theme::small_text), on_choice)
                      .padding(12, 8)
                      .pop_in());
    }
    return chips;
}

Widget picture_grid(const Shell& shell, Vec2 room, bool enabled,
                    const std::function<void(std::string_view)>& on_choice) {
    const Grid grid = grid_for_pictures(room);
    Widget table = column().gap(gap);
    for (const std::string_view picture : password_pictures) {
        const Painter draw = [picture](Canvas& canvas, const WidgetState& state) {
            const Rect face{state.rect.x, state.rect.y, state.rect.width, state.rect.height - 6};
            canvas.icon(picture, face.inset(face.width * 0.1F).fit({1, 1}));
        };
        Widget cell = pressable("picture-" + std::string(picture), picture_name(shell, picture),
                                [on_choice, picture] { on_choice(picture); });
        add_cell(table, grid,
                 std::move(cell)
                     .size(grid.cell.x, grid.cell.y)
                     .on(button_surface(white))
                     .painted(draw)
                     .enabled(enabled)
                     .pop_in(0.05F * static_cast<float>(table.children.size())));
    }
    return table;
}

} // namespace chalkade

#include "client/gfx/easing.hpp"
#include "client/shell/pictograms.hpp"
#include "client/shell/question/picture.hpp"
#include "client/shell/question/question_panel.hpp"
#include "client/ui/widgets.hpp"
#include "common/core/text.hpp"

namespace chalkade {
namespace {

using namespace ui;

/// Around the boards, for the badges that stick out of their corners.
constexpr float margin = 8;
constexpr float lowest_board = 56;
constexpr float smallest_text = 17;
constexpr Color picked_fill = rgb(0xFFE58A);

struct Grid {
    std::size_t columns = 1;
    Vec2 cell;
    /// The text size that every board has room for.
    float legible = 0;
};

/// Too small to have both its words and its key's number.
bool is_cramped(Vec2 cell) {
    return cell.x < 170 && cell.y < 96;
}

/// A flat board keeps its text clear of the badges by its sides, and a tall one by its height.
float side_padding(Vec2 cell) {
    return cell.y < 96 && !is_cramped(cell) ? 30 : 8;
}

/// Roughly the text size, or the picture size in like terms, that a board would get in a cell.
float legibility(const Board& board, Vec2 cell) {
    constexpr float letter_width = 0.58F;
    constexpr float line_height = 1.3F;
    const Vec2 room{std::max(1.0F, cell.x - 2 * side_padding(cell)), std::max(1.0F, cell.y - 18)};
    float size = unbounded;
    if (!board.picture.empty()) {
        size = std::min(room.y, room.x / proportions_of(parse_picture(board.picture))) / 4;
    }
    float letters = 0;
    float word = 0;
    for (const char32_t character : to_code_points(board.text)) {
        ++letters;
        word = character == U' ' ? 0 : word + 1;
        size =
            std::min({size, room.x / (std::max(word, 1.0F) * letter_width), room.y / line_height,
                      std::sqrt(room.x * room.y / (letters * letter_width * line_height * 1.3F))});
    }
    return size;
}

Grid best_grid(const std::vector<Board>& boards, Vec2 room, const AnswerLook& look,
               float text_scale) {
    const float wanted_size = look.size * text_scale;
    // Enlarged text can't shrink into the lowest board.
    const float lowest = std::max(lowest_board, 22 + 22 * text_scale);
    const float gap = look.gap;
    // A picture gains more from its size than it loses by a ragged last row.
    const float uneven = !boards.empty() && !boards.front().picture.empty() ? 0.9F : 0.7F;
    Grid best;
    float best_score = -1;
    for (std::size_t columns = 1; columns <= boards.size(); ++columns) {
        const std::size_t rows = (boards.size() + columns - 1) / columns;
        const float height = (room.y + gap) / static_cast<float>(rows) - gap;
        const Vec2 cell{(room.x + gap) / static_cast<float>(columns) - gap,
                        std::clamp(height, lowest, std::max(lowest, look.tallest_board))};
        if (columns > 1 && cell.x < theme::touch_target + 2 * margin) {
            break;
        }
        float legible = unbounded;
        for (const Board& board : boards) {
            legible = std::min(legible, legibility(board, cell));
        }
        float score = std::min(legible, wanted_size);
        score *= height < lowest ? 0.3F : 1;
        score *= boards.size() % columns == 0 ? 1 : uneven;
        // Among grids that read equally well, boards about twice as wide as tall look best.
        score *= 1 - 0.02F * std::abs(std::log(cell.x / cell.y / 2));
        if (score > best_score) {
            best = {columns, cell, legible};
            best_score = score;
        }
    }
    return best;
}

/// What a board's corners show.
struct Badges {
    /// The key that presses it, if its name is one character.
    std::string key;
    BoardState verdict = BoardState::open;
    std::optional<bool> ticked;
    /// Seconds that its answer has been waiting, once that is long enough to notice.
    std::optional<float> waiting;
};

void draw_badges(Canvas& canvas, const WidgetState& state, const Badges& badges) {
    const Vec2 left = state.rect.origin() + Vec2{11, 11};
    const Vec2 right = state.rect.at({1, 0}) + Vec2{-13, 13};
    if (count_characters(badges.key) == 1) {
        canvas.circle(left, 16, white);
        canvas.circle(left, 14, theme::ink);
        canvas.text(badges.key, left, {19, white, true});
    }
    // On a cramped board the words come close to the corner.
    const float scale = is_cramped(state.rect.size()) ? 0.75F : 1;
    const Canvas::Scope shrunk = canvas.transformed(
        {.scale = {scale, scale}, .pivot = state.rect.at({1, 0}) + Vec2{8, -12}});
    if (badges.verdict != BoardState::open) {
        const bool is_right = badges.verdict == BoardState::right;
        const Color color = is_right ? theme::green : theme::red;
        canvas.circle(right, 19, white);
        canvas.ring(right, 20, 3, theme::ink);
        draw_symbol(canvas, is_right ? Symbol::tick : Symbol::cross, Rect::around(right, {24, 24}),
                    color);
    } else if (badges.waiting) {
        canvas.circle(right, 19, white);
        canvas.ring(right, 20, 3, theme::ink);
        for (const float dot : {-1.0F, 0.0F, 1.0F}) {
            const float hop = 2.5F * std::sin(*badges.waiting * 7 - dot);
            canvas.circle(right + Vec2{dot * 9, hop}, 3.2F, theme::ink);
        }
    } else if (badges.ticked) {
        const Rect box = Rect::around(right, {32, 32});
        canvas.box(box.inset(1), 7, white);
        canvas.outline(box, 8, 3, theme::ink);
        if (*badges.ticked) {
            canvas.box(box.inset(7), 3, theme::ink);
        }
    }
}

Widget board_picture(const std::string& notation, bool on_color) {
    return Widget().grow().min_height(32).painted([picture = parse_picture(notation), on_color](
                                                      Canvas& canvas, const WidgetState& state) {
        if (on_color) {
            canvas.box(state.rect.fit({proportions_of(picture), 1}).inset(-2), 12, theme::paper);
        }
        draw_picture(canvas, picture, state.rect);
    });
}

/// "True" and "false" are hard words, and a tick or a cross would pass for a verdict.
Widget with_thumb(Widget label, const Board& board, Vec2 cell) {
    const Pictogram thumb = board.text == "true" ? Pictogram::thumb_up : Pictogram::thumb_down;
    if (cell.y >= 110) {
        return column(row(pictogram(thumb, cell.y * 0.4F)).centered(),
                      std::move(label).max_height(cell.y * 0.6F - 18));
    }
    if (cell.x >= 240) {
        return row(pictogram(thumb, 36), std::move(label)).gap(10).centered();
    }
    return label;
}

Widget board_words(const std::string& words, const Board& board, QuestionKind kind, Vec2 cell,
                   const AnswerLook& look) {
    const float size = board.picture.empty() ? look.size : std::min(look.size, cell.y / 5.5F);
    const Color ink = board.state == BoardState::open ? look.ink : white;
    Widget label = text(words, std::max(size, smallest_text), ink).bold().shrink_to(smallest_text);
    if (kind == QuestionKind::true_false && board.picture.empty()) {
        return with_thumb(std::move(label), board, cell);
    }
    return label;
}

Surface board_surface(Surface surface, BoardState state, bool lit, bool sealed) {
    if (sealed && !lit) {
        surface.fill = theme::disabled.fill;
    } else if (state != BoardState::open) {
        surface.fill = state == BoardState::right ? theme::green : theme::red;
    } else if (lit) {
        surface.fill = picked_fill;
    }
    return surface;
}

} // namespace

Widget QuestionPanel::board(std::size_t index, Vec2 size, const AnswerLook& look) {
    const QuestionCard& card = *stage_.card();
    const Board& shown = card.boards[index];
    const Translator& tr = stage_.translator();
    const bool many = card.kind == QuestionKind::multiple;
    const bool marked = shown.state != BoardState::open;
    const bool right = shown.state == BoardState::right;
    const bool lit =
        picked(index) && card.state == CardState::open && (many || awaited_ || card.sealed);
    const int number = static_cast<int>(index) + 1;

    const std::string words = board_text(shown);
    Widget widget =
        pressable("board-" + std::to_string(number),
                  words.empty() ? describe_picture(parse_picture(shown.picture), tr) : words,
                  [this, index] { press_board(index); });
    if (!shown.picture.empty()) {
        widget.add(board_picture(shown.picture, marked));
    }
    if (!words.empty()) {
        widget.add(board_words(words, shown, card.kind, size, look));
    }
    if (!words.empty() && card.kind != QuestionKind::true_false) {
        widget.language = card.language;
    }
    Badges badges{is_cramped(size) ? "" : stage_.key_name(digit_key(number)), shown.state};
    if (many && card.state == CardState::open) {
        widget.role = Role::checkbox;
        widget.checked = badges.ticked = picked(index);
    }
    if (lit && awaited_ && since_try_ > 0.25F) {
        badges.waiting = stage_.reduced_motion() ? 0 : since_try_;
    }
    if (marked) {
        widget.value = tr(right ? "shell.question.right" : "shell.question.wrong");
    } else if (lit && card.sealed) {
        widget.value = tr("shell.question.yours");
        badges.ticked = true;
    }
    if (picked(index) && !awaited_) {
        widget.pose = verdict_pose(card.state == CardState::solved);
    }
    widget.paint_under = look.behind_board;
    widget.paint_over = [badges](Canvas& canvas, const WidgetState& state) {
        draw_badges(canvas, state, badges);
    };
    return std::move(widget)
        .width(size.x)
        .min_height(size.y)
        .padding(side_padding(size), 6)
        .justify(Align::center)
        .on(board_surface(look.board, shown.state, lit, card.sealed))
        .enabled(card.state == CardState::open && !marked && !card.sealed && !locked_)
        .shortcut(digit_key(number))
        .pop_in(0.06F * static_cast<float>(index));
}

Widget QuestionPanel::boards(Vec2 room, const AnswerLook& look) {
    const QuestionCard& card = *stage_.card();
    const bool confirms =
        card.kind == QuestionKind::multiple && card.state == CardState::open && !card.sealed;
    const float confirm_height = 24 + 31 * stage_.text_scale();
    const Vec2 inside{room.x - 2 * margin,
                      room.y - 2 * margin - (confirms ? confirm_height + look.gap : 0)};
    const Grid grid = best_grid(card.boards, inside, look, stage_.text_scale());

    // Short answers, such as numbers, are set larger; and all boards at one size.
    AnswerLook fitted = look;
    const float roomy = std::min(grid.legible * 0.8F, grid.cell.y * 0.42F) / stage_.text_scale();
    fitted.size = std::clamp(grid.legible / stage_.text_scale(), std::min(smallest_text, look.size),
                             look.size);
    fitted.size = std::max(fitted.size, std::min(roomy, look.size * 1.5F));

    Widget area = column().gap(look.gap).padding(margin);
    for (std::size_t index = 0; index < card.boards.size(); ++index) {
        if (index % grid.columns == 0) {
            area.add(row().gap(look.gap).align(Align::stretch).justify(Align::center));
        }
        area.children.back().add(board(index, grid.cell, fitted));
    }
    if (confirms) {
        Widget advice = text(stage_.translator()("shell.question.pick_all"), theme::small_text)
                            .bold()
                            .shrink_to(14 / stage_.text_scale())
                            .on(theme::chip)
                            .padding(14, 5)
                            .max_height(confirm_height);
        Widget confirm =
            confirm_button().min_width(std::min(150 * stage_.text_scale(), inside.x / 2));
        area.add(row(std::move(advice), std::move(confirm)).gap(10).centered());
    }
    return area;
}

} // namespace chalkade

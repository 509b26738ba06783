#include "client/games/quiz/layout.hpp"

#include "client/shell/game/stage.hpp"

#include <algorithm>
#include <cstddef>

namespace chalkade::quiz {
namespace {

constexpr float widest = 1240;
constexpr float gap = 6;

Rect take_top(Rect& room, float height) {
    const Rect top{room.x, room.y, room.width, height};
    room = {room.x, room.y + height + gap, room.width, room.height - height - gap};
    return top;
}

Rect take_left(Rect& room, float width) {
    const Rect left{room.x, room.y, width, room.height};
    room = {room.x + width + gap, room.y, room.width - width - gap, room.height};
    return left;
}

float foot_height(const Places& places, Rect room, float text_scale, FootNeeds needs) {
    const float line = verdict_height(places.compact, text_scale);
    if (!needs.explanation) {
        return needs.verdict || !places.compact ? line : 0;
    }
    if (places.one_line_foot) {
        return line * (places.compact ? 1.1F : 1.25F);
    }
    return line + std::min((places.compact ? 84 : 130) * text_scale, room.height * 0.3F);
}

/// The least height in which the answers need no scrolling.
float answers_height(const QuestionCard& card, float width, float text_scale) {
    const bool open = card.state == CardState::open && !card.sealed;
    if (is_typed(card.kind)) {
        const float keypad_rows = width >= 760 ? 1 : width >= 390 ? 2 : 3;
        const float keypad = card.kind == QuestionKind::number ? 57 * keypad_rows : 0;
        return open ? 60 + 36 * text_scale + keypad : 130;
    }
    // Three boards abreast on a phone would break a formula over several lines.
    const std::size_t count = card.boards.size();
    const float rows = count == 3 && width < 480 ? 3 : count > 2 ? 2 : 1;
    return 8 + 66 * (rows + (open && card.kind == QuestionKind::multiple ? 1.0F : 0.0F));
}

} // namespace

bool has_pictured_boards(const QuestionCard& card) {
    return std::any_of(card.boards.begin(), card.boards.end(),
                       [](const Board& board) { return !board.picture.empty(); });
}

float verdict_height(bool compact, float text_scale) {
    return compact ? 38 + 26 * text_scale : 52 + 36 * text_scale;
}

Places lay_out(Rect screen, float text_scale, const QuestionCard& card, FootNeeds needs) {
    Places places{.compact = screen.width < 600 || screen.height < 500};
    const float margin = places.compact ? 6 : 16;
    const float width = std::min(screen.width - 2 * margin, widest);
    Rect room{(screen.width - width) / 2, menu_corner, width, screen.height - menu_corner - margin};
    const bool pictured = !card.picture.empty();
    const bool beside = screen.width > screen.height * 1.2F &&
                        (pictured || (places.compact && !has_pictured_boards(card)));
    const float board_width = room.width * (pictured ? 0.53F : 0.42F);
    // On a phone held sideways, the answers' column has no height to spare for an explanation.
    const bool foot_under_both = !beside || (places.compact && needs.explanation);

    if (!foot_under_both) {
        places.blackboard = take_left(room, board_width);
    }
    places.one_line_foot = room.width >= (places.compact ? 580 : 860 * text_scale);
    const float foot = foot_height(places, room, text_scale, needs);
    places.foot = {room.x + 6, room.bottom() - foot, room.width - 12, foot};
    room.height -= foot;
    if (beside && foot_under_both) {
        places.blackboard = take_left(room, board_width);
        places.blackboard.height -= gap;
    }
    if (!beside) {
        const float share = pictured                    ? 0.6F
                            : has_pictured_boards(card) ? 0.22F
                            : is_typed(card.kind)       ? 0.55F
                                                        : 0.42F;
        const float spare = room.height - gap - answers_height(card, room.width, text_scale);
        const float height = std::max(std::min(room.height * share, spare), room.height * 0.22F);
        places.blackboard = take_top(room, height);
    }
    places.answers = room;
    return places;
}

} // namespace chalkade::quiz

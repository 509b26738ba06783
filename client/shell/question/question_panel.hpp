#pragma once

#include "client/shell/game/stage.hpp"
#include "client/shell/question/draft.hpp"
#include "client/ui/widget.hpp"
#include "common/questions/card.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace chalkade {

class Speech;

struct QuestionLook {
    Color ink = ui::theme::ink;
    float size = 40;
    /// A long question shrinks as far as this, and then scrolls.
    float smallest = 22;
    /// A graph, a table or a teacher's picture takes all the room that the text can spare.
    bool large_picture = false;
};

struct AnswerLook {
    /// An open board. The panel turns it green or red, and adds the tick or the cross.
    ui::Surface board{white, ui::theme::ink, 3, 18, 6};
    Color ink = ui::theme::ink;
    float size = 30;
    float gap = 16;
    /// Painted behind each board and moving with it: ropes, nails, a frame.
    ui::Painter behind_board;
    float tallest_board = 190;
};

/// Draws and answers the stage's card, of any kind. A game places the three areas, best with
/// `.at(rect)`; each fits itself to its room, and is empty while there is no card. The game plays
/// the sounds of a verdict.
///
/// Widget ids: `question`, `read-aloud`, `board-1`..., `confirm`, `typed-answer`,
/// `key-0`..., `sealed-answer`, `settled-answer`, `feedback`.
class QuestionPanel {
public:
    QuestionPanel(Stage& stage, Speech& speech) : stage_(stage), speech_(speech) {}
    QuestionPanel(const QuestionPanel&) = delete;
    QuestionPanel& operator=(const QuestionPanel&) = delete;
    ~QuestionPanel();

    /// The text, its picture and the read-aloud button, with no background. `room` is the size
    /// that the game will give it.
    ui::Widget question_area(Vec2 room, const QuestionLook& look = {});
    /// The boards, in as many columns as suit `room`; or the field for a typed answer.
    ui::Widget answer_area(Vec2 room, const AnswerLook& look = {});
    /// A note with the hint or the explanation, as tall as its text; it scrolls in less.
    ui::Widget feedback_area();
    bool has_feedback() const;
    /// Whether the question shows a teacher's own picture, and so does well with more room.
    bool has_own_picture() const;
    /// While it is locked, an open card is shown but takes no answer.
    void lock(bool locked) { locked_ = locked; }

    /// The shell calls this when the room turns to another game.
    void start_afresh();
    /// The shell calls this before the view's `update`.
    void update(float elapsed, bool reads_every_question);
    /// What the pupil has typed or ticked, if it is still to be given or its verdict is sealed.
    std::optional<Draft> draft() const;
    /// Goes on with a draft from before a reload, if its card is still the one that is open.
    void take_up(const std::optional<Draft>& draft);

private:
    ui::Widget board(std::size_t index, Vec2 size, const AnswerLook& look);
    ui::Widget boards(Vec2 room, const AnswerLook& look);
    ui::Widget typed_answer(Vec2 room, const AnswerLook& look);
    ui::Widget settled_answer(const AnswerLook& look) const;
    ui::Widget sealed_answer(const AnswerLook& look) const;
    ui::Widget keypad(Vec2 room);
    ui::Widget confirm_button();
    std::string feedback_text() const;
    std::string board_text(const Board& board) const;
    Transform verdict_pose(bool right) const;

    bool accepts_answer() const;
    bool draft_is_new() const;
    bool picked(std::size_t index) const;
    void press_board(std::size_t index);
    void submit();
    void take(const Receipt& receipt);
    std::string spoken_language() const;
    std::vector<std::string> question_phrases() const;
    void read_aloud();
    void read_feedback();
    void read_on_request();

    Stage& stage_;
    Speech& speech_;
    std::optional<std::uint32_t> ask_;
    /// What the pupil has picked or typed so far.
    Response draft_;
    /// The latest try, and its id while it waits for a verdict.
    Response tried_;
    std::optional<std::uint32_t> awaited_;
    float since_try_ = 0;
    float since_verdict_ = 0;
    /// The code of the reason why the latest try wasn't graded.
    std::string refusal_;
    bool locked_ = false;
    bool settled_ = false;
    bool shown_ = false;
    bool read_ = false;
    bool feedback_unread_ = false;
    /// The pupil has pressed this card's loudspeaker, and so hears its hints too.
    bool listening_ = false;
};

} // namespace chalkade

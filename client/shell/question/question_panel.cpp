#include "client/shell/question/question_panel.hpp"

#include "client/gfx/easing.hpp"
#include "client/platform/platform.hpp"
#include "client/shell/question/picture.hpp"
#include "client/shell/question/spoken_text.hpp"
#include "client/ui/widgets.hpp"
#include "common/core/text.hpp"

#include <algorithm>
#include <cmath>

namespace chalkade {
namespace {

using namespace ui;

constexpr float picture_margin = 10;
constexpr float part_gap = 6;

void draw_enlarge_badge(Canvas& canvas, const WidgetState& state) {
    const Vec2 corner = state.rect.at({1, 1}) - Vec2{10, 10};
    canvas.circle(corner, 15, white);
    canvas.ring(corner, 16, 3, theme::ink);
    draw_symbol(canvas, Symbol::plus, Rect::around(corner, {16, 16}), theme::ink);
}

/// A teacher's own picture can be pressed, to see it larger.
Widget picture_card(const Picture& picture, Vec2 size, Stage& stage) {
    const std::string words = describe_picture(picture, stage.translator());
    Widget card = Widget().named("question-picture").described(Role::image, words);
    Vec2 whole = size + Vec2{2 * picture_margin, 2 * picture_margin};
    if (has_detail(picture)) {
        card = pressable("question-picture",
                         stage.translator()("shell.picture.enlarge", {{"picture", words}}),
                         [&stage, notation = stage.card()->picture] { stage.enlarge(notation); });
        card.paint_over = draw_enlarge_badge;
        whole = {std::max(whole.x, theme::touch_target), std::max(whole.y, theme::touch_target)};
    }
    return std::move(card)
        .size(whole.x, whole.y)
        .on({theme::paper, theme::ink, 3, 16})
        .painted([picture](Canvas& canvas, const WidgetState& state) {
            draw_picture(canvas, picture, state.rect.inset(picture_margin));
        });
}

/// Icons are bitmaps, and gain nothing by being larger.
bool is_drawn_sharp(const Picture& picture) {
    return std::none_of(picture.begin(), picture.end(), [](const PictureItem& item) {
        return item.kind == PictureItem::Kind::icon || item.kind == PictureItem::Kind::unknown;
    });
}

Vec2 picture_size(const Picture& picture, Vec2 room, bool large) {
    const float tallest = large ? 520 : 230;
    const Rect inside{0, 0, std::max(1.0F, room.x - 2 * picture_margin),
                      std::clamp(room.y - 2 * picture_margin, 1.0F, tallest)};
    return inside.fit({proportions_of(picture), 1}).size();
}

/// Draws nothing: a screen reader announces what the tick or the cross shows to others.
Widget spoken_verdict(const QuestionCard& card, const Translator& tr) {
    const bool right = card.state == CardState::solved;
    return Widget()
        .named("try-" + std::to_string(card.tries))
        .described(Role::status, tr(right ? "shell.question.right" : "shell.question.wrong"))
        .at({0, 0, 1, 1});
}

struct Arrangement {
    Vec2 picture;
    bool picture_under_text = false;
    bool speaker_under_text = false;
};

/// The part of the height that is left under a text of so many letters, set at a modest size.
float part_beside_text(Vec2 room, float letters) {
    const float size = std::clamp(room.x / 20, 20.0F, 30.0F);
    const float lines = std::ceil(letters * size * 0.6F / std::max(room.x - 20, 1.0F));
    return 1 - (lines * size * 1.3F + 2 * part_gap) / std::max(room.y, 1.0F);
}

/// Whichever makes the picture largest, while a text of so many letters keeps enough room.
Arrangement arrange(const Picture& picture, Vec2 room, float letters, Vec2 speaker, bool large) {
    if (picture.empty()) {
        return {};
    }
    const float text_width = std::clamp(letters * 7, 150.0F, 300.0F);
    const auto beside = [&](float width) {
        return picture_size(
            picture, {std::min(width * (large ? 0.66F : 0.5F), width - text_width), room.y}, large);
    };
    const float without_speaker = room.x - speaker.x - part_gap;
    const float usual_part = letters > 80 ? 0.42F : 0.55F;
    const float lower_part =
        large ? std::max(usual_part, part_beside_text(room, letters)) : usual_part;
    const Arrangement stacked{picture_size(picture, {without_speaker, room.y * lower_part}, large),
                              true};
    const bool narrow = room.x < 480 && room.y > 2.5F * speaker.y;
    const Arrangement side_by_side{beside(narrow ? room.x : without_speaker), false, narrow};
    return stacked.picture.y > side_by_side.picture.y ? stacked : side_by_side;
}

} // namespace

QuestionPanel::~QuestionPanel() {
    speech_.hush();
}

void QuestionPanel::start_afresh() {
    ask_.reset();
    locked_ = false;
    speech_.hush();
}

void QuestionPanel::update(float elapsed, bool reads_every_question) {
    const std::optional<QuestionCard>& card = stage_.card();
    const std::optional<std::uint32_t> ask = card ? std::optional(card->ask) : std::nullopt;
    const bool settled = card && card->state != CardState::open;
    if (ask != ask_) {
        ask_ = ask;
        draft_ = tried_ = {};
        awaited_.reset();
        refusal_.clear();
        since_verdict_ = unbounded;
        shown_ = read_ = feedback_unread_ = listening_ = false;
        settled_ = settled;
        speech_.hush();
        stage_.enlarge("");
    }
    // A teacher's reveal settles a card with no receipt.
    if (!std::exchange(settled_, settled) && settled) {
        since_verdict_ = 0;
        feedback_unread_ = true;
    }
    since_try_ += elapsed;
    since_verdict_ += elapsed;
    for (const Receipt& receipt : stage_.receipts()) {
        if (receipt.id == awaited_) {
            take(receipt);
        }
    }
    if (reads_every_question && shown_ && !std::exchange(read_, true)) {
        read_aloud();
    }
    if ((reads_every_question || listening_) && std::exchange(feedback_unread_, false)) {
        read_feedback();
    }
}

std::optional<Draft> QuestionPanel::draft() const {
    const std::optional<QuestionCard>& card = stage_.card();
    if (!card || card->ask != ask_) {
        return std::nullopt;
    }
    const bool still_to_give = card->state == CardState::open && !awaited_ && draft_is_new();
    if (!still_to_give && !card->sealed) {
        return std::nullopt;
    }
    return Draft{card->ask, card->tries, draft_};
}

void QuestionPanel::take_up(const std::optional<Draft>& draft) {
    const std::optional<QuestionCard>& card = stage_.card();
    if (draft && card && draft->ask == card->ask && draft->tries == card->tries) {
        ask_ = card->ask;
        draft_ = draft->response;
        tried_ = card->sealed ? draft_ : Response();
    }
}

void QuestionPanel::take(const Receipt& receipt) {
    awaited_.reset();
    if (receipt.sealed) {
        return;
    }
    since_verdict_ = 0;
    refusal_ = receipt.refusal ? receipt.refusal->code : "";
    feedback_unread_ = !receipt.refusal;
    if (receipt.refusal) {
        tried_ = {};
        stage_.play_sound("shell/error");
    }
}

bool QuestionPanel::accepts_answer() const {
    const std::optional<QuestionCard>& card = stage_.card();
    return card && card->state == CardState::open && !card->sealed && !locked_ && !awaited_;
}

bool QuestionPanel::picked(std::size_t index) const {
    return std::find(draft_.boards.begin(), draft_.boards.end(), index) != draft_.boards.end();
}

void QuestionPanel::press_board(std::size_t index) {
    if (!accepts_answer()) {
        return;
    }
    const auto position = static_cast<std::uint8_t>(index);
    if (stage_.card()->kind != QuestionKind::multiple) {
        draft_.boards = {position};
        submit();
    } else if (std::erase(draft_.boards, position) == 0) {
        draft_.boards.insert(std::upper_bound(draft_.boards.begin(), draft_.boards.end(), position),
                             position);
    }
}

/// The same wrong answer twice is a double press, and mustn't cost a second life.
bool QuestionPanel::draft_is_new() const {
    return draft_ != tried_ && (!draft_.boards.empty() || !trim(draft_.typed).empty());
}

void QuestionPanel::submit() {
    if (accepts_answer() && draft_is_new()) {
        tried_ = draft_;
        refusal_.clear();
        since_try_ = 0;
        awaited_ = stage_.answer(tried_);
    }
}

std::string QuestionPanel::board_text(const Board& board) const {
    if (stage_.card()->kind != QuestionKind::true_false) {
        return board.text;
    }
    return stage_.translator()(board.text == "true" ? "shell.question.true"
                                                    : "shell.question.false");
}

std::string QuestionPanel::spoken_language() const {
    const std::string& known = stage_.card()->language;
    return known.empty() ? stage_.translator().language() : known;
}

std::vector<std::string> QuestionPanel::question_phrases() const {
    const std::optional<QuestionCard>& card = stage_.card();
    std::vector<std::string> phrases = spoken_phrases(card->text, spoken_language());
    for (const Board& board : card->boards) {
        if (!board.text.empty() && board.state != BoardState::wrong) {
            const std::vector<std::string> more =
                spoken_phrases(board_text(board), spoken_language());
            phrases.insert(phrases.end(), more.begin(), more.end());
        }
    }
    return phrases;
}

void QuestionPanel::read_aloud() {
    if (stage_.card() && stage_.card()->read_aloud) {
        speech_.say(question_phrases(), spoken_language());
    }
}

/// A hint or an explanation comes first, as it is the news.
void QuestionPanel::read_on_request() {
    const QuestionCard& card = *stage_.card();
    listening_ = true;
    feedback_unread_ = false;
    std::vector<std::string> phrases;
    if (!card.feedback.empty() && !card.sealed) {
        phrases = spoken_phrases(card.feedback, spoken_language());
    }
    if (phrases.empty() || card.state == CardState::open) {
        const std::vector<std::string> question = question_phrases();
        phrases.insert(phrases.end(), question.begin(), question.end());
    }
    speech_.say(phrases, spoken_language());
}

void QuestionPanel::read_feedback() {
    const std::optional<QuestionCard>& card = stage_.card();
    if (card && card->read_aloud && !card->feedback.empty()) {
        speech_.say(spoken_phrases(card->feedback, spoken_language()), spoken_language());
    }
}

Widget QuestionPanel::question_area(Vec2 room, const QuestionLook& look) {
    const std::optional<QuestionCard>& card = stage_.card();
    if (!card) {
        return {};
    }
    shown_ = true;
    const Translator& tr = stage_.translator();
    Widget words = text(card->text, look.size, look.ink).bold().shrink_to(look.smallest);
    words = column(std::move(words)
                       .named("question")
                       .described(Role::status, "")
                       .in_language(card->language))
                .justify(Align::center)
                .padding(10, 0)
                .scroll("question-" + std::to_string(card->ask));
    std::optional<Widget> speaker;
    if (card->read_aloud && speech_.available()) {
        speaker = symbol_button(
                      "read-aloud", Symbol::speaker, tr("shell.question.read_aloud"),
                      [this] { read_on_request(); }, theme::secondary)
                      .shortcut(Key::f2)
                      .sounding("");
    }
    const Picture picture = parse_picture(card->picture);
    const float letters = static_cast<float>(count_characters(card->text)) * stage_.text_scale();
    const Arrangement plan =
        arrange(picture, room, letters, speaker ? speaker->layout.least : Vec2{},
                look.large_picture && is_drawn_sharp(picture));

    Widget line = row().gap(part_gap).centered();
    if (!picture.empty()) {
        line.add(picture_card(picture, plan.picture, stage_));
    }
    if (plan.speaker_under_text && speaker) {
        line.add(column(std::move(words), row(*speaker).centered()).justify(Align::center).grow());
        return line;
    }
    Widget whole = column().gap(part_gap).justify(Align::center);
    if (plan.picture_under_text) {
        whole.add(std::move(words));
    } else {
        line.add(std::move(words).grow());
    }
    if (speaker) {
        line.add(*speaker);
    }
    whole.add(std::move(line));
    return whole;
}

Widget QuestionPanel::answer_area(Vec2 room, const AnswerLook& look) {
    const std::optional<QuestionCard>& card = stage_.card();
    if (!card) {
        return {};
    }
    Widget area = is_typed(card->kind) ? typed_answer(room, look) : boards(room, look);
    if (card->tries > 0 && !card->sealed) {
        area.add(spoken_verdict(*card, stage_.translator()));
    }
    return std::move(area).justify(Align::center).scroll("answers-" + std::to_string(card->ask));
}

std::string QuestionPanel::feedback_text() const {
    const std::optional<QuestionCard>& card = stage_.card();
    const Translator& tr = stage_.translator();
    if (!card || card->sealed) {
        return {};
    }
    if (const std::string key = "shell.question.refusal." + refusal_; tr.has(key)) {
        return tr(key);
    }
    const bool boards_tell =
        card->kind == QuestionKind::single || card->kind == QuestionKind::true_false;
    if (card->feedback.empty() && card->state == CardState::open && card->tries > 0 &&
        !boards_tell) {
        return tr("shell.question.try_again");
    }
    return card->feedback;
}

bool QuestionPanel::has_feedback() const {
    return !feedback_text().empty();
}

bool QuestionPanel::has_own_picture() const {
    return stage_.card() && has_detail(parse_picture(stage_.card()->picture));
}

Widget QuestionPanel::feedback_area() {
    if (!has_feedback()) {
        return {};
    }
    const QuestionCard& card = *stage_.card();
    const bool solved = card.state == CardState::solved;
    const std::string id = "note-" + std::to_string(card.ask) + "-" + std::to_string(card.tries);
    Widget words = text(feedback_text())
                       .text_align(TextAlign::left)
                       .shrink_to(std::min(16.0F, 20 / stage_.text_scale()))
                       .in_language(feedback_text() == card.feedback ? card.language : "")
                       .named("feedback")
                       .described(Role::status, "");
    return row(symbol(solved ? Symbol::star : Symbol::bulb, 28,
                      solved ? theme::green : theme::orange),
               column(std::move(words))
                   .padding(8, 0)
                   .justify(Align::center)
                   .scroll(id + "-text")
                   .grow())
        .padding(12, 8)
        .on({solved ? rgb(0xE9F9DC) : rgb(0xFFF6CC), theme::ink, 3, 16})
        .named(id)
        .pop_in();
}

Transform QuestionPanel::verdict_pose(bool right) const {
    const float time = since_verdict_ / 0.4F;
    if (right) {
        const float swell = 1 + 0.08F * ease::arc(time);
        return {.scale = {swell, swell}};
    }
    return {.move = {9 * ease::wobble(time), 0}};
}

Widget QuestionPanel::confirm_button() {
    return button(
               "confirm", stage_.translator()("shell.question.confirm"), [this] { submit(); },
               theme::primary, Symbol::tick)
        .padding(16, 9)
        .enabled(accepts_answer() && draft_is_new())
        .shortcut(Key::enter);
}

} // namespace chalkade

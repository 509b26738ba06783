#include "client/shell/question/question_panel.hpp"
#include "client/ui/numbers.hpp"
#include "client/ui/widgets.hpp"
#include "common/core/limits.hpp"
#include "common/core/text.hpp"

namespace chalkade {
namespace {

using namespace ui;

constexpr float widest = 820;
constexpr float key_gap = 5;
constexpr float lowest_key = 52;
constexpr float tallest_key = 68;

Widget keypad_key(const std::string& id, const std::string& label, Widget face, Action on_press) {
    Widget key = pressable("key-" + id, label, std::move(on_press));
    key.add(std::move(face));
    return std::move(key).centered().on({white, theme::ink, 3, 12, 4}).grow();
}

Widget missed_answer(std::string words) {
    return row(symbol(Symbol::cross, 22, theme::red),
               text(std::move(words), 20).bold().shrink_to(16).named("missed-answer"))
        .gap(10)
        .padding(16, 6)
        .on({rgb(0xFFE3E0), theme::red, 3, 16});
}

} // namespace

/// So that a mouse or a finger alone can answer with a number.
Widget QuestionPanel::keypad(Vec2 room) {
    const Translator& tr = stage_.translator();
    const auto edit = [this](const std::string& added) {
        std::u32string typed = to_code_points(draft_.typed);
        if (added.empty() && !typed.empty()) {
            typed.pop_back();
        }
        if (accepts_answer() && typed.size() < limits::typed_answer_characters) {
            draft_.typed = to_utf8(typed) + added;
        }
    };
    std::vector<Widget> keys;
    const auto add = [&](const std::string& id, const std::string& sign) {
        keys.push_back(
            keypad_key(id, sign, text(sign, 24).bold().shrink_to(12).max_height(46), [edit, sign] {
                edit(sign);
            }).enabled(!locked_));
    };
    for (const char digit : std::string_view("1234567890")) {
        add({digit}, {digit});
    }
    add("point", tr("shell.question.decimal_mark"));
    add("minus", "−");
    add("slash", "/");
    keys.push_back(
        keypad_key("erase", tr("shell.question.erase"), symbol(Symbol::back, 24), [edit] {
            edit("");
        }).enabled(!locked_));

    const auto fitting =
        static_cast<std::size_t>((room.x + key_gap) / (theme::touch_target + key_gap));
    const bool flat = room.y < 2 * lowest_key + key_gap;
    const std::size_t across = fitting >= 14 && flat ? 14 : fitting >= 7 ? 7 : 5;
    const std::size_t rows = (keys.size() + across - 1) / across;
    const float height = std::clamp((room.y + key_gap) / static_cast<float>(rows) - key_gap,
                                    lowest_key, tallest_key);
    Widget pad = column().gap(key_gap);
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (index % across == 0) {
            pad.add(row().gap(key_gap));
        }
        pad.children.back().add(std::move(keys[index]).min_height(height));
    }
    return pad;
}

Widget QuestionPanel::settled_answer(const AnswerLook& look) const {
    const QuestionCard& card = *stage_.card();
    const bool solved = card.state == CardState::solved;
    const std::string answer = card.kind == QuestionKind::number
                                   ? written_number(card.answer, stage_.translator())
                                   : card.answer;
    const std::string words =
        solved ? (tried_.typed.empty() ? answer : tried_.typed)
               : stage_.translator()("shell.question.answer_is", {{"answer", answer}});
    const Tone tone = solved ? theme::right : Tone{look.board.fill, look.ink};
    Surface surface = look.board;
    surface.fill = tone.fill;
    Widget slab = row(symbol(solved ? Symbol::tick : Symbol::bulb, 34, tone.ink),
                      text(words, look.size, tone.ink)
                          .bold()
                          .shrink_to(16)
                          .named("settled-answer")
                          .described(Role::status, ""));
    slab.paint_under = look.behind_board;
    return std::move(slab).gap(14).padding(24, 12).centered().on(surface).posed(
        verdict_pose(solved));
}

Widget QuestionPanel::sealed_answer(const AnswerLook& look) const {
    const Translator& tr = stage_.translator();
    const std::string words = tried_.typed.empty()
                                  ? tr("shell.question.handed_in")
                                  : tr("shell.question.you_wrote", {{"answer", tried_.typed}});
    Surface surface = look.board;
    surface.fill = rgb(0xFFF6CC);
    return row(text(words, look.size, look.ink).bold().shrink_to(16).named("sealed-answer"))
        .padding(24, 12)
        .centered()
        .on(surface);
}

Widget QuestionPanel::typed_answer(Vec2 room, const AnswerLook& look) {
    const QuestionCard& card = *stage_.card();
    if (card.state != CardState::open) {
        Widget shown = column(settled_answer(look));
        // With only one try, the pupil never saw their own answer marked.
        if (card.state == CardState::revealed && card.tries == 1 && !tried_.typed.empty()) {
            shown.add(missed_answer(
                stage_.translator()("shell.question.you_wrote", {{"answer", tried_.typed}})));
        }
        return std::move(shown).gap(10).padding(10).align(Align::center);
    }
    if (card.sealed) {
        return column(sealed_answer(look)).padding(10).align(Align::center);
    }
    const bool numeric = card.kind == QuestionKind::number;
    const std::string prompt =
        stage_.translator()(numeric ? "shell.question.type_number" : "shell.question.type_answer");
    Editing editing{numeric ? TextKind::number : TextKind::words, limits::typed_answer_characters,
                    prompt, [this](std::string typed) { draft_.typed = std::move(typed); },
                    [this] { submit(); }};
    Widget field = text_field("typed-answer", prompt, draft_.typed, std::move(editing));
    if (awaited_) {
        field.surface->fill = rgb(0xFFF6CC);
    } else if (!draft_.typed.empty() && draft_ == tried_) {
        field.surface = Surface{rgb(0xFFE3E0), theme::red, 4, 16};
        field.paint_over = [](Canvas& canvas, const WidgetState& state) {
            const Vec2 corner = state.rect.at({1, 0.5F}) - Vec2{28, 0};
            canvas.circle(corner, 18, theme::red);
            draw_symbol(canvas, Symbol::cross, Rect::around(corner, {22, 22}), white);
        };
    }
    const float width = std::min(room.x - 20, widest);
    Widget confirm = confirm_button();
    if (width < 220 * stage_.text_scale()) {
        // Its tick alone stays beside the field, where its word would push the keypad out of sight.
        confirm.children.pop_back();
    }
    Widget entry =
        row(std::move(field).enabled(!locked_).autofocus().posed(verdict_pose(false)).grow(),
            std::move(confirm));
    Widget whole = column(std::move(entry).wrap().gap(10).justify(Align::center));
    if (numeric) {
        const float field_height = 60 + 36 * stage_.text_scale();
        whole.add(keypad({width, room.y - field_height}));
    }
    return column(std::move(whole).gap(10).max_width(width)).padding(10);
}

} // namespace chalkade

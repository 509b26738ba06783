#include "client/games/pizza/play/upgrade_screen.hpp"

#include "client/games/pizza/look/squad_strip.hpp"
#include "client/games/pizza/look/trimmings.hpp"
#include "client/shell/game/question_break.hpp"
#include "client/shell/question/question_panel.hpp"

namespace chalkade::pizza {
namespace {

using namespace ui;
using State = Choice::State;

constexpr float verdict_seconds = 0.9F;

} // namespace

void UpgradeScreen::update(float elapsed, bool pressed) {
    if (!visit_.scene.run.choice) {
        if (std::exchange(number_, 0) != 0 && running_out_) {
            tell_of_timeout();
        }
        return;
    }
    if (std::exchange(number_, choice().number) != choice().number) {
        state_ = choice().state;
        ranks_before_ = visit_.scene.run.ranks;
        hands_off_ = {};
        question_read_ = state_ != State::asked;
        visit_.stage.play_sound("pizza/upgrade");
        visit_.stage.burst({.at = visit_.stage.screen().center(),
                            .count = 26,
                            .shape = ParticleShape::star,
                            .colors = {palette::gold, palette::cyan, palette::violet},
                            .speed = 520,
                            .seconds = 0.6F});
    }
    hands_off_.update(elapsed, pressed);
    hear_verdict();
    running_out_ = choice().seconds_left == 1 && !choice().taken;
    since_verdict_ += elapsed;
    if (state_ == State::picking && since_verdict_ > verdict_seconds &&
        !visit_.stage.questions().has_feedback()) {
        question_read_ = true;
    }
}

void UpgradeScreen::tell_of_timeout() {
    for (std::uint8_t ability = 0; ability < ability_count; ++ability) {
        if (visit_.scene.run.ranks[ability] > ranks_before_[ability]) {
            visit_.stage.toast(visit_.tr("pizza.upgrade.too_late",
                                         {{"ability", visit_.tr(key_of(Ability{ability}))}}));
        }
    }
}

void UpgradeScreen::hear_verdict() {
    if (std::exchange(state_, choice().state) == State::asked && state_ != State::asked) {
        since_verdict_ = 0;
        visit_.stage.play_sound(state_ == State::picking ? "pizza/right" : "pizza/wrong");
    }
}

std::string UpgradeScreen::timer_text() const {
    const std::optional<std::int32_t> left = choice().seconds_left;
    return left ? visit_.tr("pizza.upgrade.seconds", {{"seconds", *left}}) : "";
}

Widget UpgradeScreen::question() {
    const std::optional<Ability> given = choice().taken;
    const std::string news =
        given ? visit_.tr("pizza.upgrade.missed", {{"ability", visit_.tr(key_of(*given))}})
              : visit_.tr(state_ == State::asked ? "pizza.upgrade.asked" : "pizza.upgrade.earned");
    std::optional<Widget> onward;
    if (state_ != State::asked) {
        const auto go_on = [this] {
            question_read_ = true;
            if (state_ == State::missed) {
                visit_.send(Proceed{number_});
            }
        };
        onward = main_button("close-question", visit_.tr("pizza.upgrade.go_on"), go_on);
    }
    return question_break(visit_,
                          {.paper = {theme::paper, palette::edge, 4, 12, 0, true},
                           .icon = pixel_art(given ? icon_of(*given) : "pizza/hud/wand", {32, 32}),
                           .news = news,
                           .time_left = timer_text(),
                           .onward = std::move(onward)});
}

Widget UpgradeScreen::offer_card(Ability ability, std::size_t place) {
    const std::int32_t rank = visit_.scene.run.ranks[index_of(ability)];
    const std::string name = visit_.tr(key_of(ability));
    const std::string what = visit_.tr(key_of(ability) + (rank == 0 ? ".text" : ".more"));
    const std::string standing = rank == 0 ? visit_.tr("pizza.upgrade.new")
                                           : visit_.tr("pizza.upgrade.rank", {{"rank", rank + 1}});
    const int number = static_cast<int>(place) + 1;
    Widget face = card("offer-" + std::to_string(number), name + ". " + standing + " " + what,
                       [this, ability] {
                           visit_.send(Pick{number_, ability});
                       });
    face.value = name_of(ability);
    const float side = visit_.low() ? 48 : visit_.narrow() ? 72 : 120;
    Widget icon = pixel_art(icon_of(ability), {side, side});
    icon.paint_under = [](Canvas& canvas, const WidgetState& state) {
        canvas.shadow(state.rect.inset(10), state.rect.width, 24, palette::edge.faded(0.45F));
    };
    Widget lines = column(words(name, visit_.compact() ? 19 : 26, palette::gold).bold(),
                          words(standing, 16, rank == 0 ? palette::mint : palette::cyan).bold(),
                          words(what, visit_.compact() ? 16 : 19));
    if (visit_.narrow()) {
        face.add(row(std::move(icon), std::move(lines).text_align(TextAlign::left).grow()).gap(10));
    } else {
        face.add(row(std::move(icon)).centered());
        face.add(std::move(lines));
    }
    face.paint_over = [key = visit_.stage.key_name(digit_key(number))](Canvas& canvas,
                                                                       const WidgetState& state) {
        canvas.text(key, state.rect.at({1, 0}) + Vec2{-10, 18},
                    {16, palette::soft_ink, true, TextAlign::right});
    };
    face.wants_focus = place == 0 && visit_.stage.gamepad().connected;
    return std::move(face)
        .gap(visit_.compact() ? 2 : 10)
        .padding(10, visit_.compact() ? 8 : 18)
        .grow(visit_.narrow() ? 0 : 1)
        .shortcut(digit_key(number))
        .sounding("pizza/pick")
        .pop_in(0.06F * static_cast<float>(place));
}

Widget UpgradeScreen::offers() {
    Widget cards = container(visit_.narrow() ? Flow::column : Flow::row);
    for (const Ability ability : choice().offered) {
        cards.add(offer_card(ability, cards.children.size()));
    }
    Widget foot = row().gap(14).justify(Align::center);
    if (choice().rerolls > 0) {
        foot.add(side_button(
            "reroll", visit_.tr("pizza.upgrade.reroll", {{"count", choice().rerolls}}),
            [this] { visit_.send(Reroll{number_}); }, "dice"));
    }
    if (choice().seconds_left) {
        foot.add(words(timer_text(), 22, palette::gold).bold().named("choice-timer"));
    }
    return sheet(visit_, "upgrade",
                 title(visit_.tr("pizza.upgrade.choose"), visit_.compact() ? 22 : 34),
                 std::move(cards).gap(visit_.compact() ? 8 : 16).align(Align::stretch),
                 std::move(foot), 900 * visit_.stage.text_scale());
}

Widget UpgradeScreen::waiting() const {
    Widget body = column().gap(10);
    if (const std::optional<Ability> taken = choice().taken) {
        body.add(
            row(pixel_art(icon_of(*taken), {48, 48}), words(visit_.tr(key_of(*taken)), 22).bold())
                .gap(10)
                .centered());
    }
    body.add(squad_strip(visit_));
    return sheet(visit_, "waiting", title(visit_.tr("pizza.upgrade.waiting"), 24), std::move(body),
                 words(timer_text(), 22, palette::gold).bold().named("choice-timer"),
                 480 * visit_.stage.text_scale());
}

Widget UpgradeScreen::widgets() {
    if (!visit_.scene.run.choice || number_ == 0) {
        return {};
    }
    if (!hands_off_.done()) {
        return column(outlined(visit_.tr("pizza.upgrade.fanfare"), 52 / visit_.stage.text_scale(),
                               palette::gold)
                          .named("fanfare")
                          .pop_in())
            .pinned({0.5F, 0.32F});
    }
    const bool asks = state_ == State::asked || (state_ == State::picking && !question_read_);
    if (state_ == State::missed || (asks && visit_.stage.card())) {
        return question();
    }
    return state_ == State::picking ? offers() : waiting();
}

} // namespace chalkade::pizza

#include "client/games/quiz/view.hpp"

#include "client/games/quiz/layout.hpp"
#include "client/games/quiz/parts.hpp"
#include "client/shell/question/question_panel.hpp"
#include "client/shell/scenery.hpp"
#include "client/ui/widgets.hpp"
#include "common/core/text.hpp"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

namespace chalkade::quiz {
namespace {

using namespace ui;

/// The second half of a double press mustn't skip a verdict, or answer the next question.
constexpr float double_press_seconds = 0.35F;
constexpr std::int32_t ticking_seconds = 3;

std::vector<Color> party_colors() {
    return {theme::sun, theme::sky, rgb(0xFF8FAB), rgb(0x8EE06A), white};
}

class QuizView final : public GameView {
public:
    explicit QuizView(Stage& stage)
        : stage_(stage), moment_{stage, read_scene(stage.rows())},
          rows_version_(stage.rows_version()) {
        moment_.seconds_left = static_cast<float>(scene().seconds_left);
        // A view that opens while the room is frozen gets no time to run its entrance in.
        moment_.phase_seconds = scene().phase == Phase::finished ? 0 : 2;
        lock_answers();
    }

    void update(float elapsed) override {
        moment_.seconds += stage_.reduced_motion() ? 0 : elapsed;
        moment_.phase_seconds += elapsed;
        if (std::exchange(rows_version_, stage_.rows_version()) != stage_.rows_version()) {
            react(std::exchange(moment_.scene, read_scene(stage_.rows())));
        }
        const auto whole = static_cast<float>(scene().seconds_left);
        moment_.seconds_left =
            std::clamp(moment_.seconds_left - elapsed, std::max(whole - 1, 0.0F), whole);
        lock_answers();
        stage_.play_music(at_a_question() ? "" : "shell/title");
    }

    void draw(Canvas& canvas) override {
        draw_schoolyard(canvas, moment_.seconds);
        if (at_a_question()) {
            canvas.fill(canvas.bounds(), theme::paper.faded(0.45F));
        }
    }

    Widget widgets() override {
        if (scene().phase == Phase::finished) {
            return finished_page(moment_);
        }
        if (!at_a_question()) {
            return waiting_page(moment_);
        }
        QuestionPanel& panel = stage_.questions();
        const Places layout = lay_out(stage_.screen(), stage_.text_scale(), *stage_.card(),
                                      {scene().phase != Phase::asking, panel.has_feedback()});
        AnswerLook look{.size = layout.compact ? 24.0F : 32.0F,
                        .gap = layout.compact ? 10.0F : 16.0F,
                        .tallest_board = 170};
        if (has_pictured_boards(*stage_.card())) {
            // The size that the boards aim for goes for their pictures too.
            look.size *= 2;
            look.tallest_board = 360;
        }
        return stack(strip(moment_), blackboard(layout),
                     panel.answer_area(layout.answers.size(), look).at(layout.answers),
                     foot(layout).at(layout.foot));
    }

private:
    const Scene& scene() const { return moment_.scene; }

    bool at_a_question() const {
        return stage_.card() && scene().phase != Phase::waiting && scene().phase != Phase::finished;
    }

    bool just_changed() const { return moment_.phase_seconds < double_press_seconds; }

    void lock_answers() {
        const bool after_next = scene().pace != Pace::together && just_changed();
        stage_.questions().lock(scene().phase != Phase::asking || after_next);
    }

    void react(const Scene& before) {
        if (scene().seconds_left != before.seconds_left) {
            moment_.seconds_left = static_cast<float>(scene().seconds_left);
        }
        if (scene().phase != before.phase || scene().number != before.number) {
            moment_.phase_seconds = 0;
            greet_phase();
        } else if (scene().phase == Phase::asking && scene().seconds_left < before.seconds_left &&
                   scene().seconds_left <= ticking_seconds) {
            stage_.play_sound("shell/select");
        }
    }

    void greet_phase() {
        const bool solved = stage_.card() && stage_.card()->state == CardState::solved;
        const Rect screen = stage_.screen();
        if (scene().phase == Phase::finished) {
            stage_.play_sound("shell/joined");
            stage_.burst({.at = screen.at({0.5F, 0}),
                          .area = {screen.width, 20},
                          .count = 90,
                          .shape = ParticleShape::confetti,
                          .colors = party_colors(),
                          .speed = 160,
                          .direction = pi / 2,
                          .spread = pi,
                          .gravity = 260,
                          .seconds = 2.4F});
        } else if (scene().phase == Phase::revealed && solved) {
            stage_.play_sound("shell/joined");
            celebrate();
        } else if (scene().phase == Phase::revealed || scene().phase == Phase::too_late) {
            stage_.play_sound("shell/cancel");
        } else {
            stage_.play_sound("shell/confirm");
        }
    }

    void celebrate() {
        const Places places = lay_out(stage_.screen(), stage_.text_scale(), *stage_.card(), {true});
        const Rect& answers = places.answers;
        stage_.burst({.at = answers.center(),
                      .area = answers.size() * 0.6F,
                      .count = 40,
                      .shape = ParticleShape::confetti,
                      .colors = party_colors(),
                      .speed = 460,
                      .spread = pi,
                      .seconds = 1.1F});
        if (scene().points_gained > 0) {
            stage_.burst(
                {.at = places.foot.center(),
                 .count = 10,
                 .shape = ParticleShape::star,
                 .colors = {theme::sun},
                 .size = 22,
                 .target = Vec2{stage_.screen().width - menu_corner - 50, menu_corner / 2}});
        }
    }

    Widget blackboard(const Places& layout) {
        const Rect inside = Rect{0, 0, layout.blackboard.width, layout.blackboard.height}.inset(
            layout.compact ? 16 : 24);
        const bool pictured = !stage_.card()->picture.empty();
        const float usual = layout.compact ? 26 : pictured ? 34 : 46;
        const float ems = 0.62F * static_cast<float>(count_characters(stage_.card()->text) + 1);
        const float on_one_line = inside.width / ems / stage_.text_scale();
        const float size = pictured ? usual : std::clamp(on_one_line, usual, usual * 1.4F);
        const QuestionLook look{theme::chalk, size, layout.compact ? 16.0F : 20.0F, true};
        return stack(stage_.questions().question_area(inside.size(), look).at(inside))
            .painted([](Canvas& canvas, const WidgetState& state) {
                draw_blackboard(canvas, state.rect);
            })
            .named("blackboard-" + std::to_string(scene().number))
            .pop_in()
            .at(layout.blackboard);
    }

    Widget foot(const Places& layout) {
        QuestionPanel& panel = stage_.questions();
        std::optional<Widget> banner = verdict_banner(moment_, layout.compact);
        const bool goes_on = scene().phase == Phase::revealed && scene().pace != Pace::together;
        const bool one_line = layout.one_line_foot;
        Widget line = row().gap(8).align(Align::stretch);
        if (banner) {
            line.add(std::move(*banner).grow(2.6F));
        }
        if (panel.has_feedback() && one_line) {
            line.add(column(panel.feedback_area().grow()).grow(4));
        }
        if (goes_on) {
            line.add(next_button(layout.compact));
        }
        if (!panel.has_feedback() || one_line) {
            return line;
        }
        const float line_height = banner ? verdict_height(layout.compact, stage_.text_scale()) : 0;
        return column(panel.feedback_area().grow(), std::move(line).height(line_height)).gap(6);
    }

    Widget next_button(bool compact) {
        const bool last = scene().number >= scene().questions;
        const auto go_on = [this] {
            if (!stage_.pending()) {
                stage_.command(encode_leave_question(scene().number));
            }
        };
        const float size =
            (compact ? 20 : 26) * std::min(stage_.text_scale(), compact ? 1.2F : 1.5F);
        return button("next", stage_.translator()(last ? "quiz.finish" : "quiz.next"), go_on,
                      theme::primary, Symbol::forward)
            .padding(compact ? 10 : 24, 4)
            .font_size(size / stage_.text_scale())
            .enabled(!just_changed())
            .autofocus()
            .pop_in(0.2F);
    }

    Stage& stage_;
    Moment moment_;
    std::uint32_t rows_version_;
};

} // namespace

ViewEntry view_entry() {
    const auto make = [](Stage& stage) -> std::unique_ptr<GameView> {
        return std::make_unique<QuizView>(stage);
    };
    return {.id = std::string(id), .make = make, .is_game = false};
}

} // namespace chalkade::quiz

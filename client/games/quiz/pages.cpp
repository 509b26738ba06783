// Before the first question, and after the last.
#include "client/games/quiz/parts.hpp"
#include "client/gfx/easing.hpp"
#include "client/shell/scenery.hpp"
#include "client/ui/widgets.hpp"

#include <string>
#include <utility>

namespace chalkade::quiz {
namespace {

using namespace ui;

bool is_low(const Stage& stage) {
    return stage.screen().height < 480 * stage.text_scale();
}

Widget page(const Stage& stage, const std::string& id, Widget content) {
    Widget list =
        std::move(content).gap(is_low(stage) ? 6 : 14).padding(14, 10).scroll(id + "-page");
    Widget whole = column(column(std::move(list))
                              .on(theme::panel)
                              .padding(10)
                              .max_width(540 * stage.text_scale())
                              .named(id)
                              .pop_in())
                       .justify(Align::center);
    const bool tall = stage.screen().height > stage.screen().width;
    whole.layout.padding =
        tall ? Insets{10, menu_corner, 10, 10} : Insets{menu_corner, 10, menu_corner, 10};
    return whole;
}

Widget title(const Stage& stage, std::string words) {
    return heading(std::move(words), stage.screen().width < 600 || is_low(stage) ? 28 : 40)
        .named("quiz-title")
        .described(Role::status, "");
}

/// Finishing earns one, half the answers right another, and all of them the third.
int stars_earned(const Scene& scene) {
    return scene.right >= scene.questions ? 3 : scene.right * 2 >= scene.questions ? 2 : 1;
}

Widget stars(const Moment& moment) {
    const float seconds = moment.stage.reduced_motion() ? 9 : moment.phase_seconds;
    const Painter draw = [earned = stars_earned(moment.scene), seconds](Canvas& canvas,
                                                                        const WidgetState& state) {
        for (int place = 0; place < 3; ++place) {
            const auto side = static_cast<float>(place - 1);
            const float radius = state.rect.height * (place == 1 ? 0.46F : 0.36F);
            const Vec2 center = state.rect.center() +
                                Vec2{side * 0.88F, 0.04F + side * side * 0.12F} * state.rect.height;
            const float grown =
                place < earned
                    ? ease::overshoot(ease::progress(seconds, 0.6F + side * 0.25F, 0.35F))
                    : 0;
            canvas.star(center, radius + 6, side * 0.25F, theme::ink);
            canvas.star(center, radius, side * 0.25F, theme::disabled.fill);
            if (grown > 0) {
                canvas.star(center, radius * grown, side * 0.25F, theme::sun);
            }
        }
    };
    return Widget()
        .height(is_low(moment.stage)                ? 70
                : moment.stage.screen().width < 600 ? 96
                                                    : 130)
        .painted(draw);
}

Widget tag(std::string id, Symbol mark, std::string words, Color fill) {
    Surface surface = theme::chip;
    surface.fill = fill;
    return row(symbol(mark, 22), text(std::move(words), 20).bold().named(std::move(id)))
        .gap(8)
        .padding(16, 7)
        .on(surface);
}

} // namespace

Widget waiting_page(const Moment& moment) {
    const Stage& stage = moment.stage;
    const Translator& tr = stage.translator();
    const float height = is_low(stage) ? 100 : 170;
    return page(stage, "quiz-waiting",
                column(framed_questions().size(height * 1.6F, height),
                       title(stage, tr("quiz.waiting")), text(tr("quiz.waiting_message")),
                       row(waiting_dots(moment.seconds)).centered()));
}

Widget finished_page(const Moment& moment) {
    const Stage& stage = moment.stage;
    const Scene& scene = moment.scene;
    const Translator& tr = stage.translator();
    const bool nothing_asked = scene.questions == 0;
    const int earned = stars_earned(scene);
    const char* praise = nothing_asked || earned == 2 ? "quiz.done.most"
                         : earned == 3                ? "quiz.done.all"
                                                      : "quiz.done.some";
    const std::string score =
        nothing_asked
            ? tr("quiz.done.nothing_to_retry")
            : tr("quiz.done.score", {{"right", scene.right}, {"questions", scene.questions}});
    Widget content =
        column(stars(moment), title(stage, tr(praise)), text(score, 26).bold().named("score"));
    Widget tags = row().wrap().gap(8).justify(Align::center);
    if (scene.points > 0) {
        tags.add(tag("points", Symbol::star, tr("quiz.points", {{"points", scene.points}}), white));
    }
    if (scene.place > 0) {
        tags.add(
            tag("place", Symbol::people, tr("quiz.place", {{"place", scene.place}}), theme::sun));
    }
    if (!tags.children.empty()) {
        content.add(std::move(tags));
    }
    content.add(text(tr(stage.room().deadline != 0 ? "quiz.done.at_home" : "quiz.done.in_lesson"),
                     20, theme::soft_ink)
                    .named("what-next"));
    return page(stage, "quiz-finished", std::move(content));
}

} // namespace chalkade::quiz

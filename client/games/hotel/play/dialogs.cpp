#include "client/games/hotel/play/dialogs.hpp"

#include "client/games/hotel/look/butler.hpp"
#include "client/games/hotel/look/trimmings.hpp"
#include "client/shell/game/question_break.hpp"

namespace chalkade::hotel {
namespace {

using namespace ui;

Widget order_button(const Visit& visit, const char* id, const char* key, const Command& command,
                    Tone tone, Symbol mark) {
    return button(
               id, visit.tr(key), [&visit, command] { visit.send(command); }, tone, mark)
        .padding(14, 8)
        .font_size(visit.compact() ? 18 : 24);
}

Widget to_menu(const Visit& visit) {
    return order_button(visit, "to-menu", "hotel.to_menu", Quit{}, theme::plain, Symbol::home);
}

/// The newest one that this shift's tips have opened.
std::optional<std::int32_t> new_uniform(const Scene& scene) {
    std::optional<std::int32_t> opened;
    for (std::int32_t uniform = 1; uniform < std::ssize(uniform_tips); ++uniform) {
        const std::int32_t price = uniform_tips[static_cast<std::size_t>(uniform)];
        opened = scene.tips >= price && scene.tips - scene.shift.tips < price ? uniform : opened;
    }
    return opened;
}

Widget earnings(const Visit& visit, Color ink) {
    const Scene& scene = visit.scene;
    const float size = visit.compact() ? 17 : 22;
    const std::string tips = "+" + visit.stage.translator().count("hotel.tips", scene.shift.tips);
    Widget gains =
        row(row(image("hotel/hud/coin", {26, 26}), words(tips, size, ink).bold().named("earned"))
                .gap(6));
    if (scene.place > 0) {
        gains.add(words(visit.tr("hotel.race.place", {{"place", scene.place}}), size, ink)
                      .bold()
                      .padding(8, 0)
                      .named("final-place"));
    }
    Widget list = column(std::move(gains).wrap().gap(4).justify(Align::center));
    if (const std::optional<std::int32_t> uniform = new_uniform(scene);
        uniform && scene.uniform != uniform) {
        list.add(
            row(button(
                    "wear-new",
                    visit.tr("hotel.won.uniform",
                             {{"name", visit.tr("hotel.uniform." + std::to_string(*uniform))}}),
                    [&visit, uniform] { visit.send(Wear{*uniform}); }, theme::secondary,
                    Symbol::star)
                    .padding(12, 6)
                    .font_size(18)
                    .sounding("hotel/uniform"))
                .justify(Align::center));
    }
    return std::move(list).gap(6);
}

} // namespace

Widget guests_question(const Visit& visit) {
    const Shift& shift = visit.scene.shift;
    const std::int32_t seconds = shift.delivery.seconds;
    std::optional<Widget> onward;
    if (seconds > 0) {
        onward = order_button(visit, "close-question", "hotel.question.go_on",
                              Proceed{shift.delivered}, theme::primary, Symbol::none);
    }
    const std::optional<QuestionCard>& card = visit.stage.card();
    const char* news = seconds == 0                               ? "hotel.question.asked"
                       : card && card->state == CardState::solved ? "hotel.question.right"
                                                                  : "hotel.question.wrong";
    return question_break(
        visit, {.paper = paper_surface,
                .icon = image("hotel/guest/" + std::to_string(shift.delivery.door % 4), {26, 34}),
                .news = visit.tr(news, {{"seconds", seconds}}),
                .onward = std::move(onward)});
}

Widget victory(const Visit& visit) {
    const Scene& scene = visit.scene;
    const Shift& shift = scene.shift;
    const float height = visit.low() ? 70 : visit.narrow() ? 100 : 150;
    Widget dancer =
        Widget()
            .size(height * 0.8F, height)
            .named("dancer")
            .painted([&visit](Canvas& canvas, const WidgetState& state) {
                const float scale = state.rect.height / 92;
                const Canvas::Scope placed =
                    canvas.transformed({state.rect.at({0.5F, 1}), {scale, scale}});
                draw_butler(canvas, {},
                            {Act::dancing, visit.stage.reduced_motion() ? 0.1F : state.age, false,
                             visit.scene.uniform});
            });
    Widget time = column(
        words(time_text(visit, shift.steps_taken), visit.compact() ? 28 : 46).bold().named("time"),
        words(shift.record
                  ? visit.tr("hotel.won.record")
                  : visit.tr("hotel.best", {{"time", time_text(visit, scene.level().best_steps)}}),
              visit.compact() ? 16 : 20));
    Widget body = column(row(std::move(dancer), std::move(time),
                             medal(visit, scene.level().medal_for(shift.steps_taken), height * 0.8F)
                                 .named("medal")
                                 .pop_in(0.3F))
                             .gap(visit.compact() ? 8 : 24)
                             .justify(Align::center),
                         earnings(visit, palette::plum))
                      .gap(6);
    const bool onward =
        std::any_of(scene.levels.begin(), scene.levels.end(), [&](const LevelSeen& level) {
            return level.number == shift.level + 1 && level.open && level.number < shipped_levels;
        });
    Widget foot =
        row(to_menu(visit), order_button(visit, "retry", "hotel.retry", Begin{},
                                         onward ? theme::plain : theme::primary, Symbol::again));
    if (onward) {
        foot.add(order_button(visit, "next-level", "hotel.won.next", Choose{shift.level + 1},
                              theme::primary, Symbol::forward));
    }
    foot.children.back().wants_focus = true;
    const char* verdict = shift.level == shipped_levels - 1 ? "hotel.won.all" : "hotel.won.title";
    return sheet(
        visit, "victory",
        heading(visit.tr(verdict), visit.compact() ? 22 : 34, palette::plum).named("verdict"),
        std::move(body), std::move(foot).wrap().gap(8).justify(Align::center), 680);
}

Widget game_over(const Visit& visit) {
    const Scene& scene = visit.scene;
    const float size =
        std::min(110.0F, std::min(visit.stage.screen().width / 8, visit.stage.screen().height / 6));
    const std::string count = visit.tr(
        "hotel.lost.count", {{"delivered", scene.shift.delivered}, {"bags", scene.level().bags}});
    return column(outlined(visit.tr("hotel.lost.title"), size / visit.stage.text_scale(),
                           palette::alarm)
                      .described(Role::heading, "")
                      .named("verdict")
                      .pop_in(),
                  outlined(count, (visit.compact() ? 18 : 26) / std::sqrt(visit.stage.text_scale()),
                           palette::paper),
                  earnings(visit, palette::gold),
                  row(to_menu(visit), order_button(visit, "retry", "hotel.retry", Begin{},
                                                   theme::primary, Symbol::again)
                                          .autofocus())
                      .wrap()
                      .gap(10)
                      .justify(Align::center))
        .gap(visit.compact() ? 6 : 16)
        .padding(10)
        .justify(Align::center)
        .named("game-over")
        .painted([](Canvas& canvas, const WidgetState& state) {
            canvas.fill(state.rect, palette::night.faded(std::min(0.8F, state.age * 3)));
        });
}

} // namespace chalkade::hotel

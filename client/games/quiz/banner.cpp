#include "client/games/quiz/parts.hpp"
#include "client/ui/widgets.hpp"

#include <cmath>
#include <string>
#include <utility>

namespace chalkade::quiz {
namespace {

using namespace ui;

struct Banner {
    std::string id;
    Tone tone;
    Widget mark;
    std::string title;
    std::string detail;
};

Widget badge(Symbol which, float side, Color ink) {
    return row(symbol(which, side * 0.56F, ink))
        .size(side, side)
        .centered()
        .on({white, theme::ink, 3, side / 2});
}

Widget paper_plane(float side, float seconds) {
    return image("shell/paper_plane", {side * 1.3F, side})
        .posed({.move = {0, 3 * std::sin(seconds * 3)}, .turn = 0.08F * std::cos(seconds * 3)});
}

std::string winnings(const Scene& scene, const Translator& tr) {
    std::string words = scene.points_gained > 0 ? "+" + std::to_string(scene.points_gained) : "";
    if (scene.place > 0) {
        words += (words.empty() ? "" : " · ") + tr("quiz.place", {{"place", scene.place}});
    }
    return words;
}

Banner revealed(const Moment& moment, float side) {
    const Translator& tr = moment.stage.translator();
    const QuestionCard& card = *moment.stage.card();
    const std::string detail = winnings(moment.scene, tr);
    if (card.state == CardState::solved) {
        return {"verdict", theme::right, badge(Symbol::tick, side, theme::green), tr("quiz.right"),
                detail};
    }
    if (card.tries > 0) {
        return {"verdict",
                {rgb(0xFFE3E0), theme::ink},
                badge(Symbol::cross, side, theme::red),
                tr("quiz.wrong"),
                detail};
    }
    return {"verdict", theme::plain, badge(Symbol::bulb, side, theme::orange),
            tr("quiz.unanswered"), detail};
}

std::optional<Banner> banner_for(const Moment& moment, float side) {
    const Translator& tr = moment.stage.translator();
    switch (moment.scene.phase) {
    case Phase::handed_in:
        return Banner{"handed-in", theme::secondary, paper_plane(side, moment.seconds),
                      tr("quiz.handed_in"), tr("quiz.wait_for_reveal")};
    case Phase::too_late:
        return Banner{"too-late",
                      {rgb(0xFFE0BD), theme::ink},
                      badge(Symbol::pause, side, theme::ink),
                      tr("quiz.too_late"),
                      tr("quiz.wait_for_reveal")};
    case Phase::revealed:
        return revealed(moment, side);
    default:
        return std::nullopt;
    }
}

} // namespace

std::optional<Widget> verdict_banner(const Moment& moment, bool compact) {
    std::optional<Banner> banner = banner_for(moment, compact ? 38 : 54);
    if (!banner) {
        return std::nullopt;
    }
    const float smallest = 14 / moment.stage.text_scale();
    Widget words = column(text(banner->title, compact ? 22 : 30, banner->tone.ink)
                              .bold()
                              .shrink_to(smallest + 2)
                              .named(banner->id)
                              .described(Role::status, ""));
    if (!banner->detail.empty()) {
        const bool won = moment.scene.phase == Phase::revealed;
        Widget detail = text(banner->detail,
                             compact ? 14
                             : won   ? 20
                                     : 18,
                             banner->tone.ink)
                            .shrink_to(smallest)
                            .named(banner->id + "-detail");
        words.add(won ? std::move(detail).bold() : std::move(detail));
    }
    return row(std::move(banner->mark), std::move(words).justify(Align::center))
        .gap(compact ? 6 : 14)
        .padding(compact ? 8 : 18, 3)
        .centered()
        .on({banner->tone.fill, theme::ink, 3, 20, 0, true})
        .named(banner->id + "-banner")
        .pop_in();
}

} // namespace chalkade::quiz

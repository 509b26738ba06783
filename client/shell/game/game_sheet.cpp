#include "client/shell/game/game_sheet.hpp"

#include "client/gfx/easing.hpp"
#include "client/shell/question/question_sheet.hpp"

namespace chalkade {
namespace {

using namespace ui;

struct Room {
    bool narrow = false;
    bool low = false;

    explicit Room(const Stage& stage)
        : narrow(stage.screen().width < 600), low(stage.screen().height < 500) {}
    bool compact() const { return narrow || low; }
};

Painter dimming(Color shade) {
    return [shade](Canvas& canvas, const WidgetState& state) {
        canvas.fill(state.rect, shade.faded(0.6F * ease::out(state.age * 5)));
    };
}

} // namespace

Widget game_sheet(const Stage& stage, const SheetLook& look, Widget head, Widget body,
                  Widget foot) {
    const Room room(stage);
    const float gap = room.compact() ? 6 : 14;
    Widget list = column(std::move(head), std::move(body))
                      .gap(gap)
                      .padding(10, room.low ? 2 : 8)
                      .scroll(look.id + "-body");
    Widget panel = column(std::move(list), std::move(foot))
                       .gap(gap)
                       .padding(room.compact() ? 4 : 14, room.compact() ? 8 : 14)
                       .on(look.surface)
                       .max_width(look.width)
                       .named(look.id + "-panel")
                       .pop_in();
    Widget whole =
        column(std::move(panel)).justify(Align::center).named(look.id).painted(dimming(look.shade));
    whole.layout.padding =
        room.narrow ? Insets{6, menu_corner, 6, 6} : Insets{menu_corner, 6, menu_corner, 6};
    return whole;
}

Widget question_over_game(Stage& stage, const Surface& paper, Widget head,
                          std::optional<Widget> button) {
    const Room room(stage);
    const Rect screen = stage.screen();
    const Vec2 corner{room.compact() ? 6 : menu_corner, room.narrow ? menu_corner : 6};
    const Rect free{corner.x, corner.y, screen.width - corner.x - (room.narrow ? 6 : menu_corner),
                    screen.height - corner.y - 6};
    const Rect place =
        Rect::around(free.center(), {std::min(900.0F, free.width), std::min(620.0F, free.height)});
    const SheetShape shape{place.size(), room.compact(), room.low, theme::ink, stage.text_scale()};
    Widget sheet = question_sheet(stage.questions(), shape, std::move(head), std::move(button));
    return stack(std::move(sheet).on(paper).named("question-sheet").pop_in().at(place))
        .named("question-shade")
        .painted(dimming(rgb(0x120C24)));
}

} // namespace chalkade

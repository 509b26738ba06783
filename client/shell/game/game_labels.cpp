#include "client/shell/game/game_labels.hpp"

#include "client/ui/widgets.hpp"

#include <algorithm>
#include <array>

namespace chalkade {
namespace {

using namespace ui;

/// Which way the key of this name points, if it is an arrow.
std::optional<Vec2> way_of_key(const Stage& stage, const std::string& name) {
    constexpr std::array<std::pair<const char*, Vec2>, 4> arrows{{{"shell.keys.name.right", {1, 0}},
                                                                  {"shell.keys.name.down", {0, 1}},
                                                                  {"shell.keys.name.left", {-1, 0}},
                                                                  {"shell.keys.name.up", {0, -1}}}};
    for (const auto& [key, way] : arrows) {
        if (stage.translator()(key) == name) {
            return way;
        }
    }
    return std::nullopt;
}

Painter arrow_painter(Vec2 way, const KeyCapLook& look) {
    return [ahead = way * (look.side / 4), look](Canvas& canvas, const WidgetState& state) {
        const Vec2 middle = state.rect.center() - Vec2{0, look.side / 30};
        const Vec2 aside{-ahead.y, ahead.x};
        canvas.line(middle - ahead * 0.85F, middle, look.side / 7, look.ink);
        canvas.polygon(std::array{middle + ahead * 1.15F, middle + aside, middle - aside},
                       look.ink);
    };
}

} // namespace

Widget outlined_text(std::string content, float size, Color color, Color rim, float rim_width) {
    Widget widget = text(std::move(content), size, color).bold();
    widget.text->style.outline = rim;
    widget.text->style.outline_width = rim_width;
    return widget;
}

Widget key_cap(const Stage& stage, Key usual, const KeyCapLook& look) {
    const std::string name = stage.key_name(usual);
    Widget cap = row().min_width(look.side).min_height(look.side).centered().on(
        {look.face, look.ink, 2, look.side / 5, look.side / 10});
    if (const std::optional<Vec2> way = way_of_key(stage, name)) {
        cap.paint = arrow_painter(*way, look);
    } else {
        cap.add(text(name, std::max(16.0F, look.side * 0.45F) / stage.text_scale(), look.ink)
                    .bold()
                    .padding(8, 0)
                    .described(Role::none, ""));
    }
    return std::move(cap).described(Role::image, name);
}

} // namespace chalkade

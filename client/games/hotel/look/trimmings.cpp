#include "client/games/hotel/look/trimmings.hpp"

#include "client/shell/game/game_labels.hpp"
#include "client/shell/game/game_sheet.hpp"
#include "client/ui/numbers.hpp"

namespace chalkade::hotel {

using namespace ui;

Widget words(std::string content, float size, Color color) {
    return text(std::move(content), size, color);
}

Widget outlined(std::string content, float size, Color color) {
    return outlined_text(std::move(content), size, color, palette::plum, size > 40 ? 5 : 3);
}

Widget medal(const Visit& visit, std::int32_t which, float height) {
    const Vec2 size{height * 44 / 52, height};
    if (which == 0) {
        return Widget().size(size.x, size.y);
    }
    const std::string number = std::to_string(which);
    return image("hotel/hud/medal_" + number, size, visit.tr("hotel.medal." + number));
}

Widget key_cap(const Visit& visit, Key usual, float side) {
    return chalkade::key_cap(visit.stage, usual, {side, white, palette::plum});
}

Widget sheet(const Visit& visit, std::string id, Widget head, Widget body, Widget foot,
             float width) {
    return game_sheet(visit.stage,
                      {std::move(id), paper_surface, palette::night.faded(0.6F),
                       width * std::sqrt(visit.stage.text_scale())},
                      std::move(head), std::move(body), std::move(foot));
}

std::string clock_text(std::int32_t steps) {
    return minutes_and_seconds((steps + steps_per_second - 1) / steps_per_second);
}

std::string time_text(const Visit& visit, std::int32_t steps) {
    const std::string tenths =
        "0." + std::to_string(steps % steps_per_second * 10 / steps_per_second);
    return minutes_and_seconds(steps / steps_per_second) +
           written_number(tenths, visit.stage.translator()).substr(1);
}

std::string key_of_level(std::int32_t level) {
    return "hotel.level." + (level < shipped_levels ? std::to_string(level + 1) : "own");
}

std::string title_of_level(const Visit& visit, std::int32_t level) {
    const std::string name = visit.tr(key_of_level(level) + ".name");
    return level < shipped_levels ? std::to_string(level + 1) + ". " + name : name;
}

std::string_view name_of(Power power) {
    constexpr std::array<std::string_view, 6> names{"speed",  "time",     "shield",
                                                    "freeze", "inverted", "dark"};
    return names[static_cast<std::size_t>(power)];
}

} // namespace chalkade::hotel

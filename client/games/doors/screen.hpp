#pragma once

#include "client/shell/game/stage_visit.hpp"
#include "client/shell/game/visited_screen.hpp"
#include "common/games/doors/commands.hpp"
#include "common/games/doors/scene.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade::doors {

/// Where the player is while the scene's phase is `hall`. The rules know nothing of these.
enum class Page : std::uint8_t { title, hall, wardrobe, credits };

/// On an upright screen, things stand above each other rather than side by side.
constexpr bool is_upright(Rect screen) {
    return screen.width < screen.height * 1.1F;
}

struct Visit : StageVisit {
    Scene scene;
    Page page = Page::hall;

    void send(const Command& command) const { send_once(encode_command(command)); }
    bool upright() const { return is_upright(stage.screen()); }
};

/// One screen of the game. It can be made from any scene of its phases, so nothing depends on
/// having seen the earlier ones.
class Screen : public VisitedScreen<Visit, Scene> {
public:
    using VisitedScreen::VisitedScreen;

protected:
    const Scene& scene() const { return visit().scene; }
};

std::unique_ptr<Screen> make_title_screen(Visit& visit);
std::unique_ptr<Screen> make_hall_screen(Visit& visit);
std::unique_ptr<Screen> make_wardrobe_screen(Visit& visit);
std::unique_ptr<Screen> make_room_screen(Visit& visit);
std::unique_ptr<Screen> make_results_screen(Visit& visit);
std::unique_ptr<Screen> make_credits_screen(Visit& visit);

} // namespace chalkade::doors

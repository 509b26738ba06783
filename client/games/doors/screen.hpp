#pragma once

#include "client/shell/stage.hpp"
#include "client/ui/widget.hpp"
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

/// What all the screens share.
struct Visit {
    Stage& stage;
    Scene scene;
    Page page = Page::hall;

    std::string tr(std::string_view key, Translator::Values values = {}) const {
        return stage.translator()(key, values);
    }
    /// Does nothing while an earlier command waits, so that a double press acts once.
    void send(const Command& command) {
        if (!stage.pending()) {
            stage.command(encode_command(command));
        }
    }
    bool calm() const { return stage.reduced_motion(); }
    bool upright() const { return is_upright(stage.screen()); }
};

/// One screen of the game. It can be made from any scene of its phases, so nothing depends on
/// having seen the earlier ones.
class Screen {
public:
    explicit Screen(Visit& visit) : visit_(visit) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    void advance(float elapsed) {
        age_ += elapsed;
        update(elapsed);
    }
    /// The scene has changed, and this is still the screen for it.
    virtual void react(const Scene& /*before*/) {}
    virtual ui::Widget widgets() = 0;
    virtual void draw(Canvas& canvas) = 0;

protected:
    virtual void update(float /*elapsed*/) {}

    Visit& visit() const { return visit_; }
    Stage& stage() const { return visit_.stage; }
    const Scene& scene() const { return visit_.scene; }
    std::string tr(std::string_view key, Translator::Values values = {}) const {
        return visit_.tr(key, values);
    }
    /// Seconds since the screen appeared.
    float age() const { return age_; }
    /// The time that drives idle motion. It stands still when motion is reduced.
    float sway() const { return visit_.calm() ? 0 : age_; }

private:
    Visit& visit_;
    float age_ = 0;
};

std::unique_ptr<Screen> make_title_screen(Visit& visit);
std::unique_ptr<Screen> make_hall_screen(Visit& visit);
std::unique_ptr<Screen> make_wardrobe_screen(Visit& visit);
std::unique_ptr<Screen> make_room_screen(Visit& visit);
std::unique_ptr<Screen> make_results_screen(Visit& visit);
std::unique_ptr<Screen> make_credits_screen(Visit& visit);

} // namespace chalkade::doors

#pragma once

#include "client/shell/game/asset_bundle.hpp"
#include "client/shell/input/double_taps.hpp"
#include "client/shell/input/pad_steering.hpp"
#include "client/shell/shell.hpp"

namespace chalkade {

/// Where the client starts. With nothing set, that is the title screen.
struct Launch {
    /// Any of these opens the join screen, which asks for the rest. All of them join at once.
    std::string server;
    std::string code;
    std::string name;

    std::string solo_game;
    std::string level;
    /// For this run only.
    std::string language;
    /// A stored bank, whose first question is shown with no game, for its author to try; or a
    /// replay, to watch.
    Bytes preview;
    /// The key of a personal link. With the server and the code, it joins at once.
    std::string pass;
    /// This is a reload, so the pupil is the one who was here a moment ago.
    bool returning = false;
};

/// The whole client, on any platform.
class Client {
public:
    Client(Platform& platform, std::vector<ViewEntry> views, Launch launch);

    /// Takes the input, moves everything on and draws one picture. It never waits.
    void frame(const FrameInput& input);
    /// Set when its own files can't be loaded. It has then asked the platform to quit.
    const std::optional<Error>& failure() const { return failure_; }

private:
    void apply_preferences();
    bool finish_loading();
    Result<void> take_translations();
    void open_first_screen();
    void report_unreadable_settings();

    void update(float elapsed);
    void report_failures();
    void show_widgets();
    void handle(InputEvent event);
    void carry_out(const ui::Reaction& reaction);
    Key meaning_of(const KeyEvent& event);
    void draw();
    void draw_reveal();
    void tell_platform();

    Shell shell_;
    Canvas canvas_;
    Launch launch_;
    AssetBundle translations_;
    std::unique_ptr<Screen> screen_;
    std::optional<Error> failure_;

    /// What each key meant when it went down.
    std::map<Key, Key> meanings_;
    PadSteering pad_;
    DoubleTaps double_taps_;
    std::optional<Whereabouts> whereabouts_;
    bool told_of_save_failure_ = false;
    std::optional<Millis> last_frame_;
    AccessibleNode mirrored_;
};

} // namespace chalkade

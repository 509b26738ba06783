#pragma once

#include "client/gfx/particles.hpp"
#include "client/link/session.hpp"
#include "client/platform/input.hpp"
#include "client/ui/translator.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade {

class QuestionPanel;
class Workshop;

/// The side of the square in the top right corner that the shell's menu button takes.
inline constexpr float menu_corner = 72;

/// All that a game's view may see and do. It outlives the view.
class Stage {
public:
    virtual ~Stage() = default;

    /// Never empty: a view is made once the first snapshot and its game's art have come.
    virtual const Rows& rows() const = 0;
    /// Grows whenever `rows` changes.
    virtual std::uint32_t rows_version() const = 0;
    virtual Stamp stamp() const { return {}; }
    virtual const std::optional<QuestionCard>& card() const = 0;
    virtual const RoomStatus& room() const = 0;
    /// Empty in solo play.
    virtual std::string player_name() const = 0;
    virtual bool solo() const = 0;
    /// It is a replay: no input arrives, and nothing that is sent has any effect.
    virtual bool watching() const { return false; }

    /// Returns the id that its receipt will carry. The shell shows a refusal as a toast, in the
    /// words of `<game>.refusal.<code>`; where that string is missing, `not_now` shows nothing.
    virtual std::uint32_t command(Bytes payload) = 0;
    virtual void hold(Bytes input) = 0;
    /// The sequence of the newest input that has been sent, as stamps count them.
    virtual std::uint32_t input_sequence() const { return 0; }
    /// A try at the card. The question panel calls this.
    virtual std::uint32_t answer(Response response) = 0;
    /// Whether a command or an answer still waits for its receipt.
    virtual bool pending() const = 0;
    /// Those that came this frame, for commands and for answers.
    virtual const std::vector<Receipt>& receipts() const = 0;

    /// The whole screen, in design units: from 360x640 or 640x360 upward.
    virtual Rect screen() const = 0;
    /// From 1 to 2. Widgets apply it to their text by themselves.
    virtual float text_scale() const = 0;
    /// When set, leave out shakes, sways and slides. Widgets and `burst` see to themselves.
    virtual bool reduced_motion() const = 0;
    virtual const Translator& translator() const = 0;
    virtual QuestionPanel& questions() = 0;
    /// For a level editor. Null on a stage that has none.
    virtual Workshop* workshop() { return nullptr; }
    /// Where a widget was last drawn.
    virtual std::optional<Rect> rect_of(std::string_view widget_id) const = 0;

    /// The last frame's input that no widget took. Here and in `held`, an action's key is its usual
    /// one, whichever the pupil has chosen.
    virtual const std::vector<InputEvent>& events() const = 0;
    virtual bool held(Key key) const = 0;
    /// The player last used a finger, on whatever screen.
    virtual bool by_touch() const { return false; }
    virtual Gamepad gamepad() const { return {}; }
    /// What to call the key that the pupil has in place of `usual`. After a touch, the
    /// answers' digit keys have no names.
    virtual std::string key_name(Key usual) const = 0;

    virtual void play_sound(std::string_view name) = 0;
    /// Loops until another is named; empty for silence. Naming the playing one changes nothing.
    virtual void play_music(std::string_view name) = 0;
    /// Particles over everything, in screen units.
    virtual void burst(const Burst& burst) = 0;
    virtual void toast(std::string message) = 0;
    virtual void open_settings() = 0;
    /// Shows a question's picture over everything, as large as fits.
    virtual void enlarge(const std::string& /*picture*/) {}
    /// Back to the title screen.
    virtual void leave() = 0;
};

} // namespace chalkade

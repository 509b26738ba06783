#pragma once

#include "client/link/address.hpp"
#include "client/link/channel.hpp"
#include "client/platform/accessible.hpp"
#include "client/platform/gpu.hpp"
#include "client/platform/input.hpp"
#include "common/core/result.hpp"
#include "common/core/time.hpp"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade {

class Documents;
class QuestionFiles;

struct Viewport {
    /// In device pixels.
    int width = 0;
    int height = 0;
    /// Device pixels to a CSS pixel.
    float density = 1;
};

/// What a platform hands to the client's `frame`, once for each picture that it wants.
struct FrameInput {
    Millis now = 0;
    Viewport viewport;
    std::vector<InputEvent> events;
    Gamepad gamepad;
};

/// Reads the shipped files by their path under the assets. `done` runs later, between frames, and
/// never once the last frame is over. A load that is worth trying again fails with `fetch_failed`,
/// and one of a file that isn't there with `file_missing`.
class AssetSource {
public:
    virtual ~AssetSource() = default;
    virtual void load_bytes(const std::string& path, std::function<void(Result<Bytes>)> done) = 0;
    /// Decodes a picture away from the frame loop. `pictures/ID` is a question's own, which comes
    /// from wherever the questions do.
    virtual void load_image(const std::string& path, std::function<void(Result<Image>)> done) = 0;
    /// How much of a file on its way has come, from 0 to 1; 0 if that isn't known.
    virtual float part_loaded(const std::string& /*path*/) const { return 0; }
};

/// Small named records that outlive the program. Another window or tab may write them too.
class Storage {
public:
    enum class Kind : std::uint8_t { files, browser };

    virtual ~Storage() = default;
    /// Fails with `file_missing` for a record that was never written.
    virtual Result<Bytes> read(const std::string& name) = 0;
    /// Returns at once. The record is replaced whole or not at all, and `read` sees it from now on.
    virtual void write(const std::string& name, ByteView content) = 0;
    /// Why a write failed, once for each failure.
    virtual std::optional<Error> take_failure() = 0;
    virtual Kind kind() const = 0;
    /// Where a person would look for the record.
    virtual std::string place_of(const std::string& name) const = 0;
};

class Speech {
public:
    virtual ~Speech() = default;
    virtual bool available() const = 0;
    /// Cuts off what is being said, then says the phrases with a pause between them.
    virtual void say(const std::vector<std::string>& phrases, std::string_view language) = 0;
    virtual void hush() = 0;
};

/// Where the pupil is: in a room, at its door (a code and no name), in a solo game, or with nothing
/// set, in the menus.
struct Whereabouts {
    std::string code;
    std::string name;
    std::string solo_game;
    std::string level;
    /// The key of the personal link that led to the room, or empty.
    std::string pass;

    bool operator==(const Whereabouts&) const = default;
};

/// Fills a buffer with the next samples. It may be called on another thread.
using AudioSource = std::function<void(std::span<float> samples)>;

/// Everything that differs between the native client and the browser. No call blocks.
class Platform {
public:
    virtual ~Platform() = default;

    virtual Gpu& gpu() = 0;
    virtual AssetSource& assets() = 0;
    virtual Storage& storage() = 0;
    virtual Speech& speech() = 0;
    /// Null where the user has no files.
    virtual Documents* documents() { return nullptr; }
    /// Null where question files can't be read.
    virtual QuestionFiles* question_files() { return nullptr; }

    virtual Result<Dialer> dialer(const SocketAddress& address) = 0;
    /// The server that delivered this client, if one did. Pupils are then not asked for one.
    virtual std::optional<std::string> home_server() const = 0;

    /// With no sound device, the source is never called.
    virtual void start_audio(int sample_rate, int channels, AudioSource source) = 0;
    /// Once this returns, the source isn't called again.
    virtual void stop_audio() = 0;

    /// Called every frame, with the focused text field or with nothing.
    virtual void edit_text(const std::optional<TextEntry>& entry) = 0;
    /// Whether anything reads the widget tree. If so, `mirror` gets it whenever it changes.
    virtual bool wants_mirror() const = 0;
    virtual void mirror(const AccessibleNode& root) = 0;

    /// Called every frame while the first screen's files load, with a part from 0 to 1. The call
    /// with 1 is the last, and comes in the frame that draws that screen.
    virtual void show_loading(float part) = 0;
    /// Called when it changes. A platform that can be reloaded hands it back in the `Launch`, but
    /// only then: whoever opens the room's link afresh may be another pupil.
    virtual void keep_whereabouts(const Whereabouts& whereabouts) = 0;
    /// The client seems older than its server. A platform that can fetch a newer one restarts with
    /// it, if there is one. It may be called again every few seconds.
    virtual void ask_for_update() = 0;

    /// What is printed on a key in the user's layout, or empty if that isn't known.
    virtual std::string key_name(Key key) const = 0;

    virtual bool can_fill_screen() const = 0;
    virtual bool full_screen() const = 0;
    virtual void set_full_screen(bool on) = 0;
    virtual bool can_quit() const = 0;
    virtual void quit() = 0;

    /// The user's language as two letters, or empty.
    virtual std::string language() const = 0;
    virtual std::uint64_t random_seed() = 0;
};

} // namespace chalkade

#pragma once

#include "client/shell/client.hpp"
#include "tests/client/headless/headless.hpp"
#include "tests/rig/bad_wifi.hpp"
#include "tests/rig/classroom.hpp"

namespace chalkade::test {

/// What the tabs of one browser share.
class Tablet final : public Storage {
public:
    explicit Tablet(Classroom& classroom) : room(classroom) {}

    Result<Bytes> read(const std::string& name) override;
    void write(const std::string& name, ByteView content) override {
        records[name] = as_text(content);
    }
    std::optional<Error> take_failure() override { return std::nullopt; }
    Kind kind() const override { return Kind::browser; }
    std::string place_of(const std::string& name) const override { return name; }

    void go_offline();

    Classroom& room;
    std::map<std::string, std::string> records;
    bool online = true;
    /// The id of the one game that the next page load knows.
    std::string game = "doors";
    /// Real games, in place of that one.
    std::vector<ViewEntry> views;
    Viewport viewport{640, 640};
    Millis frame_time = 100;
    bool has_voice = false;
    BadWifi wifi;
    /// In place of the way to the classroom.
    Dialer dialer;
    /// Fetches of the paths that start with one of these fail, with the code beside it.
    std::map<std::string, std::string> failing;
};

/// The whole client on a made-up browser. Unless the tablet has real games, its one game shows the
/// question panel and nothing else.
class Tab final : public Platform, AssetSource, Speech {
public:
    /// The game's only action of its own.
    static constexpr Key jump_key = Key::z;

    Tab(Tablet& tablet, Launch launch);

    void reload();
    /// Runs frames, and the classroom with them.
    void pass(Millis time = 500);
    void send(InputEvent event);
    /// One frame, in which no time passes for the classroom.
    void frame(std::vector<InputEvent> events = {});
    /// These throw for an id that isn't shown.
    void press(const std::string& id);
    void fill(const std::string& id, const std::string& text);
    const AccessibleNode& node(const std::string& id) const;

    void press(Key key);
    bool shows(const std::string& id) const;
    /// The id of the board with this text.
    std::string board(const std::string& text) const;
    bool fetched(const std::string& path) const;
    /// Listens to the loudspeaker for a second.
    bool sounds() const;
    const RecordingGpu& picture() const { return gpu_; }

    Gamepad gamepad;
    Whereabouts whereabouts;
    int updates_asked_for = 0;
    AccessibleNode mirrored;
    /// Every phrase that has been read aloud.
    std::vector<std::string> said;

private:
    Gpu& gpu() override { return gpu_; }
    AssetSource& assets() override { return *this; }
    Storage& storage() override { return tablet_; }
    Speech& speech() override { return *this; }
    Result<Dialer> dialer(const SocketAddress& address) override;
    std::optional<std::string> home_server() const override { return "school"; }
    void start_audio(int /*rate*/, int /*channels*/, AudioSource source) override {
        audio_ = std::move(source);
    }
    void stop_audio() override {}
    void edit_text(const std::optional<TextEntry>& /*entry*/) override {}
    bool wants_mirror() const override { return true; }
    void mirror(const AccessibleNode& root) override { mirrored = root; }
    void show_loading(float /*part*/) override {}
    void keep_whereabouts(const Whereabouts& now) override { whereabouts = now; }
    void ask_for_update() override { ++updates_asked_for; }
    std::string key_name(Key /*key*/) const override { return {}; }
    bool can_fill_screen() const override { return false; }
    bool full_screen() const override { return false; }
    void set_full_screen(bool /*on*/) override {}
    bool can_quit() const override { return false; }
    void quit() override {}
    std::string language() const override { return "en"; }
    std::uint64_t random_seed() override { return 1; }

    void load_bytes(const std::string& path, std::function<void(Result<Bytes>)> done) override;
    void load_image(const std::string& path, std::function<void(Result<Image>)> done) override;
    std::optional<Error> failure_of(const std::string& path) const;

    bool available() const override { return tablet_.has_voice; }
    void say(const std::vector<std::string>& phrases, std::string_view /*language*/) override {
        said.insert(said.end(), phrases.begin(), phrases.end());
    }
    void hush() override {}

    void open(Launch launch);

    Tablet& tablet_;
    RecordingGpu gpu_;
    BuiltAssets files_;
    AudioSource audio_;
    std::optional<Client> client_;
};

} // namespace chalkade::test

#pragma once

#include "tests/support/process.hpp"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace chalkade::test {

/// In CSS pixels.
struct Box {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const Box&) const = default;
};

/// A widget, as `--describe-ui` tells of it.
struct Shown {
    std::string role;
    std::string id;
    std::string label;
    std::string value;
    bool enabled = true;
    bool focused = false;
    bool checked = false;
    Box rect;
    Box visible;
};

struct WindowSetup {
    /// Added to the flags that the harness needs.
    std::vector<std::string> flags;
    int width = 1280;
    int height = 720;
    int scale = 1;
    /// Empty for a new one, which lasts across `restart`.
    std::filesystem::path profile;
    Process::Environment environment;
};

/// The real client under an Xvfb of its own, driven through xdotool. Whatever waits throws if its
/// wait runs out, and says what the screen held.
class ClientWindow {
public:
    explicit ClientWindow(WindowSetup setup = {});
    ~ClientWindow();

    /// In reading order. Under a dialog, only the dialog's.
    std::vector<Shown> widgets() const;
    std::optional<Shown> find(const std::string& id) const;
    Shown await(const std::string& id, const std::function<bool(const Shown&)>& wanted = {});
    Shown await_label(const std::string& id, const std::string& label);
    void await_gone(const std::string& id);
    void await_that(const std::string& what, const std::function<bool()>& done);

    /// Waits until it is enabled, scrolls it into sight, and clicks this far across it.
    void click(const std::string& id, double across = 0.5);
    /// For hovering, dragging and clicking where there is no widget.
    void point_at(int x, int y) const;
    void hold_button(bool down) const;
    /// By xdotool's names: "Return", "Escape", "shift+Tab", "1".
    void press(const std::string& key);
    void hold_key(const std::string& key, bool down) const;
    void type(const std::string& text);
    /// Clicks a text field, and replaces what it holds.
    void fill(const std::string& id, const std::string& text);

    /// Lets entrances finish, then saves screenshots/<name>.png in the build folder.
    void screenshot(const std::string& name);
    /// Controls that are under 48 pixels, overlap, have no label or pass the window's sides.
    std::vector<std::string> layout_faults() const;

    /// Stops it with SIGTERM, and returns its exit status.
    int close();
    void restart(std::vector<std::string> flags);
    const std::filesystem::path& profile() const { return setup_.profile; }
    Process& process() { return *client_; }

private:
    struct Click {
        std::string id;
        int x = 0;
        int y = 0;
    };

    void start();
    void xdotool(std::vector<std::string> words) const;
    Shown scroll_to(const std::string& id);

    WindowSetup setup_;
    ScratchFolder folder_;
    std::unique_ptr<Process> screen_;
    std::string display_;
    std::unique_ptr<Process> client_;
    Click last_click_;
};

} // namespace chalkade::test

#include "tests/e2e/window/client_window.hpp"

#include "server/files/files.hpp"

#include <nlohmann/json.hpp>
#include <stb/stb_image_write.h>

#include <csignal>
#include <set>
#include <stdexcept>
#include <thread>

namespace chalkade::test {
namespace {

using namespace std::chrono_literals;
using std::to_string;

/// Software rendering is slow, and tests share the processor.
constexpr const char* frame_rate = "12";
constexpr int touch_target = 48;

Box box_of(const nlohmann::json& json) {
    return {json.at(0), json.at(1), json.at(2), json.at(3)};
}

void flatten(const nlohmann::json& node, std::vector<Shown>& widgets) {
    widgets.push_back({node.at("role"), node.at("id"), node.at("label"), node.at("value"),
                       node.at("enabled"), node.at("focused"), node.value("checked", false),
                       box_of(node.at("rect")), box_of(node.at("visible"))});
    for (const nlohmann::json& child : node.at("children")) {
        flatten(child, widgets);
    }
}

bool is_control(const Shown& widget) {
    return std::set<std::string>{"button", "checkbox", "radio", "slider", "textbox"}.contains(
        widget.role);
}

bool overlap(const Box& one, const Box& other) {
    constexpr int rounding = 1;
    return std::min(one.x + one.width, other.x + other.width) - std::max(one.x, other.x) >
               rounding &&
           std::min(one.y + one.height, other.y + other.height) - std::max(one.y, other.y) >
               rounding;
}

/// Xvfb keeps its screen as an XWD file: big-endian header fields, a palette, then BGRX pixels.
std::vector<unsigned char> rgb_of(const std::string& dump, int width, int height) {
    const auto field = [&dump](std::size_t index) {
        std::size_t value = 0;
        for (std::size_t byte = 0; byte < 4; ++byte) {
            value = value << 8U | static_cast<unsigned char>(dump.at(index * 4 + byte));
        }
        return value;
    };
    constexpr std::size_t header_size = 0;
    constexpr std::size_t bytes_per_line = 12;
    constexpr std::size_t palette_size = 19;
    constexpr std::size_t palette_entry_bytes = 12;
    const std::size_t start = field(header_size) + field(palette_size) * palette_entry_bytes;
    std::vector<unsigned char> rgb(static_cast<std::size_t>(width) * height * 3);
    unsigned char* out = rgb.data();
    for (int y = 0; y < height; ++y) {
        const char* in = &dump.at(start + y * field(bytes_per_line));
        for (int x = 0; x < width; ++x, in += 4, out += 3) {
            out[0] = in[2];
            out[1] = in[1];
            out[2] = in[0];
        }
    }
    return rgb;
}

bool has_a_picture(const std::vector<unsigned char>& rgb) {
    constexpr std::size_t fewest_colors = 100;
    std::set<int> colors;
    for (std::size_t at = 0; at < rgb.size() && colors.size() < fewest_colors; at += 3) {
        colors.insert(rgb[at] << 16 | rgb[at + 1] << 8 | rgb[at + 2]);
    }
    return colors.size() >= fewest_colors;
}

} // namespace

ClientWindow::ClientWindow(WindowSetup setup) : setup_(std::move(setup)) {
    if (setup_.profile.empty()) {
        setup_.profile = folder_.path() / "profile";
    }
    const std::string size =
        to_string(setup_.width * setup_.scale) + "x" + to_string(setup_.height * setup_.scale);
    screen_ = std::make_unique<Process>(std::vector<std::string>{
        "Xvfb", "-displayfd", "1", "-screen", "0", size + "x24", "-nolisten", "tcp", "-noreset",
        "-nocursor", "-fbdir", folder_.path()});
    if (!eventually([this] { return screen_->out().ends_with('\n') || !screen_->running(); }) ||
        !screen_->running()) {
        throw std::runtime_error("Xvfb didn't start: " + screen_->err());
    }
    display_ = ":" + to_string(std::stoi(screen_->out()));
    start();
}

ClientWindow::~ClientWindow() {
    client_.reset();
    // Unlike a kill, this lets Xvfb remove its socket.
    screen_->signal(SIGTERM);
    eventually([this] { return !screen_->running(); }, 5s);
}

void ClientWindow::start() {
    std::filesystem::remove(folder_.path() / "ui.json");
    std::vector<std::string> words{program("chalkade"),
                                   "--window=" + to_string(setup_.width) + "x" +
                                       to_string(setup_.height),
                                   "--scale=" + to_string(setup_.scale),
                                   std::string("--max-fps=") + frame_rate,
                                   "--profile=" + setup_.profile.string(),
                                   "--describe-ui=" + (folder_.path() / "ui.json").string()};
    words.insert(words.end(), setup_.flags.begin(), setup_.flags.end());
    Process::Environment environment = setup_.environment;
    environment.insert({{"DISPLAY", display_},
                        {"SDL_VIDEODRIVER", "x11"},
                        {"SDL_AUDIODRIVER", "dummy"},
                        {"LANG", "C.UTF-8"},
                        {"LANGUAGE", ""}});
    client_ = std::make_unique<Process>(words, environment);
    await("window");
    // With no window manager, keys go to the window under the pointer.
    point_at(1, setup_.height / 2);
}

int ClientWindow::close() {
    client_->signal(SIGTERM);
    return client_->wait();
}

void ClientWindow::restart(std::vector<std::string> flags) {
    if (client_->running()) {
        close();
    }
    setup_.flags = std::move(flags);
    start();
}

std::vector<Shown> ClientWindow::widgets() const {
    std::vector<Shown> all;
    if (const Result<std::string> text = read_file(folder_.path() / "ui.json")) {
        flatten(nlohmann::json::parse(*text).at("root"), all);
    }
    return all;
}

std::optional<Shown> ClientWindow::find(const std::string& id) const {
    for (const Shown& widget : widgets()) {
        if (widget.id == id) {
            return widget;
        }
    }
    return std::nullopt;
}

void ClientWindow::await_that(const std::string& what, const std::function<bool()>& done) {
    bool happened = false;
    eventually([&] { return (happened = done()) || !client_->running(); });
    if (happened) {
        return;
    }
    std::string report = "Waited in vain for " + what + ". The screen holds:\n";
    for (const Shown& widget : widgets()) {
        report +=
            "  " + widget.role + " #" + widget.id + " " + widget.label + " " + widget.value + "\n";
    }
    throw std::runtime_error(report + (client_->running() ? "" : "The client has ended.\n") +
                             client_->err());
}

Shown ClientWindow::await(const std::string& id, const std::function<bool(const Shown&)>& wanted) {
    std::optional<Shown> found;
    await_that("#" + id, [&] { return (found = find(id)) && (!wanted || wanted(*found)); });
    return *found;
}

Shown ClientWindow::await_label(const std::string& id, const std::string& label) {
    return await(id, [&label](const Shown& widget) { return widget.label == label; });
}

void ClientWindow::await_gone(const std::string& id) {
    await_that("#" + id + " to go", [&] { return !find(id); });
}

void ClientWindow::xdotool(std::vector<std::string> words) const {
    words.insert(words.begin(), "xdotool");
    const Finished done = run(words, {{"DISPLAY", display_}, {"LC_ALL", "C.UTF-8"}});
    if (done.status != 0) {
        throw std::runtime_error("xdotool failed: " + done.err);
    }
}

void ClientWindow::point_at(int x, int y) const {
    xdotool({"mousemove", to_string(x * setup_.scale), to_string(y * setup_.scale)});
}

void ClientWindow::hold_button(bool down) const {
    xdotool({down ? "mousedown" : "mouseup", "1"});
}

Shown ClientWindow::scroll_to(const std::string& id) {
    Shown target = await(id, [](const Shown& widget) { return widget.enabled; });
    while (target.visible.height < std::min(target.rect.height, touch_target)) {
        // The visible part lies on the edge of the list that hides the rest.
        const bool above = target.visible.y > target.rect.y;
        Box list{0, 0, setup_.width, setup_.height};
        for (const Shown& widget : widgets()) {
            if (widget.id == id) {
                break;
            }
            const bool around =
                widget.rect.x <= target.rect.x &&
                widget.rect.x + widget.rect.width >= target.rect.x + target.rect.width;
            list = widget.role == "group" && around && widget.visible.height > 0 ? widget.visible
                                                                                 : list;
        }
        point_at(list.x + list.width / 2, list.y + list.height / 2);
        xdotool({"click", above ? "4" : "5"});
        target = await(id, [before = target.rect](const Shown& now) { return now.rect != before; });
    }
    return target;
}

void ClientWindow::click(const std::string& id, double across) {
    const Box box = scroll_to(id).visible;
    const int x = box.x + static_cast<int>(box.width * across);
    const int y = box.y + box.height / 2;
    // The client would take another control in the same place for a double click's second half.
    if (id != last_click_.id && std::abs(x - last_click_.x) + std::abs(y - last_click_.y) < 12) {
        std::this_thread::sleep_for(std::chrono::milliseconds(600));
    }
    last_click_ = {id, x, y};
    xdotool({"mousemove", to_string(x * setup_.scale), to_string(y * setup_.scale), "click",
             "--delay", "0", "1"});
}

void ClientWindow::press(const std::string& key) {
    xdotool({"key", key});
}

void ClientWindow::hold_key(const std::string& key, bool down) const {
    xdotool({down ? "keydown" : "keyup", key});
}

void ClientWindow::type(const std::string& text) {
    xdotool({"type", "--", text});
}

void ClientWindow::fill(const std::string& id, const std::string& text) {
    click(id);
    await(id, [](const Shown& field) { return field.focused; });
    press("ctrl+BackSpace");
    type(text);
    await(id, [&text](const Shown& field) { return field.value == text; });
}

void ClientWindow::screenshot(const std::string& name) {
    std::this_thread::sleep_for(900ms);
    const int width = setup_.width * setup_.scale;
    const int height = setup_.height * setup_.scale;
    std::vector<unsigned char> rgb;
    // On a busy machine the first picture can come well after its widgets.
    const bool drawn = eventually([&] {
        rgb = rgb_of(*read_file(folder_.path() / "Xvfb_screen0"), width, height);
        return has_a_picture(rgb);
    });
    const std::filesystem::path path = build_folder() / "screenshots" / (name + ".png");
    std::filesystem::create_directories(path.parent_path());
    if (stbi_write_png(path.c_str(), width, height, 3, rgb.data(), width * 3) == 0) {
        throw std::runtime_error("Can't write " + path.string());
    }
    if (!drawn) {
        throw std::runtime_error("The window is blank in " + path.string());
    }
}

std::vector<std::string> ClientWindow::layout_faults() const {
    std::vector<std::string> faults;
    std::vector<Shown> controls;
    for (const Shown& widget : widgets()) {
        const Box& rect = widget.rect;
        const std::string name = "#" + widget.id + " (" + widget.label + ")";
        if (widget.role != "group" && (rect.x < -1 || rect.x + rect.width > setup_.width + 1)) {
            faults.push_back(name + " passes a side of the window");
        }
        if (!is_control(widget)) {
            continue;
        }
        if (std::min(rect.width, rect.height) < touch_target) {
            faults.push_back(name + " is too small to touch");
        }
        if (widget.label.empty()) {
            faults.push_back(name + " has no label");
        }
        for (const Shown& other : controls) {
            if (overlap(widget.visible, other.visible)) {
                faults.push_back(name + " overlaps #" + other.id);
            }
        }
        controls.push_back(widget);
    }
    return faults;
}

} // namespace chalkade::test

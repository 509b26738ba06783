#include "tests/client/tab/tab.hpp"

#include "client/shell/question/question_panel.hpp"
#include "client/ui/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace chalkade::test {
namespace {

class ClosedChannel final : public Channel {
public:
    State state() const override { return State::closed; }
    void send(Bytes /*message*/) override {}
    std::optional<Bytes> receive() override { return {}; }
};

class PanelView final : public GameView {
public:
    explicit PanelView(Stage& stage) : stage_(stage) {}

    void update(float /*elapsed*/) override { keys_came_ |= !stage_.events().empty(); }
    void draw(Canvas& /*canvas*/) override {}
    ui::Widget widgets() override {
        QuestionPanel& panel = stage_.questions();
        return ui::column(
            panel.question_area({600, 150}), panel.answer_area({600, 300}),
            ui::text(stage_.held(Tab::jump_key) ? "jumping" : "standing").named("pose"),
            ui::text(input_seen()).named("input-seen"));
    }

private:
    std::string input_seen() const {
        if (keys_came_ || stage_.held(Key::down) || stage_.held(Key::enter)) {
            return "keys";
        }
        return stage_.gamepad().buttons != 0 ? "pad" : "nothing";
    }

    Stage& stage_;
    bool keys_came_ = false;
};

const AccessibleNode* find(const AccessibleNode& node, const std::string& id) {
    for (const AccessibleNode& child : node.children) {
        if (const AccessibleNode* found = find(child, id)) {
            return found;
        }
    }
    return node.id == id ? &node : nullptr;
}

} // namespace

Result<Bytes> Tablet::read(const std::string& name) {
    const auto found = records.find(name);
    if (found == records.end()) {
        return Error{"file_missing", name};
    }
    return Bytes(found->second.begin(), found->second.end());
}

void Tablet::go_offline() {
    online = false;
    room.network.cut();
}

Tab::Tab(Tablet& tablet, Launch launch) : tablet_(tablet) {
    open(std::move(launch));
}

void Tab::open(Launch launch) {
    client_.reset();
    files_ = {};
    const auto make = [](Stage& stage) -> std::unique_ptr<GameView> {
        return std::make_unique<PanelView>(stage);
    };
    const std::vector<ViewEntry> views{{tablet_.game, make, {{"doors-jump", "Jump", jump_key}}}};
    client_.emplace(static_cast<Platform&>(*this), tablet_.views.empty() ? views : tablet_.views,
                    std::move(launch));
    pass(1'000);
}

void Tab::reload() {
    open({.code = whereabouts.code,
          .name = whereabouts.name,
          .solo_game = whereabouts.solo_game,
          .level = whereabouts.level,
          .pass = whereabouts.pass,
          .returning = true});
}

void Tab::frame(std::vector<InputEvent> events) {
    files_.deliver();
    client_->frame({tablet_.room.now(), tablet_.viewport, std::move(events), gamepad});
}

void Tab::pass(Millis time) {
    for (; time > 0; time -= tablet_.frame_time) {
        tablet_.room.pass(tablet_.frame_time);
        frame({});
    }
}

void Tab::send(InputEvent event) {
    frame({std::move(event)});
}

void Tab::press(const std::string& id) {
    send(WidgetEvent{WidgetEvent::Kind::press, node(id).id});
    pass();
}

void Tab::press(Key key) {
    frame({KeyEvent{key, true}, KeyEvent{key, false}});
    pass();
}

void Tab::fill(const std::string& id, const std::string& text) {
    send(WidgetEvent{WidgetEvent::Kind::focus, node(id).id});
    send(TextEvent{text});
}

const AccessibleNode& Tab::node(const std::string& id) const {
    const AccessibleNode* found = find(mirrored, id);
    if (found == nullptr) {
        throw std::runtime_error("No widget has the id " + id);
    }
    return *found;
}

bool Tab::shows(const std::string& id) const {
    return find(mirrored, id) != nullptr;
}

std::string Tab::board(const std::string& text) const {
    int number = 1;
    while (node("board-" + std::to_string(number)).label != text) {
        ++number;
    }
    return "board-" + std::to_string(number);
}

bool Tab::fetched(const std::string& path) const {
    return std::count(files_.asked_for.begin(), files_.asked_for.end(), path) > 0;
}

bool Tab::sounds() const {
    std::vector<float> samples(96'000);
    audio_(samples);
    return std::any_of(samples.begin(), samples.end(),
                       [](float one) { return std::abs(one) > 0.001F; });
}

Result<Dialer> Tab::dialer(const SocketAddress& address) {
    if (tablet_.dialer) {
        return tablet_.dialer;
    }
    const std::string code = address.path.substr(address.path.rfind('/') + 1);
    return Dialer([this, code]() -> std::unique_ptr<Channel> {
        return tablet_.online ? tablet_.wifi.over(tablet_.room.dialer(code), tablet_.room)()
                              : std::make_unique<ClosedChannel>();
    });
}

std::optional<Error> Tab::failure_of(const std::string& path) const {
    for (const auto& [start, code] : tablet_.failing) {
        if (path.starts_with(start)) {
            return Error{code, path};
        }
    }
    return std::nullopt;
}

void Tab::load_bytes(const std::string& path, std::function<void(Result<Bytes>)> done) {
    files_.load_bytes(path, [failure = failure_of(path), done](Result<Bytes> file) {
        done(failure ? Result<Bytes>(*failure) : std::move(file));
    });
}

void Tab::load_image(const std::string& path, std::function<void(Result<Image>)> done) {
    files_.load_image(path, [failure = failure_of(path), done](Result<Image> image) {
        done(failure ? Result<Image>(*failure) : std::move(image));
    });
}

} // namespace chalkade::test

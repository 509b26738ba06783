#include "tests/client/games/bloom/editor/editor_fixture.hpp"

#include "client/games/bloom/editor/draft.hpp"
#include "client/games/bloom/editor/editor_screen.hpp"
#include "client/shell/seat/game_workshop.hpp"

namespace chalkade::bloom::editor {

EditorFixture::EditorFixture() : workshop_(make_workshop("bloom", profile, assets, levels)) {
    Headless::screen = {0, 0, 1280, 720};
}

void EditorFixture::open() {
    view_ = make_editor_screen(*this, scene, [] {});
    show([this] { return view_->widgets(); });
    pass();
}

void EditorFixture::open(const Level& level) {
    workshop_->keep_draft(write_level(level));
    open();
}

void EditorFixture::pass() {
    assets.deliver();
    view_->update(0.02F);
    events_.clear();
    refresh();
}

void EditorFixture::give(const InputEvent& event) {
    if (!send(event)) {
        events_.push_back(event);
    }
    pass();
}

void EditorFixture::choose(const std::string& id) {
    ASSERT_TRUE(shows(id) && widget(id).is_enabled) << id;
    give(WidgetEvent{WidgetEvent::Kind::press, id});
}

Vec2 EditorFixture::place(Point point) {
    return BoardFrame(kept().ground.axes, rect("board")).at(point);
}

void EditorFixture::stroke(Point from, Point to, std::int64_t finger) {
    const Vec2 end = place(to);
    give(PointerEvent{PointerEvent::Kind::down, place(from), finger});
    give(PointerEvent{PointerEvent::Kind::move, end, finger});
    give(PointerEvent{PointerEvent::Kind::up, end, finger});
}

void EditorFixture::drop(const std::string& name, const std::string& content) {
    levels.begin_frame(scratch.write(name, content));
    pass();
}

std::string EditorFixture::label(const std::string& id) const {
    const ui::Widget& found = widget(id);
    return found.label.empty() && found.text ? found.text->content : found.label;
}

std::uint32_t EditorFixture::command(Bytes payload) {
    sent.push_back(decode_command(payload).value());
    return static_cast<std::uint32_t>(sent.size());
}

} // namespace chalkade::bloom::editor

#pragma once

#include "client/games/bloom/paint/board_frame.hpp"
#include "client/platform/sdl/disk.hpp"
#include "client/platform/sdl/level_folder.hpp"
#include "client/shell/game/game_view.hpp"
#include "client/shell/game/workshop.hpp"
#include "common/games/bloom/commands.hpp"
#include "tests/client/headless/headless.hpp"
#include "tests/support/places.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

namespace chalkade::bloom::editor {

/// The editor in the real widget tree, with the real workshop on a scratch profile.
class EditorFixture : public testing::Test, protected test::Headless, protected Stage {
protected:
    EditorFixture();

    void open();
    /// Keeps this as the draft, and opens the editor on it.
    void open(const Level& level);
    /// One frame, in which the view gets what no widget took.
    void pass();
    void give(const InputEvent& event);
    /// As a screen reader does, so that it needn't be scrolled into sight.
    void choose(const std::string& id);
    Vec2 place(Point point);
    void stroke(Point from, Point to, std::int64_t finger = 0);
    void tap(Point point, std::int64_t finger = 0) { stroke(point, point, finger); }
    void drop(const std::string& name, const std::string& content);

    /// What the profile holds.
    Level kept() { return *parse_level(*workshop_->draft()); }
    bool shows(const std::string& id) const { return tree.rect_of(id).has_value(); }
    std::string label(const std::string& id) const;

    const Rows& rows() const override { return rows_; }
    std::uint32_t rows_version() const override { return 0; }
    const std::optional<QuestionCard>& card() const override { return card_; }
    const RoomStatus& room() const override { return room_; }
    std::string player_name() const override { return {}; }
    bool solo() const override { return true; }
    std::uint32_t command(Bytes payload) override;
    void hold(Bytes /*input*/) override {}
    std::uint32_t answer(Response /*response*/) override { return 0; }
    bool pending() const override { return false; }
    const std::vector<Receipt>& receipts() const override { return receipts_; }
    Rect screen() const override { return Headless::screen; }
    float text_scale() const override { return comfort.text_scale; }
    bool reduced_motion() const override { return comfort.reduced_motion; }
    const Translator& translator() const override { return words; }
    QuestionPanel& questions() override { throw std::logic_error("The editor asks nothing."); }
    Workshop* workshop() override { return workshop_.get(); }
    std::optional<Rect> rect_of(std::string_view id) const override { return tree.rect_of(id); }
    const std::vector<InputEvent>& events() const override { return events_; }
    bool held(Key /*key*/) const override { return false; }
    std::string key_name(Key /*usual*/) const override { return {}; }
    void play_sound(std::string_view /*name*/) override {}
    void play_music(std::string_view /*name*/) override {}
    void burst(const Burst& /*burst*/) override {}
    void toast(std::string message) override { last_toast = std::move(message); }
    void open_settings() override {}
    void leave() override {}

    test::ScratchFolder scratch;
    ProfileFolder profile{scratch.path()};
    LevelFolder levels{scratch.path()};
    Translator words = test::built_translator("en");
    Scene scene;
    std::vector<Command> sent;
    std::string last_toast;

private:
    std::unique_ptr<Workshop> workshop_;
    std::unique_ptr<GameView> view_;
    Rows rows_;
    std::optional<QuestionCard> card_;
    RoomStatus room_;
    std::vector<Receipt> receipts_;
    std::vector<InputEvent> events_;
};

} // namespace chalkade::bloom::editor

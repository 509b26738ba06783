#pragma once

#include "client/games/bloom/aim/aim_panel.hpp"
#include "common/games/bloom/commands.hpp"
#include "tests/client/headless/headless.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

namespace chalkade::bloom {

/// Keeps what is sent and sounded. The test supplies receipts and input.
class AimStage final : public Stage {
public:
    explicit AimStage(const test::Headless& window) : window_(window) {}

    const Rows& rows() const override { return rows_; }
    std::uint32_t rows_version() const override { return 0; }
    const std::optional<QuestionCard>& card() const override { return card_; }
    const RoomStatus& room() const override { return room_; }
    std::string player_name() const override { return {}; }
    bool solo() const override { return true; }
    std::uint32_t command(Bytes payload) override {
        sent.push_back(decode_command(payload).value());
        return sent.size();
    }
    void hold(Bytes /*input*/) override {}
    std::uint32_t answer(Response /*response*/) override { return 0; }
    bool pending() const override { return answered < sent.size(); }
    const std::vector<Receipt>& receipts() const override { return arrived; }
    Rect screen() const override { return window_.screen; }
    float text_scale() const override { return window_.comfort.text_scale; }
    bool reduced_motion() const override { return window_.comfort.reduced_motion; }
    const Translator& translator() const override { return words; }
    QuestionPanel& questions() override { throw std::logic_error("Aiming asks no question"); }
    std::optional<Rect> rect_of(std::string_view id) const override {
        return window_.tree.rect_of(id);
    }
    const std::vector<InputEvent>& events() const override { return untaken; }
    bool held(Key /*key*/) const override { return false; }
    std::string key_name(Key /*usual*/) const override { return {}; }
    void play_sound(std::string_view name) override { sounds.emplace_back(name); }
    void play_music(std::string_view /*name*/) override {}
    void burst(const Burst& /*burst*/) override { ++bursts; }
    void toast(std::string /*message*/) override {}
    void open_settings() override {}
    void leave() override {}

    std::vector<Command> sent;
    std::size_t answered = 0;
    std::vector<Receipt> arrived;
    std::vector<InputEvent> untaken;
    std::vector<std::string> sounds;
    int bursts = 0;
    Translator words = test::built_translator("en");

private:
    const test::Headless& window_;
    Rows rows_;
    std::optional<QuestionCard> card_;
    RoomStatus room_;
};

/// The real panel in the real widget tree, on a board from (−10, −4) to (10, 8).
class AimPanelTest : public testing::Test, protected test::Headless {
protected:
    AimPanelTest();

    /// From (2, 1) through (4, 5), unless they are given: y = 2x − 3.
    static Task line_task(AimMode mode, CardPrompt prompt = CardPrompt::slope, Point tower = {2, 1},
                          Point target = {4, 5});
    /// y = 2x − 3 meets it.
    static Task solve_task(const std::variant<Stretch, Line>& meets);

    void pose(const Task& task);
    void frame(float elapsed = 0.05F);
    /// Judges the latest answer as the rules do, and lets the verdict settle unless `seconds` is 0.
    void judge_answer(float seconds = 1);
    void refuse();

    void tap(const std::string& id);
    void type(const std::string& text);
    void tap_keys(const std::vector<std::string>& keys);
    /// Types it, commits it and has it judged.
    void answer(const std::string& text);
    void drag_on_board(Place from, Place to, std::int64_t finger);

    bool shows(const std::string& id) const { return tree.rect_of(id).has_value(); }
    bool enabled(const std::string& id) const { return widget(id).is_enabled; }
    std::string words(const std::string& id) const { return widget(id).text.value().content; }
    std::string value(const std::string& id) const { return widget(id).value; }
    /// The id of the card that reads so.
    std::string card(const std::string& face) const;
    const Reply& reply_sent() const { return std::get<Answer>(stage.sent.back()).reply; }
    BoardFrame board() const { return {scene.run.ground.axes, panel.board_room()}; }
    /// The corners of all that is drawn on the board.
    std::vector<Vec2> board_picture();

    Scene scene;
    AimStage stage{*this};
    AimPanel panel{stage, scene};
    std::int32_t posed = 0;
};

} // namespace chalkade::bloom

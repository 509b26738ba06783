#pragma once

#include "client/shell/game/game_view.hpp"
#include "common/games/bloom/commands.hpp"
#include "tests/client/headless/headless.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace chalkade::bloom::camp {

/// A stage that keeps what a view asks of it.
class NotingStage final : public Stage {
public:
    explicit NotingStage(test::Headless& client) : client_(client) {}

    const Rows& rows() const override { return rows_; }
    std::uint32_t rows_version() const override { return 0; }
    const std::optional<QuestionCard>& card() const override { return card_; }
    const RoomStatus& room() const override { return room_; }
    std::string player_name() const override { return {}; }
    bool solo() const override { return alone; }
    std::uint32_t command(Bytes payload) override {
        sent.push_back(decode_command(payload).value());
        waiting = true;
        return static_cast<std::uint32_t>(sent.size());
    }
    void hold(Bytes /*input*/) override {}
    std::uint32_t answer(Response /*response*/) override { return 0; }
    bool pending() const override { return waiting; }
    const std::vector<Receipt>& receipts() const override { return receipts_; }
    Rect screen() const override { return client_.screen; }
    float text_scale() const override { return client_.comfort.text_scale; }
    bool reduced_motion() const override { return client_.comfort.reduced_motion; }
    const Translator& translator() const override { return words; }
    QuestionPanel& questions() override { throw std::logic_error("The camp asks no questions."); }
    std::optional<Rect> rect_of(std::string_view id) const override {
        return client_.tree.rect_of(id);
    }
    const std::vector<InputEvent>& events() const override { return events_; }
    bool held(Key /*key*/) const override { return false; }
    std::string key_name(Key /*usual*/) const override { return {}; }
    void play_sound(std::string_view /*name*/) override {}
    void play_music(std::string_view name) override { music = name; }
    void burst(const Burst& burst) override { bursts.push_back(burst); }
    void toast(std::string /*message*/) override {}
    void open_settings() override { settings_open = true; }
    void leave() override { left = true; }

    Translator words = test::built_translator("en");
    bool alone = true;
    bool waiting = false;
    std::vector<Command> sent;
    std::vector<Burst> bursts;
    std::string music;
    bool settings_open = false;
    bool left = false;

private:
    test::Headless& client_;
    Rows rows_;
    std::optional<QuestionCard> card_;
    RoomStatus room_;
    std::vector<Receipt> receipts_;
    std::vector<InputEvent> events_;
};

/// The camp's screen in the real widget tree. It starts with a newcomer's camp.
class CampFixture : public testing::Test, protected test::Headless {
protected:
    CampFixture();

    /// Clears every level up to this one, opens the next, and has seen the story so far.
    void clear_up_to(std::int32_t level);
    void open();
    /// Opens the camp, and goes through the main menu and the map's bar.
    void go_to(const std::string& way);
    /// Lets time pass. Every command gets its receipt.
    void pass(float seconds = 0.1F);
    /// As a screen reader does, so that it needn't be scrolled into sight.
    void choose(const std::string& id);
    /// The camp isn't updated during a run, which raises the run's number.
    void come_back_from_a_run();

    bool shows(const std::string& id) const { return tree.rect_of(id).has_value(); }
    std::string label(const std::string& id) const;

    template <typename Kind>
    std::vector<Kind> sent() const {
        std::vector<Kind> found;
        for (const Command& command : stage.sent) {
            if (const Kind* match = std::get_if<Kind>(&command)) {
                found.push_back(*match);
            }
        }
        return found;
    }
    /// Throws unless exactly one was sent.
    template <typename Kind>
    Kind only() const {
        if (sent<Kind>().size() != 1) {
            throw std::runtime_error(std::to_string(sent<Kind>().size()) + " were sent.");
        }
        return sent<Kind>().front();
    }

    NotingStage stage{*this};
    Scene scene;
    std::unique_ptr<GameView> view;
    bool editor_open = false;
};

} // namespace chalkade::bloom::camp

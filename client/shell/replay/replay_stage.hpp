#pragma once

#include "client/shell/replay/replay_reel.hpp"
#include "client/shell/seat/shell_stage.hpp"

namespace chalkade {

/// Shows a view what a reel has come to. It gives no input, and drops whatever is sent.
class ReplayStage final : public ShellStage {
public:
    ReplayStage(Shell& shell, const Reel& reel) : ShellStage(shell), reel_(reel) {}

    /// Takes the reel's card. The view gets `room` as its screen, and its sounds if `audible`.
    void begin_frame(Rect room, bool audible) {
        room_ = room;
        audible_ = audible;
        card_ = reel_.seen().card;
        if (card_ && card_->text.empty() && card_->picture.empty()) {
            card_->text = shell().tr("replay.not_kept");
            card_->language.clear();
        }
        if (card_) {
            card_->read_aloud = false;
        }
    }

    bool watching() const override { return true; }
    Rect screen() const override { return room_; }

    const Rows& rows() const override { return reel_.seen().rows; }
    std::uint32_t rows_version() const override { return reel_.rows_version(); }
    Stamp stamp() const override { return reel_.seen().stamp; }
    const std::optional<QuestionCard>& card() const override { return card_; }
    const RoomStatus& room() const override { return reel_.seen().room; }
    std::string player_name() const override { return {}; }
    bool solo() const override { return false; }

    std::uint32_t command(Bytes /*payload*/) override { return 0; }
    void hold(Bytes /*input*/) override {}
    std::uint32_t answer(Response /*response*/) override { return 0; }
    bool pending() const override { return false; }
    const std::vector<Receipt>& receipts() const override { return no_receipts_; }
    const std::vector<InputEvent>& events() const override { return no_events_; }
    bool held(Key /*key*/) const override { return false; }
    void leave() override {}

    void play_sound(std::string_view name) override {
        if (audible_) {
            ShellStage::play_sound(name);
        }
    }
    void play_music(std::string_view /*name*/) override {}
    void toast(std::string /*message*/) override {}

private:
    const Reel& reel_;
    Rect room_;
    bool audible_ = false;
    std::optional<QuestionCard> card_;
    std::vector<Receipt> no_receipts_;
    std::vector<InputEvent> no_events_;
};

} // namespace chalkade

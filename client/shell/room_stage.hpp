#pragma once

#include "client/shell/question_panel.hpp"
#include "client/shell/screens.hpp"
#include "client/shell/workshop.hpp"

namespace chalkade {

/// The stage of a real seat: the session and the shell, as far as a view may reach them.
class RoomStage final : public Stage {
public:
    RoomStage(Shell& shell, Connection& connection)
        : shell_(shell), connection_(connection), panel_(*this, shell.platform.speech()) {}

    /// Takes this frame's receipts and input. A covered game gets no input.
    void begin_frame(bool covered);

    const Rows& rows() const override { return session().rows(); }
    std::uint32_t rows_version() const override { return session().rows_version(); }
    Stamp stamp() const override { return session().stamp(); }
    const std::optional<QuestionCard>& card() const override { return session().card(); }
    const RoomStatus& room() const override { return session().room(); }
    std::string player_name() const override { return solo() ? "" : session().name(); }
    bool solo() const override { return connection_.embedded != nullptr; }

    std::uint32_t command(Bytes payload) override;
    void hold(Bytes input) override { session().hold(std::move(input)); }
    std::uint32_t input_sequence() const override { return session().input_sequence(); }
    std::uint32_t answer(Response response) override {
        return session().answer(std::move(response));
    }
    bool pending() const override { return session().pending(); }
    const std::vector<Receipt>& receipts() const override { return receipts_; }

    Rect screen() const override { return shell_.screen; }
    float text_scale() const override { return shell_.text_scale(); }
    bool reduced_motion() const override { return shell_.preferences.reduced_motion; }
    const Translator& translator() const override { return shell_.translator(); }
    QuestionPanel& questions() override { return panel_; }
    Workshop* workshop() override;
    std::optional<Rect> rect_of(std::string_view widget_id) const override {
        return shell_.tree.rect_of(widget_id);
    }

    const std::vector<InputEvent>& events() const override { return events_; }
    bool held(Key key) const override {
        return !covered_ && shell_.held_keys[static_cast<std::size_t>(key)];
    }
    Gamepad gamepad() const override { return covered_ ? Gamepad() : shell_.gamepad; }
    std::string key_name(Key usual) const override {
        return shell_.key_name(shell_.keys.key_for(usual, room().game));
    }

    void play_sound(std::string_view name) override { shell_.play(name); }
    void play_music(std::string_view name) override { shell_.sounds.mixer().play_music(name); }
    void burst(const Burst& burst) override { shell_.burst(burst); }
    void toast(std::string message) override { shell_.toast(std::move(message)); }
    void open_settings() override { shell_.settings_open = true; }
    void leave() override;

private:
    Session& session() const { return *connection_.session; }
    void show_refusal(const Error& refusal);

    Shell& shell_;
    Connection& connection_;
    QuestionPanel panel_;
    std::unique_ptr<Workshop> workshop_;
    /// The ids of the commands that wait for a receipt.
    std::vector<std::uint32_t> commands_;
    std::vector<Receipt> receipts_;
    std::vector<InputEvent> events_;
    bool covered_ = false;
};

} // namespace chalkade

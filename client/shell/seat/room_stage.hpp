#pragma once

#include "client/shell/game/workshop.hpp"
#include "client/shell/screens.hpp"
#include "client/shell/seat/shell_stage.hpp"

namespace chalkade {

/// The stage of a real seat: the session and the shell, as far as a view may reach them.
class RoomStage final : public ShellStage {
public:
    RoomStage(Shell& shell, Connection& connection) : ShellStage(shell), connection_(connection) {}

    /// Takes this frame's receipts and input. A covered game gets no input.
    void begin_frame(bool covered);
    /// Ends a view whose game the room has left. Nothing that it sends as it goes reaches the next.
    void dismiss(std::unique_ptr<GameView> view);

    const Rows& rows() const override { return session().rows(); }
    std::uint32_t rows_version() const override { return session().rows_version(); }
    Stamp stamp() const override { return session().stamp(); }
    const std::optional<QuestionCard>& card() const override { return session().card(); }
    const RoomStatus& room() const override { return session().room(); }
    std::string player_name() const override { return solo() ? "" : session().name(); }
    bool solo() const override { return connection_.embedded != nullptr; }

    std::uint32_t command(Bytes payload) override;
    void hold(Bytes input) override;
    std::uint32_t input_sequence() const override { return session().input_sequence(); }
    std::uint32_t answer(Response response) override {
        return session().answer(std::move(response));
    }
    bool pending() const override { return session().pending(); }
    const std::vector<Receipt>& receipts() const override { return receipts_; }

    Workshop* workshop() override;

    const std::vector<InputEvent>& events() const override { return events_; }
    bool held(Key key) const override {
        return !covered_ && shell().held_keys[static_cast<std::size_t>(key)];
    }
    Gamepad gamepad() const override { return covered_ ? Gamepad() : shell().gamepad; }
    void leave() override;

private:
    Session& session() const { return *connection_.session; }
    void show_refusal(const Error& refusal);

    Connection& connection_;
    std::unique_ptr<Workshop> workshop_;
    /// The ids of the commands that wait for a receipt.
    std::vector<std::uint32_t> commands_;
    std::vector<Receipt> receipts_;
    std::vector<InputEvent> events_;
    bool covered_ = false;
    bool dismissing_ = false;
};

} // namespace chalkade

#include "client/shell/seat/room_stage.hpp"

#include "client/shell/seat/game_workshop.hpp"

namespace chalkade {
namespace {

/// A covered game must still learn that a finger it was following has gone.
std::vector<InputEvent> releases_in(const std::vector<InputEvent>& events) {
    std::vector<InputEvent> releases;
    for (const InputEvent& event : events) {
        const auto* pointer = std::get_if<PointerEvent>(&event);
        if (pointer != nullptr && pointer->kind >= PointerEvent::Kind::up) {
            releases.emplace_back(
                PointerEvent{PointerEvent::Kind::cancel, pointer->position, pointer->finger});
        }
    }
    return releases;
}

} // namespace

void RoomStage::begin_frame(bool covered) {
    covered_ = covered;
    events_ = covered ? releases_in(shell().untaken_events) : shell().untaken_events;
    receipts_ = session().take_receipts();
    for (const Receipt& receipt : receipts_) {
        if (std::erase(commands_, receipt.id) > 0 && receipt.refusal) {
            show_refusal(*receipt.refusal);
        }
    }
}

void RoomStage::dismiss(std::unique_ptr<GameView> view) {
    dismissing_ = true;
    view.reset();
    dismissing_ = false;
    workshop_.reset();
    commands_.clear();
    questions().start_afresh();
    shell().enlarged.clear();
    shell().particles.clear();
}

void RoomStage::hold(Bytes input) {
    if (!dismissing_) {
        session().hold(std::move(input));
    }
}

std::uint32_t RoomStage::command(Bytes payload) {
    if (dismissing_) {
        return 0;
    }
    commands_.push_back(session().command(std::move(payload)));
    return commands_.back();
}

Workshop* RoomStage::workshop() {
    Documents* documents = shell().platform.documents();
    if (!workshop_ && documents != nullptr) {
        workshop_ =
            make_workshop(room().game, shell().platform.storage(), shell().downloads, *documents);
    }
    return workshop_.get();
}

void RoomStage::show_refusal(const Error& refusal) {
    const std::string key = room().game + ".refusal." + refusal.code;
    const bool translated = translator().has(key);
    if (translated || (refusal.code != "not_now" && refusal.code != "room_not_running")) {
        shell().toast(translated ? shell().tr(key) : refusal.message);
        shell().play("shell/error");
    }
}

void RoomStage::leave() {
    // A view may send a last command as it goes, which a paused game would refuse.
    if (connection_.embedded) {
        connection_.embedded->set_paused(false);
    }
    shell().particles.clear();
    shell().go(title_screen(shell()));
    shell().reveal();
}

} // namespace chalkade

#include "client/games/bloom/aim/aim_panel.hpp"
namespace chalkade::bloom {
struct AimPanel::State {};
AimPanel::AimPanel(Stage&, const Scene&) {}
AimPanel::~AimPanel() = default;
bool AimPanel::open() const {
    return false;
}
Rect AimPanel::board_room() const {
    return {};
}
void AimPanel::update(float, const BoardFrame&) {}
ui::Widget AimPanel::widgets() {
    return {};
}
void AimPanel::draw_on_board(Canvas&, const BoardFrame&) const {}
} // namespace chalkade::bloom

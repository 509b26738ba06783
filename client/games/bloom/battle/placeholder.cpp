#include "client/games/bloom/battle/battle_screen.hpp"
namespace chalkade::bloom {
namespace {
struct Blank final : GameView {
    void update(float) override {}
    ui::Widget widgets() override { return {}; }
    void draw(Canvas&) override {}
};
} // namespace
std::unique_ptr<GameView> make_battle_screen(Stage&, const Scene&) {
    return std::make_unique<Blank>();
}
std::vector<KeyAction> battle_keys() {
    return {};
}
} // namespace chalkade::bloom

#include "client/games/bloom/editor/editor_screen.hpp"
namespace chalkade::bloom {
namespace {
struct Blank final : GameView {
    void update(float) override {}
    ui::Widget widgets() override { return {}; }
    void draw(Canvas&) override {}
};
} // namespace
std::unique_ptr<GameView> make_editor_screen(Stage&, const Scene&, std::function<void()>) {
    return std::make_unique<Blank>();
}
} // namespace chalkade::bloom

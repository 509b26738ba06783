#include "client/games/hotel/menu/menu_screen.hpp"

#include "client/games/hotel/house/overview.hpp"
#include "client/games/hotel/look/butler.hpp"
#include "client/games/hotel/look/trimmings.hpp"

namespace chalkade::hotel {
namespace {

using namespace ui;

Surface tile_surface(Color fill) {
    return {fill, palette::plum, 3, 14, 5};
}

class MenuScreen final : public GameView {
public:
    explicit MenuScreen(Visit& visit) : visit_(visit) {}

    void update(float elapsed) override {
        seconds_ += visit_.stage.reduced_motion() ? 0 : elapsed;
        visit_.stage.play_music("hotel/menu");
    }

    Widget widgets() override {
        const Scene& scene = visit_.scene;
        const float size = visit_.compact() ? 20 : 24;
        Widget tips = row(image("hotel/hud/coin", {30, 30}),
                          words(visit_.stage.translator().count("hotel.tips", scene.tips), size)
                              .bold()
                              .named("tips"))
                          .gap(8)
                          .justify(Align::center);
        Widget body = column(levels(), std::move(tips), uniforms()).gap(visit_.compact() ? 8 : 14);
        return sheet(visit_, "hotel-menu",
                     heading(visit_.tr("hotel.title"), visit_.compact() ? 26 : 44, palette::plum),
                     std::move(body), {}, 820);
    }

    void draw(Canvas& canvas) override {
        const Rect screen = canvas.bounds();
        const Rect room = Rect::around(
            screen.center(), {std::max(screen.width, screen.height * 1.8F), screen.height * 0.9F});
        draw_overview(canvas, backdrop_, Camera::overlooking(backdrop_, screen, room), seconds_);
    }

private:
    Widget level_tile(const LevelSeen& level, bool next) const {
        const std::int32_t won = level.medal_for(level.best_steps);
        std::string label = title_of_level(visit_, level.number);
        if (!level.open || won > 0) {
            label += ". " + visit_.tr(level.open ? "hotel.medal." + std::to_string(won)
                                                 : "hotel.menu.shut");
        }
        Widget face = pressable("level-" + std::to_string(level.number + 1), label,
                                [this, number = level.number] { visit_.send(Choose{number}); });
        const float mark = visit_.compact() ? 26 : 36;
        Widget top =
            row(words(level.number < shipped_levels ? std::to_string(level.number + 1) : "+",
                      mark / visit_.stage.text_scale())
                    .bold());
        if (!level.open || won > 0) {
            top.add(level.open ? medal(visit_, won, mark) : image("hotel/hud/lock", {mark, mark}));
        }
        face.add(std::move(top).gap(6).justify(Align::center));
        if (!visit_.compact()) {
            face.add(words(visit_.tr(key_of_level(level.number) + ".name"), 16));
        }
        face.wants_focus = next;
        return std::move(face)
            .width(visit_.compact() ? 84 : 140 * std::sqrt(visit_.stage.text_scale()))
            .padding(4, 6)
            .justify(Align::center)
            .on(tile_surface(next         ? palette::gold
                             : level.open ? white
                                          : rgb(0xDDD2DC)))
            .sounding("shell/confirm");
    }

    Widget levels() const {
        const std::vector<LevelSeen>& all = visit_.scene.levels;
        const auto newest = std::find_if(all.rbegin(), all.rend(),
                                         [](const LevelSeen& level) { return level.open; });
        Widget shelf = row().wrap().gap(8).justify(Align::center).align(Align::stretch);
        for (const LevelSeen& level : all) {
            shelf.add(level_tile(level, newest != all.rend() && &level == &*newest));
        }
        return shelf;
    }

    Widget uniform_tile(std::int32_t uniform) const {
        const std::int32_t price = uniform_tips[static_cast<std::size_t>(uniform)];
        const bool open = visit_.scene.tips >= price;
        const bool worn = visit_.scene.uniform == uniform;
        const std::string name = visit_.tr("hotel.uniform." + std::to_string(uniform));
        Widget face = pressable(
            "uniform-" + std::to_string(uniform + 1),
            open ? name : name + ". " + visit_.stage.translator().count("hotel.tips", price),
            [this, uniform] { visit_.send(Wear{uniform}); });
        face.role = Role::radio;
        face.checked = worn;
        const ButlerPose pose{worn ? Act::dancing : Act::standing, seconds_ * 0.6F, false, uniform};
        face.add(Widget()
                     .height(visit_.compact() ? 66 : 96)
                     .painted([=](Canvas& canvas, const WidgetState& state) {
                         const float scale = state.rect.height / 92;
                         const Canvas::Scope placed =
                             canvas.transformed({state.rect.at({0.5F, 1}), {scale, scale}});
                         const Canvas::Scope faint = canvas.faded(open ? 1 : 0.45F);
                         draw_butler(canvas, {}, pose);
                     }));
        face.add(
            open ? row(symbol(worn ? Symbol::tick : Symbol::none, 20, palette::plum)).centered()
                 : row(image("hotel/hud/coin", {18, 18}), words(std::to_string(price), 16).bold())
                       .gap(2)
                       .centered());
        return std::move(face)
            .width(visit_.compact() ? 70 : 104)
            .padding(2, 4)
            .on(tile_surface(worn   ? palette::gold
                             : open ? white
                                    : rgb(0xDDD2DC)))
            .sounding("hotel/uniform");
    }

    Widget uniforms() const {
        Widget rack = row().wrap().gap(8).justify(Align::center).align(Align::stretch);
        for (std::int32_t uniform = 0; uniform < std::ssize(uniform_tips); ++uniform) {
            rack.add(uniform_tile(uniform));
        }
        return rack;
    }

    Visit& visit_;
    Building backdrop_{{"...B...M..|...#..d...|.....D..c.", "..D..z....|....D......~~~~..D...",
                        "..k...D...|....h.....|..D..b...."}};
    float seconds_ = 0;
};

} // namespace

std::unique_ptr<GameView> make_menu_screen(Visit& visit) {
    return std::make_unique<MenuScreen>(visit);
}

} // namespace chalkade::hotel

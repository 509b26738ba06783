#include "client/games/hotel/house/overview.hpp"
#include "client/games/hotel/look/butler.hpp"
#include "client/games/hotel/look/trimmings.hpp"
#include "client/games/hotel/menu/menu_screen.hpp"

namespace chalkade::hotel {
namespace {

using namespace ui;

class CardScreen final : public GameView {
public:
    explicit CardScreen(Visit& visit) : visit_(visit) {}

    void update(float elapsed) override {
        seconds_ += visit_.stage.reduced_motion() ? 0 : elapsed;
        visit_.stage.play_music("hotel/menu");
    }

    Widget widgets() override {
        const float size = visit_.compact() ? 16 : 20;
        Widget list =
            column(heading(title_of_level(visit_, visit_.scene.shift.level), size * 1.5F,
                           palette::plum)
                       .named("level-name"),
                   goal(size),
                   words(visit_.tr(key_of_level(visit_.scene.shift.level) + ".hint"), size),
                   keys(size), times(size))
                .gap(visit_.compact() ? 4 : 12)
                .padding(10, 2)
                .scroll("card-text");
        Widget begin = button(
                           "begin", visit_.tr("hotel.card.begin"), [this] { visit_.send(Begin{}); },
                           theme::primary, Symbol::play)
                           .sounding("shell/confirm")
                           .autofocus();
        Widget foot = row(symbol_button("to-menu", Symbol::home, visit_.tr("hotel.to_menu"),
                                        [this] { visit_.send(Quit{}); }),
                          std::move(begin).grow())
                          .gap(8)
                          .padding(10, 0);
        Widget card = column(std::move(list), std::move(foot))
                          .gap(visit_.compact() ? 6 : 14)
                          .padding(4, visit_.compact() ? 8 : 16)
                          .on(paper_surface)
                          .named("card")
                          .pop_in();
        return stack(column(std::move(card)).justify(Align::center).at(card_room()));
    }

    void draw(Canvas& canvas) override {
        const Rect screen = canvas.bounds();
        const Rect card = card_room();
        const Rect room = visit_.narrow() ? Rect{0, 8, screen.width, card.y - 20}
                                          : Rect{card.right(), 8, screen.width - card.right(),
                                                 screen.height * 0.8F};
        const Building& building = visit_.scene.building;
        const Camera camera = Camera::overlooking(building, screen, room);
        draw_overview(canvas, building, camera, seconds_);
        const Canvas::Scope seen = canvas.transformed(camera.transform());
        draw_butler(canvas, pictured(visit_.scene.shift.winston.at),
                    {.time = seconds_, .uniform = visit_.scene.uniform});
    }

private:
    Rect card_room() const {
        const Rect screen = visit_.stage.screen();
        if (visit_.narrow()) {
            return {6, screen.height * 0.3F, screen.width - 12, screen.height * 0.7F - 6};
        }
        const float width = std::min(screen.width * 0.55F, 400 * visit_.stage.text_scale());
        return {visit_.low() ? 6.0F : 16.0F, 6, width, screen.height - 12};
    }

    Widget goal(float size) const {
        const LevelSeen& level = visit_.scene.level();
        const std::string line = visit_.stage.translator().count(
            "hotel.card.goal", level.bags,
            {{"time", clock_text(level.seconds * steps_per_second)}});
        return row(image("hotel/bag/0", {42, 35}),
                   words(line, size).bold().text_align(TextAlign::left).named("goal").grow())
            .gap(8);
    }

    Widget keys(float size) const {
        const Stage& stage = visit_.stage;
        if (stage.gamepad().connected || visit_.by_touch) {
            const char* key = stage.gamepad().connected ? "hotel.card.pad" : "hotel.card.touch";
            return words(visit_.tr(key), std::max(16.0F, size - 2))
                .padding(8, 1)
                .on({white, palette::soft_plum, 2, 10})
                .named("keys");
        }
        const float side = (visit_.compact() ? 28 : 38) * std::sqrt(stage.text_scale());
        const auto action = [&](const char* key, auto... usual) {
            return column(row(key_cap(visit_, usual, side)...).gap(3).justify(Align::center),
                          words(visit_.tr(key), 16).described(Role::none, ""));
        };
        return row(action("hotel.keys.run", Key::left, Key::right),
                   action("hotel.keys.jump", Key::up), action("hotel.keys.talk", Key::space))
            .wrap()
            .gap(18)
            .justify(Align::center)
            .named("keys")
            .described(Role::image,
                       visit_.tr("hotel.card.keys", {{"left", stage.key_name(Key::left)},
                                                     {"right", stage.key_name(Key::right)},
                                                     {"up", stage.key_name(Key::up)},
                                                     {"talk", stage.key_name(Key::space)}}));
    }

    Widget times(float size) const {
        const LevelSeen& level = visit_.scene.level();
        const std::string best =
            level.best_steps > 0
                ? visit_.tr("hotel.best", {{"time", time_text(visit_, level.best_steps)}})
                : visit_.tr("hotel.no_best");
        const auto target = [&](std::int32_t which, std::int32_t seconds) {
            return row(medal(visit_, which, 26),
                       words(clock_text(seconds * steps_per_second), size))
                .gap(2);
        };
        return row(words(best, size).bold().named("best"), target(3, level.gold_seconds),
                   target(2, level.silver_seconds))
            .wrap()
            .gap(10)
            .justify(Align::center);
    }

    Visit& visit_;
    float seconds_ = 0;
};

} // namespace

std::unique_ptr<GameView> make_card_screen(Visit& visit) {
    return std::make_unique<CardScreen>(visit);
}

} // namespace chalkade::hotel

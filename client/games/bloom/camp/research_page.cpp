#include "client/games/bloom/camp/scenery.hpp"
#include "client/games/bloom/camp/trimmings.hpp"
#include "client/games/bloom/paint/figures.hpp"

#include <utility>

namespace chalkade::bloom::camp {
namespace {

std::string id_of(Research research) {
    return "research-" + std::string(name_of(research));
}

void draw_exhibit(Canvas& canvas, Rect rect, const Offer<Research>& offer, float seconds) {
    const float side = rect.height;
    canvas.circle(rect.center(), side / 2, offer.owned ? palette::go_green : rgb(0xCFEFF5));
    draw_rays(canvas, rect.center(), side / 2, white.faded(0.45F), seconds);
    canvas.ring(rect.center(), side / 2 + 1, 3, palette::outline);
    const Vec2 bob{0, 2 * std::sin(seconds * 2 + rect.x)};
    canvas.sprite_within(icon_of(offer.item), rect.inset(side * 0.12F).moved(bob));
}

/// Shelves of what research points can open.
class ResearchPage final : public Page {
public:
    using Page::Page;

    void react(const Camp& before) override {
        for (const Offer<Research>& was : before.research) {
            const bool learnt = std::any_of(
                camp().research.begin(), camp().research.end(),
                [&](const Offer<Research>& now) { return now.item == was.item && now.owned; });
            if (learnt && !was.owned) {
                stage().play_sound("bloom/upgrade");
                throw_confetti(
                    stage(), stage().rect_of(id_of(was.item)).value_or(stage().screen()).center());
            }
        }
    }

    ui::Widget widgets() override {
        const Rect area = body_area(visit(), 1280);
        std::vector<ui::Widget> cards;
        for (const Offer<Research>& offer : camp().research) {
            cards.push_back(card(offer).pop_in(0.04F * static_cast<float>(cards.size())));
        }
        cards.push_back(advice());
        const float least = 280 * (0.4F + 0.6F * stage().text_scale());
        ui::Widget shelves = grid(std::move(cards), area.width - scroller_margins, least, 18);
        for (ui::Widget& shelf : shelves.children) {
            shelf.paint_under = [](Canvas& canvas, const ui::WidgetState& state) {
                const Rect board{state.rect.x - 8, state.rect.bottom() - 4, state.rect.width + 16,
                                 16};
                canvas.box(board, 6, rgb(0xD9A868));
                canvas.outline(board, 6, 3, palette::outline);
            };
        }
        return ui::stack(
            header(visit(), tr("bloom_camp.section.research"), points_counter(visit())),
            scroller(area, std::move(shelves)));
    }

    void draw(Canvas& canvas) override {
        const Rect screen = canvas.bounds();
        draw_burrow(canvas, screen, screen.height * 0.94F, visit().small() ? 0.6F : 0.8F, sway());
    }

private:
    ui::Widget purchase(const Offer<Research>& offer, const std::string& title) {
        const std::string name(name_of(offer.item));
        if (offer.owned) {
            const std::string done = tr("bloom_camp.studied");
            return note(visit(), "bloom/camp/tick", done, palette::right)
                .min_height(ui::theme::touch_target)
                .named("studied-" + name)
                .described(Role::status, done);
        }
        const bool affordable = offer.price <= camp().research_points;
        const float size = visit().capped(20, 1.5F);
        ui::Widget widget = button(
            visit(), "study-" + name, tr("bloom_camp.study"),
            [this, item = offer.item] { visit().send(Study{item}); },
            affordable ? palette::gold : palette::parchment);
        widget.add(ui::image("bloom/icons/research", {28, 28}));
        widget.add(ui::text(std::to_string(offer.price), size, palette::outline).bold());
        widget.label = tr("bloom_camp.study") + ": " + title + ", " +
                       visit().count("bloom_camp.points", offer.price);
        // Its price must stay easy to read while it is out of reach.
        widget.paint_over = nullptr;
        widget.surface->depth = affordable ? widget.surface->depth : 0;
        return std::move(widget)
            .font_size(size)
            .padding(10, 6)
            .gap(6)
            .ink(affordable ? palette::outline : palette::soft_ink)
            .enabled(affordable);
    }

    ui::Widget card(const Offer<Research>& offer) {
        const std::string name(name_of(offer.item));
        const std::string title = tr("bloom_camp.research." + name);
        const float side = visit().small() ? 56 : 84;
        const auto paint = [offer, seconds = sway()](Canvas& canvas, const ui::WidgetState& state) {
            draw_exhibit(canvas, state.rect, offer, seconds);
        };
        return ui::column(ui::row(ui::stack().size(side, side).painted(paint),
                                  caption(visit(), title).grow())
                              .gap(12),
                          words(visit(), tr("bloom_camp.research_hint." + name)).grow(),
                          purchase(offer, title))
            .gap(6)
            .padding(14, 12)
            .on(slab(palette::paper, 20))
            .named(id_of(offer.item));
    }

    ui::Widget advice() {
        const auto paint = [this](Canvas& canvas, const ui::WidgetState& state) {
            draw_strategist(canvas, state.rect.at({0.5F, 0.98F}), state.rect.height, camp().outfit,
                            Stance::studying, sway());
        };
        return ui::column(words(visit(), tr("bloom_camp.research_advice"))
                              .text_align(TextAlign::center)
                              .padding(12, 8)
                              .on(slab(palette::parchment, 20, 0)),
                          ui::stack().height(130).painted(paint))
            .gap(4)
            .justify(ui::Align::end);
    }
};

} // namespace

std::unique_ptr<Page> make_research_page(Visit& visit) {
    return std::make_unique<ResearchPage>(visit);
}

} // namespace chalkade::bloom::camp

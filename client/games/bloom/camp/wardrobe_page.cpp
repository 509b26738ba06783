#include "client/games/bloom/camp/scenery.hpp"
#include "client/games/bloom/camp/trimmings.hpp"
#include "client/games/bloom/paint/figures.hpp"
#include "client/gfx/easing.hpp"

#include <utility>

namespace chalkade::bloom::camp {
namespace {

constexpr float hop_seconds = 0.4F;

/// Something that the strategist has on without owning it.
struct Fitting {
    Outfit outfit;
    std::int32_t price = 0;
    Command purchase;
};

/// The free item comes first, whether or not the camp lists it.
template <typename Item>
std::vector<Offer<Item>> with_the_free_one(std::vector<Offer<Item>> offers) {
    std::erase_if(offers, [](const Offer<Item>& offer) { return offer.item == Item{}; });
    offers.insert(offers.begin(), Offer<Item>{.owned = true});
    return offers;
}

void draw_price(Canvas& canvas, Rect picture, std::int32_t price) {
    const Rect tag = Rect::around(picture.at({0.5F, 1}) - Vec2{0, 10}, {62, 24});
    canvas.box(tag, 12, palette::paper);
    canvas.outline(tag, 12, 2, palette::outline);
    canvas.sprite_within("bloom/icons/acorn", {tag.x + 4, tag.y + 2, 20, 20});
    canvas.text(std::to_string(price), tag.at({0.65F, 0.5F}), {16, palette::outline, true});
}

/// Hats and colours. Anything can be tried on for free.
class WardrobePage final : public Page {
public:
    using Page::Page;

    void react(const Camp& before) override {
        if (camp().outfit != before.outfit) {
            since_change_ = 0;
            fitting_.reset();
        }
        if (camp().acorns < before.acorns) {
            stage().play_sound("bloom/buy");
            throw_confetti(stage(), spread().picture.center());
        }
    }

    ui::Widget widgets() override {
        const Rect area = spread().sheet;
        const float width = area.width - sheet_margins;
        const float least = (visit().small() ? 92 : 104) * (0.5F + 0.5F * stage().text_scale());
        ui::Widget shelves =
            ui::column(caption(visit(), tr("bloom_camp.wardrobe.hats")),
                       grid(hats(), width, least, 8)
                           .described(Role::group, tr("bloom_camp.wardrobe.hats")),
                       caption(visit(), tr("bloom_camp.wardrobe.colours")),
                       grid(colours(), width, least, 8)
                           .described(Role::group, tr("bloom_camp.wardrobe.colours")))
                .gap(6);
        return ui::stack(
            header(visit(), tr("bloom_camp.section.wardrobe"), acorns_counter(visit())),
            sheet("shelves", area, std::move(shelves), till()));
    }

    void draw(Canvas& canvas) override {
        const Rect room = spread().picture;
        const float scale = std::min(room.width / 470, room.height / 440);
        const Vec2 foot = room.center() + Vec2{0, 140 * scale};
        draw_burrow(canvas, canvas.bounds(), foot.y - 30 * scale, scale, sway());
        stand(canvas, "bloom/camp/window", foot + Vec2{150, -230} * scale, 140 * scale);
        stand(canvas, "bloom/camp/shelf", foot + Vec2{150, -90} * scale, 80 * scale);
        stand(canvas, "bloom/camp/mirror", foot + Vec2{-160, -10} * scale, 260 * scale);
        stand(canvas, "bloom/camp/stump", foot + Vec2{0, 58 * scale}, 94 * scale);
        const float hop = visit().calm() ? 0 : ease::arc(since_change_ / hop_seconds);
        draw_strategist(canvas, foot - Vec2{0, 36 * scale * hop}, 280 * scale, shown(),
                        since_change_ < 1.2F ? Stance::cheering : Stance::pointing, sway());
    }

private:
    void update(float elapsed) override { since_change_ += elapsed; }

    Spread spread() const { return spread_of(visit(), visit().upright() ? 0.34F : 0.38F); }
    Outfit shown() const { return fitting_ ? fitting_->outfit : camp().outfit; }

    void put_on(const Fitting& fitting, bool owned) {
        since_change_ = 0;
        if (!owned) {
            fitting_ = fitting;
            return;
        }
        fitting_.reset();
        if (fitting.outfit != camp().outfit) {
            visit().send(Dress{fitting.outfit});
        }
    }

    ui::Widget item(std::string id, const std::string& name, bool worn, bool owned,
                    const Fitting& fitting, ui::Painter picture) {
        const auto paint = [owned, price = fitting.price, picture = std::move(picture)](
                               Canvas& canvas, const ui::WidgetState& state) {
            ui::WidgetState above_the_tag = state;
            above_the_tag.rect.height -= owned ? 0 : 16;
            picture(canvas, above_the_tag);
            if (!owned) {
                draw_price(canvas, state.rect, price);
            }
        };
        const float side = visit().small() ? 62 : 76;
        ui::Widget widget = tile(
            visit(), std::move(id), name, worn, [this, fitting, owned] { put_on(fitting, owned); },
            ui::stack().size(side, side + 8).painted(paint));
        if (!owned) {
            widget.label += ", " + visit().count("bloom_camp.acorns", fitting.price);
        }
        return widget;
    }

    std::vector<ui::Widget> hats() {
        std::vector<ui::Widget> tiles;
        for (const Offer<Hat>& offer : with_the_free_one(camp().hats)) {
            const std::string name(name_of(offer.item));
            tiles.push_back(item(
                "hat-" + name, tr("bloom_camp.hat." + name), shown().hat == offer.item, offer.owned,
                {{offer.item, camp().outfit.colour}, offer.price, BuyHat{offer.item}},
                [hat = offer.item](Canvas& canvas, const ui::WidgetState& state) {
                    canvas.sprite_within(icon_of(hat), state.rect);
                }));
        }
        return tiles;
    }

    std::vector<ui::Widget> colours() {
        std::vector<ui::Widget> tiles;
        for (const Offer<Colour>& offer : with_the_free_one(camp().colours)) {
            const std::string name(name_of(offer.item));
            tiles.push_back(item(
                "colour-" + name, tr("bloom_camp.colour." + name), shown().colour == offer.item,
                offer.owned, {{camp().outfit.hat, offer.item}, offer.price, BuyColour{offer.item}},
                [colour = offer.item](Canvas& canvas, const ui::WidgetState& state) {
                    draw_strategist(canvas, state.rect.at({0.5F, 0.96F}), state.rect.height,
                                    {Hat::none, colour}, Stance::studying, 0);
                }));
        }
        return tiles;
    }

    ui::Widget till() {
        if (fitting_ && fitting_->price <= camp().acorns) {
            return button(
                visit(), "buy", visit().count("bloom_camp.wardrobe.buy", fitting_->price),
                [this, purchase = fitting_->purchase] { visit().send(purchase); },
                palette::go_green);
        }
        const std::string said =
            fitting_ ? visit().count("bloom_camp.wardrobe.short", fitting_->price - camp().acorns)
                     : tr("bloom_camp.wardrobe.hint");
        return words(visit(), said, fitting_ ? palette::wrong : palette::soft_ink)
            .text_align(TextAlign::center)
            .font_size(visit().capped(visit().small() ? 16 : 20, 1.25F))
            .min_height(visit().small() ? 48 : 58)
            .named("till")
            .described(Role::status, said);
    }

    std::optional<Fitting> fitting_;
    float since_change_ = 9;
};

} // namespace

std::unique_ptr<Page> make_wardrobe_page(Visit& visit) {
    return std::make_unique<WardrobePage>(visit);
}

} // namespace chalkade::bloom::camp

#include "client/games/doors/showcase.hpp"
#include "client/games/doors/trimmings.hpp"
#include "client/ui/widgets.hpp"

#include <optional>
#include <utility>

namespace chalkade::doors {
namespace {

constexpr float twirl_seconds = 0.62F;

Outfit wearing(Outfit outfit, Item item, bool is_hat) {
    (is_hat ? outfit.hat : outfit.backpack) = item;
    return outfit;
}

void draw_price(Canvas& canvas, Rect tile, std::int32_t price) {
    const Rect tag = Rect::around(tile.at({0.5F, 1}) - Vec2{0, 9}, {62, 26});
    canvas.box(tag, 13, palette::paper);
    canvas.outline(tag, 13, 2, palette::ink);
    canvas.sprite_within("doors/hud/coin", {tag.x + 3, tag.y + 3, 20, 20});
    canvas.text(std::to_string(price), tag.at({0.66F, 0.5F}),
                {.size = 17, .color = palette::ink, .bold = true});
}

/// Choosing a child, and buying and wearing hats and backpacks. Anything can be tried on for free.
class WardrobeScreen final : public Screen {
public:
    using Screen::Screen;

    void react(const Scene& before) override {
        if (scene().outfit != before.outfit) {
            since_change_ = 0;
        }
        if (scene().coins < before.coins) {
            tried_.reset();
            since_purchase_ = 0;
            stage().play_sound("doors/buy");
            const Footing child = lay_out().child;
            throw_confetti(stage(), child.feet - Vec2{0, 150 * child.scale}, 50);
        }
    }

    ui::Widget widgets() override {
        const Showcase layout = lay_out();
        // Where there is room, the seven tiles of the longest shelf stand in one row.
        const float tile = std::clamp((layout.sheet.width - 116) / 7, 66.0F, 100.0F);
        ui::Widget shelves =
            ui::column(ui::heading(tr("doors.wardrobe.title"), tile > 70 ? 34 : 26),
                       shelf_label("doors.wardrobe.children"),
                       children(tile).described(Role::group, tr("doors.wardrobe.children")),
                       shelf_label("doors.wardrobe.hats"),
                       items(true, tile).described(Role::group, tr("doors.wardrobe.hats")),
                       shelf_label("doors.wardrobe.backpacks"),
                       items(false, tile).described(Role::group, tr("doors.wardrobe.backpacks")))
                .gap(6)
                .scroll("shelves");
        return ui::stack(sheet(visit(), layout.sheet, std::move(shelves), buttons()),
                         ui::row(coin_chip(visit(), scene().coins, 1 - since_purchase_ * 2))
                             .padding(screen_margin)
                             .pinned({0, 0}));
    }

    void draw(Canvas& canvas) override {
        const Showcase layout = lay_out();
        const Footing& child = layout.child;
        const float scale = layout.backdrop.scale;
        draw_interior(canvas, layout.backdrop, language_decor);
        draw_bunting(canvas, layout.backdrop, -4, sway());
        canvas.sprite("doors/party/rays", child.feet - Vec2{0, 120 * child.scale},
                      {.scale = Vec2{1.5F, 1.5F} * child.scale, .turn = sway() * 0.15F});
        if (visit().upright()) {
            draw_prop(canvas, "doors/hall/wardrobe", child.feet - Vec2{250, 30} * scale,
                      0.9F * scale);
        }
        canvas.sprite("doors/hall/podium", child.feet,
                      {.anchor = {0.5F, 0.36F}, .scale = Vec2{0.8F, 0.8F} * child.scale});
        const bool twirls = since_change_ < twirl_seconds && !visit().calm();
        draw_child(canvas, shown_outfit(), child, twirls ? Act::jump : Act::stand,
                   twirls ? since_change_ : sway());
    }

private:
    void update(float elapsed) override {
        since_change_ += elapsed;
        since_purchase_ += elapsed;
    }

    Showcase lay_out() const { return lay_out_showcase(visit(), 0.32F); }

    Outfit shown_outfit() const {
        return tried_ ? wearing(scene().outfit, tried_->item, find_item(tried_->item)->is_hat)
                      : scene().outfit;
    }

    ui::Widget shelf_label(std::string_view key) const {
        return ui::text(tr(key), 20).bold().text_align(TextAlign::left);
    }

    static ui::Widget tile_button(std::string id, const std::string& label, float side, bool chosen,
                                  ui::Action on_press, ui::Painter picture) {
        ui::Widget tile =
            ui::pressable(std::move(id), label, std::move(on_press))
                .described(Role::radio, label)
                .size(side, side)
                .on({chosen ? palette::sun : palette::cream, palette::ink, 3, 16, 4})
                .painted([chosen, picture = std::move(picture)](Canvas& canvas,
                                                                const ui::WidgetState& state) {
                    picture(canvas, state);
                    if (chosen) {
                        canvas.sprite("doors/hud/tick", state.rect.at({1, 0}) + Vec2{-10, 10},
                                      {.scale = {0.7F, 0.7F}});
                    }
                });
        tile.checked = chosen;
        return tile;
    }

    ui::Widget children(float side) {
        ui::Widget shelf = ui::row().wrap().gap(9);
        for (std::uint8_t look = 0; look < look_count; ++look) {
            Outfit outfit = scene().outfit;
            outfit.look = look;
            shelf.add(tile_button(
                "look-" + std::to_string(look + 1),
                tr("doors.wardrobe.child", {{"number", look + 1}}), side,
                scene().outfit.look == look, [this, outfit] { visit().send(Dress{outfit}); },
                [look](Canvas& canvas, const ui::WidgetState& state) {
                    draw_portrait(canvas, look, state.rect.inset(7));
                }));
        }
        return shelf;
    }

    ui::Widget items(bool hats, float side) {
        ui::Widget shelf = ui::row().wrap().gap(9);
        shelf.add(item_tile({.owned = true}, hats ? "no_hat" : "no_backpack", hats, side));
        for (const WardrobeEntry& entry : scene().wardrobe) {
            const ItemInfo* info = find_item(entry.item);
            if (info != nullptr && info->is_hat == hats) {
                shelf.add(item_tile(entry, std::string(info->name), hats, side));
            }
        }
        return shelf;
    }

    ui::Widget item_tile(const WardrobeEntry& entry, const std::string& name, bool is_hat,
                         float side) {
        std::string label = tr("doors.item." + name);
        if (!entry.owned) {
            label += ", " + stage().translator().count("doors.coins", entry.price);
        }
        const Outfit shown = shown_outfit();
        const bool worn = (is_hat ? shown.hat : shown.backpack) == entry.item;
        return tile_button(
            "item-" + name, label, side, worn, [this, entry, is_hat] { put_on(entry, is_hat); },
            [entry](Canvas& canvas, const ui::WidgetState& state) {
                draw_item(canvas, entry.item,
                          state.rect.inset(9).moved({0, entry.owned ? 0.0F : -6.0F}));
                if (!entry.owned) {
                    draw_price(canvas, state.rect, entry.price);
                }
            });
    }

    void put_on(const WardrobeEntry& entry, bool is_hat) {
        if (entry.owned) {
            tried_.reset();
            visit().send(Dress{wearing(scene().outfit, entry.item, is_hat)});
        } else {
            tried_ = entry;
            since_change_ = 0;
        }
    }

    ui::Widget buttons() {
        ui::Widget row = button_row();
        const Translator& translator = stage().translator();
        if (tried_ && tried_->price <= scene().coins) {
            row.add(ui::button(
                "buy", tr("doors.wardrobe.buy", {{"price", tried_->price}}),
                [this, item = tried_->item] { visit().send(Buy{item}); }, ui::theme::right));
        } else if (tried_) {
            const std::string words =
                translator.count("doors.wardrobe.short", tried_->price - scene().coins);
            row.add(ui::text(words).bold().named("too-dear").described(Role::status, words));
        }
        row.add(ui::button(
            "done", tr("doors.wardrobe.done"), [this] { visit().page = Page::hall; },
            ui::theme::primary, ui::Symbol::tick));
        return row;
    }

    /// What the child has on without owning it.
    std::optional<WardrobeEntry> tried_;
    float since_change_ = twirl_seconds;
    float since_purchase_ = 1;
};

} // namespace

std::unique_ptr<Screen> make_wardrobe_screen(Visit& visit) {
    return std::make_unique<WardrobeScreen>(visit);
}

} // namespace chalkade::doors

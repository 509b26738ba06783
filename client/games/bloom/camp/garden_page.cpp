#include "client/games/bloom/camp/scenery.hpp"
#include "client/games/bloom/camp/trimmings.hpp"
#include "client/games/bloom/paint/figures.hpp"
#include "client/gfx/easing.hpp"

#include <utility>

namespace chalkade::bloom::camp {
namespace {

constexpr std::int32_t beds_in_a_row = 4;
constexpr std::int32_t most_beds = 12;
constexpr Color glow = rgb(0x8FF2EE);

/// How far the next point has grown, from 0 to 1.
float growth_of(const Garden& garden) {
    if (garden.ripe >= garden.cap || garden.minutes_per_point <= 0) {
        return 1;
    }
    return ease::clamped(1 - static_cast<float>(garden.minutes_to_next) /
                                 static_cast<float>(garden.minutes_per_point));
}

/// Research points grow here while the player is away, one to a mushroom.
class GardenPage final : public Page {
public:
    using Page::Page;

    void react(const Camp& before) override {
        if (camp().garden.ripe >= before.garden.ripe) {
            return;
        }
        since_harvest_ = 0;
        stage().play_sound("bloom/harvest");
        const Vec2 counter = stage().rect_of("points").value_or(Rect{}).center();
        for (std::int32_t bed = 0; bed < std::min(before.garden.ripe, beds()); ++bed) {
            const Vec2 cap = bed_at(bed) - Vec2{0, bed_side() / 2};
            stage().burst({.at = cap,
                           .count = 1,
                           .sprite = "bloom/icons/research",
                           .size = 52,
                           .spread = 1.5F,
                           .target = counter});
            stage().burst({.at = cap, .count = 8, .shape = ParticleShape::star, .colors = {glow}});
        }
    }

    ui::Widget widgets() override {
        const Garden& garden = camp().garden;
        const std::string ripe =
            tr("bloom_camp.garden.ripe", {{"ripe", garden.ripe}, {"cap", garden.cap}});
        const std::string next =
            garden.ripe >= garden.cap
                ? tr("bloom_camp.garden.full")
                : tr("bloom_camp.garden.next",
                     {{"time", written_minutes(visit(), garden.minutes_to_next)}});
        ui::Widget body =
            ui::column(caption(visit(), ripe).named("ripe").described(Role::status, ripe), meter(),
                       note(visit(), "bloom/icons/clock", next)
                           .named("next-point")
                           .described(Role::group, next),
                       words(visit(),
                             tr("bloom_camp.garden.hint",
                                {{"time", written_minutes(visit(), garden.minutes_per_point)}}),
                             palette::soft_ink))
                .gap(visit().small() ? 4 : 10);
        ui::Widget harvest = button(
                                 visit(), "harvest", tr("bloom_camp.garden.harvest"),
                                 [this] { visit().send(Harvest{}); }, palette::go_green)
                                 .enabled(garden.ripe > 0)
                                 .autofocus();
        return ui::stack(header(visit(), tr("bloom_camp.section.garden"), points_counter(visit())),
                         sheet("garden", spread().sheet, std::move(body), std::move(harvest)));
    }

    void draw(Canvas& canvas) override {
        const Rect screen = canvas.bounds();
        const Rect plot = spread().picture;
        const float side = bed_side();
        const Vista vista{Land::meadow, Weather::fair, plot.at({0, 0.24F}).y, side / 130};
        draw_vista(canvas, screen, vista, sway());
        draw_tree_line(canvas, screen, vista, sway());
        const Vec2 rail = Vec2{120, 82} * vista.scale;
        for (int piece = 0; static_cast<float>(piece) * rail.x < screen.width; ++piece) {
            canvas.sprite_over("bloom/camp/fence", {static_cast<float>(piece) * rail.x,
                                                    vista.horizon - rail.y * 0.2F, rail.x, rail.y});
        }
        stand(canvas, "bloom/camp/house", plot.at({0.16F, 0.42F}), side * 1.6F);
        stand(canvas, "bloom/land/meadow/flowers", plot.at({0.38F, 0.47F}), side * 0.4F);
        stand(canvas, "bloom/camp/watering_can", plot.at({0.56F, 0.46F}), side * 0.55F);
        draw_strategist(canvas, plot.at({0.8F, 0.47F}), side * 1.45F, camp().outfit,
                        since_harvest_ < 2 ? Stance::cheering : Stance::watching, sway());
        const Rect soil = soil_rect();
        canvas.box(soil.moved({0, side * 0.1F}), side * 0.3F, palette::outline);
        canvas.box(soil.moved({0, side * 0.1F}).inset(3), side * 0.3F, palette::wood);
        canvas.box(soil.inset(1), side * 0.3F, rgb(0xD9A868));
        canvas.outline(soil, side * 0.3F, 3, palette::outline);
        canvas.box(soil.inset(side * 0.1F), side * 0.22F, rgb(0x7A4C33));
        for (std::int32_t bed = 0; bed < beds(); ++bed) {
            draw_bed(canvas, bed);
        }
        draw_motes(canvas, plot, glow, sway());
    }

private:
    void update(float elapsed) override {
        since_harvest_ += elapsed;
        visit().look_around();
    }

    Spread spread() const { return spread_of(visit(), visit().upright() ? 0.54F : 0.62F); }
    std::int32_t beds() const { return std::clamp(camp().garden.cap, 0, most_beds); }
    std::int32_t rows() const { return std::max(1, (beds() + beds_in_a_row - 1) / beds_in_a_row); }

    float bed_side() const {
        const Rect plot = spread().picture;
        return std::min(plot.width / 5.2F, plot.height / 4.2F);
    }

    Rect soil_rect() const {
        const Rect plot = spread().picture;
        return Rect::around(plot.at({0.5F, 0.75F}),
                            {bed_side() * 4.8F, plot.height * (rows() > 1 ? 0.4F : 0.28F)});
    }

    Vec2 bed_at(std::int32_t bed) const {
        const std::int32_t row = bed / beds_in_a_row;
        const float stagger = rows() == 1 ? 0 : row % 2 == 0 ? -0.2F : 0.2F;
        return soil_rect()
            .inset(bed_side() * 0.2F)
            .at({(static_cast<float>(bed % beds_in_a_row) + 0.5F + stagger) / beds_in_a_row,
                 (static_cast<float>(row) + 0.55F) / static_cast<float>(rows())});
    }

    void draw_bed(Canvas& canvas, std::int32_t bed) const {
        const Garden& garden = camp().garden;
        const Vec2 foot = bed_at(bed);
        const float side = bed_side();
        canvas.sprite_within("bloom/camp/mound", Rect::around(foot, Vec2{0.9F, 0.4F} * side));
        const bool ripe = bed < garden.ripe;
        const float grown = ripe                 ? 1
                            : bed == garden.ripe ? 0.4F + 0.42F * growth_of(garden)
                                                 : 0.24F;
        const float delay = 0.1F + 0.08F * static_cast<float>(bed);
        const float risen =
            visit().calm()
                ? 1
                : ease::overshoot(ease::progress(std::min(age(), since_harvest_), delay, 0.6F));
        const float beat = std::sin(sway() * 2.6F + static_cast<float>(bed));
        if (ripe) {
            const Rect cap = Rect::around(foot - Vec2{0, side * 0.6F}, Vec2{side, side} * 0.9F);
            canvas.shadow(cap, side / 2, side * 0.3F, glow.faded(0.55F + 0.15F * beat));
        }
        stand(canvas, "bloom/camp/glowcap", foot, side * 1.05F * grown * risen, 0.06F * beat,
              ripe ? white : rgb(0xE4E8B8));
        if (ripe) {
            canvas.star(foot + Vec2{0.36F, -0.92F} * side, side * (0.11F + 0.03F * beat) * risen,
                        sway(), white);
        }
    }

    ui::Widget meter() const {
        const auto paint = [grown = growth_of(camp().garden)](Canvas& canvas,
                                                              const ui::WidgetState& state) {
            Rect filled = state.rect.inset(2);
            filled.width = ease::between(filled.height, filled.width, grown);
            canvas.box(filled, 10, rgb(0x27AEC4));
            canvas.outline(state.rect, 10, 3, palette::outline);
        };
        return ui::stack().height(20).on({palette::parchment, {}, 0, 10}).painted(paint);
    }

    float since_harvest_ = 9;
};

} // namespace

std::unique_ptr<Page> make_garden_page(Visit& visit) {
    return std::make_unique<GardenPage>(visit);
}

} // namespace chalkade::bloom::camp

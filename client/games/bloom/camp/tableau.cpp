#include "client/games/bloom/camp/tableau.hpp"

#include "client/games/bloom/camp/scenery.hpp"
#include "client/games/bloom/paint/figures.hpp"
#include "client/games/bloom/paint/palette.hpp"
#include "client/gfx/easing.hpp"

#include <array>

namespace chalkade::bloom::camp {
namespace {

constexpr Color sunlight = rgb(0xFFF6C8);
constexpr Color spores = rgb(0xF2A6FF);

/// A theatre's stage. Across it, places run from -1 to 1; in depth, from 0 at the horizon to 1.
class Set {
public:
    Set(Canvas& canvas, Rect area, float floor, float scale, float seconds)
        : canvas_(canvas), area_(area), floor_(floor), scale_(scale), seconds_(seconds) {}

    Canvas& canvas() const { return canvas_; }
    float seconds() const { return seconds_; }
    float units(float size) const { return size * scale_; }
    Vec2 at(float across, float depth) const {
        const float reach = std::min(area_.width / 2, units(620));
        return {area_.center().x + across * reach, floor_ - units(24 + 196 * (1 - depth))};
    }

    void backdrop(Land land, Weather weather, bool glorious = false) const {
        const Vista vista{land, weather, at(0, 0).y, scale_};
        draw_vista(canvas_, area_, vista, seconds_);
        if (glorious) {
            const Rect sky{area_.x, area_.y, area_.width, vista.horizon - area_.y};
            const auto in_the_sky = canvas_.clipped(sky);
            draw_rays(canvas_, at(0, 0), area_.width + area_.height, sunlight.faded(0.25F),
                      seconds_);
        }
        draw_tree_line(canvas_, area_, vista, seconds_);
    }
    void road(float depth) const {
        const Rect band = Rect::around(at(0, depth), {area_.width, units(58)});
        canvas_.fill(band.inset(-units(4)), palette::wood);
        canvas_.gradient(band, rgb(0xE6C488), rgb(0xF6DCA0));
    }
    void prop(std::string_view sprite, float across, float depth, float height) const {
        stand(canvas_, sprite, at(across, depth), units(height));
    }
    /// `joy` is how high they hop.
    void person(std::string_view sprite, float across, float depth, float height, float joy) const {
        const Vec2 foot = at(across, depth);
        const float beat = seconds_ * 4.2F + across * 11;
        canvas_.ellipse(Rect::around(foot, Vec2{0.5F, 0.12F} * units(height)),
                        palette::outline.faded(0.16F));
        stand(canvas_, sprite, foot - Vec2{0, units(joy) * std::abs(std::sin(beat))}, units(height),
              0.04F * std::cos(beat));
    }
    void bloomer(BloomerKind kind, float across, float depth, float side) const {
        draw_bloomer(canvas_, at(across, depth), units(side),
                     {.kind = kind, .seconds = seconds_ + depth * 7});
    }
    void strategist(const Outfit& outfit, Stance stance, float across, float height) const {
        draw_strategist(canvas_, at(across, 0.98F), units(height), outfit, stance, seconds_);
    }
    void motes(Color color) const { draw_motes(canvas_, area_, color, seconds_); }

private:
    Canvas& canvas_;
    Rect area_;
    float floor_;
    float scale_;
    float seconds_;
};

constexpr std::string_view king = "bloom/royals/king";
constexpr std::string_view queen = "bloom/royals/queen";
constexpr std::string_view villager = "bloom/royals/villager";

void draw_kingdom(const Set& set) {
    set.backdrop(Land::meadow, Weather::fair);
    set.prop("bloom/camp/palace", 0, 0.34F, 340);
    set.prop("bloom/camp/house", -0.66F, 0.46F, 180);
    set.prop("bloom/land/meadow/cottage", 0.68F, 0.5F, 190);
    set.prop("bloom/land/meadow/bush", -0.92F, 0.9F, 70);
    set.prop("bloom/land/meadow/flowers", 0.9F, 0.98F, 64);
    set.person(villager, -0.56F, 0.9F, 120, 18);
    set.person(villager, 0.4F, 0.78F, 96, 24);
    set.person(villager, 0.62F, 0.96F, 124, 14);
    set.person(king, -0.18F, 0.92F, 180, 3);
    set.person(queen, 0.14F, 0.92F, 180, 3);
    set.motes(sunlight);
}

/// A villager who turns into a Bloomer in a puff of spores, `when` seconds in.
void draw_victim(const Set& set, BloomerKind kind, float across, float when) {
    const float turned = ease::progress(set.seconds(), when, 0.7F);
    if (turned < 0.5F) {
        set.person(villager, across, 0.92F, 140, 2);
    } else {
        set.bloomer(kind, across, 0.92F, 125);
    }
    for (int puff = 0; puff < 7 && ease::arc(turned) > 0; ++puff) {
        const Vec2 way = heading(static_cast<float>(puff) * 0.9F) * set.units(60 * turned);
        set.canvas().circle(set.at(across, 0.92F) - Vec2{0, set.units(64)} + way,
                            set.units(54) * ease::arc(turned), spores);
    }
}

void draw_plague(const Set& set) {
    Canvas& canvas = set.canvas();
    set.backdrop(Land::meadow, Weather::plague);
    const float grown = ease::overshoot(ease::progress(set.seconds(), 0.1F, 0.9F));
    draw_rays(canvas, set.at(-0.4F, 0.6F) - Vec2{0, set.units(240)}, set.units(330) * grown,
              spores.faded(0.14F), set.seconds());
    stand(canvas, "bloom/camp/plague_flower", set.at(-0.4F, 0.6F), set.units(400) * grown,
          0.04F * std::sin(set.seconds() * 1.7F));
    set.prop("bloom/camp/house", 0.72F, 0.36F, 170);
    set.prop("bloom/camp/blight", 0.6F, 0.46F, 70);
    set.prop("bloom/camp/blight", -0.8F, 0.95F, 90);
    draw_victim(set, BloomerKind::sprout, 0.12F, 0.6F);
    draw_victim(set, BloomerKind::thorn, 0.46F, 1.3F);
    draw_victim(set, BloomerKind::blossom, 0.8F, 2);
    set.motes(spores);
}

void draw_march(const Set& set) {
    set.backdrop(Land::meadow, Weather::siege);
    set.prop("bloom/camp/plague_flower", -0.14F, 0.06F, 220);
    set.prop("bloom/camp/snag", -0.92F, 0.25F, 150);
    set.road(0.74F);
    set.prop("bloom/camp/palace", 0.72F, 0.56F, 330);
    const float marched = 0.2F * (1 - std::exp(-set.seconds() / 3));
    set.bloomer(BloomerKind::bramble_baron, marched - 0.76F, 0.62F, 108);
    set.bloomer(BloomerKind::blossom, marched - 0.42F, 0.64F, 110);
    set.bloomer(BloomerKind::thorn, marched - 0.1F, 0.68F, 120);
    set.bloomer(BloomerKind::shell, marched - 0.96F, 0.86F, 120);
    set.bloomer(BloomerKind::sprout, marched - 0.56F, 0.88F, 125);
    set.bloomer(BloomerKind::sprout, marched - 0.24F, 0.86F, 125);
    draw_tower(set.canvas(), set.at(0.42F, 0.52F), set.units(96), {.seconds = set.seconds()});
    set.motes(spores);
}

void draw_appointment(const Set& set, const Outfit& outfit) {
    set.backdrop(Land::meadow, Weather::fair, true);
    set.prop("bloom/camp/palace", 0.06F, 0.14F, 320);
    draw_tower(set.canvas(), set.at(0.78F, 0.66F), set.units(112),
               {.muzzle = -0.5F, .seconds = set.seconds(), .since_landing = set.seconds()});
    set.person(queen, -0.66F, 0.94F, 215, 2);
    set.person(king, -0.3F, 0.98F, 215, 2);
    set.strategist(outfit, set.seconds() < 2 ? Stance::studying : Stance::cheering, 0.42F, 230);
    set.motes(sunlight);
}

void draw_freed(const Set& set, Land land, const Outfit& outfit) {
    set.backdrop(land, Weather::fair, true);
    if (land == Land::marsh) {
        set.prop("bloom/land/crags/crag", -0.72F, 0.2F, 240);
        set.prop("bloom/camp/plague_flower", -0.72F, -0.74F, 90);
    } else {
        set.prop("bloom/camp/house", -0.72F, 0.42F, 180);
        set.prop("bloom/camp/watering_can", 0.1F, 0.9F, 64);
    }
    set.prop(land == Land::marsh ? "bloom/land/marsh/pool" : "bloom/land/meadow/bush", 0.78F, 0.6F,
             84);
    set.prop("bloom/land/meadow/flowers", 0.86F, 1, 66);
    const float wilting = set.seconds() - 1;
    if (wilting < defeat_seconds) {
        BloomerPose boss{.kind = land == Land::marsh ? BloomerKind::bog_hag
                                                     : BloomerKind::bramble_baron,
                         .walking = false,
                         .seconds = set.seconds()};
        if (wilting > 0) {
            boss.since_defeat = wilting;
        }
        draw_bloomer(set.canvas(), set.at(-0.14F, 0.8F), set.units(115), boss);
    }
    const float cured = ease::overshoot(ease::progress(wilting, defeat_seconds / 2, 0.5F));
    set.person(land == Land::marsh ? "bloom/camp/granny" : villager, -0.14F, 0.8F, 200 * cured, 8);
    set.person(villager, -0.72F, 0.96F, 110, 24);
    set.person(villager, -0.46F, 1, 124, 18);
    set.strategist(outfit, Stance::cheering, 0.42F, 230);
    set.motes(sunlight);
}

void draw_fireworks(const Set& set) {
    constexpr std::array colors{palette::gold, rgb(0xFF8FB4), rgb(0x8FF2EE), white};
    for (std::uint32_t shell = 0; shell < colors.size(); ++shell) {
        const float place = static_cast<float>(shell) / 3;
        const float burnt = std::fmod(set.seconds() * 0.55F + place * 0.8F, 1.0F);
        const Vec2 center = set.at(place * 1.6F - 0.8F, -0.8F - 0.5F * scatter(shell));
        for (int spark = 0; spark < 12; ++spark) {
            const Vec2 way = heading(static_cast<float>(spark) * pi / 6);
            set.canvas().star(center + way * set.units(90 * ease::out(burnt)),
                              set.units(12) * (1 - ease::in(burnt)), burnt * 4, colors.at(shell));
        }
    }
}

void draw_cure(const Set& set, const Outfit& outfit) {
    set.backdrop(Land::meadow, Weather::fair, true);
    draw_fireworks(set);
    set.prop("bloom/camp/palace", 0, 0.2F, 330);
    for (const float across : {-0.86F, -0.64F, 0.64F, 0.86F}) {
        set.person(villager, across, 1.5F - std::abs(across), 110, 26);
    }
    set.person(king, -0.38F, 0.92F, 190, 10);
    set.person(queen, 0.38F, 0.92F, 190, 10);
    set.strategist(outfit, Stance::cheering, 0, 220);
    set.motes(sunlight);
}

/// A tower holds the road: each Bloomer wilts where it walks into the tower's line.
void draw_defence(const Set& set, const Outfit& outfit) {
    constexpr std::array kinds{BloomerKind::sprout, BloomerKind::thorn, BloomerKind::blossom};
    constexpr float apart = 3;
    constexpr float walk = 2 * apart;
    constexpr float flight = 0.3F;
    Canvas& canvas = set.canvas();
    set.backdrop(Land::meadow, Weather::fair);
    set.prop("bloom/camp/plague_flower", -0.84F, 0.3F, 250);
    set.prop("bloom/camp/blight", -0.56F, 0.46F, 66);
    set.road(0.8F);
    set.prop("bloom/camp/palace", 0.74F, 0.62F, 330);

    const float side = set.units(104);
    const Vec2 tower = set.at(0.2F, 0.52F);
    const Vec2 muzzle = muzzle_of(tower, side);
    const Vec2 mark = set.at(-0.3F, 0.82F) - Vec2{0, side * 0.4F};
    for (int dot = 1; dot <= 14; ++dot) {
        canvas.circle(ease::between(muzzle, mark, static_cast<float>(dot) / 14), set.units(4),
                      palette::slope.faded(0.7F));
    }
    const float since_shot = std::fmod(set.seconds() + 0.6F * apart + flight, apart);
    const float angle = std::atan2(mark.y - muzzle.y, mark.x - muzzle.x);
    draw_tower(canvas, tower, side,
               {.muzzle = angle, .seconds = set.seconds(), .since_shot = since_shot});
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        const float time =
            std::fmod(set.seconds() + apart * (static_cast<float>(index) + 0.6F), 3 * apart);
        BloomerPose pose{.kind = kinds.at(index), .seconds = time};
        if (time > walk) {
            pose.since_defeat = time - walk;
        }
        const auto fading_in = canvas.faded(ease::clamped(time * 2));
        draw_bloomer(canvas, set.at(ease::between(-1.2F, -0.3F, ease::clamped(time / walk)), 0.82F),
                     side, pose);
    }
    if (since_shot < flight) {
        draw_shot(canvas, ease::between(muzzle, mark, since_shot / flight), side, TowerKind::drop,
                  Ammo::water, angle, set.seconds());
    }
    set.strategist(outfit, Stance::pointing, 0.5F, 170);
    set.motes(sunlight);
}

} // namespace

void draw_tableau(Canvas& canvas, Tableau tableau, Rect area, float floor, const Outfit& outfit,
                  float seconds) {
    const float tall = tableau == Tableau::defence ? 700 : 540;
    const Set set(canvas, area, floor, std::min((floor - area.y) / tall, area.width / 640),
                  seconds);
    const auto inside = canvas.clipped(area);
    switch (tableau) {
    case Tableau::kingdom:
        return draw_kingdom(set);
    case Tableau::plague:
        return draw_plague(set);
    case Tableau::march:
        return draw_march(set);
    case Tableau::appointment:
        return draw_appointment(set, outfit);
    case Tableau::meadow_freed:
        return draw_freed(set, Land::meadow, outfit);
    case Tableau::marsh_freed:
        return draw_freed(set, Land::marsh, outfit);
    case Tableau::kingdom_cured:
        return draw_cure(set, outfit);
    case Tableau::defence:
        return draw_defence(set, outfit);
    }
}

} // namespace chalkade::bloom::camp

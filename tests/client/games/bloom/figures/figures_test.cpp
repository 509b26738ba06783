#include "client/games/bloom/paint/figures.hpp"
#include "common/core/enums.hpp"
#include "tests/client/games/bloom/figures/studio.hpp"

#include <gtest/gtest.h>

namespace chalkade::bloom {
namespace {

using test::Picture;
using Sprites = std::set<std::string>;

constexpr Vec2 foot{400, 400};
constexpr float side = 40;

template <typename Enum>
std::vector<Enum> up_to(Enum last) {
    std::vector<Enum> values;
    for (int number = 0; number <= number_in(last); ++number) {
        values.push_back(enum_up_to(last, number));
    }
    return values;
}

/// Long enough for a blink, and close enough not to miss it.
std::vector<float> moments() {
    std::vector<float> seconds;
    for (int tenth = 0; tenth < 40; ++tenth) {
        seconds.push_back(static_cast<float>(tenth) / 10);
    }
    return seconds;
}

std::vector<TowerPose> tower_states(TowerKind kind) {
    std::vector<TowerPose> poses{{.muzzle = 0.0F},
                                 {},
                                 {.rank = 2, .muzzle = 0.0F},
                                 {.rank = 3, .muzzle = 0.0F},
                                 {.muzzle = 0.0F, .bonus = true},
                                 {.muzzle = 0.0F, .asleep = true},
                                 {.muzzle = 0.0F, .overgrown = 0.5F},
                                 {.muzzle = 0.0F, .overgrown = 1},
                                 {.muzzle = 0.0F, .since_landing = 0.2F},
                                 {.muzzle = 0.0F, .since_shot = 0.05F},
                                 {.muzzle = 0.0F, .since_hit = 0.05F}};
    for (const Ammo ammo : {Ammo::herbicide, Ammo::pesticide, Ammo::tornado, Ammo::bees}) {
        poses.push_back({.ammo = ammo, .muzzle = 0.0F});
    }
    for (const Element element : {Element::fire, Element::ice, Element::spark}) {
        poses.push_back({.element = element, .muzzle = 0.0F});
    }
    for (TowerPose& pose : poses) {
        pose.kind = kind;
    }
    return poses;
}

std::vector<BloomerPose> bloomer_states(BloomerKind kind) {
    return {{.kind = kind},
            {.kind = kind, .burning = true},
            {.kind = kind, .slowed = true},
            {.kind = kind, .stung = true},
            {.kind = kind, .raging = true},
            {.kind = kind, .sunk = 0.6F},
            {.kind = kind, .since_defeat = 0.3F}};
}

std::vector<std::string> pictures_for_menus() {
    std::vector<std::string> names{"bloom/royals/king", "bloom/royals/queen",
                                   "bloom/royals/villager"};
    for (const char* name :
         {"flower",   "acorn",     "research", "heart",  "castle", "star",   "star_empty",
          "lock",     "clock",     "upgrade",  "repair", "purify", "remove", "aim",
          "trap",     "combo",     "bonus",    "play",   "pause",  "fast",   "garden",
          "wardrobe", "challenge", "editor",   "story"}) {
        names.push_back(std::string("bloom/icons/") + name);
    }
    const auto add_icons = [&](auto last) {
        for (const auto value : up_to(last)) {
            names.push_back(icon_of(value));
        }
    };
    add_icons(TowerKind::mist);
    add_icons(BloomerKind::bloom_heart);
    add_icons(Strain::pollen);
    add_icons(Ammo::bees);
    add_icons(Element::spark);
    add_icons(Terrain::mud);
    add_icons(Research::bigger_garden);
    add_icons(Hat::crown);
    return names;
}

void draw_towers_and_shots(Canvas& canvas, float seconds) {
    for (const TowerKind kind : up_to(TowerKind::mist)) {
        for (TowerPose pose : tower_states(kind)) {
            pose.seconds = seconds;
            draw_tower(canvas, foot, side, pose);
        }
        for (const Ammo ammo : up_to(Ammo::bees)) {
            draw_shot(canvas, foot, side, kind, ammo, seconds, seconds);
        }
    }
}

void draw_everything(Canvas& canvas, float seconds) {
    draw_towers_and_shots(canvas, seconds);
    for (const BloomerKind kind : up_to(BloomerKind::bloom_heart)) {
        for (BloomerPose pose : bloomer_states(kind)) {
            pose.seconds = seconds;
            pose.since_attack = seconds;
            pose.since_hit = 4 - seconds;
            draw_bloomer(canvas, foot, side, pose);
        }
    }
    for (const float health : {1.0F, 0.7F, 0.2F, 0.0F}) {
        draw_castle(canvas, foot, side, health, seconds, seconds);
    }
    draw_trap(canvas, foot, side, seconds);
    draw_gathering(canvas, foot, side, seconds);
    for (const Stance stance : up_to(Stance::sad)) {
        for (const Hat hat : up_to(Hat::crown)) {
            const Outfit outfit{hat, enum_up_to(Colour::teal, number_in(hat))};
            draw_strategist(canvas, foot, 200, outfit, stance, seconds);
        }
    }
    for (const std::string& name : pictures_for_menus()) {
        canvas.sprite(name, foot);
    }
}

class Figures : public testing::Test {
protected:
    Picture tower(const TowerPose& pose) {
        return studio.draw([&](Canvas& canvas) { draw_tower(canvas, foot, side, pose); });
    }
    Picture bloomer(const BloomerPose& pose) {
        return studio.draw([&](Canvas& canvas) { draw_bloomer(canvas, foot, side, pose); });
    }

    test::Studio studio;
};

TEST_F(Figures, EveryPoseAndIconFindsItsSpritesAndNoDrawingIsLeftOver) {
    Sprites drawn;
    for (const float seconds : moments()) {
        drawn.merge(studio.draw([&](Canvas& canvas) { draw_everything(canvas, seconds); }).sprites);
    }

    EXPECT_FALSE(studio.missed_a_sprite());
    for (const test::Drawing& drawing : studio.drawings()) {
        EXPECT_TRUE(drawn.contains(drawing.name)) << drawing.name;
    }
}

TEST_F(Figures, TheStudioNoticesASpriteThatDoesNotExist) {
    studio.draw([](Canvas& canvas) { canvas.sprite("bloom/icons/teapot", foot); });

    EXPECT_TRUE(studio.missed_a_sprite());
}

TEST_F(Figures, IconsAreSquareAndPartsHaveTheirJointWhereThePuppetExpectsIt) {
    for (const auto& [name, box] : studio.drawings()) {
        if (name.starts_with("bloom/icons/")) {
            EXPECT_EQ(box, (Rect{-32, -32, 64, 64})) << name;
        } else if (!name.starts_with("bloom/royals/")) {
            EXPECT_EQ(box.center().x, 0) << name;
            EXPECT_TRUE(box.center().y == 0 || box.bottom() == 16) << name;
        }
    }
}

TEST_F(Figures, EveryKindAndStateOfTowerDiffersInShapeAndNotOnlyInColour) {
    std::set<Sprites> looks;
    for (const TowerKind kind : up_to(TowerKind::mist)) {
        for (const TowerPose& pose : tower_states(kind)) {
            EXPECT_TRUE(looks.insert(tower(pose).sprites).second) << looks.size();
        }
    }
}

TEST_F(Figures, EveryKindAndStateOfBloomerDiffersInShapeAndNotOnlyInColour) {
    std::set<Sprites> looks;
    for (const BloomerKind kind : up_to(BloomerKind::bloom_heart)) {
        for (const BloomerPose& pose : bloomer_states(kind)) {
            EXPECT_TRUE(looks.insert(bloomer(pose).sprites).second) << looks.size();
        }
    }
}

TEST_F(Figures, AnUnknownRankIsDrawnAsTheNearest) {
    EXPECT_EQ(tower({.rank = 0}).sprites, tower({.rank = 1}).sprites);
    EXPECT_EQ(tower({.rank = 9}).sprites, tower({.rank = 3}).sprites);
}

TEST_F(Figures, ATowersPinStaysOnItsGridPointWhateverItDoes) {
    for (const TowerPose& pose : tower_states(TowerKind::drop)) {
        const std::vector<Vertex> vertices = tower(pose).vertices;
        const auto is_pin = [](const Vertex& corner) {
            return corner.paint == Vertex::rounded_box && corner.half_size.x < side / 10 &&
                   (corner.position - corner.source - foot).length() < 0.01F;
        };
        EXPECT_TRUE(std::any_of(vertices.begin(), vertices.end(), is_pin));
    }
}

TEST_F(Figures, OnlyBossesStandTallEnoughToHideTheGraph) {
    EXPECT_LE(tower_height(side), 1.3F * side);
    for (const BloomerKind kind : up_to(BloomerKind::bloom_heart)) {
        const float height = bloomer_height(kind, side);
        const float drawn = foot.y - bloomer({.kind = kind}).bounds.y;
        EXPECT_NEAR(drawn, height, side / 4) << name_of(kind);
        if (is_boss(kind)) {
            EXPECT_GE(height, 2 * side) << name_of(kind);
        } else {
            EXPECT_LE(height, 1.3F * side) << name_of(kind);
        }
    }
}

TEST_F(Figures, ADefeatedBloomerIsCuredAndThenNothingIsLeft) {
    const Sprites late = bloomer({.since_defeat = defeat_seconds * 0.7F}).sprites;

    EXPECT_TRUE(late.contains("bloom/bloomers/cured"));
    EXPECT_FALSE(late.contains("bloom/bloomers/sprout/body"));
    EXPECT_TRUE(bloomer({.since_defeat = defeat_seconds}).vertices.empty());
}

TEST_F(Figures, TheCastleShowsTheFirstHarmAndFallsOnlyWithNoHealth) {
    const auto shows = [&](float health, const std::string& state) {
        return studio.draw([&](Canvas& canvas) { draw_castle(canvas, foot, side, health, 9, 0); })
            .sprites.contains("bloom/castle/" + state);
    };

    EXPECT_TRUE(shows(1, "whole"));
    EXPECT_TRUE(shows(0.99F, "cracked"));
    EXPECT_TRUE(shows(0.01F, "crumbling"));
    EXPECT_TRUE(shows(0, "fallen"));
}

} // namespace
} // namespace chalkade::bloom

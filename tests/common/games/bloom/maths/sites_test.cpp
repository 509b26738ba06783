#include "common/games/bloom/level/sites.hpp"
#include "tests/common/games/bloom/maths/numbers.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <limits>
#include <set>

namespace chalkade::bloom {
namespace {

constexpr TowerKind drop = TowerKind::drop;
constexpr TowerKind bomb = TowerKind::bomb;
using Use = Target::Use;

Ground ground_with(std::vector<Point> road) {
    Ground ground;
    ground.axes = {-10, -6};
    ground.road = std::move(road);
    return ground;
}

Ground straight() {
    return ground_with({{-10, 0}, {9, 0}});
}

Ground winding() {
    return ground_with({{-10, 3}, {-6, 3}, {-6, -3}, {-1, -3}, {4, 2}, {4, 4}, {8, 4}, {8, -4}});
}

Aiming aiming_by(AimMode mode) {
    Aiming aiming;
    aiming.modes = {mode};
    aiming.slopes = {0, 1, -1, 2, -2, over(1, 2), over(-1, 2)};
    return aiming;
}

std::int32_t tiles_apart(Point first, Point second) {
    return std::max(std::abs(first.x - second.x), std::abs(first.y - second.y));
}

std::vector<Point> whole_board() {
    std::vector<Point> points;
    for (std::int32_t index = 0; index < 21 * 13; ++index) {
        points.push_back({index % 21 - 10, index / 21 - 6});
    }
    return points;
}

std::vector<Point> places(const Sites& sites, TowerKind kind) {
    std::vector<Point> points = whole_board();
    std::erase_if(points, [&](Point at) { return sites.obstacle(kind, at, {}).has_value(); });
    return points;
}

TEST(Road, ItIsMeasuredInThousandthsOfATile) {
    const Road road({{0, 0}, {2, 0}, {2, 0}, {4, -2}});

    EXPECT_EQ(road.length(), 2'000 + 2 * 1'414);
    EXPECT_EQ(road.milestones().size(), 5U);
    EXPECT_EQ(road.stretches().size(), 2U);
    EXPECT_EQ(road.along({3, -1}), 3'414);
    EXPECT_FALSE(road.along({3, 0}));
    EXPECT_EQ(road.spot_at(1'250), (Spot{1'250, 0}));
    EXPECT_EQ(road.spot_at(2'707), (Spot{2'500, -500}));
    EXPECT_EQ(road.spot_at(-5), (Spot{0, 0}));
    EXPECT_EQ(road.spot_at(99'999), (Spot{4'000, -2'000}));
}

TEST(Road, ItCopesWithAnyCorners) {
    constexpr std::int32_t far = std::numeric_limits<std::int32_t>::max();
    EXPECT_EQ(Road({}).spot_at(5), Spot{});
    EXPECT_EQ(Road({Point{1, 2}}).spot_at(5), (Spot{1'000, 2'000}));
    EXPECT_EQ(Road({{0, 0}, {3, 4}}).length(), 5'000);
    EXPECT_GT(Road({{-far, far}, {far, -far}}).length(), 0);

    const Ground bare = ground_with({});
    const Aiming aiming = aiming_by(AimMode::given);
    EXPECT_EQ(Sites(bare, aiming, 0).obstacle(drop, {}, {}), Obstacle::far_from_the_road);
}

TEST(Sites, EachObstacleIsNamed) {
    Ground ground = straight();
    ground.set_terrain({0, 1}, Terrain::rock);
    ground.set_terrain({1, 1}, Terrain::water);
    ground.set_terrain({2, 1}, Terrain::mud);
    const Aiming aiming = aiming_by(AimMode::given);
    const Sites sites(ground, aiming, 0);
    const std::vector<Standing> towers{{{3, 1}, {2, 0}}};

    EXPECT_EQ(sites.obstacle(drop, {11, 1}, towers), Obstacle::off_the_board);
    EXPECT_EQ(sites.obstacle(drop, {0, 0}, towers), Obstacle::on_the_road);
    EXPECT_EQ(sites.obstacle(drop, {0, 1}, towers), Obstacle::rock);
    EXPECT_EQ(sites.obstacle(drop, {1, 1}, towers), Obstacle::water);
    EXPECT_EQ(sites.obstacle(drop, {9, 1}, towers), Obstacle::castle);
    EXPECT_EQ(sites.obstacle(drop, {3, 1}, towers), Obstacle::taken);
    EXPECT_EQ(sites.obstacle(drop, {3, 4}, towers), Obstacle::far_from_the_road);
    EXPECT_EQ(sites.obstacle(drop, {-10, 1}, towers), Obstacle::no_target);
    EXPECT_FALSE(sites.obstacle(drop, {2, 1}, towers));
    EXPECT_FALSE(sites.obstacle(drop, {3, 3}, towers));
}

TEST(Sites, EachMissIsNamed) {
    const Ground ground = straight();
    Aiming aiming = aiming_by(AimMode::write);
    const Sites sites(ground, aiming, 0);

    EXPECT_EQ(sites.miss(drop, {5, 2}, {5, 2}), Miss::own_place);
    EXPECT_EQ(sites.miss(drop, {5, 2}, {5, 0}), Miss::vertical);
    EXPECT_EQ(sites.miss(drop, {5, 2}, {-4, 0}), Miss::out_of_range);
    EXPECT_EQ(sites.miss(drop, {5, 2}, {4, 1}), Miss::off_the_road);
    EXPECT_EQ(sites.miss(drop, {5, 2}, {-3, 0}), Miss::slope_not_allowed);
    EXPECT_EQ(sites.miss(drop, {5, 2}, {4, 0}), Miss::b_not_readable);
    EXPECT_EQ(sites.miss(drop, {5, 2}, {1, 0}), Miss::b_not_readable);
    EXPECT_FALSE(sites.miss(drop, {5, 2}, {3, 0}));
    EXPECT_FALSE(sites.miss(bomb, {5, 2}, {5, 0}));
    EXPECT_FALSE(sites.miss(bomb, {5, 2}, {-5, 0}));
    EXPECT_EQ(sites.miss(bomb, {5, 2}, {-6, 0}), Miss::out_of_range);
    aiming.extreme = true;
    EXPECT_FALSE(sites.miss(drop, {5, 2}, {4, 0}));
    EXPECT_FALSE(sites.miss(drop, {5, 2}, {1, 0}));
}

TEST(Sites, BMattersUnlessItIsGivenOrFilledIn) {
    EXPECT_FALSE(b_matters(aiming_by(AimMode::given)));
    Aiming cards = aiming_by(AimMode::cards);
    EXPECT_FALSE(b_matters(cards));
    cards.prompts.push_back(CardPrompt::graph);
    EXPECT_TRUE(b_matters(cards));
    for (const AimMode mode : {AimMode::adjust, AimMode::table, AimMode::write}) {
        EXPECT_TRUE(b_matters(aiming_by(mode)));
    }
}

void expect_gathering_before(const Sites& sites, TowerKind kind, Point at) {
    const Point gathering = sites.gathering(kind, at).value();
    std::int32_t from_road = 99;
    std::pair<std::int32_t, Distance> nearest{999, 0};
    for (const auto& [point, along] : sites.road().milestones()) {
        const Point gap{point.x - at.x, point.y - at.y};
        from_road = std::min(from_road, tiles_apart(at, point));
        nearest = std::min(nearest, {gap.x * gap.x + gap.y * gap.y, along});
    }
    EXPECT_TRUE(from_road >= 1 && from_road <= 3);
    EXPECT_LT(sites.road().along(gathering).value(), nearest.second);
    EXPECT_LE(tiles_apart(at, gathering), 4);
    EXPECT_NE(gathering.x, at.x);
    EXPECT_EQ(sites.targets(kind, {at, gathering}, {}).at(0),
              (Target{gathering, Use::own_gathering}));
}

TEST(Sites, BloomersGatherOnTheRoadBeforeEveryTowerAtItsFirstTarget) {
    for (std::uint32_t salt = 0; salt < test::seed_count(4); ++salt) {
        const Ground ground = salt % 2 == 0 ? straight() : winding();
        const Aiming aiming = aiming_by(salt % 4 < 2 ? AimMode::cards : AimMode::write);
        const Sites sites(ground, aiming, salt);
        for (const TowerKind kind : {drop, bomb}) {
            EXPECT_GE(places(sites, kind).size(), 60U);
            for (const Point at : places(sites, kind)) {
                expect_gathering_before(sites, kind, at);
            }
        }
    }
}

TEST(Sites, EveryAllowedLineToTheRoadIsOfferedOnceAndNoOther) {
    const Ground ground = winding();
    const Aiming aiming = aiming_by(AimMode::write);
    const Sites sites(ground, aiming, 0);
    for (const Point at : places(sites, drop)) {
        std::set<Rational> allowed;
        for (const Point point : whole_board()) {
            const std::optional<Line> line = line_through(at, point);
            const bool fits = line && sites.road().along(point) && tiles_apart(at, point) <= 8 &&
                              std::count(aiming.slopes.begin(), aiming.slopes.end(), line->a) > 0 &&
                              line->b.denominator() == 1 && line->b >= -6 && line->b <= 6;
            ASSERT_EQ(!sites.miss(drop, at, point), fits);
            if (fits) {
                allowed.insert(line->a);
            }
        }
        for (const Target& target : sites.targets(drop, {at, *sites.gathering(drop, at)}, {})) {
            ASSERT_FALSE(sites.miss(drop, at, target.point));
            ASSERT_EQ(allowed.erase(line_through(at, target.point)->a), 1U);
        }
        ASSERT_TRUE(allowed.empty());
    }
}

TEST(Sites, TargetsComeBestFirst) {
    const Ground ground = ground_with({{-10, 0}, {2, 0}, {2, 2}, {9, 2}});
    Aiming aiming = aiming_by(AimMode::given);
    aiming.slopes = {0, 1, 2, -2};
    const std::vector<Standing> others{{{2, -1}, {1, 0}}};

    EXPECT_EQ(Sites(ground, aiming, 0).targets(drop, {{0, 2}, {-2, 0}}, others),
              (std::vector<Target>{{{-2, 0}, Use::own_gathering},
                                   {{1, 0}, Use::other_gathering},
                                   {{2, 2}, Use::along_the_road},
                                   {{-1, 0}, Use::passing}}));
}

TEST(Sites, GatheringVariesWithSaltAndPlaceButThePlacesDoNot) {
    const Ground ground = straight();
    const Aiming aiming = aiming_by(AimMode::cards);
    const Sites first(ground, aiming, 0);
    std::set<Point> by_salt;
    std::set<std::int32_t> by_place;
    for (std::int32_t index = 0; index < 12; ++index) {
        const Sites salted(ground, aiming, static_cast<std::uint32_t>(index));
        EXPECT_EQ(places(salted, drop), places(first, drop));
        by_salt.insert(salted.gathering(drop, {0, 2}).value());
        by_place.insert(first.gathering(drop, {index - 5, 2}).value().x - (index - 5));
    }
    EXPECT_EQ(by_salt, (std::set<Point>{{-4, 0}, {-2, 0}, {-1, 0}}));
    EXPECT_EQ(by_place, (std::set{-4, -2, -1}));
}

TEST(Sites, ATrapNeedsASingleFreeCrossingOnTheRoad) {
    const Ground ground = ground_with({{-10, 0}, {4, 0}, {4, 5}});
    Aiming aiming = aiming_by(AimMode::write);
    const Sites sites(ground, aiming, 0);
    const Line line{1, -1};
    const std::vector<Line> others{{-1, 1}, {-1, 1}, {1, 3}, {1, -1}, {-1, 3}, {-1, 2}};
    const auto crossings = [&](const std::vector<Point>& traps) {
        std::vector<ExactPoint> points;
        for (const Task& task : sites.trap_tasks({2, 1}, line, others, traps)) {
            points.push_back(std::get<ExactPoint>(right_reply(task)));
        }
        return points;
    };

    EXPECT_TRUE(crossings({}).empty());
    aiming.traps = true;
    EXPECT_EQ(crossings({}), (std::vector<ExactPoint>{{1, 0}, {4, 3}, {1, 0}}));
    EXPECT_EQ(crossings({{1, 0}}), (std::vector<ExactPoint>{{4, 3}}));
}

} // namespace
} // namespace chalkade::bloom

#include "client/games/bloom/paint/axis_numbers.hpp"
#include "client/games/bloom/paint/landscape.hpp"
#include "tests/client/headless/headless.hpp"

#include <gtest/gtest.h>

namespace chalkade::bloom {
namespace {

constexpr Viewport projector{1280, 720, 1};
constexpr Viewport phone{360, 640, 1};

class Landscape : public testing::Test {
protected:
    void SetUp() override {
        client.art.ready("bloom");
        client.assets.deliver();
    }

    BoardFrame begin(const Viewport& viewport, Axes axes = {}) {
        canvas.begin(viewport);
        return {axes, canvas.bounds()};
    }

    std::string numbers_on(const Viewport& viewport, Axes axes) {
        std::string all;
        for (const AxisNumber& number : axis_numbers(canvas, begin(viewport, axes), 1)) {
            all += number.text + " ";
        }
        return all;
    }

    /// Those of one frame, in the order in which they are painted.
    std::vector<Vec2> corners_of(const Ground& ground) {
        draw_ground(canvas, ground, begin(projector, ground.axes), 0);
        canvas.end();
        std::vector<Vec2> corners;
        for (const Vertex& vertex : client.gpu.vertices) {
            corners.push_back(vertex.position);
        }
        return corners;
    }

    test::Headless client;
    Canvas& canvas = client.canvas;
};

TEST_F(Landscape, AProjectorShowsEveryWholeNumberWithATrueMinusSignAndOneZero) {
    EXPECT_EQ(numbers_on(projector, {-10, -6}),
              "0 −10 −9 −8 −7 −6 −5 −4 −3 −2 −1 1 2 3 4 5 6 7 8 9 10 "
              "−6 −5 −4 −3 −2 −1 1 2 3 4 5 6 ");
}

TEST_F(Landscape, APhoneShowsEverySecondNumber) {
    EXPECT_EQ(numbers_on(phone, {0, 0}), "0 2 4 6 8 10 12 14 16 18 20 2 4 6 8 10 12 ");
    EXPECT_EQ(numbers_on(phone, {-10, -3}), "0 −10 −8 −6 −4 −2 2 4 6 8 10 −2 2 4 6 8 ");
}

TEST_F(Landscape, NumbersStayApartOnTheScreenAndByTheirPointsWhereverTheOriginIs) {
    const auto check = [this](const BoardFrame& frame, float text_scale) {
        const std::vector<AxisNumber> numbers = axis_numbers(canvas, frame, text_scale);
        ASSERT_GE(numbers.size(), 4U);
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            const auto& [text, point, box] = numbers[index];
            EXPECT_TRUE(box.x >= 0 && box.right() <= canvas.bounds().right()) << text;
            const Vec2 off = box.center() - frame.at(point);
            EXPECT_TRUE(point.x == 0 || std::abs(off.x) < box.width / 2) << text;
            EXPECT_TRUE(point.y == 0 || std::abs(off.y) < 0.01F) << text;
            for (const AxisNumber& other : std::span(numbers).first(index)) {
                EXPECT_TRUE(box.overlap(other.box).empty()) << text << " and " << other.text;
            }
        }
    };
    for (const Viewport& viewport : {projector, phone}) {
        for (const std::int32_t left : {0, -1, -10, -19, -20}) {
            for (const std::int32_t bottom : {0, -1, -6, -12}) {
                check(begin(viewport, {left, bottom}), 1);
                check(begin(viewport, {left, bottom}), 2);
            }
        }
    }
}

TEST_F(Landscape, MovingTheOriginMovesNoTerrain) {
    Ground first;
    first.set_terrain({5, 2}, Terrain::water);
    first.set_terrain({7, 9}, Terrain::rock);
    Ground second = first;
    second.axes = {-10, -6};

    EXPECT_TRUE(corners_of(first) == corners_of(second));
}

TEST_F(Landscape, NoArrowOnTheRoadStandsBesideANumberLikeAGreaterThanSign) {
    const Rect arrow = client.art.sprite("bloom/land/board/chevron")->source;
    for (const std::int32_t left : {-9, -10}) {
        const Ground ground{.axes = {left, 0}, .road = {{left, 3}, {8, 3}}};
        const BoardFrame frame = begin(projector, ground.axes);
        draw_ground(canvas, ground, frame, 0);
        canvas.end();

        int arrows = 0;
        for (const Vertex& vertex : client.gpu.vertices) {
            if (vertex.paint == Vertex::sprite && vertex.source == arrow.origin()) {
                const float x = frame.place_under(vertex.position).x;
                EXPECT_TRUE(x < -1 || x > 0) << x;
                ++arrows;
            }
        }
        EXPECT_GE(arrows, 6);
    }
}

TEST_F(Landscape, AnUnfinishedRoadIsDrawnAsFarAsItGoes) {
    const std::size_t bare = corners_of({}).size();
    for (const std::vector<Point>& road :
         {std::vector<Point>{{0, 3}}, {{4, 4}}, {{0, 3}, {0, 3}, {2, 3}}, {{0, 3}, {5, 4}}}) {
        const std::vector<Vec2> corners = corners_of({.road = road});

        EXPECT_GT(corners.size(), bare);
        EXPECT_TRUE(std::all_of(corners.begin(), corners.end(),
                                [](Vec2 corner) { return std::isfinite(corner.length()); }));
    }
}

TEST_F(Landscape, EveryShapeOfEveryPatchHasItsDrawing) {
    for (const char* kind : {"water", "mud", "rock"}) {
        for (const char* shape : {"corner", "side", "bay", "neck", "full"}) {
            EXPECT_NE(client.art.sprite(std::string("bloom/land/") + kind + "/" + shape), nullptr)
                << kind << " " << shape;
        }
    }
}

TEST_F(Landscape, TheBusiestBoardOfEachLandTakesAtMostTwoDrawCalls) {
    for (const Land land : {Land::meadow, Land::marsh, Land::crags}) {
        Ground ground{.land = land, .road = {{0, 1}, {18, 1}, {18, 6}, {2, 6}, {2, 11}, {20, 11}}};
        for (std::size_t index = 0; index < grid_points; ++index) {
            ground.terrain[index] = static_cast<Terrain>(index % 4);
        }
        const BoardFrame frame = begin(projector);
        draw_surroundings(canvas, land, canvas.bounds(), frame, 0);
        draw_ground(canvas, ground, frame, 0);
        draw_grid(canvas, frame, 1, 1);
        draw_light(canvas, canvas.bounds(), Mood::angry, 1);
        canvas.end();

        EXPECT_LE(canvas.draw_calls(), 2);
    }
}

TEST_F(Landscape, TheLightIsBlueWhenSadRedWhenAngryAndYellowWhenHappy) {
    const auto light = [this](Mood mood) {
        begin(projector);
        draw_light(canvas, canvas.bounds(), mood, 1);
        canvas.end();
        return client.gpu.vertices.empty() ? Vertex{}.color : client.gpu.vertices.front().color;
    };
    const auto sad = light(Mood::sad);
    const auto angry = light(Mood::angry);
    const auto happy = light(Mood::happy);

    EXPECT_GT(sad[2], 2 * std::max(sad[0], sad[1]));
    EXPECT_GT(angry[0], 2 * std::max(angry[1], angry[2]));
    EXPECT_GT(std::min(happy[0], happy[1]), 2 * happy[2]);
    EXPECT_EQ(light(Mood::calm)[3], 0);
}

} // namespace
} // namespace chalkade::bloom

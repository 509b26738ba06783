#include "client/games/bloom/camp/trail.hpp"

#include "client/games/bloom/camp/journey.hpp"
#include "client/games/bloom/paint/figures.hpp"
#include "client/games/bloom/paint/palette.hpp"
#include "client/gfx/easing.hpp"

#include <array>

namespace chalkade::bloom::camp {
namespace {

/// The first stop is the tutorial's, or a tent in the later worlds.
constexpr std::size_t stop_count = levels_per_world + 1;
using Shape = std::array<Vec2, stop_count>;

constexpr std::array<Shape, 3> wide_shapes{{
    {{{0.06F, 0.96F}, {0.33F, 1}, {0.38F, 0.12F}, {0.62F, 0.14F}, {0.7F, 0.98F}, {0.98F, 0.6F}}},
    {{{0, 0.08F}, {0.27F, 0.1F}, {0.2F, 0.96F}, {0.56F, 1}, {0.66F, 0.12F}, {0.98F, 0.56F}}},
    {{{0, 0.6F}, {0.28F, 1}, {0.66F, 1}, {0.34F, 0.16F}, {0.66F, 0.06F}, {0.98F, 0.36F}}},
}};
constexpr Shape tall_shape{
    {{0.08F, 0.98F}, {0.52F, 1}, {0.96F, 0.78F}, {0.62F, 0.44F}, {0.42F, 0}, {0.94F, 0.1F}}};

/// A cardinal spline, which passes through knot `n` at `along` = n.
Vec2 curve(const std::vector<Vec2>& knots, float along) {
    const auto last = static_cast<std::int32_t>(knots.size()) - 1;
    const auto whole = static_cast<std::int32_t>(std::floor(along));
    const auto knot = [&](std::int32_t offset) {
        return knots[static_cast<std::size_t>(std::clamp(whole + offset, 0, last))];
    };
    const float t = along - static_cast<float>(whole);
    const Vec2 leaving = (knot(1) - knot(-1)) * 0.6F;
    const Vec2 arriving = (knot(2) - knot(0)) * 0.6F;
    return ease::between(knot(0), knot(1), t * t * (3 - 2 * t)) +
           leaving * (t * (1 - t) * (1 - t)) - arriving * (t * t * (1 - t));
}

} // namespace

Trail::Trail(std::int32_t world, Rect room, Rect screen)
    : world_(world), room_(room), screen_(screen),
      side_(std::clamp(std::min(room.width / 6.6F, room.height / 4.6F), 50.0F, 96.0F)) {
    const bool wide = room.width > room.height * 1.1F;
    const Rect reach{room.x + side_ * 0.9F, room.y + side_ * 1.75F, room.width - side_ * 1.8F,
                     room.height - side_ * 2.3F};
    for (const Vec2 part :
         wide ? wide_shapes.at(static_cast<std::size_t>(world - 1)) : tall_shape) {
        knots_.push_back(reach.at(part));
    }
    knots_.insert(knots_.begin(), {screen.x - side_, knots_.front().y + side_ / 2});
    const Vec2 end = knots_.back();
    if (world < world_count) {
        knots_.push_back({screen.right() + side_, end.y + side_ / 3});
    }
    constexpr std::size_t pieces = 20;
    for (std::size_t step = 0; step <= (knots_.size() - 1) * pieces; ++step) {
        path_.push_back(curve(knots_, static_cast<float>(step) / pieces));
    }
    plant();
}

Vec2 Trail::at(float level) const {
    return curve(knots_, level - static_cast<float>((world_ - 1) * levels_per_world) + 1);
}

float Trail::horizon() const {
    return room_.y + side_ * 0.7F;
}

Vec2 Trail::palace() const {
    return at(0) - Vec2{side_ * 0.15F, side_ * 1.25F};
}

void Trail::plant() {
    const Rect ground{screen_.x, horizon() + side_ * 0.7F, screen_.width,
                      screen_.bottom() - horizon() - side_ * 0.6F};
    for (std::uint32_t attempt = 0; attempt < 260; ++attempt) {
        const std::uint32_t seed = attempt * 3 + static_cast<std::uint32_t>(world_) * 1000;
        const Prop prop = prop_of(land_of(world_), attempt);
        const Vec2 foot = ground.at({scatter(seed), scatter(seed + 1)});
        const float height = prop.height * scale() * 0.8F;
        const Vec2 middle = foot - Vec2{0, height / 2};
        const auto near = [&](Vec2 point, float room) {
            return (point - middle).length() < room + height / 2;
        };
        const bool crowded = (world_ == 1 && near(palace() - Vec2{0, side_ * 0.7F}, side_)) ||
                             std::any_of(path_.begin(), path_.end(),
                                         [&](Vec2 point) { return near(point, side_ * 0.28F); }) ||
                             std::any_of(knots_.begin(), knots_.end(),
                                         [&](Vec2 stop) {
                                             return near(stop - Vec2{0, side_ / 2}, side_ * 0.85F);
                                         }) ||
                             std::any_of(props_.begin(), props_.end(), [&](const Planted& other) {
                                 return (other.foot - foot).length() < side_ * 0.8F;
                             });
        if (!crowded) {
            props_.push_back({prop, foot});
        }
    }
    std::sort(props_.begin(), props_.end(),
              [](const Planted& one, const Planted& other) { return one.foot.y < other.foot.y; });
}

void Trail::draw_path(Canvas& canvas) const {
    canvas.path(path_, side_ * 0.46F, palette::wood);
    canvas.path(path_, side_ * 0.39F, rgb(0xE6C488));
    canvas.path(path_, side_ * 0.27F, rgb(0xF6DCA0));
    for (std::size_t step = 0; step < path_.size(); step += 2) {
        canvas.circle(path_[step], side_ * 0.035F, palette::wood.faded(0.55F));
    }
}

void Trail::draw(Canvas& canvas, const Camp& camp, float seconds) const {
    const Vista vista{land_of(world_), Weather::fair, horizon(), scale() * 0.8F};
    draw_vista(canvas, screen_, vista, seconds);
    draw_tree_line(canvas, screen_, vista, seconds);
    draw_path(canvas);
    for (const Planted& planted : props_) {
        draw_prop(canvas, planted.prop, planted.foot, scale() * 0.8F, seconds);
    }
    if (world_ == 1) {
        stand(canvas, "bloom/camp/palace", palace(), side_ * 1.7F);
    } else {
        stand(canvas, "bloom/camp/tent", knots_[1], side_ * 1.1F);
    }
    const std::int32_t boss = boss_level_of(world_);
    for (std::int32_t level = boss - levels_per_world + 1; level <= boss; ++level) {
        const Vec2 foot = at(static_cast<float>(level)) + Vec2{side_ * 0.62F, -side_ * 0.12F};
        const float lean = 0.03F * std::sin(seconds * 2 + foot.x);
        stand(canvas, cleared(camp, level) ? "bloom/land/meadow/flowers" : "bloom/camp/blight",
              foot, side_ * 0.48F, lean);
    }
    const Vec2 lair = at(static_cast<float>(boss)) - Vec2{0, side_ * 0.62F};
    if (cleared(camp, boss)) {
        stand(canvas, "bloom/camp/house", lair, side_ * 1.2F);
    } else {
        const BloomerKind kind = boss_of(world_);
        draw_bloomer(canvas, lair, side_ * 1.4F / bloomer_height(kind, 1),
                     {.kind = kind, .faces_left = true, .walking = false, .seconds = seconds});
    }
    draw_motes(canvas, screen_, world_ == 1 ? white : palette::gold, seconds);
}

} // namespace chalkade::bloom::camp

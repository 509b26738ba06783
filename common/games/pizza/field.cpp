#include "common/games/pizza/field.hpp"

#include <algorithm>
#include <array>

namespace chalkade::pizza {
namespace {

constexpr std::uint32_t percent_with_obstacle = 38;
/// By `Obstacle::Kind`.
constexpr std::array<Length, 4> radii{7 * pixel, 13 * pixel, 7 * pixel, 8 * pixel};
/// How far from its cell's middle an obstacle can lie.
constexpr Length stray = Field::cell_side / 2 - 13 * pixel - Field::widest_radius;
/// Cells that the edge cuts are clear, and so are the four in the middle.
constexpr std::int32_t whole_cells = world_reach / Field::cell_side;

} // namespace

std::int32_t Field::cell_of(Length coordinate) {
    return (coordinate < 0 ? coordinate - cell_side + 1 : coordinate) / cell_side;
}

std::uint32_t Field::noise(std::int32_t column, std::int32_t row) const {
    std::uint32_t bits = seed_ ^ (static_cast<std::uint32_t>(column) * 0x9E3779B1U) ^
                         (static_cast<std::uint32_t>(row) * 0x85EBCA77U);
    bits = (bits ^ (bits >> 16U)) * 0x7FEB352DU;
    bits = (bits ^ (bits >> 15U)) * 0x846CA68BU;
    return bits ^ (bits >> 16U);
}

std::optional<Obstacle> Field::obstacle_in(std::int32_t column, std::int32_t row) const {
    const std::int32_t ring = std::max(std::max(column, -1 - column), std::max(row, -1 - row));
    const std::uint32_t bits = noise(column, row);
    if (ring == 0 || ring >= whole_cells || (bits >> 18U) % 100 >= percent_with_obstacle) {
        return std::nullopt;
    }
    const auto place = [](std::int32_t cell, std::uint32_t byte) {
        const Length offset = (static_cast<Length>(byte & 0xFFU) - 128) * stray / 128;
        return cell * cell_side + cell_side / 2 + offset / pixel * pixel;
    };
    const std::uint32_t kind = (bits >> 16U) & 3U;
    return Obstacle{static_cast<Obstacle::Kind>(kind),
                    {place(column, bits), place(row, bits >> 8U)},
                    radii[kind]};
}

/// Every monster asks this at every step.
[[gnu::flatten]] Spot Field::pushed_out(Spot at, Length radius) const {
    const Length edge = world_reach - radius;
    at = {std::clamp(at.x, -edge, edge), std::clamp(at.y, -edge, edge)};
    const std::optional<Obstacle> obstacle = obstacle_by(at);
    if (!obstacle || !within(at, obstacle->at, obstacle->radius + radius - 1)) {
        return at;
    }
    const Spot way = at == obstacle->at ? Spot{0, 1} : at - obstacle->at;
    return obstacle->at + resized(way * pixel, obstacle->radius + radius + 1);
}

} // namespace chalkade::pizza

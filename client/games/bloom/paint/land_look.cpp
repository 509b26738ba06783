#include "client/games/bloom/paint/land_look.hpp"

namespace chalkade::bloom {
namespace {

constexpr LandLook meadow{.slab = "bloom/land/meadow/slab",
                          .distance = rgb(0x7CC65E),
                          .foreground = rgb(0x55A94E),
                          .haze = rgb(0xEDF5E6),
                          .ground = rgb(0xC3E68F),
                          .turf = rgb(0x7CC257),
                          .soil_stones = rgb(0xE0B887),
                          .road = rgb(0xFBE6B0),
                          .road_edge = rgb(0xA5753C),
                          .motes = rgb(0xFFFBD0)};

constexpr LandLook marsh{.slab = "bloom/land/marsh/slab",
                         .distance = rgb(0x6FAFA4),
                         .foreground = rgb(0x3C8277),
                         .haze = rgb(0x9CC4C0),
                         .ground = rgb(0xB9DFB8),
                         .turf = rgb(0x6DB48A),
                         .soil_stones = rgb(0xB79E86),
                         .road = rgb(0xF1DFB8),
                         .road_edge = rgb(0x8A6A45),
                         .motes = rgb(0xF1FF9A)};

constexpr LandLook crags{.slab = "bloom/land/crags/slab",
                         .distance = rgb(0x8873BC),
                         .foreground = rgb(0x54448C),
                         .haze = rgb(0xAB9FD6),
                         .ground = rgb(0xD5C9EC),
                         .turf = rgb(0xA999D2),
                         .soil_stones = rgb(0x9FE6F5),
                         .road = rgb(0xFCE8C8),
                         .road_edge = rgb(0x86647A),
                         .motes = rgb(0xD5F8FF)};

} // namespace

const LandLook& look_of(Land land) {
    return land == Land::marsh ? marsh : land == Land::crags ? crags : meadow;
}

Rect slab_top(const BoardFrame& frame) {
    const Rect grid = frame.grid();
    const float side = frame.side();
    return {grid.x - 0.84F * side, grid.y - 0.74F * side, grid.width + 1.68F * side,
            grid.height + 1.29F * side};
}

float scatter(std::int32_t column, std::int32_t row, std::uint32_t purpose) {
    std::uint32_t bits = static_cast<std::uint32_t>(column) * 0x9E3779B1U +
                         static_cast<std::uint32_t>(row) * 0x85EBCA77U +
                         (purpose + 1) * 0xC2B2AE3DU;
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 12U)) * 0x297A2D39U;
    return static_cast<float>(bits >> 16U) / 65'536;
}

} // namespace chalkade::bloom

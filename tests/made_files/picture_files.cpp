#include "common/core/random.hpp"
#include "server/pictures/base64.hpp"
#include "server/pictures/codecs.hpp"
#include "tests/made_files/made_files.hpp"

#include <array>

namespace chalkade::test {

std::string png_file(int width, int height, int variant) {
    using Colour = std::array<std::uint8_t, 3>;
    constexpr std::array<Colour, 4> bars{
        {{226, 74, 64}, {250, 190, 50}, {70, 170, 90}, {60, 120, 220}}};
    constexpr std::array tenths{3, 8, 5, 6};
    const Colour paper{255, 255, static_cast<std::uint8_t>(255 - variant)};
    codecs::Pixels pixels{{width, height}};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const auto ninth = static_cast<std::size_t>(9 * x / width);
            const bool in_bar = ninth % 2 == 1 && 10 * (height - y) <= height * tenths[ninth / 2];
            for (const std::uint8_t part : in_bar ? bars[ninth / 2] : paper) {
                pixels.rgb.push_back(part);
            }
        }
    }
    return codecs::encode_png(pixels).value();
}

std::string jpeg_file(int width, int height, int variant) {
    Random random(static_cast<std::uint64_t>(variant) + 1);
    codecs::Pixels pixels{{width, height}, Bytes(3 * static_cast<std::size_t>(width * height))};
    for (std::uint8_t& part : pixels.rgb) {
        part = static_cast<std::uint8_t>(random.next());
    }
    return codecs::encode_jpeg(pixels).value();
}

std::string gift_picture() {
    return "[html]<img alt='a bar chart' src='data:image/png;base64," + to_base64(png_file()) +
           "'>";
}

} // namespace chalkade::test

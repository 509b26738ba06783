#include "client/games/bloom/battle/floating_numbers.hpp"

#include "client/games/bloom/paint/palette.hpp"
#include "client/gfx/easing.hpp"
#include "common/core/enums.hpp"

#include <array>
#include <string_view>

namespace chalkade::bloom::battle {
namespace {

constexpr float life_seconds = 0.7F;
/// By then a number has risen clear of the next.
constexpr float joining_seconds = 0.25F;
constexpr float joining_tiles = 0.9F;

struct Look {
    std::string_view before;
    std::string_view after;
    Color color;
    float size = 1;
};

const Look& look_of(FloatingNumbers::Kind kind) {
    static constexpr std::array looks{Look{"", "", white}, Look{"", "!", palette::gold, 1.35F},
                                      Look{"−", "", rgb(0xFF8F8F)},
                                      Look{"+", "", palette::gold, 1.3F}};
    return looks.at(number_in(kind));
}

} // namespace

std::string FloatingNumbers::Number::text() const {
    const Look& look = look_of(kind);
    return std::string(look.before).append(std::to_string(amount)).append(look.after);
}

void FloatingNumbers::add(Kind kind, Place at, std::int32_t amount) {
    for (Number& number : numbers_) {
        if (number.kind == kind && number.age < joining_seconds &&
            std::hypot(number.at.x - at.x, number.at.y - at.y) < joining_tiles) {
            number.amount += amount;
            return;
        }
    }
    numbers_.push_back({kind, at, amount});
}

void FloatingNumbers::update(float elapsed) {
    for (Number& number : numbers_) {
        number.age += elapsed;
    }
    std::erase_if(numbers_, [](const Number& number) { return number.age >= life_seconds; });
}

void FloatingNumbers::draw(Canvas& canvas, const BoardFrame& frame, bool calm) const {
    for (const Number& number : numbers_) {
        const Look& look = look_of(number.kind);
        const float time = number.age / life_seconds;
        const float rise = frame.side() * (calm ? 0.6F : 0.3F + 0.8F * ease::out(time));
        const float size = std::round(std::max(11.0F, frame.side() * 0.42F) * look.size);
        // It shrinks away, as outlined letters turn grey when they fade.
        const float left = 1 - ease::in(ease::progress(time, 0.6F, 0.4F));
        const auto posed = canvas.transformed(
            {.move = frame.at(number.at) - Vec2{0, rise}, .scale = {left, left}});
        canvas.text(number.text(), {},
                    {size, look.color, true, TextAlign::center, palette::outline, 2});
    }
}

} // namespace chalkade::bloom::battle

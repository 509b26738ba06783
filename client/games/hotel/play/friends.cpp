#include "client/games/hotel/play/friends.hpp"

#include "client/games/hotel/look/trimmings.hpp"
#include "client/games/hotel/play/guide.hpp"

namespace chalkade::hotel {
namespace {

using namespace ui;

constexpr int baldrics_lines = 4;

} // namespace

void Friends::update(float elapsed, const Winston& winston, bool talks) {
    seconds_left_ -= elapsed;
    at_ = winston.at;
    near_.reset();
    for (const Part part : {Part::mcmaggot, Part::baldric}) {
        for (const Place place : visit_.scene.building.places_of(part)) {
            if (std::abs(place.x - at_.x) <= earshot && at_.y >= place.y &&
                at_.y < place.y + 2 * body && winston.stun == 0 &&
                visit_.scene.phase == Phase::running) {
                near_ = part;
            }
        }
    }
    if (talks && near_) {
        talk(winston);
    }
}

void Friends::talk(const Winston& winston) {
    const Shift& shift = visit_.scene.shift;
    speaker_ = near_;
    if (speaker_ == Part::mcmaggot) {
        line_ = visit_.tr(key_of_level(shift.level) +
                          (mcmaggots_lines_++ % 2 == 0 ? ".story" : ".hint"));
    } else if (shift.started && winston.clock >= shift.baldric_from) {
        line_ =
            visit_.tr("hotel.baldric.gift_" + std::to_string(shift.gift.number % baldrics_lines));
        visit_.send(Talk{});
    } else {
        line_ = visit_.tr("hotel.baldric.nothing");
    }
    seconds_left_ = speaker_ == Part::mcmaggot ? 8 : 4;
    visit_.stage.play_sound(speaker_ == Part::mcmaggot ? "hotel/talk" : "hotel/whisper");
}

std::string Friends::guidance() const {
    if (near_ && !visit_.by_touch && !visit_.stage.gamepad().connected) {
        return visit_.tr("hotel.guide.talk", {{"key", visit_.stage.key_name(Key::space)}});
    }
    const std::string_view key = guidance_for(visit_.scene, at_);
    return key.empty() ? "" : visit_.tr(key);
}

Widget Friends::widgets() const {
    const std::optional<Part> who = speaker();
    const std::string line = visit_.scene.phase != Phase::running ? "" : who ? line_ : guidance();
    if (line.empty()) {
        return {};
    }
    const float size = (visit_.compact() ? 16 : 21) / std::sqrt(visit_.stage.text_scale());
    Widget bubble = row()
                        .gap(8)
                        .padding(12, visit_.compact() ? 2 : 6)
                        .on({palette::paper.faded(0.95F), palette::plum, 3, 16});
    if (who) {
        bubble.add(
            image(who == Part::mcmaggot ? "hotel/friend/mcmaggot_1" : "hotel/friend/baldric_1",
                  Vec2{40, 56} * (visit_.compact() ? 0.7F : 1)));
    }
    bubble.add(
        words(line, size).bold().named(who ? "speech" : "guide").described(Role::status, ""));
    Widget holder = column(std::move(bubble).max_width(640).named("bubble-" + line).pop_in());
    holder.layout.padding = {visit_.narrow() ? 8 : menu_corner,
                             visit_.narrow() ? 76.0F
                             : visit_.low()  ? 40.0F
                                             : 54.0F,
                             visit_.narrow() ? 8 : menu_corner, 0};
    return std::move(holder).pinned({0.5F, 0});
}

} // namespace chalkade::hotel

#include "client/games/pizza/look/squad_strip.hpp"

#include "client/games/pizza/look/trimmings.hpp"

namespace chalkade::pizza {

using namespace ui;

Widget squad_strip(const Visit& visit) {
    Widget strip = row().gap(6).justify(Align::center);
    for (std::size_t slot = 0; visit.in_squad() && slot < visit.scene.mages.size(); ++slot) {
        const MageSeen& mage = visit.scene.mages[slot];
        const bool mine = &mage == &visit.scene.me();
        const std::string who =
            mine ? visit.tr("pizza.squad.you")
                 : visit.tr("pizza.squad.mage", {{"number", std::to_string(slot + 1)}});
        const std::string state = visit.tr(!mage.connected ? "pizza.squad.away"
                                           : mage.ready    ? "pizza.squad.ready"
                                                           : "pizza.squad.busy");
        const float side = visit.compact() ? 28 : 56;
        const Symbol mark = !mage.connected ? Symbol::cross
                            : mage.ready    ? Symbol::tick
                                            : Symbol::pause;
        strip.add(row(pixel_art("pizza/mage/" + std::to_string(slot) + "/idle_0", {side, side},
                                white.faded(mage.connected ? 1 : 0.4F)),
                      symbol(mark, 20, mage.ready ? palette::mint : palette::soft_ink))
                      .padding(6, 4)
                      .on({chip_surface.fill, palette::gold, mine ? 2.0F : 0, 8})
                      .named("mage-" + std::to_string(slot + 1))
                      .described(Role::image, who + ": " + state));
    }
    return strip;
}

Widget squad_countdown(const Visit& visit) {
    Widget line = row(squad_strip(visit));
    if (const std::optional<std::int32_t> seconds = visit.scene.seconds_to_start) {
        line.add(words(visit.tr("pizza.squad.starts_in", {{"seconds", *seconds}}),
                       visit.low() ? 16 : 18, palette::gold)
                     .named("starts-in"));
    }
    return std::move(line).wrap().gap(6).justify(Align::center);
}

Widget start_warning(const Visit& visit) {
    const std::optional<std::int32_t> seconds = visit.scene.seconds_to_start;
    if (!seconds) {
        return {};
    }
    const float scale = visit.stage.text_scale();
    Widget note = words(visit.tr("pizza.squad.starts_in", {{"seconds", *seconds}}),
                        17 / (visit.compact() ? scale : std::sqrt(scale)), palette::gold)
                      .named("starts-in")
                      .padding(10, 4)
                      .on({palette::night, palette::gold, 2, 8});
    return column(std::move(note)).padding(6).pinned({0, 0});
}

} // namespace chalkade::pizza

#include "client/games/bloom/editor/edits.hpp"
#include "client/games/bloom/editor/panels.hpp"
#include "common/games/bloom/level/bounds.hpp"

#include <array>

namespace chalkade::bloom::editor {
namespace {

using namespace ui;

/// Each as its rise and its run. Both signs are offered.
constexpr std::array<std::pair<std::int32_t, std::int32_t>, 10> usual_slopes{
    {{0, 1}, {1, 1}, {2, 1}, {3, 1}, {4, 1}, {1, 2}, {3, 2}, {1, 3}, {2, 3}, {1, 4}}};

template <typename Item>
Action switching(Bench& bench, std::vector<Item> Aiming::*list, Item item, std::size_t most) {
    return [&bench, list, item, most] {
        bench.edit([&](Level& level) { switch_item(level.aiming.*list, item, most); });
    };
}

Widget modes(Bench& bench) {
    std::vector<Option> all;
    for (const AimMode mode :
         {AimMode::given, AimMode::cards, AimMode::adjust, AimMode::table, AimMode::write}) {
        all.push_back({id_for("mode-", mode), named(bench, "bloom_editor.mode.", mode), "",
                       holds(bench.level().aiming.modes, mode),
                       switching(bench, &Aiming::modes, mode, bounds::modes)});
    }
    return options(bench, Role::checkbox, std::move(all), 116);
}

Widget prompts(Bench& bench) {
    constexpr std::array kinds{CardPrompt::slope, CardPrompt::graph, CardPrompt::table,
                               CardPrompt::sentence};
    std::vector<Option> all;
    for (const CardPrompt prompt : kinds) {
        all.push_back({id_for("prompt-", prompt), named(bench, "bloom_editor.prompt.", prompt), "",
                       holds(bench.level().aiming.prompts, prompt),
                       switching(bench, &Aiming::prompts, prompt, kinds.size())});
    }
    return options(bench, Role::checkbox, std::move(all), 116);
}

/// The usual ones, with whole numbers first, and then any others that a file brought.
Widget slopes(Bench& bench) {
    const std::vector<Rational>& allowed = bench.level().aiming.slopes;
    std::vector<Rational> offered;
    for (const auto& [rise, run] : usual_slopes) {
        offered.push_back(*Rational::of(rise, run));
        if (rise != 0) {
            offered.push_back(*Rational::of(-rise, run));
        }
    }
    std::sort(offered.begin(), offered.end());
    std::stable_partition(offered.begin(), offered.end(),
                          [](const Rational& slope) { return slope.denominator() == 1; });
    for (const Rational& slope : allowed) {
        if (!holds(offered, slope)) {
            offered.push_back(slope);
        }
    }
    std::vector<Option> all;
    for (const Rational& slope : offered) {
        all.push_back({"slope:" + std::to_string(slope.numerator()) + '/' +
                           std::to_string(slope.denominator()),
                       slope_in_words(slope, bench.stage.translator()), "", holds(allowed, slope),
                       switching(bench, &Aiming::slopes, slope, bounds::slopes)});
    }
    return options(bench, Role::checkbox, std::move(all), 56);
}

Widget aiming_switch(Bench& bench, const std::string& name, bool Aiming::*flag) {
    return switch_for(bench, name, bench.tr("bloom_editor.switch." + name),
                      bench.level().aiming.*flag,
                      [flag](Level& level, bool on) { level.aiming.*flag = on; });
}

} // namespace

Widget aiming_panel(Bench& bench) {
    const Aiming& aiming = bench.level().aiming;
    Widget panel = column(caption(bench, bench.tr("bloom_editor.aiming.title")), modes(bench));
    if (aiming.modes.size() > 1) {
        panel.add(words(bench, bench.tr("bloom_editor.aiming.in_turn"), palette::soft_ink));
    }
    panel.add(caption(bench, bench.tr("bloom_editor.aiming.slopes")));
    panel.add(slopes(bench));
    panel.add(words(bench, bench.tr("bloom_editor.aiming.advice"), palette::soft_ink));
    panel.add(caption(bench, bench.tr("bloom_editor.aiming.prompts")));
    panel.add(prompts(bench));
    panel.add(aiming_switch(bench, "extreme", &Aiming::extreme));
    panel.add(aiming_switch(bench, "preview", &Aiming::preview));
    panel.add(aiming_switch(bench, "traps", &Aiming::traps));
    return panel;
}

} // namespace chalkade::bloom::editor

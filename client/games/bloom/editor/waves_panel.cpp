#include "client/games/bloom/editor/edits.hpp"
#include "client/games/bloom/editor/panels.hpp"
#include "client/games/bloom/paint/figures.hpp"
#include "client/ui/numbers.hpp"
#include "common/core/enums.hpp"
#include "common/games/bloom/level/bounds.hpp"

#include <array>

namespace chalkade::bloom::editor {
namespace {

using namespace ui;

constexpr std::array<std::int32_t, 23> count_stops{1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12,
                                                   13, 14, 15, 16, 18, 20, 25, 30, 40, 50, 60};
constexpr std::array<std::int32_t, 16> gap_stops{200,   400,    600,    800,   1'000, 1'200,
                                                 1'500, 2'000,  2'500,  3'000, 4'000, 5'000,
                                                 7'000, 10'000, 15'000, 20'000};
constexpr std::array<std::int32_t, 14> strength_stops{25,  50,  75,  100, 125, 150, 175,
                                                      200, 250, 300, 400, 500, 750, 1'000};
static_assert(count_stops.back() == bounds::bloomers_per_wave &&
              gap_stops.front() == bounds::least_gap_ms &&
              gap_stops.back() == bounds::most_gap_ms &&
              strength_stops.front() == bounds::least_strength &&
              strength_stops.back() == bounds::most_strength);

template <typename Item>
void erase_at(std::vector<Item>& items, std::size_t index) {
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
}

Widget wave_choice(Bench& bench) {
    Widget line = row().wrap().gap(6);
    for (std::size_t wave = 0; wave < bench.level().waves.size(); ++wave) {
        const std::string number = std::to_string(wave + 1);
        const bool chosen = wave == bench.wave;
        Widget button = round_action(
            "wave-" + number, bench.tr("bloom_editor.waves.number", {{"wave", number}}),
            text(number, capped(bench, 22, 1.3F), palette::outline).bold(),
            [&bench, wave] { bench.show_wave(wave); }, chosen ? palette::gold : white);
        button.role = Role::radio;
        button.checked = chosen;
        line.add(std::move(button));
    }
    const auto add = [&bench] {
        bench.change(with_another_wave(bench.level()));
        bench.show_wave(bounds::waves);
    };
    line.add(round_action("add-wave", bench.tr("bloom_editor.waves.add"), icon(Symbol::plus), add,
                          palette::go_green)
                 .enabled(bench.level().waves.size() < bounds::waves));
    return line;
}

std::string group_in_words(const Bench& bench, const Group& group) {
    return std::to_string(group.count) + " × " + named(bench, "bloom.bloomer.", group.kind);
}

Widget folded_group(Bench& bench, const Group& group, std::size_t index) {
    return action(bench, "group-" + std::to_string(index + 1), group_in_words(bench, group),
                  icon(icon_of(group.kind)), [&bench, index] { bench.group = index; })
        .justify(Align::start);
}

Widget open_group(Bench& bench, const Wave& wave, const Group& group) {
    const auto setter = [&bench](std::int32_t Group::*field) {
        return [&bench, field](Level& level, std::int32_t value) {
            level.waves[bench.wave].groups[bench.group].*field = value;
        };
    };
    const auto pick = [&bench] {
        bench.adding_group = false;
        bench.popup = Popup::kinds;
    };
    const auto remove = [&bench] {
        bench.edit([&](Level& level) { erase_at(level.waves[bench.wave].groups, bench.group); });
    };
    const std::string seconds =
        written_number(to_string(*Rational::of(group.gap_ms, 1'000)), bench.stage.translator());
    // It has the folded group's id, so that the focus stays when the group opens.
    Widget kind =
        action(bench, "group-" + std::to_string(bench.group + 1), group_in_words(bench, group),
               icon(icon_of(group.kind)), pick, palette::gold);
    kind.value = bench.tr("bloom_editor.waves.change_kind");
    kind.children.back() = std::move(kind.children.back()).text_align(TextAlign::left).grow();
    kind.add(icon(Symbol::forward));
    return column(row(std::move(kind).grow(),
                      round_action("remove-group", bench.tr("bloom_editor.waves.remove_group"),
                                   icon(Symbol::cross), remove, white))
                      .gap(6),
                  stepper(bench, {"count", bench.tr("bloom_editor.waves.count"),
                                  std::to_string(group.count), group.count, count_stops,
                                  group.count + room_in(wave), setter(&Group::count)}),
                  stepper(bench,
                          {"gap", bench.tr("bloom_editor.waves.gap"), seconds + " s", group.gap_ms,
                           gap_stops, bounds::most_gap_ms, setter(&Group::gap_ms)}),
                  stepper(bench, {"strength", bench.tr("bloom_editor.waves.strength"),
                                  std::to_string(group.strength) + "%", group.strength,
                                  strength_stops, bounds::most_strength, setter(&Group::strength)}))
        .gap(4)
        .padding(8)
        .on({palette::parchment, {}, 0, 18});
}

void choose_kind(Bench& bench, BloomerKind kind) {
    bench.popup = Popup::none;
    if (bench.adding_group) {
        bench.change(with_another_group(bench.level(), bench.wave, kind));
        bench.group = bench.level().waves[bench.wave].groups.size() - 1;
    } else {
        bench.edit([&](Level& level) { level.waves[bench.wave].groups[bench.group].kind = kind; });
    }
}

} // namespace

Widget waves_panel(Bench& bench) {
    if (bench.level().waves.empty()) {
        return column(wave_choice(bench), words(bench, bench.tr("bloom_editor.flaw.no_waves")));
    }
    const Wave& wave = bench.level().waves[bench.wave];
    const auto number = static_cast<std::int64_t>(bench.wave + 1);
    Widget panel =
        column(wave_choice(bench),
               caption(bench, bench.stage.translator().count(
                                  "bloom_editor.waves.title",
                                  bounds::bloomers_per_wave - room_in(wave), {{"wave", number}}))
                   .named("wave-title"));
    for (std::size_t index = 0; index < wave.groups.size(); ++index) {
        panel.add(index == bench.group ? open_group(bench, wave, wave.groups[index])
                                       : folded_group(bench, wave.groups[index], index));
    }
    const auto add = [&bench] {
        bench.adding_group = true;
        bench.popup = Popup::kinds;
    };
    const auto remove = [&bench] {
        bench.edit([&](Level& level) { erase_at(level.waves, bench.wave); });
    };
    panel.add(action(bench, "add-group", bench.tr("bloom_editor.waves.add_group"),
                     icon(Symbol::plus), add, palette::go_green)
                  .enabled(has_room_for_group(wave)));
    panel.add(action(bench, "remove-wave",
                     bench.tr("bloom_editor.waves.remove", {{"wave", number}}),
                     icon("bloom/icons/remove"), remove));
    return panel;
}

Widget kind_choices(Bench& bench, float width) {
    std::vector<Option> kinds;
    for (std::int32_t number = 0; number <= number_in(BloomerKind::bloom_heart); ++number) {
        const BloomerKind kind = enum_up_to(BloomerKind::bloom_heart, number);
        kinds.push_back({id_for("kind-", kind), named(bench, "bloom.bloomer.", kind), icon_of(kind),
                         false, [&bench, kind] { choose_kind(bench, kind); },
                         named(bench, "bloom_editor.bloomer.", kind)});
    }
    return options_within(bench, Role::button, std::move(kinds), 136, width);
}

} // namespace chalkade::bloom::editor

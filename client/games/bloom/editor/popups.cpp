#include "client/games/bloom/editor/mistakes.hpp"
#include "client/games/bloom/editor/panels.hpp"
#include "client/games/bloom/paint/figures.hpp"

#include <array>

namespace chalkade::bloom::editor {
namespace {

using namespace ui;
using State = TrialReport::State;

constexpr float usual_width = 560;
/// What a dialog's frame takes.
constexpr float dialog_margins = 48;

Widget close_button(Bench& bench, const char* key = "bloom_editor.close") {
    return action(bench, "close", bench.tr(key), {}, [&bench] { bench.popup = Popup::none; })
        .shortcut(Key::escape)
        .sounding("shell/cancel");
}

template <typename... Buttons>
Widget buttons(Buttons... each) {
    return row(std::move(each).grow()...).wrap().gap(8);
}

Widget sheet(const Bench& bench, std::string id, const std::string& title, Widget body,
             Widget footer, float width = usual_width) {
    Widget widget = dialog(std::move(id), title, std::move(body).gap(12), std::move(footer),
                           width * std::min(bench.stage.text_scale(), 1.5F));
    // Clear of the shell's menu button, which stays on top.
    Insets& clear = widget.layout.padding;
    if (Plan(bench.stage).wide) {
        clear.left = clear.right = menu_corner;
    } else {
        clear.top = menu_corner;
    }
    Widget& panel = widget.children.front();
    panel.surface = Surface{palette::paper, palette::outline, 4, 26, 6, true};
    Widget& head = panel.children.front().children.front();
    head =
        std::move(head)
            .ink(palette::outline)
            .font_size(Plan(bench.stage).roomy ? capped(bench, 28, 1.6F) : capped(bench, 22, 1.3F));
    return widget;
}

Widget flaws_popup(Bench& bench) {
    const Survey& survey = bench.survey();
    Widget list = column();
    for (const Flaw& flaw : survey.flaws) {
        const auto mend = [&bench, flaw] {
            bench.popup = Popup::none;
            bench.tab = tab_for(flaw);
            if (const std::optional<std::size_t> wave = wave_of(flaw)) {
                bench.show_wave(*wave);
            }
        };
        const std::string said =
            flaw_in_words(flaw, bench.level(), survey, bench.stage.translator());
        Widget line = pressable("flaw-" + std::to_string(list.children.size() + 1), said, mend);
        line.add(row(warning_icon(), words(bench, said).grow(), icon(Symbol::forward)).gap(10));
        list.add(std::move(line).padding(12, 10).on(slab(white)));
    }
    return sheet(bench, "flaws", bench.tr("bloom_editor.flaws.title"), std::move(list),
                 buttons(close_button(bench).autofocus()));
}

Widget strategist(const Bench& bench, Stance stance) {
    const float height = Plan(bench.stage).roomy ? 150 : 96;
    return Widget()
        .size(0.8F * height, height)
        .painted([&bench, stance, height](Canvas& canvas, const WidgetState& state) {
            draw_strategist(canvas, state.rect.at({0.5F, 0.94F}), height, bench.scene.camp.outfit,
                            stance, bench.seconds);
        });
}

/// A mark for each wave: beaten, lost, or still to come.
Widget wave_marks(const Bench& bench, const TrialReport& report) {
    Widget marks = row().wrap().gap(4);
    for (std::size_t wave = 0; wave < bench.level().waves.size(); ++wave) {
        const bool beaten = report.state == State::won || wave < report.steps_done;
        const bool lost = report.state == State::lost && wave == report.steps_done;
        const Color fill = lost ? palette::wrong : palette::parchment;
        marks.add(column(symbol(beaten ? Symbol::tick
                                : lost ? Symbol::cross
                                       : Symbol::none,
                                18, white))
                      .size(30, 30)
                      .centered()
                      .on({beaten ? palette::right : fill, palette::outline, 2, 15}));
    }
    return marks;
}

Widget trial_footer(Bench& bench, const TrialReport& report) {
    if (report.state == State::won) {
        const auto to_file = [&bench] {
            bench.popup = Popup::none;
            bench.tab = Tab::file;
        };
        return buttons(close_button(bench),
                       action(bench, "to-file", bench.tr("bloom_editor.trial.to_file"),
                              icon("bloom/editor/save"), to_file, palette::gold),
                       action(
                           bench, "play-now", bench.tr("bloom_editor.play"), icon(Symbol::play),
                           [&bench] { bench.play(); }, palette::go_green)
                           .enabled(bench.can_play())
                           .autofocus());
    }
    if (report.state != State::lost) {
        return buttons(close_button(bench).autofocus());
    }
    const auto to_wave = [&bench, wave = report.steps_done] {
        bench.popup = Popup::none;
        bench.show_wave(wave);
    };
    return buttons(close_button(bench),
                   action(bench, "to-wave",
                          bench.tr("bloom_editor.trial.to_wave", {{"wave", report.steps_done + 1}}),
                          icon(Symbol::forward), to_wave, palette::gold)
                       .autofocus());
}

Widget trial_popup(Bench& bench) {
    struct Look {
        const char* title;
        const char* message;
        Stance stance;
    };
    // In the order of the states.
    constexpr std::array<Look, 5> looks{
        {{"bloom_editor.trial.playing", "bloom_editor.trial.playing_why", Stance::studying},
         {"bloom_editor.trial.won", "bloom_editor.trial.won_why", Stance::cheering},
         {"bloom_editor.trial.lost", "bloom_editor.trial.lost_why", Stance::sad},
         {"bloom_editor.trial.too_long", "bloom_editor.trial.too_long_why", Stance::worried},
         {"bloom_editor.trial.failed", "bloom_editor.trial.failed_why", Stance::worried}}};
    const TrialReport report = bench.trial().value_or(TrialReport{});
    const Look& look = looks.at(static_cast<std::size_t>(report.state));
    Widget verdict = words(bench, bench.tr(look.message, {{"wave", report.steps_done + 1}}))
                         .named("verdict")
                         .described(Role::status, "");
    Widget body = row();
    if (bench.stage.screen().width >= 280 * bench.stage.text_scale()) {
        body.add(strategist(bench, look.stance));
    }
    body.add(column(wave_marks(bench, report), std::move(verdict)).gap(10).grow());
    return sheet(bench, "trial", bench.tr(look.title), std::move(body),
                 trial_footer(bench, report));
}

Widget kinds_popup(Bench& bench) {
    constexpr float width = 780;
    const float widest = width * std::min(bench.stage.text_scale(), 1.5F);
    const float sides = Plan(bench.stage).wide ? 2 * menu_corner : 20;
    const float room = std::min(widest, bench.stage.screen().width - sides) - dialog_margins;
    return sheet(bench, "kinds", bench.tr("bloom_editor.waves.who"),
                 column(kind_choices(bench, room)),
                 buttons(close_button(bench, "bloom_editor.cancel").autofocus()), width);
}

Widget folder_line(const Bench& bench) {
    return words(
               bench,
               bench.tr("bloom_editor.folder", {{"folder", bench.workshop->documents().folder()}}),
               palette::soft_ink)
        .named("folder");
}

Widget files_popup(Bench& bench) {
    Widget list = column();
    for (const std::string& name : bench.files) {
        list.add(action(bench, "file:" + name, name, icon("bloom/icons/editor"), [&bench, name] {
                     bench.workshop->documents().open(name);
                 }).justify(Align::start));
    }
    if (bench.files.empty()) {
        list.add(words(bench, bench.tr("bloom_editor.open.none")));
    }
    list.add(folder_line(bench));
    list.add(words(bench, bench.tr("bloom_editor.open.drop"), palette::soft_ink));
    return sheet(bench, "files", bench.tr("bloom_editor.file.open"), std::move(list),
                 buttons(close_button(bench, "bloom_editor.cancel").autofocus()));
}

Widget name_taken_popup(Bench& bench) {
    using IfTaken = Documents::IfTaken;
    return sheet(
        bench, "name-taken", bench.tr("bloom_editor.save.taken"),
        column(words(bench, bench.tr("bloom_editor.save.taken_why", {{"file", bench.file_name}}))),
        buttons(close_button(bench, "bloom_editor.cancel"),
                action(bench, "replace", bench.tr("bloom_editor.save.replace"), {},
                       [&bench] { bench.save(IfTaken::replace); }),
                action(
                    bench, "keep-both", bench.tr("bloom_editor.save.keep_both"), {},
                    [&bench] { bench.save(IfTaken::keep_both); }, palette::gold)
                    .autofocus()));
}

Widget saved_popup(Bench& bench) {
    const bool downloaded = bench.workshop->documents().folder().empty();
    Widget body =
        column(note(bench, icon("bloom/editor/save"), bench.file_name).bold(),
               downloaded ? words(bench, bench.tr("bloom_editor.save.downloads"), palette::soft_ink)
                          : folder_line(bench),
               note(bench, icon(Symbol::people), bench.tr("bloom_editor.file.for_class")),
               readiness(bench));
    return sheet(bench, "saved",
                 bench.tr(downloaded ? "bloom_editor.save.downloading" : "bloom_editor.save.done"),
                 std::move(body), buttons(close_button(bench).autofocus()));
}

Widget trouble_popup(Bench& bench) {
    const Trouble& trouble = bench.trouble;
    Widget body =
        column(row(warning_icon(), words(bench, trouble.message).named("reason").grow()).gap(10));
    if (!trouble.detail.empty()) {
        const Translator& tr = bench.stage.translator();
        const std::optional<std::string> translated = mistake_in_words(trouble.detail, tr);
        body.add(words(bench, translated.value_or(trouble.detail))
                     .bold()
                     .named("detail")
                     .in_language(translated ? tr.language() : "en")
                     .padding(12, 8)
                     .on({palette::parchment, {}, 0, 12}));
    }
    return sheet(bench, "trouble", trouble.title, std::move(body),
                 buttons(close_button(bench).autofocus()));
}

} // namespace

Widget popup(Bench& bench) {
    switch (bench.popup) {
    case Popup::none:
        break;
    case Popup::flaws:
        return flaws_popup(bench);
    case Popup::trial:
        return trial_popup(bench);
    case Popup::kinds:
        return kinds_popup(bench);
    case Popup::files:
        return files_popup(bench);
    case Popup::name_taken:
        return name_taken_popup(bench);
    case Popup::saved:
        return saved_popup(bench);
    case Popup::trouble:
        return trouble_popup(bench);
    }
    return {};
}

} // namespace chalkade::bloom::editor

#include "client/games/bloom/editor/edits.hpp"
#include "client/games/bloom/editor/panels.hpp"
#include "common/games/bloom/level/bounds.hpp"

namespace chalkade::bloom::editor {

using namespace ui;

Widget readiness(const Bench& bench) {
    using State = TrialReport::State;
    const State state = bench.trial() ? bench.trial()->state : State::playing;
    const auto line = [&bench](Widget picture, const char* key, Color color) {
        return row(std::move(picture), words(bench, bench.tr(key), color).named("readiness").grow())
            .gap(10);
    };
    if (!bench.survey().flaws.empty() || state == State::lost || state == State::too_long) {
        return line(warning_icon(), "bloom_editor.file.unfit", palette::wrong);
    }
    if (state == State::won) {
        return line(symbol(Symbol::tick, 28, palette::right), "bloom_editor.file.checked",
                    palette::right);
    }
    return line(icon("bloom/editor/check"), "bloom_editor.file.unchecked", palette::outline);
}

Widget file_panel(Bench& bench) {
    const auto retitle = [&bench](const std::string& title) {
        bench.change(with_title(bench.level(), title), "title");
    };
    const auto start_over = [&bench] {
        if (bench.change(starter_level())) {
            bench.stage.toast(bench.tr("bloom_editor.file.started_over"));
        }
    };
    const bool has_files = bench.workshop != nullptr;
    return column(caption(bench, bench.tr("bloom_editor.file.title")),
                  text_field("title", bench.tr("bloom_editor.file.title"), bench.level().title,
                             {.most_characters = bounds::title_characters,
                              .placeholder = bench.tr("bloom_editor.file.placeholder"),
                              .on_change = retitle})
                      .on(slab(white, 16, 0)),
                  action(
                      bench, "save", bench.tr("bloom_editor.file.save"), icon("bloom/editor/save"),
                      [&bench] { bench.save(Documents::IfTaken::refuse); }, palette::gold)
                      .enabled(has_files),
                  note(bench, icon(Symbol::people), bench.tr("bloom_editor.file.for_class")),
                  readiness(bench),
                  action(bench, "open", bench.tr("bloom_editor.file.open"),
                         icon("bloom/editor/open"), [&bench] { bench.choose_file(); })
                      .enabled(has_files),
                  action(bench, "start-over", bench.tr("bloom_editor.file.start_over"),
                         icon("bloom/icons/editor"), start_over),
                  words(bench,
                        bench.tr(bench.keeps_draft() ? "bloom_editor.file.kept"
                                                     : "bloom_editor.file.not_kept"),
                        bench.keeps_draft() ? palette::soft_ink : palette::wrong));
}

} // namespace chalkade::bloom::editor

#include "client/games/bloom/editor/bench.hpp"

#include "client/games/bloom/editor/edits.hpp"
#include "common/core/limits.hpp"
#include "common/games/bloom/commands.hpp"

namespace chalkade::bloom::editor {
namespace {

std::size_t held_within(std::size_t index, std::size_t count) {
    return count > 0 ? std::min(index, count - 1) : 0;
}

const char* reason_for(const Error& error) {
    if (error.code == "level_too_large" || error.code == "file_too_large") {
        return "bloom_editor.open.too_large";
    }
    if (error.code == "level_too_new") {
        return "bloom_editor.open.too_new";
    }
    return error.code == "bad_level" ? "bloom_editor.open.broken" : "bloom_editor.open.unreadable";
}

} // namespace

Bench::Bench(Stage& host, const Scene& seen) : stage(host), scene(seen), workshop(host.workshop()) {
    if (workshop != nullptr) {
        take_up_draft();
    }
    untitled_ = with_title(level(), "");
    survey_ = survey_of(level());
}

void Bench::take_up_draft() {
    const Result<std::string> kept = workshop->draft();
    const Result<Level> parsed = kept ? parse_level(*kept) : kept.error();
    keeps_draft_ = parsed || parsed.error().code == "file_missing";
    if (parsed) {
        draft_ = Draft(*parsed);
    } else if (!keeps_draft_) {
        const bool newer = parsed.error().code.ends_with("_too_new");
        const bool in_browser = workshop->documents().folder().empty();
        report({tr(newer ? "bloom_editor.draft.too_new" : "bloom_editor.draft.damaged"),
                tr(in_browser ? "bloom_editor.draft.left_in_browser" : "bloom_editor.draft.left",
                   {{"file", workshop->place_of_draft()}}),
                parsed.error().message});
    }
}

void Bench::update() {
    if (workshop == nullptr) {
        return;
    }
    if (const std::optional<Document> document = workshop->documents().take_opened()) {
        open(*document);
    }
    if (trial_ && trial_->state == TrialReport::State::playing) {
        trial_ = workshop->continue_trial();
        if (trial_->state != TrialReport::State::playing && popup == Popup::trial) {
            stage.play_sound(trial_->state == TrialReport::State::won ? "bloom/right"
                                                                      : "bloom/wrong");
        }
    }
}

bool Bench::change(Level next, std::string_view stroke) {
    const bool differs = draft_.change(std::move(next), stroke);
    if (differs) {
        follow_change();
    }
    return differs;
}

void Bench::edit(const std::function<void(Level&)>& how) {
    Level next = level();
    how(next);
    change(std::move(next));
}

void Bench::undo() {
    draft_.undo();
    follow_change();
}

void Bench::redo() {
    draft_.redo();
    follow_change();
}

void Bench::follow_change() {
    ++revision_;
    wave = held_within(wave, level().waves.size());
    group = held_within(group, level().waves.empty() ? 0 : level().waves[wave].groups.size());
    if (Level untitled = with_title(level(), ""); untitled != untitled_) {
        untitled_ = std::move(untitled);
        survey_ = survey_of(level());
        trial_.reset();
    }
    if (keeps_draft_) {
        workshop->keep_draft(write_level(level()));
    }
}

void Bench::check() {
    if (!survey_.flaws.empty()) {
        popup = Popup::flaws;
    } else if (workshop != nullptr) {
        popup = Popup::trial;
        if (!trial_ || trial_->state == TrialReport::State::failed) {
            workshop->begin_trial(write_level(untitled_));
            trial_.emplace();
        }
    }
}

void Bench::play() {
    popup = survey_.flaws.empty() ? Popup::none : Popup::flaws;
    if (survey_.flaws.empty() && can_play()) {
        stage.command(encode_command(
            StartRun{.kind = RunKind::own_level, .level_file = write_level(untitled_)}));
    }
}

void Bench::save(Documents::IfTaken if_taken) {
    file_name = level_file_name(level().title);
    const Result<std::string> saved =
        workshop->documents().save(file_name, write_level(level()), if_taken);
    if (saved) {
        file_name = *saved;
        popup = Popup::saved;
    } else if (saved.error().code == "file_exists") {
        popup = Popup::name_taken;
    } else {
        report({tr("bloom_editor.save.failed"), tr("bloom_editor.save.failed_advice"),
                saved.error().message});
    }
}

void Bench::choose_file() {
    Documents& documents = workshop->documents();
    if (documents.folder().empty()) {
        documents.pick();
    } else {
        files = documents.list();
        popup = Popup::files;
    }
}

void Bench::open(const Document& document) {
    Result<Level> opened = document.text ? parse_level(*document.text) : document.text.error();
    if (!opened) {
        constexpr auto most =
            static_cast<std::int64_t>(limits::level_file_bytes / limits::kilobyte);
        const std::string reason = tr(reason_for(opened.error()), {{"kilobytes", most}});
        report({tr("bloom_editor.open.failed", {{"file", document.name}}),
                reason + ' ' + tr("bloom_editor.open.unchanged"),
                opened.error().code.ends_with("too_large") ? "" : opened.error().message});
        stage.play_sound("shell/error");
        return;
    }
    popup = Popup::none;
    const bool differs = change(*std::move(opened));
    stage.toast(tr(differs ? "bloom_editor.open.done" : "bloom_editor.open.same",
                   {{"file", document.name}}));
}

void Bench::show_wave(std::size_t number) {
    tab = Tab::waves;
    wave = held_within(number, level().waves.size());
    group = 0;
}

void Bench::report(Trouble what) {
    trouble = std::move(what);
    popup = Popup::trouble;
}

} // namespace chalkade::bloom::editor

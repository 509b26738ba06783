#include "client/shell/settings/question_file_dialog.hpp"

#include "client/shell/notices.hpp"
#include "client/ui/widgets.hpp"

namespace chalkade {
namespace {

using namespace ui;

constexpr std::size_t most_remarks = 8;

Widget entry_row(std::string id, Symbol mark, const std::string& name, Action on_press) {
    Widget line = pressable(std::move(id), name, std::move(on_press));
    line.add(row(symbol(mark, 20), text(name, 20).text_align(TextAlign::left).grow()).gap(10));
    return std::move(line)
        .padding(12, 4)
        .justify(Align::center)
        .on({mark == Symbol::play ? theme::sun.faded(0.45F) : theme::cream, {}, 0, 14});
}

Widget aside(std::string words) {
    return text(std::move(words), theme::small_text, theme::soft_ink);
}

} // namespace

void QuestionFileDialog::update() {
    files_.allow_drop();
    if (files_.opening() || files_.opened() != seen_) {
        seen_ = files_.opened();
        page_ = seen_ || files_.opening() ? Page::outcome : page_;
    }
}

void QuestionFileDialog::browse(const std::string& path) {
    folder_ = files_.list(path);
    page_ = Page::browse;
}

Widget QuestionFileDialog::opener() {
    const std::shared_ptr<const Bank> in_use = files_.in_use();
    const auto open = [this] {
        page_ = Page::outcome;
        if (!files_.in_use()) {
            browse("");
        }
    };
    return button("own-questions",
                  in_use ? shell_.tr("shell.own.in_use", {{"title", in_use->title}})
                         : shell_.tr("shell.own.open"),
                  open, in_use ? theme::right : theme::plain, in_use ? Symbol::tick : Symbol::plus)
        .padding(16, 6)
        .font_size(theme::small_text);
}

std::optional<Widget> QuestionFileDialog::widgets() {
    if (page_ == Page::closed) {
        return std::nullopt;
    }
    if (files_.opening()) {
        return notice(shell_,
                      {"own-opening", Symbol::none, shell_.tr("shell.own.title"),
                       shell_.tr("shell.own.opening")},
                      Widget());
    }
    return page_ == Page::outcome && seen_ ? outcome_page(*seen_) : folder_page();
}

Widget QuestionFileDialog::folder_page() {
    Widget list =
        column(aside(shell_.tr("shell.own.advice")), text(folder_.path, 18).bold()).gap(6);
    if (!folder_.parent.empty()) {
        list.add(entry_row("own-up", Symbol::back, shell_.tr("shell.own.up"),
                           [this, parent = folder_.parent] { browse(parent); }));
    }
    for (const QuestionFiles::Entry& entry : folder_.entries) {
        const auto choose = [this, entry] {
            entry.is_folder ? browse(entry.path) : files_.open(entry.path);
        };
        list.add(entry_row("own-entry-" + entry.name,
                           entry.is_folder ? Symbol::forward : Symbol::play, entry.name, choose));
    }
    if (folder_.entries.empty()) {
        list.add(aside(shell_.tr("shell.own.empty")));
    }
    Widget back = button(
                      "own-back", shell_.tr("shell.back"), [this] { page_ = Page::closed; },
                      theme::plain, Symbol::back)
                      .shortcut(Key::escape);
    return dialog("own-folder", shell_.tr("shell.own.title"), std::move(list), std::move(back),
                  620 * shell_.text_scale());
}

Widget QuestionFileDialog::outcome_page(const OpenedQuestions& opened) {
    const int count = opened.bank ? static_cast<int>((*opened.bank)->questions.size()) : 0;
    const std::string verdict =
        opened.bank ? shell_.tr("shell.own.read",
                                {{"count", count}, {"skipped", static_cast<int>(opened.skipped)}})
                    : shell_.tr("shell.own.failed");
    Widget body = column(text(opened.name, 20).bold(),
                         text(verdict).named("own-verdict").described(Role::status, ""))
                      .gap(8);
    const std::vector<std::string> remarks =
        opened.bank ? opened.remarks : std::vector{opened.bank.error().message};
    for (std::size_t at = 0; at < std::min(remarks.size(), most_remarks); ++at) {
        body.add(aside(remarks[at])
                     .text_align(TextAlign::left)
                     .in_language("en")
                     .named("own-remark-" + std::to_string(at + 1)));
    }
    if (remarks.size() > most_remarks) {
        body.add(aside(shell_.tr("shell.own.more",
                                 {{"count", static_cast<int>(remarks.size() - most_remarks)}})));
    }
    const auto put_away = [this] {
        files_.close();
        page_ = Page::closed;
    };
    body.add(row(button(
                     "own-another", shell_.tr("shell.own.another"), [this] { browse(""); },
                     theme::secondary)
                     .padding(16, 8),
                 button("own-close", shell_.tr("shell.own.built_in"), put_away, theme::plain)
                     .padding(16, 8))
                 .wrap()
                 .gap(10)
                 .centered()
                 .font_size(theme::small_text));
    Widget done = button(
                      "own-done", shell_.tr(opened.bank ? "shell.own.use" : "shell.back"),
                      [this] { page_ = Page::closed; }, theme::primary,
                      opened.bank ? Symbol::tick : Symbol::back)
                      .shortcut(Key::escape)
                      .autofocus();
    return dialog("own-outcome", shell_.tr("shell.own.title"), std::move(body), std::move(done),
                  620 * shell_.text_scale());
}

} // namespace chalkade

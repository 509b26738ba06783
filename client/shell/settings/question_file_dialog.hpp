#pragma once

#include "client/platform/question_files.hpp"
#include "client/shell/shell.hpp"

namespace chalkade {

/// Lets a solo player choose a question file for every game, and says what it gave.
class QuestionFileDialog {
public:
    QuestionFileDialog(Shell& shell, QuestionFiles& files)
        : shell_(shell), files_(files), seen_(files.opened()) {}

    /// Takes a dropped file, and opens by itself to tell of it.
    void update();
    /// The button that opens it, which names the file in use.
    ui::Widget opener();
    std::optional<ui::Widget> widgets();

private:
    enum class Page : std::uint8_t { closed, browse, outcome };

    void browse(const std::string& path);
    ui::Widget folder_page();
    ui::Widget outcome_page(const OpenedQuestions& opened);

    Shell& shell_;
    QuestionFiles& files_;
    Page page_ = Page::closed;
    QuestionFiles::Folder folder_;
    std::shared_ptr<const OpenedQuestions> seen_;
};

} // namespace chalkade

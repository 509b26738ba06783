#include "tests/e2e/doors_window/pupil.hpp"

#include "common/core/text.hpp"
#include "common/questions/generators/generator.hpp"
#include "server/files/files.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <stdexcept>

namespace chalkade::test {
namespace {

using Widgets = std::vector<Shown>;

/// Enough to meet nearly every sum of the first grade.
constexpr int draws_of_a_template = 400;

std::filesystem::path built_assets() {
    return build_folder() / "share" / "chalkade";
}

const Shown* among(const Widgets& widgets, const std::string& id) {
    const auto found = std::find_if(widgets.begin(), widgets.end(),
                                    [&id](const Shown& widget) { return widget.id == id; });
    return found == widgets.end() ? nullptr : &*found;
}

Widgets boards_of(Widgets widgets) {
    std::erase_if(widgets, [](const Shown& widget) { return !widget.id.starts_with("board-"); });
    return widgets;
}

bool is_right(const Question& question, const Shown& board) {
    const bool translated = question.kind == QuestionKind::true_false;
    const std::string words = translated ? fold_for_comparison(board.label) : board.label;
    return std::any_of(question.options.begin(), question.options.end(), [&](const Option& option) {
        return option.correct && option.text == words;
    });
}

bool has_these_boards(const Question& question, const Widgets& boards) {
    return question.kind != QuestionKind::single ||
           std::all_of(boards.begin(), boards.end(), [&](const Shown& board) {
               return std::any_of(question.options.begin(), question.options.end(),
                                  [&](const Option& option) { return option.text == board.label; });
           });
}

bool has_left(const Widgets& widgets, const std::string& door) {
    const Shown* progress = among(widgets, "progress");
    return among(widgets, "knowledge") != nullptr ||
           (progress != nullptr && progress->label != door);
}

} // namespace

Bank built_pack(const std::string& language) {
    const Result<std::string> file = read_file(built_assets() / "packs" / (language + ".bank"));
    const Result<Bank> bank = file ? decode_bank(as_bytes(*file)) : file.error();
    if (!bank) {
        throw std::runtime_error(bank.error().message);
    }
    return *bank;
}

ShortSchool::ShortSchool(const std::string& language) : pack_(built_pack(language)) {
    Random random(1);
    std::set<std::pair<int, std::string>> shelves;
    for (Question& question : std::exchange(pack_.questions, {})) {
        if (!question.generator.empty()) {
            question = generate_question(question, language, random)->question;
        }
        const bool worded = std::none_of(question.options.begin(), question.options.end(),
                                         [](const Option& option) { return option.text.empty(); });
        if (worded && question.options.size() == 3 &&
            shelves.emplace(question.grade, question.category).second) {
            pack_.questions.push_back(question);
        }
    }
    for (const auto& entry : std::filesystem::directory_iterator(built_assets())) {
        if (entry.path().filename() != "packs") {
            std::filesystem::create_symlink(entry, folder_.path() / entry.path().filename());
        }
    }
    std::filesystem::create_directory(folder_.path() / "packs");
    folder_.write("packs/" + language + ".bank", as_text(encode_bank(pack_)));
}

Comforts::Comforts(bool reduced_motion, int text_percent) {
    folder_.write("settings.json", std::string(R"({"version": 1, "reduced_motion": )") +
                                       (reduced_motion ? "true" : "false") +
                                       R"(, "text_percent": )" + std::to_string(text_percent) +
                                       "}");
}

Pupil::Pupil(ClientWindow& window, const Bank& bank, Hands hands) : window_(window), hands_(hands) {
    Random random(1);
    for (const Question& question : bank.questions) {
        if (question.generator.empty()) {
            known_.push_back(question);
            continue;
        }
        for (int draw = 0; draw < draws_of_a_template; ++draw) {
            known_.push_back(generate_question(question, bank.language, random)->question);
        }
    }
}

const Question* Pupil::question() {
    const std::string text = window_.await("question").label;
    door_ = window_.await("progress").label;
    missed_ = missed_ && text == text_;
    text_ = text;
    const Widgets boards = boards_of(window_.widgets());
    const Question* found = nullptr;
    for (const Question& question : known_) {
        if (question.text != text || !has_these_boards(question, boards)) {
            continue;
        }
        if (found != nullptr && correct_answers(*found) != correct_answers(question)) {
            return nullptr;
        }
        found = &question;
    }
    return found;
}

void Pupil::press_board(const std::string& id) {
    if (hands_ == Hands::mouse) {
        window_.click(id);
    } else {
        window_.press(id.substr(id.find('-') + 1));
    }
}

void Pupil::confirm() {
    window_.click("confirm");
}

void Pupil::type_answer(const std::string& text) {
    window_.fill("typed-answer", text);
    confirm();
}

bool Pupil::try_board(const std::string& id) {
    press_board(id);
    bool opened = false;
    window_.await_that("a verdict on #" + id, [&] {
        const Widgets widgets = window_.widgets();
        const Shown* board = among(widgets, id);
        opened = has_left(widgets, door_) || among(widgets, "door") != nullptr;
        return opened || among(widgets, "out-of-lives") != nullptr ||
               (board != nullptr &&
                (board->value == "wrong answer" || board->value == "vale vastus"));
    });
    missed_ = missed_ || !opened;
    return opened;
}

void Pupil::tick_boards(const Question& question, bool correct) {
    for (const Shown& board : boards_of(window_.widgets())) {
        const bool wanted = is_right(question, board) == correct;
        if (board.checked != wanted) {
            press_board(board.id);
            window_.await(board.id, [wanted](const Shown& now) { return now.checked == wanted; });
        }
    }
    confirm();
}

void Pupil::miss() {
    const Question* asked = question();
    if (asked == nullptr) {
        throw std::runtime_error("The question on the blackboard isn't in the bank.");
    }
    missed_ = true;
    if (is_typed(asked->kind)) {
        type_answer("12345");
    } else if (asked->kind == QuestionKind::multiple) {
        tick_boards(*asked, false);
    } else {
        for (const Shown& board : boards_of(window_.widgets())) {
            if (board.enabled && !is_right(*asked, board)) {
                EXPECT_FALSE(try_board(board.id));
                return;
            }
        }
        throw std::runtime_error("No wrong board is left.");
    }
    window_.await("feedback");
}

bool Pupil::solve() {
    const Question* asked = question();
    if (asked != nullptr && is_typed(asked->kind)) {
        type_answer(correct_answers(*asked).front());
    } else if (asked != nullptr && asked->kind == QuestionKind::multiple) {
        tick_boards(*asked, true);
    } else {
        Widgets boards = boards_of(window_.widgets());
        std::stable_partition(boards.begin(), boards.end(), [asked](const Shown& board) {
            return asked != nullptr && is_right(*asked, board);
        });
        for (const Shown& board : boards) {
            if (board.enabled && try_board(board.id)) {
                break;
            }
        }
    }
    return !missed_;
}

void Pupil::walk_on() {
    bool pressed = false;
    window_.await_that("the next room", [&] {
        const Widgets widgets = window_.widgets();
        const bool waits =
            among(widgets, "door") != nullptr && among(widgets, "feedback") != nullptr;
        if (missed_ && waits && !std::exchange(pressed, true)) {
            hands_ == Hands::mouse ? window_.click("door") : window_.press("Return");
        }
        return has_left(widgets, door_);
    });
    missed_ = false;
}

int Pupil::finish_run() {
    int right = 0;
    window_.await("question");
    while (!window_.find("knowledge")) {
        right += solve() ? 1 : 0;
        walk_on();
    }
    return right;
}

void Pupil::look(const std::string& name) {
    window_.screenshot("doors-" + name);
    EXPECT_EQ(window_.layout_faults(), std::vector<std::string>{}) << "on the screen " << name;
}

} // namespace chalkade::test

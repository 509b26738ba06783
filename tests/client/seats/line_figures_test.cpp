#include "client/shell/question/spoken_text.hpp"
#include "tests/client/tab/tab.hpp"

#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

TEST(LineFigures, AreDescribedToAScreenReaderAndCanBeEnlarged) {
    Question question = board_question("Which table fits?");
    question.picture = "graph:-5:5:-5:5:-1,-2:2,4";
    question.options[0] = {.correct = true, .picture = "table:-1,-2:3,?"};
    Classroom room;
    Tablet tablet(room);
    Tab tab(tablet, Launch{.preview = encode_bank(*bank_of({question}))});
    tab.pass(2'000);

    EXPECT_NO_THROW(tab.board("a table of x and y: x = −1, y = −2; x = 3, y = unknown"));
    tab.press("question-picture");
    EXPECT_EQ(tab.node("large-picture").label,
              "a graph of the straight line through the points (−1, −2), (2, 4)");
}

TEST(LineFigures, TheirFormulasAreReadAloudWithTheirSigns) {
    EXPECT_EQ(spoken_phrases("y\u00A0=\u00A0−2x\u00A0−\u00A03 at (−1, 2)", "en"),
              std::vector<std::string>{"y equals minus 2x minus 3 at (minus 1, 2)"});
}

} // namespace
} // namespace chalkade::test

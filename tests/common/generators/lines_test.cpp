#include "common/questions/generators/value.hpp"
#include "common/questions/line_figures.hpp"

#include <gtest/gtest.h>

namespace chalkade::generators {
namespace {

TEST(Formulas, LeaveOutAFactorOfOneAndATermOfNothing) {
    EXPECT_EQ(write(Formula{{1}, 0}), "y=x");
    EXPECT_EQ(write(Formula{{-1}, -3}), "y=-x-3");
    EXPECT_EQ(write(Formula{{-2, 3}, 1}), "y=-(2/3)x+1");
    EXPECT_EQ(write(Formula{{-2}, 5, true}), "y=5-2x");
    EXPECT_EQ(write(Formula{{2}, 0, true}), "y=2x");
}

TEST(Formulas, HaveRealMinusSignsAndKeepToOneLineInText) {
    EXPECT_EQ(write(Formula{{-2}, -3}, notation_of("en")), "y\u00A0=\u00A0−2x\u00A0−\u00A03");
    EXPECT_EQ(write(Ratio{-2, 1, Ratio::Form::factor}, notation_of("en")), "(−2)");
    EXPECT_EQ(write(GridPoint{-1, 2}, notation_of("en")), "(−1,\u00A02)");
    EXPECT_EQ(write(GridPoint{-1, 2}, notation_of("et")), "(−1;\u00A02)");
}

TEST(Graphs, HoldTheirBoundsAndPoints) {
    const GraphFigure good = parse_graph("graph:-5:4:0:7:0,1:2,4:4,7").value();

    EXPECT_EQ((std::vector{good.left, good.right, good.bottom, good.top}),
              (std::vector{-5, 4, 0, 7}));
    EXPECT_EQ(good.points, (std::vector<GraphFigure::Point>{{0, 1}, {2, 4}, {4, 7}}));
}

TEST(Graphs, ThatCannotBeDrawnAreRefused) {
    for (const char* item :
         {"graph", "graph:", "graph:-5:5:-5:5:0,1", "graph:-5:5:-5:5:1,1:1,2",
          "graph:-5:5:-5:5:0,1:2,6", "graph:-5:5:-5:5:0,0:1,1:2,3", "graph:1:5:-5:5:1,1:2,2",
          "graph:-13:12:-5:5:0,0:1,1", "graph:-5:5:-5:5:0,?:1,1", "graph:-5:5:-5:5:0,0:1,1:",
          "graph:-5:5:-5:5:0,0:1,1:2,2:3,3:4,4", "graph:-99999999999:5:-5:5:0,0:1,1"}) {
        EXPECT_FALSE(parse_graph(item)) << item;
    }
}

TEST(Tables, HaveTwoToSixColumnsAndCanHaveGaps) {
    EXPECT_EQ(parse_table("table:-1,999:?,0:3,?").value().columns,
              (std::vector<TableFigure::Column>{{-1, 999}, {{}, 0}, {3, {}}}));
    for (const char* item :
         {"table", "table:1,2", "table:1,2:3", "table:1,2:3,1000", "table:1,2:3,4,5",
          "table:1,2:0.5,4", "table:1,1:2,2:3,3:4,4:5,5:6,6:7,7"}) {
        EXPECT_FALSE(parse_table(item)) << item;
    }
}

} // namespace
} // namespace chalkade::generators

#include "client/ui/widgets.hpp"
#include "tests/client/headless/headless.hpp"

#include <gtest/gtest.h>

namespace chalkade::ui {
namespace {

class Layouts : public testing::Test, protected test::Headless {};

Widget block(const std::string& id, float width, float height) {
    return Widget().named(id).size(width, height);
}

std::string many_words(int count) {
    std::string words;
    for (int word = 0; word < count; ++word) {
        words += "word ";
    }
    return words;
}

TEST_F(Layouts, ColumnsApplyPaddingAndGapsAndGiveSpareRoomToWhatGrows) {
    show([] {
        return column(Widget().named("top").height(50), Widget().named("rest").grow())
            .padding(10)
            .gap(20);
    });

    EXPECT_EQ(rect("top"), (Rect{10, 10, 580, 50}));
    EXPECT_EQ(rect("rest"), (Rect{10, 80, 580, 310}));
}

TEST_F(Layouts, RowsSplitTheirRoomByShareWhateverTheContent) {
    show([] {
        return row(block("fixed", 150, 40), text("a").named("one").grow(),
                   text("much longer").named("two").grow(2));
    });

    EXPECT_EQ(rect("fixed"), (Rect{0, 180, 150, 40}));
    EXPECT_FLOAT_EQ(rect("one").width, 150);
    EXPECT_FLOAT_EQ(rect("two").width, 300);
}

TEST_F(Layouts, RoomThatAChildCannotTakeGoesToTheOthers) {
    show([] { return row(spacer().named("capped").max_width(100), spacer().named("free")); });

    EXPECT_FLOAT_EQ(rect("free").width, 500);
}

TEST_F(Layouts, WrappingRowsStartNewLines) {
    show([] {
        return column(
            row(block("a", 250, 30), block("b", 250, 30), block("c", 250, 30)).wrap().gap(10),
            block("after", 10, 10));
    });

    EXPECT_EQ(rect("b").origin(), (Vec2{260, 0}));
    EXPECT_EQ(rect("c").origin(), (Vec2{0, 40}));
    EXPECT_EQ(rect("after").y, 70);
}

TEST_F(Layouts, PlacedAndPinnedChildrenLeaveTheFlow) {
    show([] {
        return stack(Widget().named("placed").at({5, 6, 70, 80}),
                     block("pinned", 40, 30).pinned({1, 1}));
    });

    EXPECT_EQ(rect("placed"), (Rect{5, 6, 70, 80}));
    EXPECT_EQ(rect("pinned"), (Rect{560, 370, 40, 30}));
}

TEST_F(Layouts, LongTextShrinksToItsFloorAndOnlyThenScrolls) {
    const auto show_words = [this](int count) {
        show([count] {
            return column(text(many_words(count), 40).shrink_to(20).named("text")).scroll("list");
        });
    };
    show_words(5);
    EXPECT_EQ(widget("text").text_size, 40);

    show_words(80);
    EXPECT_LT(widget("text").text_size, 40);
    EXPECT_GT(widget("text").text_size, 20);
    EXPECT_EQ(widget("list").content_height, 400);

    show_words(600);
    EXPECT_EQ(widget("text").text_size, 20);
    EXPECT_GT(widget("list").content_height, 400);
}

TEST_F(Layouts, TheTextSizeSettingDoublesText) {
    comfort.text_scale = 2;
    show([] { return column(text("Hello", 22).named("text")); });

    EXPECT_EQ(widget("text").text_size, 44);
}

TEST_F(Layouts, ButtonsInAScrollingListKeepTheirTextSizeAndTheirRoom) {
    screen = {0, 0, 300, 200};
    comfort.text_scale = 2;
    show([] {
        Widget choices = row(button("one", "English", [] {}), button("two", "Eesti", [] {})).wrap();
        return column(std::move(choices), block("after", 10, 500)).scroll("list");
    });

    EXPECT_EQ(widget("one").children.at(0).text_size, 2 * theme::button_text);
    EXPECT_GE(rect("after").y, rect("two").bottom());
}

TEST_F(Layouts, TextShrinksSoonerThanSpillOutOfAFixedButton) {
    comfort.text_scale = 2;
    show([] { return stack(button("fixed", "Play this again", [] {}).at({0, 0, 220, 64})); });

    const Widget& label = widget("fixed").children.at(0);
    EXPECT_LT(label.text_size, 2 * theme::button_text);
    EXPECT_EQ(label.rect.overlap(rect("fixed")).height, label.rect.height);
}

TEST_F(Layouts, AWordShrinksSoonerThanBeCutInTwo) {
    screen.width = 200;
    show([] { return column(text("Loodusõpetus", 48).named("text")); });

    EXPECT_LT(widget("text").text_size, 48);
    EXPECT_FLOAT_EQ(rect("text").height, widget("text").text_size * Fonts::line_height);
}

TEST_F(Layouts, ADialogAndItsFooterStayOnAPhoneAtDoubleTextSize) {
    screen = {0, 0, 360, 640};
    comfort.text_scale = 2;
    show([] {
        return dialog("box", "Title", text(many_words(200)), button("done", "Done", [] {}));
    });

    EXPECT_EQ(rect("box-panel").overlap(screen), rect("box-panel"));
    EXPECT_LE(rect("done").bottom(), 640);
    EXPECT_GT(widget("box-body").content_height, 640);
}

TEST(Theme, EveryInkHasAContrastOfFourAndAHalfOnItsGround) {
    EXPECT_NEAR(contrast(black, white), 21, 0.01);
    for (const Tone tone : {theme::primary, theme::secondary, theme::plain, theme::right,
                            theme::wrong, theme::disabled, Tone{theme::paper, theme::soft_ink},
                            Tone{theme::cream, theme::ink}, Tone{white, theme::soft_ink}}) {
        EXPECT_GE(contrast(tone.fill, tone.ink), 4.5F);
    }
}

} // namespace
} // namespace chalkade::ui

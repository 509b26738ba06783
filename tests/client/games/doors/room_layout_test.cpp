#include "client/games/doors/room_layout.hpp"

#include "client/shell/game/stage.hpp"
#include "client/ui/theme.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace chalkade::doors {
namespace {

/// Phones both ways up, tablets, a laptop, a projector and a very wide monitor.
std::vector<RoomNeeds> every_need() {
    std::vector<RoomNeeds> all;
    for (const Vec2 size : {Vec2{360, 640},
                            {640, 360},
                            {412, 915},
                            {720, 720},
                            {768, 1024},
                            {1024, 768},
                            {1280, 720},
                            {1280, 960},
                            {1720, 720}}) {
        for (const float text_scale : {1.0F, 1.25F, 1.5F, 2.0F}) {
            for (const std::size_t boards : {0U, 2U, 3U, 5U, 12U}) {
                for (unsigned flags = 0; flags < 16; ++flags) {
                    all.push_back({{0, 0, size.x, size.y},
                                   text_scale,
                                   boards,
                                   (flags & 1U) != 0,
                                   (flags & 2U) != 0,
                                   (flags & 4U) != 0,
                                   (flags & 8U) != 0 && boards == 0});
                }
            }
        }
    }
    return all;
}

std::string describe(const RoomNeeds& needs) {
    return std::to_string(needs.screen.width) + " x " + std::to_string(needs.screen.height) +
           ", text " + std::to_string(needs.text_scale) + ", " + std::to_string(needs.boards) +
           " boards" + (needs.note ? ", with a note" : "");
}

bool lies_within(Rect part, Rect whole) {
    return part.x >= whole.x && part.y >= whole.y && part.right() <= whole.right() &&
           part.bottom() <= whole.bottom();
}

TEST(RoomLayout, NothingIsOffTheScreenOrOnTopOfAnythingElse) {
    for (const RoomNeeds& needs : every_need()) {
        const RoomLayout layout = lay_out_room(needs);
        const Rect menu{needs.screen.width - menu_corner, 0, menu_corner, menu_corner};
        const std::vector<Rect> parts{layout.blackboard, layout.answers, layout.note,
                                      layout.door.frame(), menu};

        for (std::size_t one = 0; one < parts.size(); ++one) {
            ASSERT_TRUE(lies_within(parts[one], needs.screen)) << one << ": " << describe(needs);
            for (std::size_t other = 0; other < one; ++other) {
                ASSERT_TRUE(parts[one].overlap(parts[other]).empty())
                    << one << " and " << other << ": " << describe(needs);
            }
        }
    }
}

TEST(RoomLayout, TheQuestionItsAnswersAndItsNoteEachHaveAtLeastALine) {
    for (const RoomNeeds& needs : every_need()) {
        const RoomLayout layout = lay_out_room(needs);
        const Rect writing = writing_area(layout.blackboard, layout.backdrop.scale);

        ASSERT_GE(writing.height, ui::theme::body_text * needs.text_scale) << describe(needs);
        ASSERT_GE(layout.answers.height, ui::theme::touch_target) << describe(needs);
        ASSERT_TRUE(!needs.note || layout.note.height >= ui::theme::touch_target)
            << describe(needs);
    }
}

TEST(Decor, APacksSubjectsHaveTheirOwnRoomsInAnyOrder) {
    const std::vector<std::string> subjects{"Eesti keel", "Loodusõpetus", "Matemaatika"};

    EXPECT_EQ(decor_of(subjects, 0).name, "language");
    EXPECT_EQ(decor_of(subjects, 1).name, "nature");
    EXPECT_EQ(decor_of(subjects, 2).name, "maths");
}

TEST(Decor, ATeachersCategoriesTakeTheRoomsInTurn) {
    const std::vector<std::string> categories{"Rivers", "Kings", "", "Verbs"};

    EXPECT_EQ(decor_of(categories, 0).name, "maths");
    EXPECT_EQ(decor_of(categories, 1).name, "language");
    EXPECT_EQ(decor_of(categories, 2).name, "nature");
    EXPECT_EQ(decor_of(categories, 3).name, "maths");
}

} // namespace
} // namespace chalkade::doors

#include "common/games/hotel/bot/bot.hpp"
#include "common/games/hotel/bot/planner.hpp"
#include "common/games/hotel/rules/trial.hpp"
#include "tests/common/games/hotel/hotels.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

#include <set>

namespace chalkade::hotel {
namespace {

/// Searches with the real movement, and then plays what it found.
bool travel(Winston& winston, Place goal, const Building& building, const Distances& distances) {
    for (int leg = 0; leg < 80 && !stands_at(winston, goal); ++leg) {
        Plan plan = plan_route(winston, goal, building, {}, distances);
        // Its last moves were chosen blind to what follows them, and it may have none but to wait.
        plan.moves.resize(plan.arrives ? plan.moves.size() : 10,
                          {.controls = {.jumps = winston.jumps}});
        for (const PlannedMove& planned : plan.moves) {
            for (int step = 0; step < steps_per_move && !stands_at(winston, goal); ++step) {
                move(winston, planned.controls, building, {});
            }
        }
    }
    return stands_at(winston, goal);
}

class EveryHotelLevel : public testing::TestWithParam<int> {
protected:
    const rules::Level& level = shipped()[static_cast<std::size_t>(GetParam() - 1)];
};

TEST_P(EveryHotelLevel, EveryDoorAndPowerSpotIsReachedAndLeftPastItsHaunts) {
    const Distances home(level.building, level.desk);
    for (const std::vector<Place>& places : {level.doors, level.power_spots}) {
        ASSERT_GE(places.size(), 3U);
        for (const Place place : places) {
            Winston winston;
            EXPECT_TRUE(travel(winston, place, level.building, Distances(level.building, place)))
                << "to column " << place.x / cell << " of floor " << place.y / storey;
            EXPECT_TRUE(travel(winston, level.desk, level.building, home))
                << "from column " << place.x / cell << " of floor " << place.y / storey;
        }
    }
}

TEST_P(EveryHotelLevel, NoPlaceTrapsWinston) {
    const Building building = level.building.emptied();
    const Distances home(building, level.desk);
    for (std::int32_t floor = 0; floor < building.floors(); ++floor) {
        for (std::int32_t column = floor == 0 ? -garden_cells : 0; column < building.columns();
             ++column) {
            const Part part = building.at(floor, column);
            const Place at{middle_of(column),
                           floor * storey + (part == Part::wing ? 0 : height_of(part))};
            Winston winston{.at = at, .footing = Footing::falling, .fell_from = at.y};
            EXPECT_TRUE(travel(winston, level.desk, building, home))
                << "column " << column << " of floor " << floor;
        }
    }
}

TEST_P(EveryHotelLevel, TheExpertWinsItOnAnySeedInGoldTime) {
    const std::uint64_t seeds = std::min<std::uint64_t>(test::seed_count(6), 100);
    std::uint64_t golds = 0;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const rules::Butler butler =
            rules::try_level(level, *make_bot(BotSkill::expert, seed), seed);

        EXPECT_EQ(butler.phase, Phase::won) << "seed " << seed;
        golds += butler.shift.steps_taken <= level.gold_seconds * steps_per_second ? 1 : 0;
    }
    EXPECT_GE(golds, seeds * 9 / 10);
}

TEST_P(EveryHotelLevel, AllButTheFirstAreWonWithoutTheElevator) {
    bool rode = false;
    const rules::Butler butler = rules::try_level(
        level, *make_bot(BotSkill::expert, 1, false), 1, [&](const rules::Butler& now) {
            rode = rode || now.shift.winston.footing == Footing::lift;
        });

    EXPECT_EQ(butler.phase == Phase::won, GetParam() > 1);
    EXPECT_FALSE(rode);
}

INSTANTIATE_TEST_SUITE_P(Hotel, EveryHotelLevel, testing::Range(1, shipped_levels + 1));

TEST(HotelLevels, EachBringsSomethingNewAndTimesTightenAsBagsGrowToTen) {
    std::set<char> known;
    for (std::size_t number = 0; number < shipped().size(); ++number) {
        const rules::Level& level = shipped()[number];
        const std::size_t before = known.size();
        for (const std::string& floor : level.building.plan()) {
            known.insert(floor.begin(), floor.end());
        }
        known.insert({level.wanderer ? 'W' : '.', level.building.moody_cabinets() ? '?' : '.',
                      level.building.columns() == most_columns ? '+' : '.'});
        EXPECT_GT(known.size(), before) << level.name.en;
        EXPECT_LE(level.seconds, shipped()[number > 0 ? number - 1 : 0].seconds);
        EXPECT_GE(level.bags, shipped()[number > 0 ? number - 1 : 0].bags);
    }
    EXPECT_EQ(shipped().back().bags, 10);
}

const std::string good_file = "hotel 1\n"
                              "name: Mine\n"
                              "bags: 2\n"
                              "seconds: 90\n"
                              "gold: 30\n"
                              "silver: 50\n"
                              "# The top floor comes first.\n"
                              "|....D.....|\n"
                              "|....D.....|\n"
                              "|..B.......|\n";

std::string complaint_after(const std::string& old_text, const std::string& new_text) {
    std::string file = good_file;
    const Result<rules::Level> level =
        rules::parse_level(file.replace(file.rfind(old_text), old_text.size(), new_text));
    return level ? "accepted" : level.error().message;
}

TEST(HotelLevelFiles, ABrokenOneGetsAMessageWithItsLineAndColumn) {
    EXPECT_EQ(complaint_after("hotel 1", "{"),
              "Line 1, column 1: a hotel level is UTF-8 text that starts with \"hotel 1\".");
    EXPECT_EQ(complaint_after("hotel 1", "hotel 2"),
              "Line 1, column 7: this level comes from a newer Chalkade.");
    EXPECT_EQ(complaint_after("bags: 2", "bags: many"),
              "Line 3, column 7: bags is a whole number from 1 to 10.");
    EXPECT_EQ(complaint_after("gold: 30\n", ""),
              "Line 1, column 1: the level has no \"gold:\" line.");
    EXPECT_EQ(complaint_after("gold", "bags"), "Line 5, column 1: this setting is given twice.");
    EXPECT_EQ(complaint_after("B..", "B.^"),
              "Line 10, column 6: a trampoline needs a gap (o) in the floor above it.");
    EXPECT_EQ(complaint_after("D..", "D.v"),
              "Line 9, column 8: a trapdoor is two cells wide (vv), and not on the ground floor.");
    EXPECT_EQ(complaint_after("D..", "D.|"),
              "Line 9, column 2: a room is 10 cells long and a corridor 21, but this is 6.");
    EXPECT_EQ(complaint_after("D..", "D."),
              "Line 9, column 11: every floor is as long as the first.");
    EXPECT_EQ(complaint_after("D...", "D._J"),
              "Line 9, column 6: Winston can't get here from the lobby.");
    EXPECT_EQ(complaint_after("|....D.", "|_J.L_D"),
              "Line 9, column 4: Winston would be trapped here.");
    EXPECT_TRUE(complaint_after("B..", "B.ä").starts_with("Line 10, column 6: a plan is made of"));
}

TEST(HotelLevelFiles, OneThatTheExpertCannotWinInTimeIsRefused) {
    const Game game = *test::games_in(test::source_folder() / "assets").find("hotel");
    std::string hurried = good_file;
    hurried.replace(hurried.find("90"), 2, "10");
    hurried.replace(hurried.find("|..B"), 0, "|..........|\n|..........|\n|..........|\n");

    EXPECT_EQ(game.rules->check_level(good_file)->title, "Mine");
    EXPECT_TRUE(game.rules->check_level(hurried).error().message.starts_with(
        "The expert bot delivered only 0 of the 2"));
}

TEST(HotelLevelFiles, AreReadAsAnyEditorSavesThem) {
    std::string windows = "\xEF\xBB\xBF";
    for (const char letter : good_file) {
        windows += letter == '\n' ? std::string(" \r\n") : std::string(1, letter);
    }

    EXPECT_TRUE(rules::parse_level(windows)->building == rules::parse_level(good_file)->building);
}

TEST(HotelLevelFiles, NoDamageGivesAnythingButALevelOrAPlace) {
    Random random(1);
    for (std::uint64_t turn = 0; turn < test::seed_count(400); ++turn) {
        std::string file = good_file;
        for (int left = random.between(1, 3); left > 0; --left) {
            file[random.below(static_cast<std::uint32_t>(file.size()))] =
                random.chance(70) ? random.pick(std::string("|.DB^ov_LJT-:\n9 "))
                                  : static_cast<char>(random.below(256));
        }
        const Result<rules::Level> level = rules::parse_level(file);

        ASSERT_TRUE(level || level.error().message.starts_with("Line ")) << file;
    }
}

} // namespace
} // namespace chalkade::hotel

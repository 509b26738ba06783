#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "common/games/bloom/level/bounds.hpp"
#include "common/games/bloom/level/lint.hpp"
#include "tests/common/games/bloom/levels/shipped.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

namespace chalkade::bloom {
namespace {

std::string example_with(const std::string& old_text, const std::string& new_text) {
    std::string file = example_file();
    return file.replace(file.find(old_text), old_text.size(), new_text);
}

std::string repeated(const std::string& text, std::size_t times) {
    std::string out;
    while (times-- > 0) {
        out += text;
    }
    return out;
}

Error error_in(const std::string& file) {
    const Result<Level> level = parse_level(file);
    return level ? Error{"none", "none"} : level.error();
}

TEST(LevelFile, TheManualsExampleIsPlayableAndMeansWhatItSays) {
    const Result<Level> level = read_playable_level(example_file());

    ASSERT_TRUE(level) << level.error().message;
    EXPECT_EQ(level->title, "Pond Corner");
    EXPECT_EQ(level->ground.road.front(), (Point{-10, 7}));
    EXPECT_EQ(level->ground.terrain_at({5, 9}), Terrain::water);
    EXPECT_EQ(level->ground.terrain_at({2, 2}), Terrain::mud);
    EXPECT_EQ(level->ground.terrain_at({-6, 0}), Terrain::rock);
    EXPECT_EQ(level->aiming.slopes[2], Rational::of(-1, 2));
    EXPECT_EQ(level->flowers, 100);
    EXPECT_EQ(level->waves[0].groups[1], (Group{BloomerKind::thorn, 2, 2'000, 100}));
    EXPECT_EQ(level->waves[1].groups[0], (Group{BloomerKind::sprout, 8, 1'200, 120}));
}

TEST(LevelFile, WhatIsWrittenReadsBackTheSame) {
    for (std::int32_t number = 0; number < level_count; ++number) {
        Level level = shipped(number);
        level.title = R"(Õie "tee" \ 2)";

        EXPECT_EQ(*parse_level(write_level(level)), level) << level_id(number);
    }
}

TEST(LevelFile, AnEmptyDraftOpensButIsNotPlayable) {
    const std::string file = write_level({});

    EXPECT_EQ(*parse_level(file), Level{});
    EXPECT_EQ(read_playable_level(file).error(),
              (Error{"bad_level", "road needs a start and an end."}));
}

TEST(LevelFile, TheFullestLevelFitsTheLimit) {
    Level level = shipped(level_count - 1);
    level.title = repeated("🍄", bounds::title_characters);
    level.ground.axes = {-board_width, -board_height};
    level.ground.road.assign(bounds::road_corners, {-20, -12});
    level.aiming.modes.assign(bounds::modes, AimMode::adjust);
    level.towers.assign(bounds::placed_towers, {TowerKind::drop, {-20, -12}});
    const Group group{BloomerKind::bramble_baron, 7, bounds::most_gap_ms, bounds::most_strength};
    level.waves.assign(bounds::waves, {std::vector(bounds::groups_per_wave, group)});

    EXPECT_EQ(error_in(write_level(level)).message, "none");
    EXPECT_LT(write_level(level).size(), limits::level_file_bytes - 10 * bounds::slopes);
}

TEST(LevelFile, AByteOrderMarkAndWindowsLineEndsAreAccepted) {
    EXPECT_TRUE(parse_level("\xEF\xBB\xBF" + example_with(",\n", ",\r\n")));
}

TEST(LevelFile, EachMistakeNamesItsField) {
    const std::string wave = R"({"groups": []},)";
    const std::string group = R"({"kind": "bud", "count": 1},)";
    const std::vector<std::array<std::string, 3>> mistakes{
        {R"("count": 8)", R"("count": 0)", "waves[1].groups[0].count must be a whole number from"},
        {R"("count": 8)", R"("count": "8")", "waves[1].groups[0].count must be a whole"},
        {R"("count": 8)", R"("count": 8.5)", "waves[1].groups[0].count must be a whole"},
        {R"("count": 8)", R"("count": 4294967304)", "waves[1].groups[0].count must be a whole"},
        {R"("count": 8)", R"("count": 1e999)", "waves[1].groups[0].count isn't valid JSON"},
        {R"("count": 8, )", "", "waves[1].groups[0].count is missing"},
        {R"("count": 8)", R"("count": 8, "count": 9)", "waves[1].groups[0].count is given twice"},
        {R"("count": 2)", R"("count": 56)", "waves[0].groups[1].count takes the wave past 60"},
        {R"("strength")", R"("strenght")", "waves[1].groups[0].strenght isn't a known field"},
        {R"("gap_ms": 1200)", R"("gap_ms": 0)", "waves[1].groups[0].gap_ms must be"},
        {R"("thorn")", R"("dragon")", "waves[0].groups[1].kind must be one of sprout, thorn"},
        {R"("waves": [)", R"("waves": [)" + repeated(wave, 11), "waves must be a list of at most"},
        {R"("groups": [)", R"("groups": [)" + repeated(group, 7), "waves[0].groups must be a list"},
        {R"("waves": [)", R"("waves": [7,)", "waves[0] must be an object"},
        {"[8, 2]", "[11, 2]", "road[3][0] must be a whole number from -10 to 10"},
        {"[8, 2]", "[8]", "road[3] must be a point"},
        {"[8, 2]", repeated("[", 5'000), "road[3][0][0][0][0][0][0] is nested too deeply"},
        {"[3, 4]", "null", "towers[0].at must be"},
        {R"("left": -10)", R"("left": 1)", "axes.left must be a whole number from -20 to 0"},
        {"%%%", "%%", "terrain[8] must be 21 of the signs"},
        {"%%%", "%x%", "terrain[8] must be 21 of the signs"},
        {R"(".....................",)", "", "terrain must have 13 rows"},
        {R"("write")", R"("solve")", "aiming.modes[1] must be one of"},
        {R"("-1/2")", R"("1/0")", "aiming.slopes[2] must be"},
        {R"("-1/2")", R"("1/9")", "aiming.slopes[2] must be"},
        {R"("-1/2")", R"("2/4")", "aiming.slopes[3] is in the list already"},
        {R"("herbicide")", R"("water")", "ammo[0] must be one of herbicide"},
        {R"("land": "marsh")", R"("upgrades": 1)", "upgrades must be true or false"},
        {"Pond Corner", repeated("õ", 41), "title must be one line of at most 40"},
        {"Pond Corner", R"(Pond\nCorner)", "title must be one line"},
        {"Pond Corner", "J\xF5gi", "title isn't valid UTF-8 (line 3)"},
        {R"("marsh")", "marsh", "land isn't valid JSON (line 4)"},
        {R"("version": 1,)", "", "version is missing"},
    };
    for (const auto& [old_text, new_text, start] : mistakes) {
        const Error error = error_in(example_with(old_text, new_text));

        EXPECT_EQ(error.code, "bad_level") << start;
        EXPECT_EQ(error.message.substr(0, start.size()), start);
    }
}

TEST(LevelFile, WhatIsNoLevelAtAllIsRefused) {
    for (const std::string& file : {std::string(), std::string("[]"), std::string("\x89PNG"),
                                    example_file() + "}", example_file() + '\0'}) {
        EXPECT_TRUE(error_in(file).message.starts_with("The level file ")) << file;
    }
}

TEST(LevelFile, OneByteOverTheLimitIsTooLarge) {
    std::string file = example_file();
    file.resize(limits::level_file_bytes, ' ');

    EXPECT_TRUE(parse_level(file));
    EXPECT_EQ(error_in(file + ' ').code, "level_too_large");
}

TEST(LevelFile, ANewerVersionIsRefusedAsSuchWhateverItsFields) {
    EXPECT_EQ(error_in(R"({"weather": "rain", "version": 2})").code, "level_too_new");
}

TEST(LevelFile, ADamagedFileIsRefusedInValidTextOrElseSurvivesWriting) {
    const std::string example = example_file();
    for (std::uint64_t seed = 0; seed < test::seed_count(500); ++seed) {
        Random random(seed);
        std::string file = example;
        const std::size_t at = random.below(static_cast<std::uint32_t>(file.size()));
        file[at] = random.chance(70) ? random.pick(example) : static_cast<char>(random.below(256));

        const Result<Level> level = read_playable_level(file);

        if (level) {
            EXPECT_EQ(*parse_level(write_level(*level)), *level) << seed;
        } else {
            EXPECT_TRUE(is_valid_utf8(level.error().message)) << seed;
        }
    }
}

} // namespace
} // namespace chalkade::bloom

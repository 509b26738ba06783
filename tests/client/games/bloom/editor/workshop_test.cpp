#include "client/games/bloom/editor/draft.hpp"
#include "common/games/bloom/level/generated.hpp"
#include "common/games/registry.hpp"
#include "server/files/files.hpp"
#include "tests/client/games/bloom/editor/editor_fixture.hpp"
#include "tests/support/seeds.hpp"

#include <set>

namespace chalkade::bloom::editor {
namespace {

using State = TrialReport::State;
using IfTaken = Documents::IfTaken;

class EditorWorkshop : public EditorFixture {
protected:
    EditorWorkshop() {
        for (const GameEntry& entry : registered_games()) {
            if (entry.id == "bloom") {
                ContentFiles files;
                for (const std::string& path : entry.content_paths) {
                    files[path] = *read_file(test::source_folder() / "assets" / path);
                }
                server = *load_game(entry, files);
            }
        }
    }

    TrialReport try_out(const Level& level) {
        workshop()->begin_trial(write_level(level));
        assets.deliver();
        TrialReport report;
        for (frames = 0; report.state == State::playing; ++frames) {
            report = workshop()->continue_trial();
        }
        return report;
    }

    Game server;
    int frames = 0;
};

TEST_F(EditorWorkshop, ItsVerdictIsTheServersOnBothSidesOfTheHardestWinnableLevel) {
    std::set<State> verdicts;
    for (std::uint64_t seed = 0; seed < test::seed_count(2); ++seed) {
        for (std::int32_t percent = 100; percent <= 1'000; percent += 50) {
            Level level = skirmish_level(seed, EquationDial::write, RoadDial::bends);
            for (Wave& wave : level.waves) {
                for (Group& group : wave.groups) {
                    group.strength = std::min(group.strength * percent / 100, 1'000);
                }
            }
            const TrialReport report = try_out(level);
            const Result<CheckedLevel> checked = server.rules->check_level(write_level(level));
            verdicts.insert(report.state);
            ASSERT_EQ(report.state == State::won, checked.ok()) << seed << ' ' << percent;
            const std::string wave = "waves[" + std::to_string(report.steps_done) + ']';
            EXPECT_TRUE(checked || checked.error().message.starts_with(wave));
        }
    }
    EXPECT_EQ(verdicts, (std::set{State::won, State::lost}));
}

TEST_F(EditorWorkshop, ALevelThatOutlastsALessonIsRefusedAsOnTheServerAndASliceAtATime) {
    Level level = starter_level();
    level.flowers = 500;
    level.waves.assign(3, Wave{{{BloomerKind::bud, 60, 20'000, 25}}});

    EXPECT_EQ(try_out(level).state, State::too_long);
    EXPECT_GT(frames, 100);
    EXPECT_FALSE(server.rules->check_level(write_level(level)));
}

TEST_F(EditorWorkshop, RulesThatCannotBeLoadedGiveNoVerdictAndAreTriedAgain) {
    assets.made_up["content/bloom/tuning.json"] = "{";
    EXPECT_EQ(try_out(starter_level()).state, State::failed);

    assets.made_up.clear();
    EXPECT_EQ(try_out(starter_level()).state, State::won);
}

TEST_F(EditorWorkshop, AFileNameIsSafeWhateverTheTitle) {
    EXPECT_EQ(level_file_name("Mari’s Maze"), "maris-maze.json");
    EXPECT_EQ(level_file_name(" Õunaaed: 8.B! "), "õunaaed-8-b.json");
    EXPECT_EQ(level_file_name("../../settings"), "settings.json");
    EXPECT_EQ(level_file_name("CON"), "con-level.json");
    EXPECT_EQ(level_file_name("?*"), "level.json");
    EXPECT_EQ(level_file_name(std::string(300, 'a')), std::string(40, 'a') + ".json");
}

TEST_F(EditorWorkshop, TheFolderReplacesAnotherFileOnlyWhenToldTo) {
    EXPECT_TRUE(levels.list().empty());
    EXPECT_EQ(*levels.save("a.json", "one", IfTaken::refuse), "a.json");
    EXPECT_EQ(*levels.save("a.json", "one", IfTaken::refuse), "a.json");
    EXPECT_EQ(levels.save("a.json", "two", IfTaken::refuse).error().code, "file_exists");
    EXPECT_EQ(*levels.save("a.json", "two", IfTaken::keep_both), "a-2.json");
    EXPECT_EQ(*levels.save("a.json", "three", IfTaken::keep_both), "a-3.json");

    levels.open("a.json");
    EXPECT_EQ(*levels.take_opened()->text, "one");
    EXPECT_EQ(levels.list().size(), 3U);
}

TEST_F(EditorWorkshop, ASaveThatFailsSaysSo) {
    scratch.write("levels", "A file is in the folder's way.");
    open();
    choose("tab-file");
    choose("save");

    EXPECT_EQ(label("trouble"), "It wasn’t saved");
}

TEST_F(EditorWorkshop, ADroppedFolderIsRefusedAndADropThatNobodyTakesIsForgotten) {
    levels.begin_frame(scratch.path());
    EXPECT_EQ(levels.take_opened()->text.error().code, "file_failed");

    levels.begin_frame(scratch.write("early.json", "{}"));
    levels.begin_frame({});
    EXPECT_FALSE(levels.take_opened());
}

} // namespace
} // namespace chalkade::bloom::editor

#include "client/games/bloom/editor/draft.hpp"
#include "client/games/bloom/editor/edits.hpp"
#include "client/games/bloom/editor/survey.hpp"
#include "server/files/files.hpp"
#include "tests/client/games/bloom/editor/editor_fixture.hpp"

#include <sstream>

namespace chalkade::bloom::editor {
namespace {

using Corners = std::vector<Point>;
using Kind = PointerEvent::Kind;

class EditorScreen : public EditorFixture {
protected:
    void check() {
        choose("check");
        for (int frame = 0; frame < 2'000 && label("trial") == "Checking…"; ++frame) {
            pass();
        }
    }

    void retitle(const std::string& title) {
        choose("tab-file");
        give(WidgetEvent{WidgetEvent::Kind::focus, "title"});
        give(TextEvent{title, 0});
    }

    void expect_sound_layout(const AccessibleNode& node, const std::string& where) {
        const Rect whole = screen().inset(-1);
        const bool control = node.role >= Role::button;
        if (node.role != Role::group) {
            EXPECT_TRUE(node.rect.x >= whole.x && node.rect.right() <= whole.right())
                << node.id << node.label << " passes a side" << where;
        }
        if (control) {
            EXPECT_GE(std::min(node.rect.width, node.rect.height), 48) << node.id << where;
            EXPECT_FALSE(node.label.empty()) << node.id << where;
        }
        if (control && !in_dialog_) {
            const Rect corner{screen().width - menu_corner + 9, 0, menu_corner, 64};
            EXPECT_TRUE(node.visible.overlap(corner).empty()) << node.id << where;
        }
        if (node.id.starts_with("panel-")) {
            EXPECT_GE(node.visible.height, 150) << node.id << where;
        }
        EXPECT_FALSE(node.label.starts_with("bloom")) << node.label;
        in_dialog_ = in_dialog_ || node.role == Role::dialog;
        for (const AccessibleNode& child : node.children) {
            expect_sound_layout(child, where);
        }
    }

    void expect_sound_layout(const std::string& what) {
        in_dialog_ = false;
        expect_sound_layout(tree.describe(1), " in " + what + " at " +
                                                  std::to_string(screen().width) + " and text " +
                                                  std::to_string(text_scale()));
    }

private:
    bool in_dialog_ = false;
};

TEST_F(EditorScreen, ItStartsFromALevelThatCanBeWonWithEveryWayOfAiming) {
    open();
    EXPECT_FALSE(shows("show-flaws"));
    check();
    EXPECT_EQ(label("trial"), "It can be won!");
    choose("close");

    choose("tab-aiming");
    choose("mode-write");
    check();
    EXPECT_EQ(label("trial"), "It can be won!");
}

TEST_F(EditorScreen, ARoadIsDrawnByTapsAndEveryStepIsKept) {
    open();
    choose("new-road");
    EXPECT_EQ(label("show-flaws"), "The road needs a start and an end.");

    stroke({-9, 6}, {-3, 6}, 1);
    tap({0, 9}, 1);
    tap({8, 9});
    EXPECT_EQ(kept().ground.road, (Corners{{-10, 6}, {-3, 6}, {0, 9}, {8, 9}}));

    choose("undo");
    open();
    EXPECT_FALSE(widget("undo").is_enabled);
    choose("shorten-road");
    EXPECT_EQ(kept().ground.road, (Corners{{-10, 6}, {-3, 6}}));
}

TEST_F(EditorScreen, ACornerIsMovedByADragByTwoTapsOrByKeys) {
    open(starter_level());
    stroke({8, 8}, {7, 7});
    EXPECT_EQ(kept().ground.road.back(), (Point{7, 7}));

    tap({7, 7}, 1);
    tap({6, 6}, 1);
    EXPECT_EQ(kept().ground.road.back(), (Point{6, 6}));

    give(WidgetEvent{WidgetEvent::Kind::focus, "board"});
    for (const Key key : {Key::enter, Key::up, Key::right, Key::enter}) {
        give(KeyEvent{key});
    }
    EXPECT_EQ(kept().ground.road.back(), (Point{7, 7}));
    EXPECT_EQ(kept().ground.road.size(), starter_level().ground.road.size());
}

TEST_F(EditorScreen, LettingGoOffTheBoardOrUnderADialogChangesNothing) {
    open(starter_level());
    give(PointerEvent{Kind::down, place({8, 8})});
    give(PointerEvent{Kind::up, rect("tab-file").center()});
    check();
    tap({8, 11});

    EXPECT_EQ(kept(), starter_level());
}

TEST_F(EditorScreen, AQuickStrokePaintsEveryPointOnItsWayAndIsUndoneAsOne) {
    open(starter_level());
    const std::string places = label("choice");
    choose("tab-land");
    stroke({-1, 6}, {4, 6});

    for (std::int32_t x = -1; x <= 4; ++x) {
        EXPECT_EQ(kept().ground.terrain_at({x, 6}), Terrain::water);
    }
    EXPECT_LT(std::stoi(label("choice")), std::stoi(places));
    give(KeyEvent{Key::z});
    EXPECT_EQ(kept(), starter_level());
}

TEST_F(EditorScreen, ARefusedTowerSaysWhyAndOneThatLosesItsPlaceIsAFlaw) {
    open(starter_level());
    choose("tab-towers");
    tap({0, 4});
    EXPECT_EQ(last_toast, "No tower can stand there: on the road.");
    tap({2, 6});
    choose("tab-road");
    stroke({4, 4}, {2, 6});

    EXPECT_EQ(label("show-flaws"), "The tower at (2, 6) can’t stand: on the road.");
    choose("test-play");
    EXPECT_TRUE(sent.empty());
    choose("flaw-1");
    EXPECT_EQ(widget("tab-towers").checked, true);
}

TEST_F(EditorScreen, AWaveStopsGrowingAt60Bloomers) {
    open();
    choose("tab-waves");
    while (widget("count-more").is_enabled) {
        choose("count-more");
    }

    EXPECT_EQ(label("wave-title"), "Wave 1: 60 Bloomers");
    EXPECT_EQ(kept().waves[0].groups[0].count, 58);
    EXPECT_FALSE(widget("add-group").is_enabled);
}

TEST_F(EditorScreen, WavesCanBeEmptiedRemovedAndBuiltUpAgain) {
    open();
    choose("tab-waves");
    choose("wave-3");
    choose("remove-group");
    choose("remove-group");
    EXPECT_EQ(label("show-flaws"), "Wave 3 has no Bloomers.");
    for (int wave = 0; wave < 3; ++wave) {
        choose("remove-wave");
    }
    EXPECT_EQ(label("show-flaws"), "Add at least one wave.");

    for (const char* id : {"add-wave", "add-group", "kind-bog_hag", "gap-more", "strength-less"}) {
        choose(id);
    }
    const Wave wanted{{{BloomerKind::sprout, 3}, {BloomerKind::bog_hag, 1, 2'500, 75}}};
    EXPECT_EQ(kept().waves, std::vector<Wave>{wanted});
}

TEST_F(EditorScreen, ThePanelsSetEveryOtherFieldOfALevel) {
    open();
    std::istringstream presses(
        "tab-land land-crags tab-axes origin-middle tab-towers tray-bomb tray-mist flowers-more "
        "upgrades ammo-bees combo-defence tab-aiming mode-given prompt-graph slope:-1/2 slope:0/1 "
        "extreme preview traps");
    for (std::string id; presses >> id;) {
        choose(id);
    }

    Level wanted = with_axes(starter_level(), {-10, -6});
    wanted.ground.land = Land::crags;
    wanted.tray = {TowerKind::drop, TowerKind::mist};
    wanted.flowers = 200;
    wanted.upgrades = true;
    wanted.ammo = {Ammo::bees};
    wanted.combo = Boost::defence;
    wanted.aiming = {.modes = {AimMode::given, AimMode::cards},
                     .prompts = {CardPrompt::slope, CardPrompt::graph},
                     .slopes = {-3, -2, -1, *Rational::of(-1, 2), 1, 2, 3},
                     .extreme = true,
                     .preview = false,
                     .traps = true};
    EXPECT_EQ(write_level(kept()), write_level(wanted));
}

TEST_F(EditorScreen, AFailedCheckLeadsToTheWaveThatIsTooHard) {
    Level level = starter_level();
    level.waves[1].groups = {{BloomerKind::puff, 60, 200, 1'000}};
    open(level);
    check();

    EXPECT_EQ(label("trial"), "Too hard");
    choose("to-wave");
    EXPECT_EQ(widget("wave-2").checked, true);
}

TEST_F(EditorScreen, AVerdictOutlastsANewTitleButNoOtherChange) {
    open();
    check();
    choose("close");
    retitle("Pond");
    EXPECT_EQ(label("readiness"), "Checked: it can be won.");

    choose("tab-towers");
    choose("flowers-less");
    choose("tab-file");
    EXPECT_TRUE(label("readiness").starts_with("Not checked"));
}

TEST_F(EditorScreen, PlaySendsTheLevelWithoutItsTitle) {
    open();
    retitle("Mari’s secret");
    choose("test-play");

    ASSERT_EQ(sent.size(), 1U);
    EXPECT_EQ(std::get<StartRun>(sent[0]).kind, RunKind::own_level);
    EXPECT_EQ(std::get<StartRun>(sent[0]).level_file, write_level(starter_level()));
    EXPECT_EQ(kept().title, "Mari’s secret");
}

TEST_F(EditorScreen, SavingOverAnotherLevelAsksFirst) {
    open();
    retitle("Pond");
    choose("save");
    choose("close");
    const Level first = kept();
    retitle("POND!");
    choose("save");
    choose("keep-both");
    choose("close");

    choose("open");
    EXPECT_TRUE(shows("file:pond-2.json"));
    choose("file:pond.json");
    EXPECT_EQ(kept(), first);
    choose("undo");
    EXPECT_EQ(kept().title, "POND!");

    choose("save");
    choose("replace");
    EXPECT_EQ(*read_file(scratch.path() / "levels/pond.json"), write_level(kept()));
}

TEST_F(EditorScreen, ABrokenFileNamesItsFieldAndChangesNothing) {
    open(starter_level());
    std::string file = write_level(starter_level());
    file.replace(file.find("\"count\": 8"), 10, "\"count\": 0");

    drop("broken.json", file);
    EXPECT_EQ(label("trouble"), "broken.json can’t be opened");
    EXPECT_TRUE(label("detail").starts_with("waves[1].groups[0].count ")) << label("detail");

    for (const std::size_t bytes : {13'000, 3'000'000}) {
        drop("large.json", write_level(starter_level()) + std::string(bytes, ' '));
        EXPECT_EQ(label("reason"),
                  "It is too large: a level file has 12 kB at most. Your draft hasn’t changed.");
    }
    EXPECT_EQ(kept(), starter_level());
    EXPECT_FALSE(widget("undo").is_enabled);
}

TEST_F(EditorScreen, ADamagedOrNewerDraftIsReportedAndLeftAlone) {
    for (const auto& [draft, report] :
         {std::pair{"{\"version\": 1, \"road", "Your earlier draft can’t be read"},
          {"{\"version\": 2}", "Your draft is from a newer Chalkade"}}) {
        workshop()->keep_draft(draft);
        open();
        EXPECT_EQ(label("trouble"), report);
        choose("close");
        choose("new-road");
        EXPECT_EQ(*workshop()->draft(), draft);
    }
}

TEST_F(EditorScreen, EveryFlawHasWordsInBothLanguages) {
    for (const char* language : {"en", "et"}) {
        const Translator tr = test::built_translator(language);
        std::istringstream codes(
            "no_road off_the_board road_not_from_edge road_crooked road_meets_itself "
            "road_too_short rock_on_road no_modes no_prompts no_slopes no_first_tower no_waves "
            "empty_wave tower_cannot_stand few_places few_slopes");
        for (std::string code; codes >> code;) {
            const std::string said = flaw_in_words({code}, starter_level(), {}, tr);
            EXPECT_TRUE(!said.empty() && said.find('{') == std::string::npos) << code;
        }
    }
}

TEST_F(EditorScreen, EveryTabAndDialogFitsFromAPhoneToAProjectorAtAnySizeOfText) {
    words = test::built_translator("et");
    for (const Vec2 size : {Vec2{360, 640}, {640, 360}, {768, 1024}, {1024, 768}, {1280, 720}}) {
        for (const float scale : {1.0F, 2.0F}) {
            Headless::screen = {0, 0, size.x, size.y};
            comfort.text_scale = scale;
            open(starter_level());
            std::istringstream presses(
                "tab-land tab-axes tab-towers tab-aiming tab-waves add-group close tab-file save "
                "close open close check close tab-road new-road show-flaws");
            for (std::string id; presses >> id;) {
                choose(id);
                expect_sound_layout(id);
            }
        }
    }
}

} // namespace
} // namespace chalkade::bloom::editor

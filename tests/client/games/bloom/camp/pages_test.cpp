#include "tests/client/games/bloom/camp/camp_fixture.hpp"

namespace chalkade::bloom::camp {
namespace {

class CampPages : public CampFixture {
protected:
    CampPages() { clear_up_to(3); }
};

TEST_F(CampPages, FreePlaySendsBothDialsAndKeepsThemThroughTheRun) {
    go_to("go-free");
    choose("equation-table");
    choose("road-winding");
    choose("start");
    come_back_from_a_run();

    EXPECT_EQ(only<StartRun>().kind, RunKind::skirmish);
    EXPECT_EQ(only<StartRun>().equation, EquationDial::table);
    EXPECT_EQ(only<StartRun>().road, RoadDial::winding);
    EXPECT_TRUE(widget("road-winding").checked.value());
}

TEST_F(CampPages, OnlyAClearedLevelIsReplayedUnderAnotherDial) {
    go_to("level-1-2");
    choose("another-way");
    EXPECT_FALSE(shows("replay-1-4"));
    choose("equation-extreme");
    choose("start");

    EXPECT_EQ(only<StartRun>().kind, RunKind::level);
    EXPECT_EQ(only<StartRun>().level, 2);
    EXPECT_EQ(only<StartRun>().equation, EquationDial::extreme);
}

TEST_F(CampPages, TheTeachersDialCannotBeTurned) {
    scene.camp.teacher_dial = EquationDial::write;
    go_to("go-free");
    choose("equation-given");
    choose("start");

    EXPECT_EQ(only<StartRun>().equation, EquationDial::write);
}

TEST_F(CampPages, AChallengeShowsItsRewardUntilItIsWonAndTheTimeLeft) {
    scene.camp.timed.open = false;
    go_to("go-challenges");
    EXPECT_FALSE(shows("start-timed"));
    EXPECT_EQ(label("daily-reward"), "2 research points, 15 acorns");
    EXPECT_EQ(label("daily-time"), "New road in 3 h 20 min");
    EXPECT_EQ(label("weekly-time"), "New road in 2 d 5 h");
    choose("start-daily");
    scene.camp.daily.done = true;
    come_back_from_a_run();

    EXPECT_EQ(only<StartRun>().kind, RunKind::daily);
    EXPECT_TRUE(shows("daily-done") && shows("start-daily"));
    EXPECT_FALSE(shows("daily-reward"));
}

TEST_F(CampPages, OnlyResearchThatIsNewAndAffordableIsSent) {
    scene.camp.research_points = 7;
    scene.camp.research[3].owned = true;
    go_to("go-research");
    EXPECT_FALSE(shows("study-ice"));
    choose("study-beam_tower");
    choose("study-fire");

    EXPECT_EQ(only<Study>().research, Research::fire);
}

TEST_F(CampPages, EachHarvestedPointFliesToTheCounter) {
    scene.camp.garden.ripe = 3;
    go_to("go-garden");
    EXPECT_EQ(label("ripe"), "Ripe: 3 of 4");
    EXPECT_EQ(label("next-point"), "The next in 1 h 35 min");
    choose("harvest");
    scene.camp.garden.ripe = 0;
    scene.camp.research_points = 3;
    pass();
    choose("harvest");

    EXPECT_EQ(sent<Harvest>().size(), 1U);
    const auto flies = [this](const Burst& burst) {
        return burst.target && rect("points").contains(*burst.target);
    };
    EXPECT_EQ(std::count_if(stage.bursts.begin(), stage.bursts.end(), flies), 3);
}

TEST_F(CampPages, TheDateIsAskedForOnceAMinuteAndOnlyWhereItMatters) {
    go_to("go-research");
    pass(300);
    choose("back");
    pass(300);
    EXPECT_TRUE(stage.sent.empty());

    choose("go-garden");
    choose("back");
    choose("go-challenges");
    pass(58);
    EXPECT_EQ(sent<LookAround>().size(), 1U);
    pass(3);
    EXPECT_EQ(sent<LookAround>().size(), 2U);
}

TEST_F(CampPages, AskingForTheDateSwallowsNoPress) {
    scene.camp.garden.ripe = 1;
    go_to("go-garden");
    ASSERT_TRUE(stage.pending());
    click("harvest");

    EXPECT_EQ(sent<Harvest>().size(), 1U);
}

TEST_F(CampPages, TryingOnIsFreeAndBuyingTakesASecondPress) {
    scene.camp.acorns = 20;
    go_to("go-wardrobe");
    choose("hat-crown");
    EXPECT_EQ(label("till"), "You need 130 more acorns. Stars earn them!");
    EXPECT_FALSE(shows("buy"));
    choose("hat-helmet");
    EXPECT_TRUE(stage.sent.empty());
    choose("buy");
    choose("colour-teal");
    choose("buy");

    EXPECT_EQ(only<BuyHat>().hat, Hat::helmet);
    EXPECT_EQ(only<BuyColour>().colour, Colour::teal);
}

TEST_F(CampPages, DressingNeverIncludesWhatIsOnlyTriedOn) {
    scene.camp.colours[0].owned = true;
    go_to("go-wardrobe");
    choose("hat-crown");
    choose("colour-blue");

    EXPECT_EQ(only<Dress>().outfit, (Outfit{Hat::none, Colour::blue}));
}

class CampLayout : public CampFixture {
protected:
    void gather(const ui::Widget& widget, Rect clip, std::vector<const ui::Widget*>& controls) {
        const std::string& words = widget.text ? widget.text->content : widget.label;
        EXPECT_EQ(words.find("bloom"), std::string::npos) << "an untranslated key: " << words;
        if (widget.interactive()) {
            EXPECT_GE(std::min(widget.rect.width, widget.rect.height), 47.9F) << widget.id;
            EXPECT_TRUE(widget.rect.x >= 0 && widget.rect.right() <= screen.width) << widget.id;
            if (widget.rect.overlap(clip).height > widget.rect.height - 1) {
                controls.push_back(&widget);
            } else {
                EXPECT_FALSE(clip == screen) << widget.id << " is off the screen";
            }
        }
        for (const ui::Widget& child : widget.children) {
            gather(child, widget.layout.scrolls ? widget.rect : clip, controls);
        }
    }

    void check(const std::string& page) {
        SCOPED_TRACE(page);
        std::vector<const ui::Widget*> controls;
        gather(tree.root(), screen, controls);
        std::vector<Rect> taken{{screen.width - menu_corner, 0, menu_corner, menu_corner - 8}};
        for (const ui::Widget* control : controls) {
            for (const Rect other : taken) {
                EXPECT_TRUE(control->rect.inset(0.5F).overlap(other).empty()) << control->id;
            }
            taken.push_back(control->rect);
        }
    }

    void tour() {
        open();
        check("main menu");
        choose("play");
        for (const std::string turn : {"world-on", "world-on", "world-back"}) {
            check("map");
            choose(turn);
        }
        for (const std::string way :
             {"go-free", "go-challenges", "go-research", "go-garden", "go-wardrobe", "go-story"}) {
            choose(way);
            check(way);
            choose("back");
        }
        choose("go-story");
        choose("story-0");
        check("story");
    }
};

TEST_F(CampLayout, ControlsAreLargeWholeAndApartOnEveryScreenInBothLanguages) {
    clear_up_to(3);
    for (const Vec2 size :
         {Vec2{360, 640}, Vec2{640, 360}, Vec2{720, 960}, Vec2{800, 600}, Vec2{1280, 720}}) {
        for (const float scale : {1.0F, 2.0F}) {
            SCOPED_TRACE(testing::Message() << size.x << "x" << size.y << " at " << scale);
            screen = {0, 0, size.x, size.y};
            comfort.text_scale = scale;
            scene.camp.teacher_level = scale > 1;
            stage.words = test::built_translator(scale > 1 ? "et" : "en");
            tour();
        }
    }
}

} // namespace
} // namespace chalkade::bloom::camp

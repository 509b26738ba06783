#include "client/games/bloom/aim/practice_shot.hpp"
#include "tests/client/games/bloom/aim/aim_fixture.hpp"

namespace chalkade::bloom {
namespace {

using AimModes = AimPanelTest;

bool holds(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

TEST_F(AimModes, AGivenCardIsExplainedBeforeItCanBeTakenAndThenClosesByItself) {
    pose(line_task(AimMode::given));
    EXPECT_EQ(value("aim-given"), "y = 2x − 3");
    EXPECT_EQ(widget("aim-given").label, "y equals 2x minus 3");
    EXPECT_EQ(value("aim-a"), "a = 2");
    EXPECT_EQ(value("aim-b"), "b = −3");
    press(Key::enter);
    EXPECT_TRUE(stage.sent.empty());

    frame(3);
    press(Key::enter);
    EXPECT_EQ(reply_sent(), Reply(Accept{}));
    judge_answer();
    ASSERT_EQ(stage.sent.size(), 2U);
    EXPECT_TRUE(std::holds_alternative<CloseTask>(stage.sent.back()));
}

TEST_F(AimModes, NothingIsPreselectedInAnyMode) {
    for (const Task& task : {line_task(AimMode::cards), line_task(AimMode::adjust),
                             line_task(AimMode::table), line_task(AimMode::write),
                             pose_coordinates({2, 1}, {4, 5}, true), solve_task(Line{-1, 6})}) {
        pose(task);
        frame(5);
        EXPECT_FALSE(enabled("aim-confirm")) << name_of(task.mode);
        press(Key::enter);
        press(Key::enter);
        EXPECT_TRUE(stage.sent.empty()) << name_of(task.mode);
    }
}

TEST_F(AimModes, AWrongSlopeCardIsNamedWorkedOutAndPutAside) {
    Task task = line_task(AimMode::cards);
    task.cards = {{-2, 5}, {2, -3}, {1, -1}};
    pose(task);
    EXPECT_FALSE(shows("aim-card-working"));
    tap(card("a = −2"));
    tap("aim-confirm");
    judge_answer();
    EXPECT_TRUE(holds(words("aim-advice-1"), "slope’s sign"));
    EXPECT_EQ(value("aim-card-working"), "b = y − ax = 1 − (−2) · 2 = 5");
    EXPECT_EQ(stage.sounds.back(), "bloom/wrong");

    tap("aim-again");
    EXPECT_FALSE(enabled("aim-card-1"));
    EXPECT_FALSE(enabled("aim-confirm"));
    press(digit_key(2));
    press(Key::enter);
    judge_answer();
    EXPECT_EQ(value("aim-step-2"), "b = y − ax = 1 − 2 · 2 = −3");
    EXPECT_FALSE(shows("aim-bonus"));
}

TEST_F(AimModes, CardsBringTheMethodWhileThereIsStillAChoice) {
    Task task = line_task(AimMode::cards);
    task.cards = {{-2, 5}, {2, -3}, {1, -1}};
    pose(task);
    EXPECT_FALSE(shows("aim-hint"));
    tap(card("a = 1"));
    tap("aim-confirm");
    judge_answer();
    tap("aim-again");
    EXPECT_TRUE(holds(words("aim-hint"), "change in y"));
    EXPECT_FALSE(shows("aim-step-1"));
}

TEST_F(AimModes, TheBonusIsPromisedOnlyBeforeTheFirstTryAtAnUnaimedTower) {
    for (const Task& task : {line_task(AimMode::given), solve_task(Line{-1, 6})}) {
        pose(task);
        EXPECT_FALSE(shows("aim-stake"));
    }
    pose(line_task(AimMode::write));
    EXPECT_TRUE(shows("aim-stake"));
    answer("x");
    tap("aim-again");
    EXPECT_FALSE(shows("aim-stake"));
}

TEST_F(AimModes, AWrongPointIsTypedAnewAndAWrongFormulaIsMended) {
    pose(pose_coordinates({2, 1}, {4, 5}, true));
    answer("5 4");
    tap("aim-again");
    tap_keys({"4", "comma", "5"});
    EXPECT_EQ(value("aim-reading"), "(4, 5)");

    pose(line_task(AimMode::write));
    answer("2x-4");
    tap("aim-again");
    tap_keys({"erase", "3"});
    EXPECT_EQ(value("aim-reading"), "y = 2x − 3");
}

TEST_F(AimModes, ThePracticeShotRunsAlongThePupilsOwnLineAndOnlyAfterATry) {
    pose(line_task(AimMode::write));
    aim::Exercise exercise(stage, scene);
    exercise.update(0.1F, scene, board());
    EXPECT_FALSE(aim::practice_shot(exercise));

    answer("1 - x");
    exercise.update(0, scene, board());
    exercise.update(0.2F, scene, board());
    const Place shot = aim::practice_shot(exercise).value();
    EXPECT_GT(shot.x, 2);
    EXPECT_FLOAT_EQ(shot.y, 1 - shot.x);
    exercise.update(1, scene, board());
    EXPECT_FALSE(aim::practice_shot(exercise));
}

TEST_F(AimModes, NoBloomerMarksACrossingThatIsToBeFound) {
    EXPECT_TRUE(aim::dummy_room(line_task(AimMode::write), board()));
    EXPECT_FALSE(aim::dummy_room(solve_task(Line{-1, 6}), board()));
}

TEST_F(AimModes, CardsMatchATableASentenceOrAGraph) {
    comfort.reduced_motion = true;
    pose(line_task(AimMode::cards, CardPrompt::table));
    const std::vector<Vec2> bare = board_picture();
    const std::int32_t x = scene.run.task->task.xs.back();
    EXPECT_EQ(value("aim-y-4"), std::to_string(2 * x - 3));

    pose(line_task(AimMode::cards, CardPrompt::sentence));
    EXPECT_EQ(words("aim-sentence"),
              "The line crosses the y-axis at\u00A0−3. When x grows by\u00A01, y rises by\u00A02.");
    tap(card("y = 2x − 3"));
    EXPECT_EQ(board_picture(), bare);

    pose(line_task(AimMode::cards, CardPrompt::graph));
    EXPECT_GT(board_picture().size(), bare.size());
    tap(card("y = 2x − 3"));
    tap("aim-confirm");
    judge_answer();
    EXPECT_EQ(words("aim-verdict"), "On target!");
}

TEST_F(AimModes, OnlyTheCommittedLineOfAnAdjustmentIsSent) {
    pose(line_task(AimMode::adjust));
    tap("aim-a-up");
    tap("aim-a-up");
    EXPECT_EQ(value("aim-line"), "y = 2x + 3");
    EXPECT_TRUE(stage.sent.empty());
    tap("aim-confirm");
    judge_answer();
    EXPECT_TRUE(holds(words("aim-advice-1"), "sign of b"));

    press(Key::enter);
    EXPECT_FALSE(enabled("aim-confirm"));
    for (int step = 0; step < 6; ++step) {
        press(Key::down);
    }
    press(Key::enter);
    EXPECT_EQ(reply_sent(), Reply(Line{2, -3}));
}

TEST_F(AimModes, OneHandleSlidesTheLineAndTheOtherTurnsIt) {
    for (const std::int64_t finger : {0, 7}) {
        pose(line_task(AimMode::adjust));
        ASSERT_EQ(value("aim-line"), "y = 3");
        drag_on_board({-6, -2}, {-6, 6}, finger);
        EXPECT_EQ(value("aim-line"), "y = 3");
        drag_on_board({0, 3}, {0.4F, -2.8F}, finger);
        EXPECT_EQ(value("aim-line"), "y = −3");
        drag_on_board({5, -3}, {4, 4.7F}, finger);
        EXPECT_EQ(value("aim-line"), "y = 2x − 3");
    }
}

TEST_F(AimModes, ATableIsPlottedOnlyOnceCommittedAndItsWrongCellsAreMarked) {
    comfort.reduced_motion = true;
    Task task = line_task(AimMode::table);
    task.xs = {0, 2, 3, 4};
    pose(task);
    EXPECT_EQ(value("aim-tower"), "(2, ?)");
    const std::vector<Vec2> bare = board_picture();
    tap_keys({"minus", "3", "next", "1", "next", "4"});
    tap("aim-field-4");
    tap_keys({"5"});
    EXPECT_EQ(board_picture(), bare);
    tap("aim-confirm");
    judge_answer();
    EXPECT_GT(board_picture().size(), bare.size());
    EXPECT_TRUE(holds(words("aim-advice-1"), "one straight line"));
    EXPECT_EQ(widget("aim-tried-3").label, "4, wrong");

    tap("aim-again");
    EXPECT_EQ(widget("aim-field-2").label, "y when x is 2, right");
    EXPECT_EQ(widget("aim-field-3").label, "y when x is 3, wrong");
    tap_keys({"erase", "3"});
    tap("aim-confirm");
    EXPECT_EQ(reply_sent(), Reply(FillTable{{-3, 1, 3, 5}}));
}

TEST_F(AimModes, EnterGoesThroughATablesCellsAndThenCommits) {
    pose(line_task(AimMode::table));
    for (const std::int32_t x : scene.run.task->task.xs) {
        EXPECT_TRUE(stage.sent.empty());
        type(std::to_string(2 * x - 3));
        press(Key::enter);
    }
    judge_answer();
    EXPECT_TRUE(shows("aim-bonus"));
}

TEST_F(AimModes, AWrittenFunctionIsReadBackLiveButDrawnOnlyOnceCommitted) {
    comfort.reduced_motion = true;
    pose(line_task(AimMode::write));
    const std::vector<Vec2> bare = board_picture();
    type("3 - 0,5X");
    EXPECT_EQ(value("aim-reading"), "y = −(1/2)x + 3");
    EXPECT_EQ(widget("aim-reading").label, "y equals minus 1 over 2 times x plus 3");
    EXPECT_EQ(board_picture(), bare);
    press(Key::enter);
    judge_answer();
    EXPECT_GT(board_picture().size(), bare.size());
}

TEST_F(AimModes, TheKeypadAloneWritesAFunctionAndARightFirstTryClosesInOnePress) {
    screen = {0, 0, 360, 640};
    pose(line_task(AimMode::write));
    EXPECT_EQ(tree.text_entry(1).value().kind, TextKind::formula);
    tap_keys({"2", "open", "x", "minus", "3", "slash", "7", "erase", "2", "close"});
    tap("aim-confirm");
    judge_answer();
    EXPECT_TRUE(holds(words("aim-bonus"), "13"));
    EXPECT_EQ(value("aim-step-1"), "a = (5 − 1)/(4 − 2) = 4/2 = 2");
    EXPECT_EQ(stage.sounds.back(), "bloom/right");
    EXPECT_EQ(stage.bursts, 1);

    tap("aim-done");
    tap("aim-done");
    ASSERT_EQ(stage.sent.size(), 2U);
    EXPECT_TRUE(std::holds_alternative<CloseTask>(stage.sent.back()));
}

TEST_F(AimModes, UnreadableTextIsExplainedAndNeverSent) {
    const std::vector<std::tuple<Task, std::string, std::string>> cases{
        {line_task(AimMode::write), "2x +", "missing"},
        {line_task(AimMode::write), "x*x", "straight line"},
        {line_task(AimMode::write), "x = 3", "isn’t a function"},
        {line_task(AimMode::write), "2(x", "never closed"},
        {line_task(AimMode::write), "2ж", "can’t be used"},
        {line_task(AimMode::table), "4", "Nothing is written"},
        {pose_coordinates({2, 1}, {4, 5}, true), "4", "two numbers"},
        {solve_task(Line{-1, 6}), "3/0, 1", "divide by zero"}};
    for (const auto& [task, typed, reason] : cases) {
        pose(task);
        type(typed);
        EXPECT_FALSE(shows("aim-unreadable"));
        tap("aim-confirm");
        EXPECT_TRUE(holds(words("aim-unreadable"), reason)) << words("aim-unreadable");
        type("1");
        EXPECT_FALSE(shows("aim-unreadable"));
    }
    EXPECT_TRUE(stage.sent.empty());
}

TEST_F(AimModes, ASpotHasNoNumbersAndItsLandingPlaceShowsOnlyWithThePreview) {
    comfort.reduced_motion = true;
    for (const bool preview : {true, false}) {
        pose(pose_coordinates({2, 1}, {4, 5}, preview));
        EXPECT_EQ(value("aim-target"), "(?, ?)");
        const std::vector<Vec2> bare = board_picture();
        tap_keys({"5", "comma", "4"});
        EXPECT_EQ(board_picture() != bare, preview);
        tap("aim-confirm");
        judge_answer();
        EXPECT_TRUE(holds(words("aim-advice-1"), "x and y change places"));
        EXPECT_NE(board_picture(), bare);
        answer("(4, 5)");
        EXPECT_EQ(words("aim-verdict"), "On target!");
    }
}

TEST_F(AimModes, SolvingShowsBothEquationsFirstAndTheWorkingAfter) {
    pose(solve_task(Stretch{{4, 2}, {4, 7}}));
    EXPECT_EQ(value("aim-equation-2"), "x = 4");

    pose(solve_task(Stretch{{0, 5}, {8, 5}}));
    EXPECT_EQ(value("aim-equation-1"), "y = 2x − 3");
    EXPECT_EQ(value("aim-equation-2"), "y = 5");
    EXPECT_FALSE(shows("aim-step-1"));
    answer("3, 3");
    EXPECT_TRUE(holds(words("aim-advice-1"), "is on this tower’s line"));
    answer("4, 5");
    EXPECT_EQ(words("aim-verdict"), "The trap is set!");
    EXPECT_EQ(value("aim-step-1"), "2x − 3 = 5");
    EXPECT_EQ(value("aim-step-2"), "2x = 8");
    EXPECT_EQ(value("aim-step-3"), "x = 4");
}

TEST_F(AimModes, EverySlipThatFitsIsNamed) {
    pose(line_task(AimMode::write, CardPrompt::slope, {1, 0}, {3, 2}));
    answer("x + 1");
    EXPECT_TRUE(holds(words("aim-advice-1"), "sign of b"));
    EXPECT_TRUE(holds(words("aim-advice-2"), "from the x-axis"));
}

TEST_F(AimModes, HintsSayWhichPartIsOffAndGrowIntoTheWholeWorking) {
    pose(line_task(AimMode::write));
    answer("2x + 7");
    EXPECT_EQ(value("aim-tried"), "y = 2x + 7");
    EXPECT_TRUE(holds(words("aim-advice-1"), "slope is right"));
    EXPECT_TRUE(holds(words("aim-gap"), "15"));
    EXPECT_FALSE(shows("aim-hint"));
    answer("7x - 3");
    EXPECT_TRUE(holds(words("aim-advice-1"), "b is right"));
    EXPECT_TRUE(shows("aim-hint"));
    EXPECT_FALSE(shows("aim-step-1"));
    answer("7x + 7");
    EXPECT_TRUE(holds(words("aim-advice-1"), "both off"));
    EXPECT_TRUE(shows("aim-step-1"));
    EXPECT_FALSE(shows("aim-step-2"));
    answer("9999x + 9999");
    EXPECT_FALSE(board_picture().empty());
    tap("aim-again");
    EXPECT_EQ(value("aim-step-3"), "y = 2x − 3");
}

TEST_F(AimModes, ADoubleTapCountsOnceAndDoesNotDismissTheVerdict) {
    pose(line_task(AimMode::write));
    type("2x-3");
    const Vec2 button = rect("aim-confirm").center();
    drag(button, button);
    drag(button, button);
    frame(10);
    EXPECT_TRUE(shows("aim-pending"));
    judge_answer(0);
    drag(button, button);
    EXPECT_EQ(stage.sent.size(), 1U);
    EXPECT_FALSE(shows("aim-pending"));
}

TEST_F(AimModes, ARefusedAnswerCanBeSentAgainButAJudgedMissCannot) {
    pose(line_task(AimMode::write));
    type("x");
    press(Key::enter);
    refuse();
    press(Key::enter);
    judge_answer();
    press(Key::enter);
    type("1x + 0");
    press(Key::enter);
    EXPECT_EQ(stage.sent.size(), 2U);
}

TEST_F(AimModes, EstonianWritesPointsWithASemicolonAndDecimalsWithAComma) {
    stage.words = test::built_translator("et");
    pose(pose_coordinates({2, -1}, {4, 5}, false));
    EXPECT_EQ(words("aim-tower"), "Torn (2; −1)");
    tap_keys({"1", "point", "5", "comma", "minus", "2"});
    EXPECT_EQ(value("aim-field-1"), "1,5; −2");
    tap("aim-confirm");
    EXPECT_EQ(reply_sent(), Reply(ExactPoint{*Rational::of(3, 2), -2}));
}

/// Also collects the controls.
void expect_fit(const ui::Widget& widget, Rect panel, std::vector<const ui::Widget*>& controls) {
    if (!widget.id.empty()) {
        EXPECT_GE(widget.rect.x, panel.x - 0.5F) << widget.id;
        EXPECT_LE(widget.rect.right(), panel.right() + 0.5F) << widget.id;
    }
    if (widget.interactive()) {
        EXPECT_GE(std::min(widget.rect.width, widget.rect.height), 47.9F) << widget.id;
        EXPECT_FALSE(widget.label.empty()) << widget.id;
        controls.push_back(&widget);
    }
    EXPECT_FALSE(widget.text && holds(widget.text->content, "bloom_aim.")) << widget.text->content;
    for (const ui::Widget& child : widget.children) {
        expect_fit(child, panel, controls);
    }
}

TEST_F(AimModes, EveryModeFitsBesideTheBoardOnEveryScreen) {
    stage.words = test::built_translator("et");
    scene.run.aiming.extreme = true;
    std::vector<Task> tasks{pose_coordinates({2, 1}, {4, 5}, true), solve_task(Line{-1, 6})};
    for (const AimMode mode : {AimMode::given, AimMode::adjust, AimMode::table, AimMode::write}) {
        tasks.push_back(line_task(mode, CardPrompt::slope, {-8, 1}, {-5, -1}));
    }
    for (const CardPrompt prompt : {CardPrompt::slope, CardPrompt::table, CardPrompt::sentence}) {
        tasks.push_back(line_task(AimMode::cards, prompt, {-8, 1}, {-5, -1}));
    }
    for (const Vec2 size : {Vec2{360, 640}, {640, 360}, {720, 1100}, {1280, 720}}) {
        for (const float scale : {1.0F, 2.0F}) {
            screen = {0, 0, size.x, size.y};
            comfort.text_scale = scale;
            for (const Task& task : tasks) {
                SCOPED_TRACE(testing::Message() << name_of(task.mode) << size.x << " x" << scale);
                pose(task);
                const Rect sheet = rect("aim-panel");
                std::vector<const ui::Widget*> controls;
                expect_fit(widget("aim-panel"), sheet, controls);
                EXPECT_TRUE(sheet.overlap(panel.board_room()).empty());
                EXPECT_EQ(sheet.x > screen.width / 3, size.x > size.y);
                for (const ui::Widget* control : controls) {
                    EXPECT_TRUE(scale > 1 || control->rect.bottom() <= screen.height)
                        << control->id;
                }
            }
        }
    }
}

TEST_F(AimPanelTest, CardsAndKeysNeedNoScrollingOnAPhoneWithTheLargestText) {
    stage.words = test::built_translator("et");
    screen = {0, 0, 360, 640};
    comfort.text_scale = 2;
    for (const CardPrompt prompt :
         {CardPrompt::slope, CardPrompt::graph, CardPrompt::table, CardPrompt::sentence}) {
        pose(line_task(AimMode::cards, prompt));
        EXPECT_LE(rect("aim-card-3").bottom(), rect("aim-confirm").y) << name_of(prompt);
    }
    for (const Task& task : {line_task(AimMode::write), line_task(AimMode::table),
                             pose_coordinates({2, 1}, {4, 5}, true)}) {
        pose(task);
        EXPECT_LE(rect("aim-key-minus").bottom(), screen.height - 8) << name_of(task.mode);
    }
}

TEST_F(AimPanelTest, TypedModesSayWhatIsAskedOnEveryScreen) {
    for (const Vec2 size : {Vec2{360, 640}, Vec2{640, 360}, Vec2{1280, 720}}) {
        screen = {0, 0, size.x, size.y};
        pose(line_task(AimMode::write));
        EXPECT_EQ(words("aim-request"), stage.words("bloom_aim.type.write"));
    }
}

} // namespace
} // namespace chalkade::bloom

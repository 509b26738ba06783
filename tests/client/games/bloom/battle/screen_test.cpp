#include "client/games/bloom/battle/advice.hpp"
#include "client/games/bloom/battle/battle_screen.hpp"
#include "client/games/bloom/battle/floating_numbers.hpp"
#include "common/games/bloom/commands.hpp"
#include "tests/client/headless/headless.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

namespace chalkade::bloom {
namespace {

constexpr std::int64_t finger = 1;
using Kind = PointerEvent::Kind;

/// Keeps what the screen sends, and hands it what no widget took.
class BattleStage final : public Stage {
public:
    explicit BattleStage(test::Headless& client) : client_(client) {}

    const Rows& rows() const override { return rows_; }
    std::uint32_t rows_version() const override { return version; }
    const std::optional<QuestionCard>& card() const override { return card_; }
    const RoomStatus& room() const override { return room_; }
    std::string player_name() const override { return {}; }
    bool solo() const override { return true; }
    std::uint32_t command(Bytes payload) override {
        sent.push_back(decode_command(payload).value());
        return static_cast<std::uint32_t>(sent.size());
    }
    void hold(Bytes /*input*/) override {}
    std::uint32_t answer(Response /*response*/) override { return 0; }
    bool pending() const override { return false; }
    const std::vector<Receipt>& receipts() const override { return arrived; }
    Rect screen() const override { return client_.screen; }
    float text_scale() const override { return client_.comfort.text_scale; }
    bool reduced_motion() const override { return false; }
    const Translator& translator() const override { return words; }
    QuestionPanel& questions() override { throw std::logic_error("No question is asked."); }
    std::optional<Rect> rect_of(std::string_view id) const override {
        return client_.tree.rect_of(id);
    }
    const std::vector<InputEvent>& events() const override { return untaken; }
    bool held(Key /*key*/) const override { return false; }
    std::string key_name(Key /*usual*/) const override { return {}; }
    void play_sound(std::string_view name) override { sounds.emplace_back(name); }
    void play_music(std::string_view name) override { music = name; }
    void burst(const Burst& /*burst*/) override {}
    void toast(std::string /*message*/) override {}
    void open_settings() override {}
    void leave() override {}

    Translator words = test::built_translator("en");
    std::uint32_t version = 0;
    std::vector<Command> sent;
    std::vector<Receipt> arrived;
    std::vector<InputEvent> untaken;
    std::vector<std::string> sounds;
    std::string music;

private:
    test::Headless& client_;
    Rows rows_;
    std::optional<QuestionCard> card_;
    RoomStatus room_;
};

class BattleScreen : public testing::Test, protected test::Headless {
protected:
    BattleScreen() {
        screen = {0, 0, 360, 640};
        scene.phase = Phase::planning;
        run.kind = RunKind::skirmish;
        run.ground.road = {{0, 6}, {18, 6}};
        run.aiming.slopes = {-2, -1, 1, 2};
        run.shop.towers = {{TowerKind::drop, 50}, {TowerKind::bomb, 75}};
        run.flowers = 100;
        run.castle = 100;
        run.waves = 3;
    }

    void open() {
        view = make_battle_screen(stage, scene);
        show([this] { return view->widgets(); });
        pass(0.1F);
    }

    /// A frame, with whatever the test has done to the scene.
    void pass(float seconds) {
        ++stage.version;
        view->update(seconds);
        stage.untaken.clear();
        refresh();
        canvas.begin({static_cast<int>(screen.width), static_cast<int>(screen.height)});
        view->draw(canvas);
        tree.draw(canvas);
        view->draw_over(canvas);
        canvas.end();
    }

    void touch(Kind kind, Vec2 position) {
        const PointerEvent event{kind, position, finger};
        if (!send(event)) {
            stage.untaken.emplace_back(event);
        }
        pass(0.02F);
    }

    void tap(const std::string& id) {
        const Vec2 position = rect(id).center();
        touch(Kind::down, position);
        touch(Kind::up, position);
    }

    void stand(TowerKind kind, Point at) {
        const Point gathering = Sites(run.ground, run.aiming, run.salt).gathering(kind, at).value();
        run.towers.push_back({.id = static_cast<std::int32_t>(run.towers.size()) + 1,
                              .kind = kind,
                              .at = at,
                              .gathering = gathering,
                              .health = 360,
                              .full_health = 360});
    }

    void expect_on_screen(const ui::Widget& shown) const {
        if (shown.interactive() || shown.layout.scrolls) {
            EXPECT_GE(shown.rect.x, -1) << shown.id;
            EXPECT_GE(shown.rect.y, -1) << shown.id;
            EXPECT_LE(shown.rect.right(), screen.width + 1) << shown.id;
            EXPECT_LE(shown.rect.bottom(), screen.height + 1) << shown.id;
        }
        if (shown.interactive()) {
            EXPECT_GE(std::min(shown.rect.width, shown.rect.height), 47.9F) << shown.id;
        } else if (!shown.layout.scrolls) {
            for (const ui::Widget& child : shown.children) {
                expect_on_screen(child);
            }
        }
    }

    Scene scene;
    RunSeen& run = scene.run;
    BattleStage stage{*this};
    std::unique_ptr<GameView> view;
};

TEST_F(BattleScreen, AFingersFirstTapShowsTheGhostAndItsSecondBuilds) {
    open();
    tap("tray-drop");
    tap("place-2");
    EXPECT_TRUE(stage.sent.empty());
    EXPECT_EQ(widget("confirm-point").label, widget("place-2").label);

    tap("place-2");
    ASSERT_EQ(stage.sent.size(), 1U);
    stand(TowerKind::drop, std::get<Build>(stage.sent[0]).at);
    pass(0.02F);
    tap("target-1");

    EXPECT_EQ(std::get<ChooseTarget>(stage.sent.at(1)).target, run.towers[0].gathering);
}

TEST_F(BattleScreen, AFingerDragsATowerFromTheTrayWithTheGhostAboveIt) {
    open();
    touch(Kind::down, rect("tray-bomb").center());
    const std::string wanted = widget("place-2").label;
    const Vec2 under_it = rect("place-2").center() + Vec2{0, 44};
    touch(Kind::move, under_it);
    EXPECT_EQ(widget("confirm-point").label, wanted);
    touch(Kind::up, under_it);

    EXPECT_EQ(std::get<Build>(stage.sent.at(0)).kind, TowerKind::bomb);
}

TEST_F(BattleScreen, ARefusedBuildPutsTheGhostAway) {
    open();
    tap("tray-drop");
    tap("confirm-point");
    stage.arrived = {{1, Error{"not_enough_flowers", ""}}};
    pass(0.02F);

    EXPECT_TRUE(tree.rect_of("start-wave"));
}

TEST_F(BattleScreen, ABombsTargetsDoNotGiveTheirCoordinatesAway) {
    stand(TowerKind::bomb, {10, 4});
    open();
    tap("tower-1");

    EXPECT_EQ(widget("target-1").label.find('('), std::string::npos);
    EXPECT_EQ(widget("confirm-point").label.find('('), std::string::npos);
    EXPECT_NE(widget("target-1").label.find("2 up"), std::string::npos);
}

TEST_F(BattleScreen, AWaveThatWasLeftPausedCanBeResumed) {
    scene.phase = Phase::wave;
    run.pace = Pace::paused;
    open();
    tap("resume");

    EXPECT_EQ(std::get<SetPace>(stage.sent.at(0)).pace, Pace::normal);
    EXPECT_EQ(stage.music, "bloom/battle");
}

TEST_F(BattleScreen, AHailOfHitsMakesOneSound) {
    scene.phase = Phase::wave;
    open();
    run.step = 1;
    for (std::int32_t serial = 1; serial <= 30; ++serial) {
        run.events.push_back({.serial = serial, .step = 1, .kind = Event::Kind::hit});
    }
    pass(0.25F);

    EXPECT_EQ(std::count(stage.sounds.begin(), stage.sounds.end(), "bloom/hurt"), 1);
}

TEST(BattleNumbers, HitsThatWouldCoverEachOtherAreAddedUp) {
    using Amount = battle::FloatingNumbers::Kind;
    battle::FloatingNumbers numbers;
    numbers.add(Amount::hit, {4, 6}, 10);
    numbers.add(Amount::hit, {4.3F, 6}, 13);
    numbers.add(Amount::hit, {9, 6}, 10);
    numbers.update(0.5F);
    numbers.add(Amount::hit, {4, 6}, 10);

    ASSERT_EQ(numbers.shown().size(), 3U);
    EXPECT_EQ(numbers.shown().front().text(), "23");
}

TEST_F(BattleScreen, AFirstRunIsPointedThroughAtAnyLevelAndALaterOneIsNot) {
    const auto pointed_at = [this] {
        battle::Battle shown(stage, scene);
        const battle::Plan plan(shown);
        return battle::Adviser(shown, plan).advice().points_at;
    };
    run.kind = RunKind::level;
    run.level = 3;
    run.number = 1;
    EXPECT_EQ(pointed_at(), "tray-drop");
    stand(TowerKind::drop, {10, 4});
    run.flowers = 50;
    EXPECT_EQ(pointed_at(), "tower-1");
    run.towers[0].aim = Aim{run.towers[0].gathering};
    EXPECT_EQ(pointed_at(), "tray-drop");
    run.flowers = 0;
    EXPECT_EQ(pointed_at(), "start-wave");
    run.number = 2;
    EXPECT_EQ(pointed_at(), "");
}

TEST_F(BattleScreen, TheFirstSuggestedPlaceHasARisingLineAndRoomForItsLabels) {
    for (run.salt = 0; run.salt < 20; ++run.salt) {
        battle::Battle shown(stage, scene);
        battle::Plan plan(shown);
        plan.take_from_tray(TowerKind::drop);
        EXPECT_GT(line_through(plan.cursor(), plan.gathering().value()).value().a, 0) << run.salt;
        EXPECT_GE(plan.cursor().y, 8) << run.salt;
    }
}

TEST_F(BattleScreen, TheScoreShowsInPlayAndLeavesTheForecastClearOfTheMenu) {
    run.score = 940;
    run.forecast.resize(7, {.count = 12});
    for (const float width : {1100.0F, 1280.0F, 1366.0F}) {
        for (const Phase phase : {Phase::planning, Phase::wave}) {
            screen = {0, 0, width, 650};
            scene.phase = phase;
            open();
            EXPECT_EQ(widget("running-score").label, "Score 940");
            EXPECT_LE(rect("forecast").right(), width - menu_corner + 1) << width;
        }
    }
}

TEST_F(BattleScreen, AFullTrayOnASharedBoardFitsEveryScreenAndTextSize) {
    stage.words = test::built_translator("et");
    scene.sharing = Sharing::shared;
    scene.players.resize(4);
    run.shop.towers.insert(run.shop.towers.end(), {{TowerKind::beam, 110}, {TowerKind::mist, 70}});
    run.forecast.resize(5, {.count = 12});
    run.seconds_left = 200;
    run.summary = {.stars = 2, .tasks = 12, .reward = {3, 20}, .next_level = 2};
    stand(TowerKind::drop, {10, 4});
    for (const Vec2 size : {Vec2{360, 640}, Vec2{640, 360}, Vec2{700, 520}, Vec2{1280, 720}}) {
        for (const float text_scale : {1.0F, 2.0F}) {
            SCOPED_TRACE(testing::Message() << size.x << "x" << size.y << " at " << text_scale);
            screen = {0, 0, size.x, size.y};
            comfort.text_scale = text_scale;
            scene.phase = Phase::planning;
            open();
            for (const std::string id : {"tray-drop", "cancel", "tower-1", "cancel", "pause"}) {
                tap(id);
                expect_on_screen(tree.root());
            }
            scene.phase = Phase::won;
            pass(0.02F);
            pass(2);
            EXPECT_TRUE(tree.rect_of("next-level"));
            expect_on_screen(tree.root());
        }
    }
}

TEST_F(BattleScreen, ContinuingTakesBackAWishToRestart) {
    scene.sharing = Sharing::shared;
    scene.players = {{.connected = true, .wants_restart = true}, {.connected = true}};
    open();
    tap("pause");
    tap("resume");

    EXPECT_TRUE(std::holds_alternative<CloseTask>(stage.sent.at(0)));
}

TEST_F(BattleScreen, ATestPlayLeadsBackToTheEditor) {
    run.kind = RunKind::own_level;
    scene.camp.free_choice = true;
    open();
    tap("pause");

    EXPECT_EQ(widget("to-camp").label, "Back to the editor");
}

bool says(const ui::Widget& widget, const std::string& words) {
    return (widget.text && widget.text->content == words) ||
           std::any_of(widget.children.begin(), widget.children.end(),
                       [&](const ui::Widget& child) { return says(child, words); });
}

TEST_F(BattleScreen, GivenFormulasAreNamedAsWhatCostTheThirdStar) {
    run.aiming.modes = {AimMode::given};
    run.summary = {.stars = 1};
    open();
    scene.phase = Phase::won;
    pass(0.02F);
    pass(2);

    EXPECT_TRUE(says(tree.root(), "Aimed without given formulas"));
}

} // namespace
} // namespace chalkade::bloom

#include "tests/client/games/bloom/aim/aim_fixture.hpp"

namespace chalkade::bloom {

AimPanelTest::AimPanelTest() {
    screen = {0, 0, 1280, 720};
    scene.phase = Phase::planning;
    scene.run.ground.axes = {-10, -4};
    scene.run.aiming.slopes = {-2, -1, 1, 2};
    builder = [this] { return ui::stack(panel.widgets()); };
}

Task AimPanelTest::line_task(AimMode mode, CardPrompt prompt, Point tower, Point target) {
    Random random(1);
    return pose_line(mode, tower, target, {prompt}, random);
}

Task AimPanelTest::solve_task(const std::variant<Stretch, Line>& meets) {
    return pose_solve({2, 1}, {2, -3}, meets).value();
}

void AimPanelTest::pose(const Task& task) {
    scene.run.towers = {{.id = 1, .at = task.tower, .damage = 10}};
    scene.run.task = TaskSeen{.serial = ++posed, .tower = 1, .task = task};
    frame();
}

void AimPanelTest::frame(float elapsed) {
    panel.update(elapsed, board());
    stage.arrived.clear();
    stage.untaken.clear();
    refresh();
    canvas.begin({static_cast<int>(screen.width), static_cast<int>(screen.height)});
    tree.draw(canvas);
    canvas.end();
}

void AimPanelTest::judge_answer(float seconds) {
    TaskSeen& seen = scene.run.task.value();
    const Answer& sent = std::get<Answer>(stage.sent.back());
    ASSERT_TRUE(stage.pending());
    ASSERT_EQ(sent.task, seen.serial);
    ASSERT_EQ(sent.tries, seen.tries);
    seen.last = Try{sent.reply, judge(seen.task, sent.reply).value()};
    ++seen.tries;
    if (seen.solved()) {
        const bool bonus = seen.tries == 1 && seen.task.mode != AimMode::given;
        scene.run.towers[0].aim = Aim{.target = seen.task.target, .bonus = bonus};
        scene.run.towers[0].damage = bonus ? 13 : 10;
    } else if (const auto* picked = std::get_if<PickCard>(&sent.reply)) {
        seen.wrong_cards |= 1 << picked->card;
    }
    stage.answered = stage.sent.size();
    frame();
    frame(seconds);
}

void AimPanelTest::refuse() {
    stage.answered = stage.sent.size();
    stage.arrived = {{static_cast<std::uint32_t>(stage.sent.size()), Error{"room_not_running"}}};
    frame();
}

void AimPanelTest::tap(const std::string& id) {
    drag(rect(id).center(), rect(id).center(), 1);
    frame();
}

void AimPanelTest::type(const std::string& text) {
    send(TextEvent{text, text.size()});
    frame();
}

void AimPanelTest::tap_keys(const std::vector<std::string>& keys) {
    for (const std::string& key : keys) {
        tap("aim-key-" + key);
    }
}

void AimPanelTest::answer(const std::string& text) {
    if (shows("aim-again")) {
        press(Key::enter);
    }
    type(text);
    press(Key::enter);
    judge_answer();
}

void AimPanelTest::drag_on_board(Place from, Place to, std::int64_t finger) {
    using Kind = PointerEvent::Kind;
    for (const auto& [kind, place] :
         {std::pair{Kind::down, from}, {Kind::move, to}, {Kind::up, to}}) {
        const PointerEvent event{kind, board().at(place), finger};
        if (!send(event)) {
            stage.untaken.emplace_back(event);
        }
        frame();
    }
}

std::string AimPanelTest::card(const std::string& face) const {
    for (const char* id : {"aim-card-1", "aim-card-2", "aim-card-3"}) {
        if (value(id) == face) {
            return id;
        }
    }
    throw std::runtime_error("No card reads " + face);
}

std::vector<Vec2> AimPanelTest::board_picture() {
    canvas.begin({static_cast<int>(screen.width), static_cast<int>(screen.height)});
    panel.draw_on_board(canvas, board());
    canvas.end();
    std::vector<Vec2> corners;
    for (const Vertex& vertex : gpu.vertices) {
        corners.push_back(vertex.position);
    }
    return corners;
}

} // namespace chalkade::bloom

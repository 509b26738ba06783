#include "client/link/session.hpp"
#include "client/platform/sockets/sockets.hpp"
#include "common/games/pizza/bot/bot.hpp"
#include "common/games/pizza/scene.hpp"
#include "tests/e2e/staging/staging.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <chrono>

namespace chalkade::test {
namespace {

using namespace pizza;

/// A second mage in the squad, through whose snapshots the test sees what the server made of the
/// window's input. It plays as the expert, and answers nothing but "4".
class Witness {
public:
    Witness(const ServerUnderTest& server, const OpenedRoom& room)
        : session_(*sockets_.dialer(*room_socket_address(server.url(), room.code)), {"Witness"}) {}

    bool sees(const std::function<bool(const Scene&)>& wanted) {
        return eventually([&] {
            const auto now = std::chrono::steady_clock::now().time_since_epoch();
            sockets_.poll(5);
            session_.update(std::chrono::duration_cast<std::chrono::milliseconds>(now).count());
            if (session_.rows().empty()) {
                return false;
            }
            scene = read_scene(session_.rows());
            if (plays && !session_.pending()) {
                play();
            }
            return wanted(scene);
        });
    }

    Scene scene;
    bool plays = false;

private:
    void play() {
        if (session_.card() && session_.card()->state == CardState::open) {
            session_.answer({{0}});
            return;
        }
        Bot::Move move = bot_->play(session_.rows());
        if (move.input) {
            session_.hold(std::move(*move.input));
        }
        if (move.command) {
            session_.command(std::move(*move.command));
        }
    }

    Sockets sockets_;
    Session session_;
    std::unique_ptr<Bot> bot_ = make_bot(BotSkill::expert, 1);
};

TEST(PizzaWindow, KeysAndTheMouseWalkDashFireAnswerAndChooseAnUpgrade) {
    const ServerUnderTest server;
    const std::string bank = server.upload("bank.gift", "What is 2 + 2? {=4 ~5 ~3 ####Two pairs.}");
    const OpenedRoom room = server.open_room(
        {{"game", "pizza"}, {"bank", bank}, {"settings", {{"choice_seconds", 120}}}});
    server.control(room, "start");
    ClientWindow window(joining(server, room, {.width = 960, .height = 540}));
    window.click("story-skip");
    Witness witness(server, room);
    ASSERT_TRUE(witness.sees([](const Scene& scene) { return scene.mages.size() == 2; }));
    window.click("start-run");
    window.await("not-ready");
    witness.plays = true;
    ASSERT_TRUE(witness.sees([](const Scene& scene) { return scene.phase == Phase::playing; }));
    witness.plays = false;
    window.await("health");

    window.hold_key("a", true);
    EXPECT_TRUE(
        witness.sees([](const Scene& scene) { return scene.mages[0].stride.at.x < -body; }));
    window.press("shift");
    EXPECT_TRUE(witness.sees([](const Scene& scene) {
        return scene.mages[0].stride.velocity.x < -scene.me().stride.speed;
    }));
    window.hold_key("a", false);
    window.point_at(480, 530);
    window.hold_button(true);
    EXPECT_TRUE(witness.sees([](const Scene& scene) {
        return std::any_of(
            scene.run.shots.begin(), scene.run.shots.end(), [](const ShotSeen& shot) {
                return shot.caster == 0 && shot.track.dy > 2 * std::abs(shot.track.dx);
            });
    }));
    window.hold_button(false);

    witness.plays = true;
    ASSERT_TRUE(
        witness.sees([](const Scene& scene) { return scene.run.choice && scene.me().ready; }));
    window.await("question");
    look(window, "pizza-question");
    for (const std::string board : {"board-1", "board-2", "board-3"}) {
        if (window.await(board).label == "4") {
            window.click(board);
            break;
        }
    }
    window.await_label("feedback", "Two pairs.");
    window.click("close-question");
    const std::string offer = window.await("offer-2").label;
    window.press("2");

    EXPECT_TRUE(witness.sees([](const Scene& scene) { return scene.phase == Phase::playing; }));
    window.await_label("abilities", "Abilities: " + offer.substr(0, offer.find('.')) + " 1.");
}

} // namespace
} // namespace chalkade::test

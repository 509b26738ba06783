#include "server/files/files.hpp"
#include "tests/e2e/bloom_player/strategist.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace chalkade::test {
namespace {

namespace fs = std::filesystem;

/// A copy of the built assets in which level 1-5 is a short road with every kind of tower,
/// and one wave with a boss in its midst.
class Showdown {
public:
    Showdown() {
        const fs::path built = build_folder() / "share" / "chalkade";
        for (const auto& entry : fs::directory_iterator(built)) {
            if (entry.path().filename() != "content") {
                fs::create_symlink(entry, folder_.path() / entry.path().filename());
            }
        }
        fs::copy(built / "content", folder_.path() / "content", fs::copy_options::recursive);
        auto level =
            nlohmann::json::parse(*read_file(built / "content/bloom/levels/tutorial.json"));
        level.merge_patch(nlohmann::json::parse(R"({
            "road": [[0, 1], [4, 1], [4, 5], [5, 6], [18, 6]], "flowers": 400, "upgrades": true, "ammo": ["herbicide", "pesticide", "tornado", "bees"],
            "aiming": {"modes": ["write"], "slopes": [-2, -1, 0, 1, 2], "extreme": true},
            "towers": [{"kind": "beam", "at": [8, 7]}, {"kind": "drop", "at": [9, 7]},
                       {"kind": "mist", "at": [7, 3]}, {"kind": "bomb", "at": [8, 3]}],
            "waves": [{"groups": [
                {"kind": "shell", "count": 3, "gap_ms": 600, "strength": 100},
                {"kind": "bramble_baron", "count": 1, "gap_ms": 600, "strength": 100},
                {"kind": "sprout", "count": 14, "gap_ms": 600, "strength": 100}]}]})"));
        folder_.write("content/bloom/levels/1-5.json", level.dump());
    }

    Process::Environment environment() const { return {{"CHALKADE_ASSETS", folder_.path()}}; }

private:
    ScratchFolder folder_;
};

TEST(BloomSolo, ALoadedAndUpgradedTowerMeetsABossWhoHasHisOwnBar) {
    const Showdown assets;
    ClientWindow window({.flags = {"--solo", "bloom", "--level", "1-5", "--lang", "en"},
                         .environment = assets.environment()});
    Strategist player(window);
    window.await("start-wave");
    for (int tower = 0; tower < 4; ++tower) {
        player.aim(player.towers().front());
    }
    window.click("tower-2");
    EXPECT_EQ(window.await("ammo-pesticide").value, "Strong against: Shell");
    window.click("ammo-herbicide");
    window.await("ammo-herbicide", [](const Shown& ammo) { return ammo.checked; });
    const int flowers = player.flowers() - std::stoi(window.await("upgrade").value);
    window.click("upgrade");
    window.await_label("flowers", std::to_string(flowers) + " flowers");
    player.look("tower-panel");

    window.click("start-wave");
    window.await_label("boss", "Bramble Baron");
    player.look("boss-enters");
    window.await("kingdom", [full = window.await("kingdom").label](const Shown& kingdom) {
        return kingdom.label != full;
    });
    window.await("combo");
    player.look("boss-fight");
}

} // namespace
} // namespace chalkade::test

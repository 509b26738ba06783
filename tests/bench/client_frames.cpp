// What the client's own code takes for a frame at 1920x1080, at each game's most crowded moment.
#include "client/games/views.hpp"
#include "tests/bench/benchmarks.hpp"
#include "tests/bench/server_load.hpp"
#include "tests/bench/tape.hpp"
#include "tests/client/tab/tab.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace chalkade::test {
namespace {

using namespace std::chrono_literals;

constexpr int playings = 3;
constexpr Millis frame_time = 17;
/// A tape starts with a leap into the middle of a game, which no player's client makes.
constexpr std::size_t frames_skipped = 60;

/// The milliseconds of each frame.
using Playing = std::vector<double>;

std::string ids_in(const AccessibleNode& node) {
    std::string ids = node.id.empty() ? "" : " " + node.id;
    for (const AccessibleNode& child : node.children) {
        ids += ids_in(child);
    }
    return ids;
}

Playing play_natively(const Tape& tape, const std::string& landmark, int& most_draw_calls) {
    constexpr Millis loading = 4'000;
    Classroom clock;
    Tablet tablet(clock);
    tablet.views = registered_views();
    tablet.viewport = {1920, 1080};
    tablet.frame_time = frame_time;
    tablet.dialer = tape.player(clock, loading);
    Tab tab(tablet, {"", clock.room.code, "Mari"});
    tab.pass(loading - clock.now());
    if (!tab.shows(landmark)) {
        throw std::runtime_error("The client shows no " + landmark + ", but" +
                                 ids_in(tab.mirrored));
    }
    Playing times;
    while (clock.now() < loading + Tape::length) {
        clock.pass(frame_time);
        times.push_back(1000 * seconds_for([&] { tab.frame(); }));
        most_draw_calls = std::max(most_draw_calls, tab.picture().draw_calls);
    }
    return times;
}

/// The playings are under "whole", and without the browser's own work under "own".
Json play_in_browser(const Tape& tape, const std::string& landmark, const std::string& name) {
    const ScratchFolder folder;
    Process node(
        {"node", build_folder() / "bench" / "browser_frames.cjs",
         folder.write("tape.json", tape.json()), std::to_string(playings), landmark, name},
        {{"NODE_PATH", source_folder() / "node_modules"}, {"CHALKADE_BUILD_DIR", build_folder()}});
    if (node.wait(5min) != 0) {
        throw std::runtime_error(node.err());
    }
    return Json::parse(node.out());
}

/// A frame's time is the median of its playings, which leaves out what else the machine was doing.
std::vector<double> frames_of(const std::vector<Playing>& all) {
    std::vector<double> frames;
    for (std::size_t frame = frames_skipped; frame < all.front().size(); ++frame) {
        std::vector<double> times;
        times.reserve(all.size());
        for (const Playing& playing : all) {
            times.push_back(playing.at(frame));
        }
        frames.push_back(median(times));
    }
    return frames;
}

} // namespace

void client_frames(Bench& bench) {
    Table& table = bench.table;
    const std::vector<Tape::Scene> scenes{
        {"Client: the door quiz", "doors", {}, 1, 60'000, "progress"},
        {"Client: BLOOM's last level", "bloom", {{"level", "3-5"}}, 1, 600'000, "flowers"},
        {"Client: a pizza run of four", "pizza", {}, 4, 360'000, "health"},
        {"Client: a pizza swarm of 300", "pizza", {{"swarm", 300}}, 4, 20'000, "health"},
        {"Client: a hotel race of 30", "hotel", {{"level", "10"}}, 30, 30'000, "timer"}};
    for (const Tape::Scene& scene : scenes) {
        table.begin(scene.title);
        const Tape tape = Tape::record(scene);
        int draw_calls = 0;
        std::vector<Playing> native(playings);
        std::generate(native.begin(), native.end(),
                      [&] { return play_natively(tape, scene.landmark, draw_calls); });
        table.add({"Busiest frame, native", percentile(frames_of(native), 100), "ms", 4, 2});
        const bool swarm = scene.settings.contains("swarm");
        const Json browser = play_in_browser(tape, scene.landmark, swarm ? "swarm" : scene.game);
        const std::vector<double> own = frames_of(browser.at("own"));
        table.add({"Busiest frame, WebAssembly", percentile(own, 100), "ms", 4, 2});
        table.add({"Median frame, WebAssembly", median(own), "ms"});
        table.add({"Busiest, with the browser's work",
                   percentile(frames_of(browser.at("whole")), 100), "ms"});
        if (swarm) {
            table.add({"Draw calls", static_cast<double>(draw_calls), "", 20});
        }
    }
}

} // namespace chalkade::test

#include "tests/e2e/crowd/crowd.hpp"
#include "tests/e2e/harness/metrics.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <string>

namespace chalkade::test {
namespace {

TEST(Metrics, NeedATeachersToken) {
    const ServerUnderTest server;

    EXPECT_EQ(server.anonymous().get("/metrics").verdict(), "401 sign_in_needed");
    EXPECT_EQ(server.teacher().get("/metrics").header("content-type"),
              "text/plain; version=0.0.4; charset=utf-8");
}

TEST(Metrics, AreReadByPrometheusOwnParser) {
    const ServerUnderTest server("threads = 2");
    const ScratchFolder folder;
    constexpr const char* list_families = R"(
import sys
from prometheus_client.parser import text_string_to_metric_families as parse
for family in parse(open(sys.argv[1]).read()):
    print(family.name, family.type, len(family.samples))
)";

    // Debian's Python, which has Debian's packages.
    const Finished parsed = run({"/usr/bin/python3", "-c", list_families,
                                 folder.write("metrics", server.teacher().get("/metrics").body)});

    EXPECT_EQ(parsed.out, "chalkade_tick_seconds histogram 19\n"
                          "chalkade_tick_lateness_seconds histogram 19\n"
                          "chalkade_pupil_connections gauge 1\n"
                          "chalkade_traffic_bytes counter 2\n"
                          "chalkade_messages counter 2\n"
                          "chalkade_rooms gauge 2\n"
                          "chalkade_busy_ratio gauge 3\n"
                          "chalkade_overloaded gauge 1\n"
                          "chalkade_rooms_refused counter 1\n"
                          "chalkade_connections gauge 1\n"
                          "chalkade_commit_seconds histogram 19\n"
                          "process_cpu_seconds counter 1\n"
                          "process_resident_memory_bytes gauge 1\n")
        << parsed.err;
}

TEST(Metrics, CountWhatALessonDoes) {
    const ServerUnderTest server;
    EXPECT_EQ(read_metrics(server).at("chalkade_tick_seconds_count"), 0);
    Crowd crowd(server);
    const PlayingClass& squad = crowd.add({{"game", "pizza"}, {"settings", {{"swarm", 20}}}}, 3, 0);
    ASSERT_TRUE(crowd.play_until([&] {
        return squad.all([](const PupilBot& bot) { return bot.session().rows_version() > 20; });
    }));
    server.control(squad.room, "pause");
    double heard = 0;
    for (const PupilBot& bot : squad.bots) {
        heard += static_cast<double>(bot.session().bytes_received());
    }

    const Metrics now = read_metrics(server);

    EXPECT_EQ(now.at("chalkade_pupil_connections"), 3);
    EXPECT_GE(now.at("chalkade_connections"), 4);
    EXPECT_GE(now.at("chalkade_tick_seconds_count"), 15);
    EXPECT_GT(now.at("chalkade_tick_seconds_sum"), 0);
    EXPECT_EQ(now.at(R"(chalkade_tick_lateness_seconds_bucket{le="+Inf"})"),
              now.at("chalkade_tick_seconds_count"));
    EXPECT_GE(now.at(R"(chalkade_traffic_bytes_total{direction="out"})"), heard);
    EXPECT_GT(now.at(R"(chalkade_traffic_bytes_total{direction="in"})"), 0);
    EXPECT_GE(now.at(R"(chalkade_messages_total{direction="out"})"), 60);
    EXPECT_GE(now.at("chalkade_commit_seconds_count"), 4);
    EXPECT_GT(now.at("process_resident_memory_bytes"), 1e6);

    crowd.classes.clear();
    EXPECT_TRUE(
        eventually([&] { return read_metrics(server).at("chalkade_pupil_connections") == 0; }));
}

TEST(TheServer, RaisesItsOwnLimitOnOpenFiles) {
    const ScratchFolder folder;
    Process server({"prlimit", "--nofile=256:4096", program("chalkade-server"), "serve", "--listen",
                    "127.0.0.1:0", "--data", folder.path() / "data"});
    server.await_line("listening on");

    const Finished limit = run({"prlimit", "--pid", std::to_string(server.id()), "--nofile",
                                "--output=SOFT", "--noheadings", "--raw"});

    EXPECT_EQ(limit.out, "4096\n");
}

} // namespace
} // namespace chalkade::test

// Nodes and the database die, freeze and come back, while bots play through the proxy.
#include "tests/e2e/cluster_harness/cluster.hpp"
#include "tests/e2e/crowd/crowd.hpp"
#include "tests/e2e/harness/metrics.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <csignal>

namespace chalkade::test {
namespace {

class ADistrict : public testing::Test {
protected:
    /// The first node has a room of each game, and the others a quiz each.
    explicit ADistrict(bool with_links = false) : cluster({.nodes = 3, .with_links = with_links}) {
        for (const char* game : {"doors", "bloom", "pizza", "hotel"}) {
            add_class(0, game);
        }
        add_class(1, "doors");
        add_class(2, "doors");
        EXPECT_TRUE(crowd.play_until([&] { return crowd.all(is_playing); }));
        expect_play();
    }

    const PlayingClass& add_class(std::size_t node, const char* game) {
        const Json room = cluster.teacher_at(node).post("/api/v1/rooms", {{"game", game}}).json();
        return crowd.join({room["id"], room["code"]}, game, 3, 100);
    }

    /// In the other games, the next question can be a minute away.
    void expect_play() {
        EXPECT_TRUE(crowd.play_until([&] { return crowd.all(is_playing); }));
        for (const PlayingClass& one : crowd.classes) {
            EXPECT_TRUE(one.game != "doors" || crowd.await_more_answers(one, 6));
        }
    }

    std::size_t rooms_on(std::size_t node) {
        return std::count_if(crowd.classes.begin(), crowd.classes.end(),
                             [&](const auto& one) { return cluster.holder_of(one.room) == node; });
    }

    static bool has_redialled(const PupilBot& bot) { return bot.session().reconnects() > 0; }

    /// The first node's classes play on elsewhere, and the others' were never disturbed.
    void expect_takeover() {
        auto one = crowd.classes.begin();
        for (int count = 0; count < 4; ++count, ++one) {
            ASSERT_TRUE(crowd.play_until([&] { return one->all(has_redialled); })) << one->game;
        }
        expect_play();
        EXPECT_EQ(rooms_on(1) + rooms_on(2), crowd.classes.size());
        for (; one != crowd.classes.end(); ++one) {
            EXPECT_TRUE(one->all(std::not_fn(has_redialled)));
        }
    }

    /// It holds nothing of what it had, and takes a new class.
    void expect_first_node_to_start_afresh() {
        ASSERT_TRUE(
            crowd.play_until([&] { return cluster.teacher_at(0).get("/readyz").status == 200; }));
        const std::string metrics = cluster.teacher_at(0).get("/metrics").body;
        EXPECT_NE(metrics.find("\nchalkade_leases_lost_total 1\n"), std::string::npos);
        EXPECT_EQ(cluster.teacher_at(0).get(crowd.classes.front().room.path()).verdict(),
                  "503 room_elsewhere");
        ASSERT_TRUE(crowd.play_until([&] {
            return read_metrics(cluster, "?node=node1")["chalkade_leases_lost_total"] == 1;
        }));
        add_class(0, "doors");
        expect_play();
        EXPECT_EQ(rooms_on(0), 1U);
    }

    void expect_stored_as_acknowledged() {
        ASSERT_TRUE(crowd.wind_down());
        for (const PlayingClass& one : crowd.classes) {
            EXPECT_EQ(crowd.stored(one), one.seen()) << one.game;
        }
    }

    void TearDown() override {
        for (std::size_t node = 0; HasFailure() && node < 3; ++node) {
            std::cerr << cluster.node(node).err() << "\n";
        }
        std::cerr << (HasFailure() ? cluster.proxy().err() : "");
    }

    Cluster cluster;
    Crowd crowd{cluster};
};

TEST_F(ADistrict, OutlivesAKilledNode) {
    cluster.node(0).signal(SIGKILL);

    expect_takeover();
    expect_stored_as_acknowledged();
}

TEST_F(ADistrict, OutlivesAFrozenNodeThatThenWakes) {
    cluster.node(0).signal(SIGSTOP);
    expect_takeover();

    cluster.node(0).signal(SIGCONT);

    expect_first_node_to_start_afresh();
    expect_stored_as_acknowledged();
}

TEST_F(ADistrict, GivesRoomsToANodeThatIsAdded) {
    cluster.start_node(3);

    for (int opened = 0; opened < 20 && rooms_on(3) == 0; ++opened) {
        crowd.add({{"game", "doors"}}, 2, 100);
    }

    EXPECT_EQ(rooms_on(3), 1U);
    expect_play();
    EXPECT_TRUE(crowd.all(std::not_fn(has_redialled)));
    expect_stored_as_acknowledged();
}

TEST_F(ADistrict, PlaysOnAndAnswersItsTeachersWhileEachNodeIsReplacedInTurn) {
    for (std::size_t node = 0; node < 3; ++node) {
        cluster.node(node).signal(SIGTERM);
        ASSERT_TRUE(crowd.play_until([&] {
            for (const PlayingClass& one : crowd.classes) {
                EXPECT_EQ(cluster.teacher().get(one.room.path()).verdict(), "200");
            }
            return !cluster.node(node).running();
        }));
        EXPECT_EQ(cluster.node(node).wait(), 0);
        EXPECT_EQ(cluster.database().ask("SELECT COUNT(*) FROM nodes"), "2");
        cluster.start_node(node);
        expect_play();
    }

    for (std::size_t node = 0; node < 3; ++node) {
        EXPECT_EQ(cluster.node(node).err().find("fallen silent"), std::string::npos);
    }
    expect_stored_as_acknowledged();
}

TEST_F(ADistrict, PausesWithAMessageWhilePostgresIsAwayAndThenGoesOnWhereItWas) {
    const PlayingClass& doors = crowd.classes.front();
    cluster.database().crash();

    ASSERT_TRUE(crowd.play_until([&] { return doors.all(is_held(Hold::storage)); }));
    EXPECT_EQ(cluster.teacher().get(doors.room.path()).verdict(), "503 storage_failed");
    // Until every lease is overdue, and the proxy has had time to act on that.
    ASSERT_TRUE(
        crowd.play_until([&] { return cluster.teacher_at(2).get("/readyz").status == 503; }));
    const std::size_t answers = doors.acknowledged();
    crowd.play_for(std::chrono::seconds(3));
    EXPECT_EQ(doors.acknowledged(), answers);
    EXPECT_TRUE(doors.all(is_held(Hold::storage)));

    cluster.database().start();

    expect_play();
    EXPECT_TRUE(crowd.all(std::not_fn(has_redialled)));
    EXPECT_EQ(rooms_on(0), 4U);
    expect_stored_as_acknowledged();
}

class ACutOffNode : public ADistrict {
protected:
    ACutOffNode() : ADistrict(true) {}

    void outlive(Link& link) {
        link.cut();
        expect_takeover();
        link.mend();
        expect_first_node_to_start_afresh();
        expect_stored_as_acknowledged();
    }
};

TEST_F(ACutOffNode, FromTheDatabaseLosesItsRoomsAndItsPupils) {
    outlive(cluster.link_to_database());
}

TEST_F(ACutOffNode, FromTheProxyLosesThemToo) {
    outlive(cluster.link_from_proxy());
}

} // namespace
} // namespace chalkade::test

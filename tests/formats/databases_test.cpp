// The real server, on a database of each version.
#include "client/platform/sockets/sockets.hpp"
#include "client/shell/replay/replay_reel.hpp"
#include "server/bots/pupil_bot.hpp"
#include "server/files/files.hpp"
#include "server/secrets/secrets.hpp"
#include "server/store/migrations.hpp"
#include "server/store/sqlite_connection.hpp"
#include "tests/e2e/harness/server_under_test.hpp"
#include "tests/formats/fixtures.hpp"
#include "tests/rig/classroom.hpp"
#include "tests/rig/known_pupil.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>
#include <map>

namespace chalkade::test {
namespace {

/// A later release may add fields to a reply, and change none.
void expect_within(const Json& then, const Json& now, const std::string& where) {
    if (then.is_structured() && then.type() == now.type()) {
        ASSERT_TRUE(then.is_object() || then.size() == now.size()) << where;
        std::size_t place = 0;
        for (const auto& part : then.items()) {
            ASSERT_TRUE(then.is_array() || now.contains(part.key())) << where << "/" << part.key();
            expect_within(part.value(), then.is_array() ? now[place++] : now[part.key()],
                          where + "/" + part.key());
        }
    } else {
        EXPECT_EQ(then, now) << where;
    }
}

class OldDatabase : public testing::TestWithParam<std::int64_t> {
protected:
    OldDatabase() {
        server.stop();
        EXPECT_TRUE(replace_file(file, fixture(fmt::format("database/{}.db", GetParam()))));
        EXPECT_EQ(version(), GetParam());
        // The bots that played it took their tokens with them.
        store::SqliteConnection(file).run("UPDATE seats SET token_digest = $1",
                                          {secrets::digest(seat_token)});
    }

    std::int64_t version() const {
        std::int64_t version = 0;
        store::SqliteConnection(file).fetch("SELECT MAX(version) FROM chalkade_schema", {},
                                            version);
        return version;
    }

    Json get(const std::string& route) const {
        const HttpReply reply = server.bearer(notes["token"]).get("/api/v1/" + route);
        EXPECT_EQ(reply.status, 200) << route << ": " << reply.body;
        return reply.json();
    }

    void expect_all_that_its_own_server_showed() const;

    static std::string route_of(const Json& room) {
        return "rooms/" + room["id"].get<std::string>();
    }

    const std::string seat_token = std::string(48, 'a');
    const Json notes = Json::parse(fixture(fmt::format("database/{}.json", GetParam())));
    ServerUnderTest server;
    std::filesystem::path file = server.data_folder() / "chalkade.db";
};

void OldDatabase::expect_all_that_its_own_server_showed() const {
    for (const auto& reply : notes["replies"].items()) {
        ASSERT_FALSE(reply.value().empty()) << reply.key();
        expect_within(reply.value(), get(reply.key()), reply.key());
        if (reply.key().ends_with("/source")) {
            const std::string picture = reply.value()["questions"][5]["picture"];
            EXPECT_TRUE(server.anonymous()
                            .get("/pictures/" + picture.substr(5, 32))
                            .body.starts_with("\x89PNG"));
        }
    }
    ASSERT_GE(notes["rooms"].size(), 4U);
    for (const Json& room : notes["rooms"]) {
        const Json shown = get(route_of(room));
        const Json& attempts = notes["replies"][route_of(room) + "/attempts"];
        const auto first_tries = std::count_if(attempts.begin(), attempts.end(),
                                               [](const Json& one) { return one["try"] == 1; });
        EXPECT_EQ(shown["code"], room["code"]);
        EXPECT_EQ(shown["pupils"].at(0)["name"], "Bot 1");
        EXPECT_EQ(shown["pupils"].at(0)["questions_tried"], first_tries);
        EXPECT_EQ(get(route_of(room) + "/report")["first_tries"]["asked"], first_tries);
    }
    if (notes.contains("replay")) {
        const HttpReply replay =
            server.bearer(notes["token"]).get(notes["replay"].get<std::string>());
        const Result<Reel> reel = Reel::open(as_bytes(replay.body));
        ASSERT_TRUE(reel) << replay.verdict();
        EXPECT_GE(reel->answers().size(), 10U);
    }
    const Json password = {{"name", "Ada"}, {"password", notes["password"]}};
    EXPECT_EQ(server.anonymous().post("/api/v1/session", password).status, 200);
}

TEST_P(OldDatabase, IsMigratedAndStillHoldsAllThatItsOwnServerShowed) {
    server.restart();

    EXPECT_EQ(version(), store::newest_schema_version());
    expect_all_that_its_own_server_showed();
}

TEST_P(OldDatabase, IsCopiedIntoPostgresWithAllOfThatAndLeftAsItWas) {
    const Postgres postgres;
    const std::string before = *read_file(file);

    const Finished copied = server.command({"copy", "--to", postgres.url()});

    ASSERT_EQ(copied.status, 0) << copied.err;
    EXPECT_TRUE(*read_file(file) == before);
    std::filesystem::remove(file);
    ASSERT_TRUE(replace_file(server.config_file(), "database = '" + postgres.url() + "'"));
    server.restart();
    expect_all_that_its_own_server_showed();
    EXPECT_EQ(server.stop(), 0);
}

TEST_P(OldDatabase, ItsPupilsComeBackToTheirSeatsAndPlayOn) {
    server.restart();
    Sockets sockets;
    std::map<std::string, PupilBot> bots;
    for (const auto& room : notes["rooms"].items()) {
        const std::string code = room.value()["code"];
        const Dialer dialer = *sockets.dialer(*room_socket_address(server.address(), code));
        bots.try_emplace(room.key(), showing({.token = seat_token}, dialer), real_games(),
                         BotTraits{"Bot 1"});
    }
    // In a wave or a game of movement, the next question can be a minute away.
    const auto has_played = [&](const auto& entry) {
        const Session& session = entry.second.session();
        const bool moved =
            session.rows_version() > 8 && (session.stamp().input > 0 || entry.first == "bloom");
        const bool done = entry.first == "quiz" && !session.rows().empty() && !session.card();
        return !entry.second.acknowledged().empty() || moved || done;
    };

    eventually([&] {
        const auto now = std::chrono::steady_clock::now().time_since_epoch();
        sockets.poll();
        for (auto& entry : bots) {
            entry.second.update(std::chrono::duration_cast<std::chrono::milliseconds>(now).count());
        }
        return std::all_of(bots.begin(), bots.end(), has_played);
    });

    for (const auto& entry : bots) {
        const std::string route = route_of(notes["rooms"][entry.first]);
        EXPECT_TRUE(has_played(entry)) << entry.first;
        EXPECT_EQ(entry.second.session().token(), seat_token) << entry.first;
        EXPECT_GE(get(route + "/attempts").size(), notes["replies"][route + "/attempts"].size() +
                                                       entry.second.acknowledged().size());
    }
    EXPECT_EQ(server.process().err().find("error:"), std::string::npos) << server.process().err();
}

INSTANTIATE_TEST_SUITE_P(Fixtures, OldDatabase, testing::ValuesIn(versions_of("database/{}.db")),
                         [](const auto& info) { return fmt::format("v{}", info.param); });

} // namespace
} // namespace chalkade::test

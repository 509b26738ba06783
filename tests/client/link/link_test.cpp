#include "client/link/address.hpp"
#include "client/link/embedded_server.hpp"
#include "common/core/buffer.hpp"
#include "common/games/doors/commands.hpp"
#include "schemas/room_generated.h"
#include "tests/rig/classroom.hpp"

#include <gtest/gtest.h>

#include <set>

namespace chalkade::test {
namespace {

std::string url_for(std::string_view server, std::string_view code = "123456") {
    const Result<SocketAddress> address = room_socket_address(server, code);
    return address ? address->url() : address.error().code;
}

TEST(ServerAddress, IsReadAsPupilsTypeIt) {
    EXPECT_EQ(url_for(" 192.0.2.7:9000 ", "123 456"), "ws://192.0.2.7:9000/socket/123456");
    EXPECT_EQ(url_for("Teacher-PC"), "ws://teacher-pc:8080/socket/123456");
    EXPECT_EQ(url_for("HTTP://school:81/join/1"), "ws://school:81/socket/123456");
    EXPECT_EQ(url_for("https://school.example"), "wss://school.example:443/socket/123456");
    EXPECT_EQ(url_for("[::1]"), "ws://[::1]:8080/socket/123456");
    EXPECT_EQ(url_for("[::1]:5"), "ws://[::1]:5/socket/123456");
}

TEST(ServerAddress, ThatIsMalformedIsRefused) {
    for (const char* server : {"", "ftp://a", "a:0", "a:70000", "a:b", "a b", "a\r\nX: y", "u@a"}) {
        EXPECT_EQ(url_for(server), "bad_address") << server;
    }
    for (const char* code : {"", "12345", "1234567", "12345a"}) {
        EXPECT_EQ(url_for("a", code), "bad_code") << code;
    }
}

class DeadChannel final : public Channel {
public:
    explicit DeadChannel(State state) : state_(state) {}
    State state() const override { return state_; }
    void send(Bytes /*message*/) override {}
    std::optional<Bytes> receive() override { return {}; }

private:
    State state_;
};

TEST(Session, SaysSoWhenTheServerRefusesOrNeverAnswers) {
    for (const auto state :
         {Channel::State::closed, Channel::State::connecting, Channel::State::open}) {
        Session session([state] { return std::make_unique<DeadChannel>(state); }, {"Uku"});
        for (Millis now = 0; now < 10'000; now += 100) {
            session.update(now);
        }

        EXPECT_EQ(session.failure().code, "server_unreachable");
    }
}

TEST(Session, DialsAgainWhenALinkGoesQuietWithoutClosing) {
    Classroom room;
    Session session(room.dialer(), {"Uku"});
    for (int turn = 0; turn < 2; ++turn) {
        session.update(0);
        room.settle();
    }
    ASSERT_EQ(session.status(), Session::Status::seated);

    for (Millis now = 0; now < 12'000; now += 100) {
        session.update(now);
    }

    EXPECT_EQ(session.status(), Session::Status::reconnecting);
    EXPECT_TRUE(session.card());
}

class Solo {
public:
    explicit Solo(Bytes& profile)
        : server_(*EmbeddedServer::start(setup(profile))), session(server_->dialer(), {"Player"}) {
        frames();
    }

    static SoloSetup setup(Bytes& profile) {
        return {.game = *real_games().find("doors"),
                .bank = graded_bank(),
                .profile = profile,
                .save_profile = [&profile](ByteView bytes) {
                    profile.assign(bytes.begin(), bytes.end());
                }};
    }

    void frames(int count = 4) {
        for (; count > 0; --count) {
            server_->update(now_ += 16);
            session.update(now_);
        }
    }

    void send(const doors::Command& command) {
        session.command(doors::encode_command(command));
        frames();
    }

    /// Returns the questions that were asked.
    std::set<std::string> pass_grade_one() {
        std::set<std::string> asked;
        send(doors::StartRun{1});
        for (std::int32_t door = 0; door < 15; ++door) {
            asked.insert(session.card()->text);
            session.answer(board(session, "right"));
            send(doors::WalkOn{door});
        }
        return asked;
    }

    doors::Scene scene() const { return doors::read_scene(session.rows()); }
    EmbeddedServer& server() { return *server_; }

private:
    std::unique_ptr<EmbeddedServer> server_;
    Millis now_ = 0;

public:
    Session session;
};

TEST(EmbeddedServer, RemembersProgressAndWhatWasAskedWithoutACleanExit) {
    Bytes profile;
    Solo first(profile);
    std::set<std::string> asked = first.pass_grade_one();

    Bytes copy = profile;
    Solo second(copy);

    EXPECT_EQ(second.scene().open_grades, 2);
    EXPECT_EQ(second.scene().coins, first.scene().coins_earned);
    asked.merge(second.pass_grade_one());
    EXPECT_EQ(asked.size(), 30U);
}

TEST(EmbeddedServer, StopsItsClockForAMenu) {
    Bytes profile;
    Solo solo(profile);
    solo.send(doors::StartRun{1});

    solo.server().set_paused(true);
    solo.frames(3'000);
    EXPECT_EQ(solo.session.room().state, RoomState::paused);
    solo.server().set_paused(false);
    solo.session.answer(board(solo.session, "right"));
    solo.frames();

    EXPECT_EQ(solo.scene().bonus, 5);
}

TEST(EmbeddedServer, LeavesADamagedOrNewerProfileAlone) {
    stored::ProfileT newer;
    newer.version = 2;
    stored::ProfileT bad_progress;
    bad_progress.version = 1;
    append(bad_progress.games) = {{}, "doors", {1, 2, 3}};
    const std::vector<std::pair<Bytes, std::string>> cases{
        {Bytes(40, 7), "profile_damaged"},
        {pack(bad_progress, "CKPF"), "profile_damaged"},
        {pack(newer, "CKPF"), "profile_too_new"}};
    for (const auto& [original, code] : cases) {
        Bytes profile = original;

        EXPECT_EQ(EmbeddedServer::start(Solo::setup(profile)).error().code, code);

        EXPECT_EQ(profile, original);
    }
}

} // namespace
} // namespace chalkade::test

#pragma once

#include "client/link/session.hpp"
#include "client/platform/sockets/sockets.hpp"
#include "server/net/event_loop.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <functional>
#include <list>
#include <optional>
#include <string>
#include <vector>

namespace chalkade::test {

/// The real server, and honest pupils on real sockets.
class School : public testing::Test {
protected:
    static constexpr const char* password = "a long enough password";

    /// On the same port and data, as `before` chalkade-server serve ... `after`.
    void start_again(std::vector<std::string> before, const std::vector<std::string>& after = {}) {
        server.stop();
        before.insert(before.end(), {program("chalkade-server"), "serve", "--listen",
                                     server.address(), "--data", server.data_folder()});
        before.insert(before.end(), after.begin(), after.end());
        second_run.emplace(before);
        second_run->await_line("listening on");
    }

    /// "name=value".
    static std::string cookie_in(const HttpReply& reply) {
        const std::string cookie = reply.header("set-cookie");
        return cookie.substr(0, cookie.find(';'));
    }

    /// Gives Ada a password, and returns her sign-in's cookie.
    std::string set_up(const std::string& token) const {
        return cookie_in(server.anonymous().post(
            "/api/v1/setup", {{"token", token}, {"name", "Ada"}, {"password", password}}));
    }
    std::string set_up() { return set_up(server.process().await_line("#setup=")); }

    OpenedRoom running_room(Json request = Json::object()) const {
        request["game"] = "doors";
        request["bank"] = server.upload("sums.txt", "2 + 2? {~3 =4}\n");
        const OpenedRoom room = server.open_room(request);
        server.control(room, "start");
        return room;
    }

    bool until(const std::function<bool()>& condition) {
        return eventually([&] {
            sockets.poll(1);
            for (Session& pupil : pupils) {
                pupil.update(net::steady_now());
            }
            return condition();
        });
    }

    Session& dial(const std::string& code, Session::Identity identity) {
        return pupils.emplace_back(*sockets.dialer(*room_socket_address(server.address(), code)),
                                   std::move(identity));
    }

    Session& join(const std::string& code, Session::Identity identity) {
        Session& pupil = dial(code, std::move(identity));
        EXPECT_TRUE(until(
            [&] { return pupil.status() != Session::Status::joining || pupil.awaits_approval(); }));
        return pupil;
    }

    void answer(Session& pupil) {
        ASSERT_TRUE(until([&] { return pupil.card().has_value(); }));
        pupil.answer({{0}});
        ASSERT_TRUE(until([&] { return !pupil.pending(); }));
    }

    ServerUnderTest server;
    const Caller ada = server.teacher();
    std::optional<Process> second_run;
    Sockets sockets;
    std::list<Session> pupils;
};

} // namespace chalkade::test

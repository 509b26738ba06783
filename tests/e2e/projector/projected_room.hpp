#pragma once

#include "client/link/session.hpp"
#include "client/platform/sockets/sockets.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade::test {

/// A room of the real server with a projector on it, and pupils who answer as the test says.
class ProjectedRoom : public testing::Test {
protected:
    /// `questions` is a GIFT file, or empty for the built-in pack.
    void open(const std::string& game, std::string_view questions, const Json& settings);
    void join(const std::vector<std::string>& names);
    std::string id_of(const std::string& name) const;

    /// Picks the boards with these texts, or types the one text, and waits for the receipt.
    void answer(const std::string& name, const std::vector<std::string>& texts);
    /// Both wait until every pupil's card shows it.
    void ask_next();
    void reveal();

    /// As the teacher. It must succeed.
    void put(std::string_view rest, const Json& body) const;
    std::string make_token() const;
    HttpReply view() const { return server.bearer(token).get("/projector/view"); }
    Json screen() const;
    void await(const std::function<bool()>& done);

    ServerUnderTest server;
    OpenedRoom room;
    std::string token;
    Sockets sockets;
    std::map<std::string, Session> pupils;

private:
    void cue(const char* word);
};

} // namespace chalkade::test

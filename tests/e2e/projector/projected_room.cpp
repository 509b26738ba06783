#include "tests/e2e/projector/projected_room.hpp"

#include "client/link/address.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>

namespace chalkade::test {

void ProjectedRoom::open(const std::string& game, std::string_view questions,
                         const Json& settings) {
    const std::string bank = questions.empty() ? "pack-en" : server.upload("bank.txt", questions);
    room = server.open_room({{"game", game}, {"bank", bank}, {"settings", settings}});
    token = make_token();
}

void ProjectedRoom::join(const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        const Dialer dialer = *sockets.dialer(*room_socket_address(server.address(), room.code));
        const Session& session =
            pupils.try_emplace(name, dialer, Session::Identity{name}).first->second;
        await([&] { return session.status() == Session::Status::seated; });
    }
}

std::string ProjectedRoom::id_of(const std::string& name) const {
    const Json overview = server.get_json(room.path());
    for (const Json& pupil : overview["pupils"]) {
        if (pupil["name"] == name) {
            return pupil["id"];
        }
    }
    return "";
}

void ProjectedRoom::answer(const std::string& name, const std::vector<std::string>& texts) {
    Session& session = pupils.at(name);
    await([&] { return session.card() && session.card()->state == CardState::open; });
    const QuestionCard card = session.card().value_or(QuestionCard{});
    Response response{.typed = card.boards.empty() ? texts.front() : ""};
    for (std::size_t board = 0; board < card.boards.size(); ++board) {
        if (std::count(texts.begin(), texts.end(), card.boards[board].text) > 0) {
            response.boards.push_back(static_cast<std::uint8_t>(board));
        }
    }
    session.answer(response);
    await([&] { return !session.pending(); });
    ASSERT_FALSE(session.take_receipts().back().refusal) << name << " at " << card.text;
}

void ProjectedRoom::cue(const char* word) {
    const Json number = server.get_json(room.path())["quiz"]["number"];
    const Json body = {{"cue", word}, {"number", number}};
    ASSERT_EQ(server.teacher().post(room.path("/quiz"), body).verdict(), "200");
    const bool open = std::string_view(word) == "next";
    await([&] {
        return std::all_of(pupils.begin(), pupils.end(), [&](const auto& pupil) {
            const auto& card = pupil.second.card();
            return card && (card->state == CardState::open) == open;
        });
    });
}

void ProjectedRoom::ask_next() {
    cue("next");
}

void ProjectedRoom::reveal() {
    cue("reveal");
}

void ProjectedRoom::put(std::string_view rest, const Json& body) const {
    ASSERT_EQ(server.teacher().call("PUT", room.path(rest), body.dump()).verdict(), "200");
}

std::string ProjectedRoom::make_token() const {
    return server.teacher().post(room.path("/projector")).json()["token"];
}

Json ProjectedRoom::screen() const {
    return view().json()["screen"];
}

void ProjectedRoom::await(const std::function<bool()>& done) {
    ASSERT_TRUE(eventually([&] {
        const auto now = std::chrono::steady_clock::now().time_since_epoch();
        sockets.poll();
        for (auto& [name, session] : pupils) {
            session.update(std::chrono::duration_cast<std::chrono::milliseconds>(now).count());
        }
        return done();
    }));
}

} // namespace chalkade::test

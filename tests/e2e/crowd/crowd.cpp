#include "tests/e2e/crowd/crowd.hpp"

#include "tests/fixtures/games.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace chalkade::test {
namespace {

using Steady = std::chrono::steady_clock;

constexpr Millis poll_interval = 5;

} // namespace

bool PlayingClass::all(const std::function<bool(const PupilBot&)>& holds) const {
    return std::all_of(bots.begin(), bots.end(), holds);
}

std::size_t PlayingClass::acknowledged() const {
    std::size_t answers = 0;
    for (const PupilBot& bot : bots) {
        answers += bot.acknowledged().size();
    }
    return answers;
}

Verdicts PlayingClass::seen() const {
    Verdicts verdicts;
    for (const PupilBot& bot : bots) {
        for (const AcknowledgedAnswer& answer : bot.acknowledged()) {
            verdicts[answer.pupil].push_back(answer.correct);
        }
    }
    return verdicts;
}

Crowd::Crowd(const ServedSchool& server)
    : server_(server), games_(games_in(source_folder() / "assets")) {}

PlayingClass& Crowd::add(const Json& request, std::size_t pupils, Millis think) {
    return join(server_.open_room(request), request["game"], pupils, think);
}

PlayingClass& Crowd::join(const OpenedRoom& room, const std::string& game, std::size_t pupils,
                          Millis think) {
    PlayingClass& added = classes.emplace_back(PlayingClass{room, game});
    server_.control(added.room, "start");
    const Dialer dialer =
        *sockets_.dialer(*room_socket_address(server_.address(), added.room.code));
    for (std::size_t number = 1; number <= pupils; ++number) {
        added.bots.emplace_back(dialer, games_,
                                BotTraits{.name = "Pupil " + std::to_string(number),
                                          .seed = next_seed_++,
                                          .think = think,
                                          .rest_after_task = think});
    }
    return added;
}

bool Crowd::play_until(const std::function<bool()>& done, std::chrono::seconds limit) {
    for (const auto end = Steady::now() + limit; Steady::now() < end;) {
        sockets_.poll(poll_interval);
        const auto now =
            std::chrono::duration_cast<std::chrono::milliseconds>(Steady::now().time_since_epoch());
        for (PlayingClass& one : classes) {
            for (PupilBot& bot : one.bots) {
                bot.update(now.count());
            }
        }
        if (done()) {
            return true;
        }
    }
    return false;
}

void Crowd::play_for(std::chrono::milliseconds time) {
    const auto end = Steady::now() + time;
    play_until([end] { return Steady::now() >= end; },
               std::chrono::ceil<std::chrono::seconds>(time));
}

bool Crowd::all(const std::function<bool(const PupilBot&)>& holds) const {
    return std::all_of(classes.begin(), classes.end(),
                       [&](const PlayingClass& one) { return one.all(holds); });
}

bool Crowd::wind_down() {
    for (PlayingClass& one : classes) {
        std::for_each(one.bots.begin(), one.bots.end(), std::mem_fn(&PupilBot::stop));
    }
    return play_until([this] { return all(std::not_fn(&PupilBot::awaiting_receipt)); });
}

bool Crowd::await_more_answers(const PlayingClass& one, std::size_t more) {
    const std::size_t wanted = one.acknowledged() + more;
    return play_until([&] { return one.acknowledged() >= wanted; });
}

Verdicts Crowd::stored(const PlayingClass& one) const {
    Verdicts verdicts;
    for (const Json& attempt : server_.get_json(one.room.path("/attempts"))) {
        verdicts[attempt["pupil"]].push_back(attempt["correct"]);
    }
    return verdicts;
}

bool is_seated(const PupilBot& bot) {
    return bot.session().status() == Session::Status::seated;
}

bool is_playing(const PupilBot& bot) {
    return is_seated(bot) && bot.session().room().state == RoomState::running;
}

std::function<bool(const PupilBot&)> is_held(Hold hold) {
    return
        [hold](const PupilBot& bot) { return is_seated(bot) && bot.session().room().hold == hold; };
}

} // namespace chalkade::test

#include "tests/bench/tape.hpp"

#include "common/wire/messages.hpp"
#include "tests/rig/classroom.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace chalkade::test {
namespace {

Bytes pong() {
    return message::encode(message::FromServer(message::Pong{}));
}

class RecordingChannel final : public Channel {
public:
    RecordingChannel(std::unique_ptr<Channel> inner, const Clock& clock, Tape& tape)
        : inner_(std::move(inner)), clock_(clock), tape_(tape) {}

    State state() const override { return inner_->state(); }
    void send(Bytes message) override { inner_->send(std::move(message)); }
    std::optional<Bytes> receive() override {
        std::optional<Bytes> message = inner_->receive();
        if (message) {
            tape_.messages.push_back({clock_.now(), *message});
        }
        return message;
    }

private:
    std::unique_ptr<Channel> inner_;
    const Clock& clock_;
    Tape& tape_;
};

/// It answers whatever it is sent with a pong, so that the client never gives up on it.
class PlayingChannel final : public Channel {
public:
    PlayingChannel(const Tape& tape, const Clock& clock, Millis starts_at)
        : tape_(tape), clock_(clock), starts_at_(starts_at) {}

    State state() const override { return State::open; }
    void send(Bytes /*message*/) override { owes_pong_ = true; }
    std::optional<Bytes> receive() override {
        const Millis now = std::max<Millis>(clock_.now() - starts_at_, 0);
        if (next_ < tape_.messages.size() && tape_.messages[next_].at <= now) {
            return tape_.messages[next_++].bytes;
        }
        return std::exchange(owes_pong_, false) ? std::optional(pong()) : std::nullopt;
    }

private:
    const Tape& tape_;
    const Clock& clock_;
    Millis starts_at_;
    std::size_t next_ = 0;
    bool owes_pong_ = false;
};

} // namespace

Tape Tape::record(const Scene& scene) {
    constexpr Millis think = 1'500;
    constexpr Millis after_the_crowd = 3'000;
    Tape tape;
    AnswerKey key;
    Classroom room({.game = scene.game, .settings = scene.settings});
    for (const Question& question : room.plan.bank->questions) {
        key.add(question);
    }
    const PupilBot& watched = room.bots.emplace_back(
        [&] { return std::make_unique<RecordingChannel>(room.dialer()(), room, tape); },
        room.plan.catalogue, BotTraits{"Mari", 0, think, &key});
    for (std::size_t number = 1; number < scene.pupils; ++number) {
        room.add_bot({"Pupil " + std::to_string(number), number, think, &key});
    }
    room.pass(length);
    std::size_t most_rows = 0;
    Millis end = 0;
    while (room.now() < length + scene.searched) {
        room.pass(50);
        room.heard.clear();
        if (watched.session().rows().size() > most_rows) {
            most_rows = watched.session().rows().size();
            end = room.now() + after_the_crowd;
        }
    }
    room.pass(after_the_crowd);
    std::erase_if(tape.messages, [&](const Message& message) { return message.at > end; });
    for (Message& message : tape.messages) {
        message.at = std::max<Millis>(message.at - (end - length), 0);
    }
    return tape;
}

Dialer Tape::player(const Clock& clock, Millis starts_at) const {
    return [this, &clock, starts_at] {
        return std::make_unique<PlayingChannel>(*this, clock, starts_at);
    };
}

std::string Tape::json() const {
    nlohmann::json all = {{"length", length}, {"pong", pong()}};
    for (const Message& message : messages) {
        all["messages"].push_back({{"at", message.at}, {"bytes", message.bytes}});
    }
    return all.dump();
}

} // namespace chalkade::test

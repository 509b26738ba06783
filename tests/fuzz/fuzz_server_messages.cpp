// A server sends anything at all, as a message or as a row delta, and the client reads the result.
#include "common/wire/messages.hpp"
#include "tests/fuzz/exercise.hpp"

#include <deque>
#include <vector>

namespace chalkade::test {
namespace {

class ScriptedServer final : public Channel {
public:
    explicit ScriptedServer(std::deque<Bytes> script) : script_(std::move(script)) {}

    State state() const override { return State::open; }
    void send(Bytes /*message*/) override {}
    std::optional<Bytes> receive() override {
        if (script_.empty()) {
            return std::nullopt;
        }
        Bytes next = std::move(script_.front());
        script_.pop_front();
        return next;
    }

private:
    std::deque<Bytes> script_;
};

/// No rows, and each game's in play: what a delta is applied to.
const std::vector<Rows>& pictures() {
    static const std::vector<Rows> all = [] {
        std::vector<Rows> made(1);
        for (const Game& game : real_games().games) {
            const std::unique_ptr<Match> match = game.rules->start(setup_for(game));
            match->join({});
            play_on(*game.rules, *match);
            match->project(0, made.emplace_back());
        }
        return made;
    }();
    return all;
}

void hear(const Bytes& bytes) {
    const std::deque<Bytes> script = {
        message::encode(message::FromServer(message::Welcome{.name = "Mari", .token = "t"})),
        bytes};
    Session session([&] { return std::make_unique<ScriptedServer>(script); }, {"Mari"});
    for (Millis now = 0; now < 3; ++now) {
        session.update(now);
    }
    look_at(session.rows());
    if (session.status() == Session::Status::seated && session.card()) {
        session.answer({.typed = "1"});
        session.update(3);
    }
}

} // namespace
} // namespace chalkade::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace chalkade;
    const Bytes bytes(data, data + size);
    test::hear(bytes);
    for (const Rows& base : test::pictures()) {
        if (const Result<Rows> rows = apply_delta(base, bytes)) {
            if (*apply_delta(base, encode_delta(base, *rows)) != *rows) {
                std::abort();
            }
            test::look_at(*rows);
        }
    }
    return 0;
}

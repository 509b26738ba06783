#include "tests/rig/classroom.hpp"

#include "common/core/hash.hpp"
#include "tests/fixtures/games.hpp"
#include "tests/support/places.hpp"

#include <stdexcept>

namespace chalkade::test {
namespace {

class TappedChannel final : public Channel {
public:
    TappedChannel(std::unique_ptr<Channel> inner, std::vector<Bytes>& heard)
        : inner_(std::move(inner)), heard_(heard) {}

    State state() const override { return inner_->state(); }
    void send(Bytes message) override { inner_->send(std::move(message)); }
    std::optional<Bytes> receive() override {
        std::optional<Bytes> message = inner_->receive();
        if (message) {
            heard_.push_back(*message);
        }
        return message;
    }

private:
    std::unique_ptr<Channel> inner_;
    std::vector<Bytes>& heard_;
};

} // namespace

const Catalogue& real_games() {
    static const Catalogue games = games_in(source_folder() / "assets");
    return games;
}

Classroom::Classroom(Plan chosen) : plan(std::move(chosen)), randomness(plan.seed) {
    store.bank = plan.bank;
    store.roster = plan.roster.value_or(Roster());
    crash();
    room = open_room()->room;
    if (plan.started && !control(RoomAction::start)) {
        throw std::logic_error("The room didn't start.");
    }
}

Session& Classroom::join(std::string name, std::string token) {
    return join_as({std::move(name), std::move(token)});
}

Session& Classroom::join_as(Session::Identity identity, std::string code) {
    Session& session = sessions_.emplace_back(dialer(std::move(code)), std::move(identity));
    settle();
    return session;
}

PupilBot& Classroom::add_bot(BotTraits traits) {
    return bots.emplace_back(dialer(), plan.catalogue, std::move(traits));
}

Dialer Classroom::dialer(std::string code) {
    return [this, code = code.empty() ? room.code : code] {
        return std::make_unique<TappedChannel>(network.dial(code), heard);
    };
}

void Classroom::drop(const Session& session) {
    sessions_.remove_if([&](const Session& one) { return &one == &session; });
    settle();
}

void Classroom::settle() {
    for (bool busy = true; busy;) {
        for (Session& session : sessions_) {
            session.update(now_);
        }
        for (PupilBot& bot : bots) {
            bot.update(now_);
        }
        busy = network.deliver(*host);
        if (wake_at_ && *wake_at_ <= now_) {
            wake_at_.reset();
            host->wake();
            busy = true;
        }
        busy = (store_works && store.work()) || busy;
        busy = (store_replies && store.reply()) || busy;
    }
}

void Classroom::pass(Millis time, Millis step) {
    settle();
    for (const Millis end = now_ + time; now_ < end;) {
        now_ = std::min(end, now_ + step);
        settle();
    }
}

Result<RoomOverview> Classroom::open_room() {
    return await([this](Host::Reply reply) {
        RoomRequest request{
            .teacher = 1,
            .step = {.game = plan.game, .settings = plan.settings, .bank = plan.bank},
            .kind = plan.options.deadline ? RoomKind::homework : RoomKind::lesson,
            .class_id = plan.roster ? "class" : "",
            .options = plan.options};
        if (!plan.level_file.empty()) {
            request.step.level = *plan.catalogue.check_level(plan.game, plan.level_file);
        }
        host->open_room(std::move(request), std::move(reply));
    });
}

Result<RoomOverview> Classroom::control(RoomAction action) {
    return await(
        [&](Host::Reply reply) { host->control_room(room.id, 1, action, std::move(reply)); });
}

Result<RoomOverview> Classroom::direct(Direction direction) {
    return await([&](Host::Reply reply) {
        host->direct_room(room.id, 1, std::move(direction), std::move(reply));
    });
}

Result<RoomOverview> Classroom::switch_to(std::string game, Settings settings) {
    return direct(
        StepRequest{.game = std::move(game), .settings = std::move(settings), .bank = plan.bank});
}

void Classroom::refresh_class() {
    host->refresh_class(room.class_id, [] {});
    settle();
}

Result<RoomOverview> Classroom::describe(std::int64_t teacher) {
    return await(
        [&](Host::Reply reply) { host->describe_room(room.id, teacher, std::move(reply)); });
}

void Classroom::crash() {
    network.cut();
    network = {};
    store.crash();
    wake_at_.reset();
    host.emplace(HostServices{*this, *this, store, plan.meter}, plan.catalogue, plan.limits);
}

void Classroom::restart_cleanly() {
    bool stopped = false;
    host->shut_down([&] { stopped = true; });
    while (store.work() && store.reply()) {
    }
    if (!stopped) {
        throw std::logic_error("The host didn't stop.");
    }
    crash();
}

std::string Classroom::digest(std::string_view token) {
    return to_hex(Hasher().add(token).value());
}

Result<RoomOverview> Classroom::await(const std::function<void(Host::Reply)>& call) {
    const auto result = std::make_shared<Result<RoomOverview>>(Error{"no_reply", "None yet."});
    call([result](Result<RoomOverview> reply) { *result = std::move(reply); });
    settle();
    return *result;
}

Response board(const Session& session, const std::string& text) {
    const std::vector<Board>& boards = session.card().value().boards;
    for (std::size_t place = 0; place < boards.size(); ++place) {
        if (boards[place].text == text) {
            return {{static_cast<std::uint8_t>(place)}};
        }
    }
    throw std::logic_error("No board says " + text);
}

} // namespace chalkade::test

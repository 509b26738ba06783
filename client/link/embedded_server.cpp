#include "client/link/embedded_server.hpp"

#include "client/link/loopback.hpp"
#include "common/core/random.hpp"
#include "server/host/seat.hpp"

#include <chrono>
#include <limits>
#include <utility>

namespace chalkade {
namespace {

/// Frames that come further apart than this, as in a hidden tab, count for this long.
constexpr Millis longest_frame = 1'000;

/// The host's services for one player: frame time, no secrets, and a store that keeps the profile.
class SoloServices final : public Clock, public Secrets, public RoomStore {
public:
    explicit SoloServices(const SoloSetup& setup)
        : random_(setup.seed), profile_(setup.profile), save_profile_(setup.save_profile) {}

    Millis now() const override { return now_; }
    UnixMillis wall_time() const override {
        const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
        return std::chrono::duration_cast<std::chrono::milliseconds>(since_1970).count();
    }
    void wake_at(Millis /*when*/) override {}
    void pass(Millis time) { now_ += time; }

    std::uint64_t random() override { return random_.next(); }
    std::string digest(std::string_view token) override { return std::string(token); }

    void commit(std::shared_ptr<const RoomWrite> write, Committed done) override {
        if (!write->seats.empty() && write->seats.front().number == 0) {
            Result<Bytes> profile = profile_in(write->seats.front());
            if (profile && *profile != profile_ && save_profile_) {
                profile_ = std::move(*profile);
                save_profile_(profile_);
            }
        }
        replies_.emplace_back([done = std::move(done)] { done({}); });
    }

    void load(RoomKey /*key*/, Loaded done) override {
        replies_.emplace_back([done = std::move(done)] { done(std::optional<RoomImage>()); });
    }

    void set_aside(std::string /*room_id*/, std::string /*reason*/) override {}

    void load_roster(std::string /*class_id*/, std::string /*room_id*/,
                     RosterLoaded done) override {
        replies_.emplace_back([done = std::move(done)] { done(Roster()); });
    }

    void load_progress(std::string /*pupil_id*/, ProgressLoaded done) override {
        replies_.emplace_back([done = std::move(done)] { done(std::vector<ProgressRecord>()); });
    }

    void reply_to_all() {
        while (!replies_.empty()) {
            for (const std::function<void()>& reply : std::exchange(replies_, {})) {
                reply();
            }
        }
    }

private:
    Millis now_ = 0;
    Random random_;
    Bytes profile_;
    std::function<void(ByteView)> save_profile_;
    std::vector<std::function<void()>> replies_;
};

class SoloServer final : public EmbeddedServer {
public:
    explicit SoloServer(const SoloSetup& setup)
        : services_(setup),
          host_({services_, services_, services_}, {{setup.game}},
                {.unload_after = std::numeric_limits<Millis>::max() / 2, .store_within = 0}) {}

    ~SoloServer() override {
        loopback_.deliver(host_);
        services_.reply_to_all();
        host_.shut_down([] {});
        services_.reply_to_all();
    }

    Result<void> open(SoloSetup setup) {
        Result<void> opened;
        host_.open_room({.step = {.game = setup.game.info().id,
                                  .settings = std::move(setup.settings),
                                  .bank = std::move(setup.bank)},
                         .mode = PlayMode::solo,
                         .profile = std::move(setup.profile)},
                        [&](const Result<RoomOverview>& overview) {
                            if (overview) {
                                room_ = overview->room;
                            } else {
                                opened = overview.error();
                            }
                        });
        services_.reply_to_all();
        control(RoomAction::start);
        return opened;
    }

    Dialer dialer() override {
        return [this] { return loopback_.dial(room_.code); };
    }

    void update(Millis now) override {
        services_.pass(
            std::min(now - std::exchange(last_frame_, now).value_or(now), longest_frame));
        loopback_.deliver(host_);
        host_.wake();
        services_.reply_to_all();
    }

    void set_paused(bool paused) override {
        if (paused != std::exchange(paused_, paused)) {
            loopback_.deliver(host_);
            control(paused ? RoomAction::pause : RoomAction::resume);
        }
    }

private:
    void control(RoomAction action) {
        host_.control_room(room_.id, room_.teacher, action, [](const Result<RoomOverview>&) {});
        services_.reply_to_all();
    }

    SoloServices services_;
    Host host_;
    Loopback loopback_;
    RoomRecord room_;
    std::optional<Millis> last_frame_;
    bool paused_ = false;
};

} // namespace

Result<std::unique_ptr<EmbeddedServer>> EmbeddedServer::start(SoloSetup setup) {
    auto server = std::make_unique<SoloServer>(setup);
    if (const Result<void> opened = server->open(std::move(setup)); !opened) {
        return opened.error();
    }
    return std::unique_ptr<EmbeddedServer>(std::move(server));
}

} // namespace chalkade

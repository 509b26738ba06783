#include "tests/simulation/world/lesson.hpp"

#include "tests/fixtures/banks.hpp"
#include "tests/simulation/world/promise.hpp"
#include "tests/simulation/world/server.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>
#include <list>
#include <utility>

namespace chalkade::test {
namespace {

using Death = SimulatedServer::Death;

constexpr Millis frame = 20;
constexpr std::int64_t teacher = 1;
/// Longer than every mishap, the timeouts that notice it and the countdown after it together.
constexpr Millis longest_recovery = 120'000;

const std::shared_ptr<const Bank>& bank() {
    static const std::shared_ptr<const Bank> questions = generated_bank();
    return questions;
}

const AnswerKey& answer_key() {
    static const AnswerKey key = [] {
        AnswerKey made;
        for (const Question& question : bank()->questions) {
            made.add(question);
        }
        return made;
    }();
    return key;
}

class Lesson {
public:
    Lesson(std::uint64_t seed, Sabotage sabotage)
        : random_(Random::stream(seed, 0)), server_(seed, happenings_), sabotage_(sabotage),
          next_game_(seed) {}

    Result<Happenings> play() {
        open();
        server_.disk.replies_before_sync = sabotage_.early_replies;
        const Millis end = server_.now() + random_.between(60'000, 120'000);
        const std::uint32_t mishap_every = 50 + random_.below(300);
        while (breach_ && server_.now() < end) {
            if (random_.below(mishap_every) == 0) {
                cause_mishap();
            }
            if (server_.host && random_.below(100) == 0) {
                teach();
            }
            pass();
        }
        calm_down();
        happenings_["duplicates"] = server_.network.duplicates;
        happenings_["failed writes"] = server_.disk.failed_writes;
        return breach_ ? Result(happenings_) : breach_.error();
    }

private:
    struct Pupil {
        PupilBot bot;
        Millis hidden_until = 0;
        std::size_t answers_checked = 0;
    };

    const MemoryStore::StoredRoom& stored() const { return server_.disk.synced.rooms.at(room_.id); }
    void note(const Result<void>& checked) { breach_ = breach_ ? checked : breach_; }

    StepRequest next_step() {
        const std::array<StepRequest, 6> steps = {
            {{"doors"},
             {"bloom"},
             {"pizza"},
             {"hotel"},
             {"quiz", {{"pace", "own"}}},
             {"quiz", {{"pace", "together"}, {"seconds", 20}}}}};
        StepRequest step = steps.at(next_game_ % steps.size());
        next_game_ = random_.next();
        step.bank = bank();
        return step;
    }

    void open() {
        MemoryStore& store = server_.disk.synced;
        store.bank = bank();
        const bool has_class = random_.chance(40);
        const std::uint32_t class_size = 3 + random_.below(4);
        for (std::uint32_t number = 0; number < class_size; ++number) {
            store.roster.pupils.push_back(
                {fmt::format("id{}", number), fmt::format("Pupil {}", number)});
        }
        server_.host->open_room(
            {.teacher = teacher, .step = next_step(), .class_id = has_class ? "class" : ""},
            [this](const Result<RoomOverview>& opened) {
                room_ = opened ? opened->room : room_;
                note(opened ? Result<void>() : opened.error());
            });
        await("The room didn't open.", [this] { return !room_.id.empty(); });
        for (const Roster::Pupil& pupil : store.roster.pupils) {
            pupils_.push_back({{server_.network.dialer(room_.code),
                                server_.catalogue,
                                {.name = pupil.name,
                                 .seed = random_.next(),
                                 .think = random_.between(100, 1'500),
                                 .key = &answer_key(),
                                 .rest_after_task = 300,
                                 .knows_percent = 70}}});
        }
        server_.network.duplicate_percent = random_.below(10);
    }

    void pass() {
        server_.pass(frame);
        for (Pupil& pupil : pupils_) {
            if (server_.now() >= pupil.hidden_until) {
                follow(pupil);
            }
        }
    }

    void follow(Pupil& pupil) {
        pupil.bot.update(server_.now());
        const Session& session = pupil.bot.session();
        for (const auto& seen = pupil.bot.acknowledged(); pupil.answers_checked < seen.size();) {
            ++happenings_["answers in " + session.room().game];
            note(check_kept(seen[pupil.answers_checked++], stored()));
        }
        if (session.status() != Session::Status::failed) {
            return;
        }
        if (pupil.bot.joined()) {
            note(Error{"dropped",
                       session.name() + " lost their seat: " + session.failure().message});
        } else {
            // A first join can fail, and the pupil then tries again in a moment.
            pupil.bot.reload(server_.network.dialer(room_.code));
            pupil.hidden_until = server_.now() + 1'000;
        }
    }

    Pupil& any_pupil() {
        return *std::next(pupils_.begin(),
                          random_.below(static_cast<std::uint32_t>(pupils_.size())));
    }

    /// Most are brief, and some outlast a timeout.
    Millis any_while(std::int32_t longest) {
        return random_.between(50, random_.chance(75) ? 2'000 : longest);
    }

    void cause_mishap() {
        const Millis now = server_.now();
        switch (random_.below(10)) {
        case 0:
        case 1:
            ++happenings_["stalls"];
            server_.network.stall(any_while(30'000));
            break;
        case 2:
            ++happenings_["half-open links"];
            server_.network.go_half_open();
            break;
        case 3:
            ++happenings_["reset links"];
            server_.network.reset();
            break;
        case 4: {
            ++happenings_["hidden tabs"];
            const Millis time = any_while(40'000);
            any_pupil().hidden_until = now + time;
            break;
        }
        case 5:
            ++happenings_["reloaded pages"];
            any_pupil().bot.reload(server_.network.dialer(room_.code));
            break;
        case 6:
            server_.disk.failing_until = now + any_while(8'000);
            break;
        case 7:
            ++happenings_["disk stalls"];
            server_.disk.stalled_until = now + any_while(8'000);
            break;
        default: {
            const Death death = random_.chance(20)   ? Death::stopped
                                : random_.chance(30) ? Death::power_cut
                                                     : Death::killed;
            server_.doom(death, random_.chance(15));
        }
        }
    }

    void teach() {
        server_.host->describe_room(room_.id, teacher, [this](const Result<RoomOverview>& room) {
            if (room) {
                teach(*room);
            } else if (room.error().code != "storage_failed") {
                note(room.error());
            }
        });
    }

    /// What the teacher is told has been done is on the disk.
    void teach(const RoomOverview& room) {
        Host& host = *server_.host;
        const auto check = [this](const Result<RoomOverview>& done) {
            if (done && done->room.state != RoomState::lobby &&
                stored().room.state == RoomState::lobby) {
                note(Error{"lost", "The teacher saw the room start, but that isn't stored."});
            }
        };
        if (room.room.state != RoomState::running) {
            host.control_room(room_.id, teacher, RoomAction::start, check);
        } else if (random_.chance(4)) {
            host.control_room(room_.id, teacher, RoomAction::pause, check);
        } else if (random_.chance(2)) {
            ++happenings_["changes of game"];
            host.direct_room(room_.id, teacher, next_step(), check);
        } else if (room.quiz) {
            const quiz::Scene& scene = room.quiz->scene;
            host.direct_room(room_.id, teacher,
                             direction::Cue{scene.phase == quiz::Phase::asking, scene.number},
                             check);
        }
    }

    void await(const char* complaint, const std::function<bool()>& done) {
        const Millis limit = server_.now() + longest_recovery;
        while (breach_ && !done()) {
            note(server_.now() < limit ? Result<void>() : Error{"stuck", complaint});
            pass();
        }
    }

    /// With no more mishaps, the lesson must come back by itself.
    void calm_down() {
        for (Pupil& pupil : pupils_) {
            pupil.bot.stop();
        }
        const Disk& disk = server_.disk;
        await("The server didn't come back.", [&] {
            return server_.steady() &&
                   server_.now() > std::max(disk.failing_until, disk.stalled_until);
        });
        await("The class didn't come back.", [&] {
            const std::optional<RoomOverview> room = look();
            return room && room->hold == Hold::none && all_back(*room);
        });
        const std::optional<RoomOverview> seen = look();
        if (breach_) {
            std::vector<const PupilBot*> bots;
            for (const Pupil& pupil : pupils_) {
                bots.push_back(&pupil.bot);
            }
            note(check_totals(bots, stored(), seen.value()));
        }
    }

    /// Nothing unless the room is in memory. If it isn't, it is sent for.
    std::optional<RoomOverview> look() {
        const auto seen = std::make_shared<std::optional<RoomOverview>>();
        if (server_.host) {
            server_.host->describe_room(room_.id, teacher,
                                        [seen](const Result<RoomOverview>& room) {
                                            *seen = room ? std::optional(*room) : std::nullopt;
                                        });
        }
        return *seen;
    }

    bool all_back(const RoomOverview& room) const {
        const auto settled = [&](const Pupil& pupil) {
            const Session& session = pupil.bot.session();
            return session.status() == Session::Status::seated && !session.pending() &&
                   session.room().state == room.room.state && session.room().step == room.step;
        };
        return std::all_of(pupils_.begin(), pupils_.end(), settled) &&
               std::all_of(room.pupils.begin(), room.pupils.end(),
                           std::mem_fn(&PupilOverview::connected));
    }

    Happenings happenings_;
    Random random_;
    SimulatedServer server_;
    Sabotage sabotage_;
    std::uint64_t next_game_;
    RoomRecord room_;
    std::list<Pupil> pupils_;
    /// The first.
    Result<void> breach_;
};

} // namespace

Result<Happenings> simulate_lesson(std::uint64_t seed, Sabotage sabotage) {
    spdlog::set_level(spdlog::level::off);
    Result<Happenings> played = Lesson(seed, sabotage).play();
    if (!played) {
        return Error{played.error().code, fmt::format("Seed {}: {}", seed, played.error().message)};
    }
    return played;
}

} // namespace chalkade::test

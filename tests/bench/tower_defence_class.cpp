// What 30 boards of BLOOM in mid-wave cost the real server process with storage on, while their
// teacher's console polls, and what each pupil receives.
#include "client/link/session.hpp"
#include "client/platform/sockets/sockets.hpp"
#include "common/games/bloom/commands.hpp"
#include "server/shipped/shipped.hpp"
#include "tests/bench/benchmarks.hpp"
#include "tests/bench/server_load.hpp"

#include <nlohmann/json.hpp>

#include <chrono>

namespace chalkade::test {
namespace {

using bloom::Pace;

constexpr std::size_t pupils = 30;
constexpr const char* level = "3-5";
constexpr double most_percent_of_core = 5;
constexpr double most_bytes_a_second = 3'000;
constexpr Millis longest_approach = 240'000;
constexpr Millis poll_interval = 10;

/// The expert, who hurries to the last wave and waits there until it is given a pace.
struct Pupil {
    Session session;
    std::unique_ptr<Bot> bot;
    std::uint32_t seen = 0;
    bloom::Scene scene;
    Millis rest_until = 0;

    bool in_last_wave() const {
        return scene.phase == bloom::Phase::wave && scene.run.wave + 1 == scene.run.waves;
    }

    void update(Millis now, Pace last_pace) {
        session.update(now);
        session.take_receipts();
        if (session.rows().empty() || session.pending() || now < rest_until) {
            return;
        }
        const bool news = std::exchange(seen, session.rows_version()) != session.rows_version();
        if (news) {
            scene = bloom::read_scene(session.rows());
        }
        const Pace wanted = in_last_wave() ? last_pace : Pace::fastest;
        if (scene.phase == bloom::Phase::wave) {
            if (scene.run.pace != wanted) {
                session.command(bloom::encode_command(bloom::SetPace{wanted}));
            }
        } else if (auto command = news ? bot->play(session.rows()).command : std::nullopt) {
            session.command(std::move(*command));
            rest_until = now + 30;
        }
    }
};

class Lesson {
public:
    Lesson() {
        server_.control(room_, "start");
        const Dialer dialer = *sockets_.dialer(*room_socket_address(server_.url(), room_.code));
        for (std::size_t number = 0; number < pupils; ++number) {
            class_.push_back({Session(dialer, {"Pupil " + std::to_string(number)}),
                              game_.rules->make_bot(BotSkill::expert, number)});
        }
    }

    void reach_the_last_wave() {
        const Millis end = steady_now() + longest_approach;
        while (!all_in_last_wave()) {
            if (steady_now() > end) {
                throw std::runtime_error("The class didn't reach the last wave.");
            }
            play(100, Pace::paused);
        }
    }

    void measure(Table& table, Pace pace, Millis seconds) {
        const pid_t id = server_.process().id();
        std::vector<std::uint64_t> bytes_before;
        for (const Pupil& pupil : class_) {
            bytes_before.push_back(pupil.session.bytes_received());
        }
        const Millis start = steady_now();
        const double used_before = processor_seconds(id);
        for (Millis second = 1; second <= seconds; ++second) {
            play(start + second * 1'000 - steady_now(), pace);
            server_.get_json(room_.path());
            if (second % 4 == 0) {
                server_.get_json(room_.path("/summary"));
            }
        }
        const double elapsed = static_cast<double>(steady_now() - start) / 1'000;
        const double percent = 100 * (processor_seconds(id) - used_before) / elapsed;
        std::uint64_t most = 0;
        for (std::size_t number = 0; number < pupils; ++number) {
            most = std::max(most, class_[number].session.bytes_received() - bytes_before[number]);
        }
        const double rate = static_cast<double>(most) / elapsed;

        table.require(all_in_last_wave(), "Every board stayed in mid-wave");
        table.add({"Processor", percent, "% of a core", most_percent_of_core});
        table.add(
            {"Traffic to the busiest client", rate / 1000, "kB/s", most_bytes_a_second / 1000});
    }

    void play(Millis time, Pace last_pace) {
        for (const Millis end = steady_now() + time; steady_now() < end;) {
            for (Pupil& pupil : class_) {
                pupil.update(steady_now(), last_pace);
            }
            sockets_.poll(poll_interval);
        }
    }

private:
    bool all_in_last_wave() const {
        return std::all_of(class_.begin(), class_.end(), std::mem_fn(&Pupil::in_last_wave));
    }

    Game game_ = *load_shipped_games()->find("bloom");
    ServerUnderTest server_;
    OpenedRoom room_ = server_.open_room({{"game", "bloom"}, {"settings", {{"level", level}}}});
    Sockets sockets_;
    std::vector<Pupil> class_;
};

void measure(Table& table, Pace pace, Millis seconds, const char* work) {
    table.begin(work);
    Lesson lesson;
    lesson.reach_the_last_wave();
    // The road fills up first.
    lesson.play(2'000, Pace::fastest);
    lesson.measure(table, pace, seconds);
}

} // namespace

void tower_defence_class(Bench& bench) {
    measure(bench.table, Pace::normal, 24, "30 boards in BLOOM's very last wave");
    measure(bench.table, Pace::fastest, 8, "The same at triple speed");
}

} // namespace chalkade::test

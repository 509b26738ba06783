#include "common/quiz/paces.hpp"
#include "common/quiz/rules.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace chalkade::quiz {
namespace {

constexpr std::int32_t points_for_right = 100;
/// For an answer at once. They fall to nothing by the end of the timer, or without one by this.
constexpr std::int32_t points_for_speed = 50;
constexpr std::int32_t seconds_for_speed = 30;
constexpr std::int32_t places_shown = 5;

Error out_of_turn(const char* why) {
    return {"wrong_state", why};
}

class Together final : public Match {
public:
    Together(const Settings& settings, Sitting sitting)
        : questions_(number_of(settings, "questions")), seconds_(number_of(settings, "seconds")),
          speed_points_(choice_of(settings, "speed_points") == "on"),
          leaderboard_(choice_of(settings, "leaderboard") == "on"), sitting_(std::move(sitting)) {}

    void join(ByteView /*progress*/) override {
        sitting_.pupils.push_back(
            {.tries = std::vector<Try>(static_cast<std::size_t>(questions_))});
    }

    Slot players() const override { return static_cast<Slot>(sitting_.pupils.size()); }
    bool full() const override { return players() == front; }

    Verdict check(Slot /*slot*/, ByteView /*command*/) const override {
        return Error{"not_now", "Your teacher sets the pace."};
    }
    void apply(Slot /*slot*/, ByteView /*command*/) override {}

    Verdict cue(std::string_view word) override {
        if (word == next_cue) {
            return ask_next();
        }
        if (word == reveal_cue) {
            return reveal();
        }
        for (const bool on : {true, false}) {
            for (std::int32_t number = 1; number <= questions_; ++number) {
                if (word == void_cue(number, on)) {
                    std::erase(sitting_.voided, number);
                    sitting_.voided.insert(sitting_.voided.end(), on ? 1 : 0, number);
                    return {};
                }
            }
            for (Slot slot = players(); slot-- > 0;) {
                if (word == no_clock_cue(slot, on) && sitting_.pupils[slot].no_clock != on) {
                    sitting_.pupils[slot].no_clock = on;
                    return {};
                }
            }
        }
        return out_of_turn("That would change nothing.");
    }

    bool moving() const override { return sitting_.ticks_left > 0; }
    void step() override { --sitting_.ticks_left; }

    std::optional<QuestionRequest> question_for(Slot slot) const override {
        const Phase phase = phase_of(slot);
        if (phase == Phase::waiting || phase == Phase::finished) {
            return std::nullopt;
        }
        const auto number = static_cast<std::uint32_t>(sitting_.number);
        return QuestionRequest{.serial = number,
                               .run = 1,
                               .open = phase == Phase::asking,
                               .one_try = true,
                               .listed = number - 1,
                               .sealed = !sitting_.revealed};
    }

    void mark(Slot slot, const Mark& mark) override {
        const Millis time = Millis{seconds_ > 0 ? seconds_ : seconds_for_speed} * 1000;
        const Millis spared = speed_points_ ? std::clamp<Millis>(time - mark.ms, 0, time) : 0;
        const auto points =
            static_cast<std::int32_t>(points_for_right + points_for_speed * spared / time);
        sitting_.pupils[slot].tries[place()] = {true, mark.correct, mark.correct ? points : 0};
    }

    void project(Slot viewer, Rows& rows) const override {
        Scene scene{Pace::together, phase_of(viewer), sitting_.number, questions_};
        if (viewer == front || !sitting_.pupils[viewer].no_clock) {
            scene.seconds = seconds_;
            scene.seconds_left = (sitting_.ticks_left + ticks_per_second - 1) / ticks_per_second;
        }
        if (viewer != front) {
            add_results(sitting_.pupils[viewer], scene);
        }
        write_scene(scene, rows);
    }

    Outcome outcome(Slot slot) const override {
        return {.run = sitting_.number > 0 ? 1U : 0U,
                .finished = sitting_.finished,
                .score = points_of(sitting_.pupils[slot]),
                .steps_done = static_cast<std::uint32_t>(questions_revealed()),
                .steps = static_cast<std::uint32_t>(questions_)};
    }

    Bytes progress(Slot /*slot*/) const override { return {}; }
    Bytes save() const override { return encode_sitting(sitting_); }
    std::uint64_t hash() const override { return hash_of(sitting_); }

private:
    std::size_t place() const { return static_cast<std::size_t>(sitting_.number - 1); }

    std::int32_t questions_revealed() const {
        return sitting_.revealed ? sitting_.number : std::max(sitting_.number - 1, 0);
    }

    Verdict ask_next() {
        if (sitting_.finished || (sitting_.number > 0 && !sitting_.revealed)) {
            return out_of_turn(sitting_.finished ? "The questions are over."
                                                 : "Reveal this question first.");
        }
        if (sitting_.number >= questions_) {
            sitting_.finished = true;
            return {};
        }
        ++sitting_.number;
        sitting_.revealed = false;
        sitting_.ticks_left = seconds_ * ticks_per_second;
        return {};
    }

    Verdict reveal() {
        if (sitting_.number == 0 || sitting_.revealed) {
            return out_of_turn("No question is open.");
        }
        sitting_.revealed = true;
        sitting_.ticks_left = 0;
        return {};
    }

    Phase phase_of(Slot viewer) const {
        if (sitting_.finished || sitting_.number == 0) {
            return sitting_.finished ? Phase::finished : Phase::waiting;
        }
        if (sitting_.revealed || viewer == front) {
            return sitting_.revealed ? Phase::revealed : Phase::asking;
        }
        const Pupil& pupil = sitting_.pupils[viewer];
        if (pupil.tries[place()].given) {
            return Phase::handed_in;
        }
        const bool out_of_time = seconds_ > 0 && sitting_.ticks_left == 0 && !pupil.no_clock;
        return out_of_time ? Phase::too_late : Phase::asking;
    }

    /// Only a revealed question counts, or the total would give its verdict away.
    Try counted(const Pupil& pupil, std::int32_t number) const {
        const bool voided = std::count(sitting_.voided.begin(), sitting_.voided.end(), number) > 0;
        if (number < 1 || number > questions_revealed() || voided) {
            return {};
        }
        Try one = pupil.tries[static_cast<std::size_t>(number - 1)];
        one.points = speed_points_ || leaderboard_ ? one.points : 0;
        return one;
    }

    std::int32_t points_of(const Pupil& pupil) const {
        std::int32_t points = 0;
        for (std::int32_t number = 1; number <= questions_revealed(); ++number) {
            points += counted(pupil, number).points;
        }
        return points;
    }

    void add_results(const Pupil& pupil, Scene& scene) const {
        for (std::int32_t number = 1; number <= questions_revealed(); ++number) {
            scene.right += counted(pupil, number).right ? 1 : 0;
        }
        scene.points = points_of(pupil);
        scene.points_gained = counted(pupil, sitting_.number).points;
        if (!leaderboard_ || !sitting_.revealed || scene.points == 0) {
            return;
        }
        std::int32_t ahead = 0;
        for (auto other = sitting_.pupils.begin();
             other != sitting_.pupils.end() && ahead < places_shown; ++other) {
            ahead += points_of(*other) > scene.points ? 1 : 0;
        }
        scene.place = ahead < places_shown ? ahead + 1 : 0;
    }

    std::int32_t questions_;
    std::int32_t seconds_;
    bool speed_points_;
    bool leaderboard_;
    Sitting sitting_;
};

} // namespace

std::string void_cue(std::int32_t number, bool voided) {
    return fmt::format("{} {}", voided ? "void" : "count", number);
}

std::string no_clock_cue(Slot slot, bool no_clock) {
    return fmt::format("{} {}", no_clock ? "no_clock" : "clock", slot);
}

std::unique_ptr<Match> together_match(const Settings& settings, Sitting sitting) {
    return std::make_unique<Together>(settings, std::move(sitting));
}

} // namespace chalkade::quiz

#include "common/quiz/paces.hpp"
#include "common/quiz/rules.hpp"

#include <algorithm>

namespace chalkade::quiz {
namespace {

class OwnPace final : public Match {
public:
    OwnPace(const Settings& settings, Sitting sitting)
        : pace_(pace_of(settings)), questions_(number_of(settings, "questions")),
          sitting_(std::move(sitting)) {}

    void join(ByteView retry) override {
        const std::int32_t misses = retry.empty() ? 0 : retry.front();
        const std::int32_t questions = pace_ == Pace::retry ? misses : questions_;
        sitting_.pupils.push_back({.tries = std::vector<Try>(static_cast<std::size_t>(questions))});
    }

    Slot players() const override { return static_cast<Slot>(sitting_.pupils.size()); }

    Verdict check(Slot slot, ByteView command) const override {
        const Scene scene = scene_of(slot);
        if (scene.phase != Phase::revealed || decode_leave_question(command) != scene.number) {
            return Error{"not_now", "That can't be done just now."};
        }
        return {};
    }

    void apply(Slot slot, ByteView /*command*/) override { ++sitting_.pupils[slot].number; }

    std::optional<QuestionRequest> question_for(Slot slot) const override {
        const Scene scene = scene_of(slot);
        if (scene.phase == Phase::finished) {
            return std::nullopt;
        }
        const auto number = static_cast<std::uint32_t>(scene.number);
        return QuestionRequest{.serial = number,
                               .run = 1,
                               .open = scene.phase == Phase::asking,
                               .one_try = true,
                               .listed = number - 1};
    }

    void mark(Slot slot, const Mark& mark) override {
        Pupil& pupil = sitting_.pupils[slot];
        pupil.tries[static_cast<std::size_t>(pupil.number - 1)] = {true, mark.correct};
    }

    void project(Slot viewer, Rows& rows) const override { write_scene(scene_of(viewer), rows); }

    Outcome outcome(Slot slot) const override {
        const std::vector<Try>& tries = sitting_.pupils[slot].tries;
        const auto given = static_cast<std::size_t>(
            std::count_if(tries.begin(), tries.end(), [](const Try& one) { return one.given; }));
        return {.run = 1,
                .finished = given == tries.size(),
                .steps_done = static_cast<std::uint32_t>(given),
                .steps = static_cast<std::uint32_t>(tries.size())};
    }

    Bytes progress(Slot /*slot*/) const override { return {}; }
    Bytes save() const override { return encode_sitting(sitting_); }
    std::uint64_t hash() const override { return hash_of(sitting_); }

private:
    Scene scene_of(Slot slot) const {
        const Pupil& pupil = sitting_.pupils[slot];
        const auto questions = static_cast<std::int32_t>(pupil.tries.size());
        Scene scene{pace_, Phase::finished, std::min(pupil.number, questions), questions};
        if (pupil.number <= questions) {
            const bool given = pupil.tries[static_cast<std::size_t>(pupil.number - 1)].given;
            scene.phase = given ? Phase::revealed : Phase::asking;
        }
        for (const Try& one : pupil.tries) {
            scene.right += one.right ? 1 : 0;
        }
        return scene;
    }

    Pace pace_;
    std::int32_t questions_;
    Sitting sitting_;
};

} // namespace

std::unique_ptr<Match> own_pace_match(const Settings& settings, Sitting sitting) {
    return std::make_unique<OwnPace>(settings, std::move(sitting));
}

} // namespace chalkade::quiz

#pragma once

#include "client/games/bloom/aim/advice.hpp"
#include "client/games/bloom/aim/handles.hpp"
#include "client/games/bloom/aim/typing.hpp"
#include "client/shell/game/stage.hpp"

#include <optional>

namespace chalkade::bloom::aim {

/// When each part of the showing of a given card begins, and when it is all there, in seconds.
namespace showing {
inline constexpr float slide = 0.3F;
inline constexpr float turn = 1.3F;
inline constexpr float done = 2.4F;
} // namespace showing

/// One task, from its posing to its closing: the reply that is being made, and the verdicts on it.
class Exercise {
public:
    enum class Step : std::uint8_t { answering, reviewing, solved };

    /// The scene has a task.
    Exercise(Stage& stage, const Scene& scene);

    /// The scene still has the same task.
    void update(float elapsed, const Scene& scene, const BoardFrame& frame);

    const TaskSeen& seen() const { return seen_; }
    const Task& task() const { return seen_.task; }
    Step step() const { return step_; }
    /// The latest try, unless it was right.
    const Try* miss() const { return seen_.last && !seen_.solved() ? &*seen_.last : nullptr; }
    Help help() const { return seen_.solved() ? Help::none : help_after(task(), seen_.tries); }
    /// It is the first try at aiming an unaimed tower.
    bool bonus_at_stake() const { return bonus_at_stake_; }
    /// The tower's damage, when this task has earned it the first-try bonus.
    std::optional<std::int32_t> bonus_damage() const { return bonus_damage_; }
    bool is_typed() const;
    bool pending() const { return awaited_.has_value(); }
    bool editable() const { return step_ == Step::answering && !pending(); }

    /// In seconds. Under reduced motion, what these drive is over at once.
    float age() const { return age_; }
    float since_verdict() const;
    float since_fault() const { return since_fault_; }
    float shown_for() const;
    /// The adjusted line's a and b, easing after the dials.
    Vec2 eased_line() const { return eased_line_; }

    std::optional<std::int32_t> card() const { return card_; }
    bool card_tried(std::int32_t card) const { return (seen_.wrong_cards >> card & 1) != 0; }
    void pick(std::int32_t card) { card_ = card; }
    Dials& dials() { return dials_; }
    const Dials& dials() const { return dials_; }
    const Handles& handles() const { return handles_; }
    Typing& typing() { return typing_; }
    const Typing& typing() const { return typing_; }

    /// Nothing until the pupil has made one that can be read.
    std::optional<Reply> reply() const;
    bool repeats_miss() const;
    /// For a table's cell that still holds what it held in the latest miss.
    std::optional<bool> cell_verdict(std::size_t cell) const;
    /// Unreadable text can be committed too, which points out its fault and sends nothing.
    bool can_commit() const;
    void commit();
    /// The Enter key: on to a table's next cell that is empty or known to be wrong, or else commit.
    void enter();
    /// False just after a verdict, so that the second half of a double tap doesn't dismiss it.
    bool can_go_on() const;
    void try_again();
    void show_again() { shown_for_ = 0; }
    void close();

private:
    bool needs_work(std::size_t cell) const;
    void follow_receipts(float elapsed);
    void take_verdict(const BoardFrame& frame);
    void find_bonus(const Scene& scene);
    void drag_handles(const BoardFrame& frame);

    Stage& stage_;
    TaskSeen seen_;
    Step step_;
    std::optional<std::int32_t> bonus_damage_;
    bool bonus_at_stake_ = false;

    std::optional<std::int32_t> card_;
    Dials dials_;
    Handles handles_;
    Typing typing_;
    Vec2 eased_line_;

    /// The ids of the commands whose effects haven't shown yet.
    std::optional<std::uint32_t> awaited_;
    std::optional<std::uint32_t> closing_;
    float unanswered_for_ = 0;
    float age_ = 0;
    float shown_for_ = 0;
    float since_verdict_;
    float since_fault_;
};

} // namespace chalkade::bloom::aim

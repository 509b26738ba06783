#pragma once

#include "common/quiz/scene.hpp"
#include "server/host/directions.hpp"
#include "server/host/matches.hpp"

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace chalkade {

/// The game that a room is playing, with its questions.
struct Step {
    /// What a step takes from the room that it begins in.
    struct Start {
        std::uint32_t number = 0;
        std::uint32_t first_match = 0;
        std::uint64_t seed = 0;
        PlayMode mode = PlayMode::room;
        std::set<std::uint64_t> voided;
    };

    /// Fails with `bad_setting` or `no_questions`.
    static Result<Step> plan(const StepRequest& request, const Game& game, const Start& start);

    std::uint32_t number = 0;
    std::optional<std::uint32_t> lesson_step;
    std::string level_title;
    IndexedBank bank;
    Matches matches;
    /// With no game: the class's questions, as positions in the bank. None in a retry.
    std::vector<std::uint32_t> list;
    std::vector<std::string> topics;

    const GameInfo& info() const { return matches.game().info(); }
    const Settings& settings() const { return matches.setup().settings; }
    /// Set when it asks with no game.
    std::optional<quiz::Pace> pace() const;
    bool together() const { return pace() == quiz::Pace::together; }
    /// Fails with `bad_setting`: nobody paces homework.
    Result<void> suits(RoomKind kind) const;
    /// Without the bank's outline, which the bank gives again.
    Bytes stored_setup() const;

    /// With no game: the seat's own questions, in its own order unless the class goes together.
    std::vector<Listed> list_for(Seat& seat, const std::set<std::uint64_t>& voided) const;
    /// The seed of the numbers that a class that goes together is shown at this place of the list.
    std::uint64_t numbers_seed(std::size_t place) const;
    /// Gives the seat's list the class's numbers, where all are to have the same.
    void share_numbers(Seat& seat) const;
    /// The seat's misses as this bank can ask them: the same question, or another of its skill.
    std::vector<Listed> retry_for(const Seat& seat, const std::set<std::uint64_t>& voided) const;
};

} // namespace chalkade

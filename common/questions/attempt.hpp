#pragma once

#include "common/core/bytes.hpp"
#include "common/core/time.hpp"
#include "common/questions/plot.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace chalkade {

/// One try by one pupil, in any game. Reports are made from these and from outcomes alone.
struct Attempt {
    std::uint32_t seat = 0;
    /// With the room and seat, it makes the attempt unique however often it is written.
    std::uint32_t command = 0;
    std::string game;
    /// From 1.
    std::uint32_t run = 0;

    /// The question's position in the room's bank, from 0. None for a task of the game's own.
    std::optional<std::uint32_t> question_index;
    std::uint64_t revision = 0;
    /// As it was asked, with generated values filled in.
    std::string question;
    std::string values;
    std::string category;
    std::string skill;

    /// The board's text or what was typed. Several boards are joined by " | " in the bank's order.
    std::string answer;
    /// The right answers, joined likewise.
    std::string expected;
    bool correct = false;
    /// From 1.
    std::uint32_t try_number = 0;
    /// Since the question appeared, or since the last try, without pauses.
    Millis ms = 0;
    UnixMillis at = 0;
    /// Several are joined by " | ".
    std::string misconception;
    /// The game showed where the answer led before it was committed.
    bool assisted = false;
    std::optional<Plot> plot;

    /// Which of the room's games it was made in, from 0.
    std::uint32_t step = 0;
    /// The pupil's own miss, sent back to them. It never counts as a first try.
    bool retry = false;
    /// For replays: an `Update` message with the card as this try left it. Empty for a game's task.
    Bytes card;

    bool operator==(const Attempt&) const = default;
};

} // namespace chalkade

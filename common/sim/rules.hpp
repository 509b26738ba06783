#pragma once

#include "common/core/bytes.hpp"
#include "common/core/result.hpp"
#include "common/questions/asking.hpp"
#include "common/questions/attempt.hpp"
#include "common/sim/game_info.hpp"
#include "common/sim/movement.hpp"
#include "common/sim/outcome.hpp"
#include "common/wire/rows.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

/// The contract that a game implements. Everything here is deterministic.
namespace chalkade {

/// A player's place in one match, from 0 in order of joining.
using Slot = std::uint16_t;

/// Success, or the refusal that the player sees; clients translate its code.
using Verdict = Result<void>;

struct MatchSetup {
    /// Resolved against the game's specs.
    Settings settings;
    std::uint64_t seed = 0;
    BankOutline bank;
    /// A level of the teacher's own, as `Rules::check_level` gave it, or empty. It is played in
    /// place of the one that the settings name.
    std::string level_file;

    bool operator==(const MatchSetup&) const = default;
};

/// One game in play. Its players' identity, pauses, pacing and storage are the host's work.
class Match {
public:
    virtual ~Match() = default;

    /// Adds the next slot, at the start or late. `progress` is what `progress()` last gave for this
    /// player, or empty; the host has had `Rules::check_progress` accept it.
    virtual void join(ByteView progress) = 0;
    virtual Slot players() const = 0;
    /// Whether the next pupil needs another match.
    virtual bool full() const { return players() > 0; }
    virtual void set_connected(Slot /*slot*/, bool /*connected*/) {}
    /// For a game whose info `needs_date`: the host's wall clock, told before a player joins,
    /// connects or commands, once a minute at most. It can be earlier than the time before.
    virtual void set_date(UnixMillis /*now*/) {}

    /// `command` comes straight from a client: verify it.
    virtual Verdict check(Slot slot, ByteView command) const = 0;
    /// Only for a command that `check` has just accepted.
    virtual void apply(Slot slot, ByteView command) = 0;
    /// For an accepted command that is a try at a task of the game's own: the attempt, without its
    /// seat, command, game and times. The host stores it first, and then checks the command again
    /// and applies it.
    virtual std::optional<Attempt> attempt_in(Slot /*slot*/, ByteView /*command*/) const {
        return std::nullopt;
    }

    /// For a match that the teacher paces: their word, such as "next". A refusal changes nothing.
    virtual Verdict cue(std::string_view /*word*/) {
        return Error{"wrong_state", "This game isn't paced by the teacher."};
    }

    /// Replaces the player's held controls. `input` comes straight from a client: verify it.
    virtual void hold(Slot /*slot*/, ByteView /*input*/) {}
    /// Whether `step` would change anything. A still match costs no ticks.
    virtual bool moving() const { return false; }
    virtual void step() {}

    virtual std::optional<QuestionRequest> question_for(Slot slot) const = 0;
    /// The verdict on a try at the requested question, after it has been stored.
    virtual void mark(Slot slot, const Mark& mark) = 0;

    /// Adds what this player may see to empty `rows`.
    virtual void project(Slot viewer, Rows& rows) const = 0;
    virtual Outcome outcome(Slot slot) const = 0;
    /// What the player keeps between matches. Versioned.
    virtual Bytes progress(Slot slot) const = 0;
    /// The whole state. Versioned.
    virtual Bytes save() const = 0;
    /// Covers every field that can affect what follows.
    virtual std::uint64_t hash() const = 0;
};

enum class BotSkill : std::uint8_t { idle, novice, expert };

std::optional<BotSkill> parse_bot_skill(std::string_view name);

/// Plays from a player's snapshots alone. Questions are answered elsewhere, the same for all games.
class Bot {
public:
    struct Move {
        std::optional<Bytes> command;
        std::optional<Bytes> input;
    };

    virtual ~Bot() = default;
    /// Called when none of its commands is pending. After a run ends, it starts another.
    virtual Move play(const Rows& seen) = 0;
};

/// A level that somebody made, found to be playable.
struct CheckedLevel {
    std::string title;
    /// As `MatchSetup::level_file` takes it.
    std::string file;
};

/// A game with its content loaded. It outlives its matches.
class Rules {
public:
    virtual ~Rules() = default;

    virtual const GameInfo& info() const = 0;
    virtual Result<void> check_progress(ByteView progress) const = 0;
    /// For a game whose info `takes_level_files`. An error names the field.
    virtual Result<CheckedLevel> check_level(std::string_view /*file*/) const {
        return Error{"no_level_files", "This game has no level files."};
    }
    virtual std::unique_ptr<Match> start(const MatchSetup& setup) const = 0;
    virtual Result<std::unique_ptr<Match>> restore(const MatchSetup& setup,
                                                   ByteView save) const = 0;
    virtual std::unique_ptr<Bot> make_bot(BotSkill skill, std::uint64_t seed) const = 0;
    /// Null for a game with nothing to predict.
    virtual std::unique_ptr<Movement> make_movement() const { return nullptr; }
};

} // namespace chalkade

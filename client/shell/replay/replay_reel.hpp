#pragma once

#include "common/sim/formats.hpp"
#include "common/wire/messages.hpp"
#include "common/wire/rows.hpp"
#include "common/wire/stamp.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace chalkade {

/// A recording's frames, wound to any tick. It knows no game, and runs no rules.
class Reel {
public:
    /// What the player had heard by some frame.
    struct Seen {
        RoomStatus room;
        Rows rows;
        Stamp stamp;
        std::optional<QuestionCard> card;
        std::size_t next_frame = 0;
    };

    struct Answer {
        Tick tick = 0;
        bool correct = false;

        bool operator==(const Answer&) const = default;
    };

    /// Reads every frame once. Fails as `decode_recording` does, or with `replay_damaged`. The reel
    /// then stands at its first picture.
    static Result<Reel> open(ByteView file);

    const std::string& game() const { return game_; }
    Tick first_tick() const { return first_tick_; }
    Tick last_tick() const { return frames_.back().tick; }
    /// The player's tries, in order.
    const std::vector<Answer>& answers() const { return answers_; }

    /// Forward or back. The rows are never empty.
    void wind_to(Tick tick);
    const Seen& seen() const { return seen_; }
    /// Grows whenever the rows change.
    std::uint32_t rows_version() const { return rows_version_; }

private:
    Reel() = default;

    Result<void> read_through();
    std::optional<message::Update> take_frame();
    void note_answers(const message::Update& update, const std::optional<QuestionCard>& before);

    std::string game_;
    std::vector<Recording::Frame> frames_;
    Tick first_tick_ = 0;
    std::vector<Answer> answers_;
    /// Places to wind from, the first of them the first picture.
    std::vector<Seen> bookmarks_;
    Seen seen_;
    std::uint32_t rows_version_ = 0;
};

} // namespace chalkade

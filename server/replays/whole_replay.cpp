#include "server/replays/whole_replay.hpp"

#include "common/wire/messages.hpp"
#include "server/replays/kept_form.hpp"
#include "server/replays/replays.hpp"
#include "server/replays/stretches.hpp"

#include <optional>
#include <utility>
#include <variant>

namespace chalkade::replays {
namespace {

Result<Replay> kept_copy(const store::StoredPlay& play, const Stretch& stretch) {
    Result<Recording> recording = decode_kept(stretch.kept->content);
    if (!recording) {
        return recording.error();
    }
    // Watching needs no journal.
    if (Result<Journal> journal = entries_between(play, 0, stretch.kept->end_part)) {
        recording->journal = *std::move(journal);
    }
    return Replay{*std::move(recording),
                  played_between(play, stretch.kept->end_part, stretch.end_part)};
}

Result<Replay> replay_of(const Game& game, const store::StoredPlay& play, const Stretch& stretch) {
    if (kept_for_good(game, play, stretch)) {
        return kept_copy(play, stretch);
    }
    Result<Recording> fresh = record_stretch(game, play, stretch);
    if (fresh) {
        return Replay{*std::move(fresh)};
    }
    return stretch.kept != nullptr ? kept_copy(play, stretch) : fresh.error();
}

void delay(Recording::Frame& frame, Tick ticks) {
    frame.tick += ticks;
    std::optional<message::FromServer> heard = message::decode_from_server(frame.message);
    auto* update = heard ? std::get_if<message::Update>(&*heard) : nullptr;
    if (update != nullptr && update->snapshot) {
        update->snapshot->tick += ticks;
        frame.message = message::encode(*heard);
    }
}

/// The later frames start from no rows, as those of a new connection do.
void splice(Recording& earlier, Recording later, Tick pause) {
    const Tick start = earlier.frames.empty() ? 0 : earlier.frames.back().tick + pause;
    for (Recording::Frame& frame : later.frames) {
        delay(frame, start);
        earlier.frames.push_back(std::move(frame));
    }
    later.frames = std::move(earlier.frames);
    earlier = std::move(later);
}

} // namespace

Result<Replay> whole_replay(const Game& game, const store::StoredPlay& play) {
    std::optional<Replay> whole;
    std::optional<Error> failure;
    for (const Stretch& stretch : stretches_of(play)) {
        if (!played_between(play, stretch.first_part, stretch.end_part)) {
            continue;
        }
        Result<Replay> part = replay_of(game, play, stretch);
        if (!part) {
            failure = part.error();
            continue;
        }
        if (stretch.opening != nullptr) {
            part->recording.rules_version = 0;
        }
        if (whole) {
            splice(whole->recording, std::move(part->recording), game.info().ticks_per_second);
            whole->has_gaps = whole->has_gaps || part->has_gaps;
        } else {
            whole = *std::move(part);
        }
    }
    if (!whole) {
        return failure.value_or(Error{"journal_damaged", "The journal holds none of this play."});
    }
    whole->has_gaps = whole->has_gaps || failure;
    return *std::move(whole);
}

} // namespace chalkade::replays

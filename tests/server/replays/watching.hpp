#pragma once

#include "common/core/buffer.hpp"
#include "common/sim/formats.hpp"
#include "common/wire/messages.hpp"
#include "schemas/room_generated.h"
#include "server/store/played_steps.hpp"
#include "tests/rig/classroom.hpp"

#include <vector>

namespace chalkade::test {

/// What the database would give for a seat in the room's present step.
inline store::StoredPlay stored_play(Classroom& room, std::uint32_t seat) {
    const MemoryStore::StoredRoom& kept = room.stored();
    const auto seated = unpack<stored::SeatT>(kept.seats.at(seat).save).value();
    const auto saved = unpack<stored::RoomT>(kept.room.save).value();
    const auto match = static_cast<std::uint32_t>(seated.match);
    store::StoredPlay play{
        .step = {.number = saved.step, .game = kept.room.game, .setup = saved.setup},
        .bank = room.plan.bank,
        .room_save = kept.room.save,
        .place = {saved.step, seat, match, seated.slot},
        .checkpoint = kept.checkpoints.at(match)};
    for (const auto& [key, part] : kept.journal) {
        if (key.first == match) {
            play.journal.push_back(part);
        }
    }
    for (const Attempt& attempt : kept.attempts) {
        if (attempt.seat == seat && attempt.step == saved.step && !attempt.card.empty()) {
            play.attempts.push_back(attempt);
        }
    }
    return play;
}

/// Without what depends on the moment of sending.
inline QuestionCard timeless(QuestionCard card) {
    card.ask = 0;
    card.open_ms = 0;
    return card;
}

struct Watched {
    explicit Watched(const Recording& recording) {
        for (const Recording::Frame& frame : recording.frames) {
            const auto update =
                std::get<message::Update>(message::decode_from_server(frame.message).value());
            if (update.snapshot) {
                rows = *apply_delta(update.snapshot->sequence == 1 ? Rows() : rows,
                                    update.snapshot->delta);
            }
            if (update.card) {
                cards.push_back(timeless(*update.card));
            }
            for (const Receipt& receipt : update.receipts) {
                verdicts.push_back(receipt.correct.value());
            }
        }
    }

    Rows rows;
    std::vector<QuestionCard> cards;
    std::vector<bool> verdicts;
};

} // namespace chalkade::test

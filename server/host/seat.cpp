#include "server/host/seat.hpp"

#include "common/core/buffer.hpp"
#include "common/core/enums.hpp"
#include "common/core/wide_lists.hpp"
#include "common/questions/stored_question.hpp"
#include "common/quiz/rules.hpp"
#include "schemas/room_generated.h"
#include "server/host/profile.hpp"

#include <algorithm>
#include <bitset>

namespace chalkade {
namespace {

constexpr StoredFormat seat_format{"CKST", 1, "seat"};

constexpr Millis least_reading_time = 2'500;
constexpr std::size_t tries_watched = 6;
constexpr std::size_t hasty_tries_when_guessing = 3;

std::int16_t to_stored(std::optional<std::uint8_t> board) {
    return board ? std::int16_t{*board} : std::int16_t{-1};
}

std::optional<std::uint8_t> board_from(std::int16_t stored) {
    return stored < 0 ? std::nullopt : std::optional(static_cast<std::uint8_t>(stored));
}

std::unique_ptr<stored::AskedT> to_stored(const Asked& asked) {
    auto out = std::make_unique<stored::AskedT>();
    out->serial = asked.serial;
    out->index = asked.entry.index;
    out->revision = asked.entry.revision;
    out->skill = asked.entry.skill;
    out->question = std::make_unique<stored::QuestionT>(to_stored(asked.question));
    out->values = asked.values;
    out->order = asked.order;
    out->wrong_boards = asked.wrong_boards;
    out->chosen_board = to_stored(asked.chosen_board);
    out->state = number_in(asked.state);
    out->tries = asked.tries;
    out->feedback = asked.feedback;
    out->asked_at = asked.asked_at;
    out->tried_at = asked.tried_at;
    out->sealed = asked.sealed;
    return out;
}

std::optional<Asked> from_stored(const stored::AskedT& in) {
    const std::optional<Question> question =
        in.question ? chalkade::from_stored(*in.question) : std::nullopt;
    if (!question || std::any_of(in.order.begin(), in.order.end(), [&](std::uint8_t option) {
            return option >= question->options.size();
        })) {
        return std::nullopt;
    }
    return Asked{.serial = in.serial,
                 .entry = {in.index, in.revision, in.skill, !in.values.empty()},
                 .question = *question,
                 .values = in.values,
                 .order = in.order,
                 .wrong_boards = in.wrong_boards,
                 .chosen_board = board_from(in.chosen_board),
                 .state = enum_up_to(CardState::revealed, in.state),
                 .tries = in.tries,
                 .feedback = in.feedback,
                 .asked_at = in.asked_at,
                 .tried_at = in.tried_at,
                 .sealed = in.sealed};
}

std::unique_ptr<stored::HeldAnswerT> to_stored(const HeldAnswer& held) {
    const Mark& mark = held.grade.mark;
    return std::make_unique<stored::HeldAnswerT>(stored::HeldAnswerT{{},
                                                                     held.command,
                                                                     mark.correct,
                                                                     mark.settled,
                                                                     mark.try_number,
                                                                     mark.ms,
                                                                     to_stored(held.grade.board),
                                                                     held.grade.feedback,
                                                                     held.step,
                                                                     held.retry,
                                                                     held.sealed});
}

HeldAnswer from_stored(const stored::HeldAnswerT& in) {
    return {in.command,
            {{in.correct, in.settled, in.try_number, in.ms}, board_from(in.board), in.feedback},
            in.step,
            in.retry,
            in.sealed};
}

Receipt from_stored(const stored::ReceiptT& in) {
    return {in.id,
            in.refusal_code.empty() ? std::nullopt
                                    : std::optional(Error{in.refusal_code, in.refusal_message}),
            in.graded ? std::optional(in.correct) : std::nullopt, in.sealed};
}

void store_lesson(const Seat& seat, stored::SeatT& out) {
    const Tally& tally = seat.tally;
    out.questions_tried = tally.questions_tried;
    out.first_tries_right = tally.first_tries_right;
    out.runs_before = tally.runs_before;
    out.runs_finished = tally.runs_finished;
    out.runs_won = tally.runs_won;
    out.last_finished_run = tally.last_finished_run;
    out.furthest = tally.furthest;
    out.hasty_tries = tally.hasty_tries;
    out.removed = seat.removed;
    out.pass_digest = seat.pass_digest;
    out.awaits_progress = seat.kept.awaited;
    out.borrowed_progress = seat.kept.borrowed;
    out.left_at = seat.left_at.value_or(-1);
    for (const Miss& miss : seat.misses) {
        out.misses.emplace_back(miss.revision, miss.skill, to_stored(miss.right_board));
    }
    for (const Listed& listed : seat.list) {
        append(out.list) = {{}, listed.index, to_stored(listed.stale_board)};
    }
}

void read_lesson(const stored::SeatT& in, Seat& seat) {
    seat.tally = {in.questions_tried, in.first_tries_right, in.runs_before, in.runs_finished,
                  in.runs_won,        in.last_finished_run, in.furthest,    in.hasty_tries};
    seat.removed = in.removed;
    seat.pass_digest = in.pass_digest;
    seat.kept = {in.awaits_progress, in.borrowed_progress};
    seat.left_at = in.left_at < 0 ? std::nullopt : std::optional(in.left_at);
    for (const auto& miss : in.misses) {
        seat.misses.push_back({miss.revision(), miss.skill(), board_from(miss.right_board())});
    }
    for (const auto& listed : in.list) {
        seat.list.push_back({listed->index, board_from(listed->stale_board)});
    }
}

Result<stored::SeatT> unpack_seat(const SeatRecord& record) {
    return unpack_with_wide_lists<stored::SeatT>(record.save, seat_format, &stored::Seat::misses);
}

} // namespace

void Tally::note_pace(const Attempt& attempt) {
    const bool hasty = !attempt.correct && attempt.ms < least_reading_time;
    hasty_tries = static_cast<std::uint8_t>(hasty_tries * 2U + (hasty ? 1 : 0));
}

bool Tally::guessing() const {
    return std::bitset<tries_watched>(hasty_tries).count() >= hasty_tries_when_guessing;
}

void Seat::note_miss(Miss miss) {
    std::erase_if(misses, [&](const Miss& earlier) { return earlier.revision == miss.revision; });
    if (std::ssize(misses) >= quiz::most_questions) {
        misses.erase(misses.begin());
    }
    misses.push_back(miss);
}

void Seat::put_right(const IndexedBank::Entry& asked, const IndexedBank& bank) {
    const auto same_skill = bank.of_skill(asked.skill);
    const auto in_bank = [&](const Miss& miss) {
        return std::any_of(same_skill.begin(), same_skill.end(),
                           [&](const auto& entry) { return entry.revision == miss.revision; });
    };
    std::erase_if(misses, [&](const Miss& miss) {
        return miss.revision == asked.revision || (miss.skill == asked.skill && !in_bank(miss));
    });
}

bool Seat::weigh_miss(std::uint64_t revision, const std::set<std::uint64_t>& voided) {
    const auto miss = std::find_if(misses.begin(), misses.end(),
                                   [&](const Miss& one) { return one.revision == revision; });
    if (miss == misses.end()) {
        return false;
    }
    if (std::any_of(misses.begin(), misses.end(), [&](const Miss& one) {
            return one.skill == miss->skill && !voided.contains(one.revision);
        })) {
        desk.history.record_first_try(miss->skill, false);
    } else {
        desk.history.missed.erase(miss->skill);
    }
    return true;
}

Result<void> check_name_free(const Seat* namesake) {
    if (namesake != nullptr && (namesake->claimed || namesake->removed)) {
        return Error{"name_taken", "Somebody in this room has that name. Try another."};
    }
    if (namesake != nullptr && namesake->guest) {
        return Error{"name_taken", "Somebody is joining with that name. Try another."};
    }
    return {};
}

SeatRecord to_record(const Seat& seat) {
    stored::SeatT out;
    out.profile = encode_profile(seat.progress, seat.desk.history);
    out.claimed = seat.claimed;
    out.last_command = seat.last_command;
    out.receipts.reserve(seat.receipts.size());
    for (const Receipt& receipt : seat.receipts) {
        const Error refusal = receipt.refusal.value_or(Error{});
        append(out.receipts) = {{},
                                receipt.id,
                                refusal.code,
                                refusal.message,
                                receipt.correct.has_value(),
                                receipt.correct.value_or(false),
                                receipt.sealed};
    }
    if (seat.place) {
        out.match = static_cast<std::int32_t>(seat.place->match);
        out.slot = seat.place->slot;
    }
    out.random = seat.desk.random.state();
    out.asks = seat.desk.asks;
    out.run = seat.desk.run;
    out.asked = seat.desk.asked ? to_stored(*seat.desk.asked) : nullptr;
    out.held = seat.held ? to_stored(*seat.held) : nullptr;
    store_lesson(seat, out);
    if (const std::optional<HeldTry>& held = seat.held_try) {
        out.held_try = std::make_unique<stored::HeldTryT>(stored::HeldTryT{
            {}, held->command, held->payload, held->correct, held->try_number, held->step});
    }
    out.commanded_at = seat.commanded_at;
    out.wrong_tries_at_task = seat.wrong_tries_at_task;
    return {seat.number, seat.pupil_id, seat.name, seat.token_digest,
            pack_stored(std::move(out), seat_format)};
}

Result<Seat> from_record(const SeatRecord& record) {
    if (record.pupil_id.empty()) {
        return Seat{.number = record.number, .desk = {Random()}};
    }
    const auto in = unpack_seat(record);
    if (!in) {
        return in.error();
    }
    const Result<Profile> profile = decode_profile(in->profile);
    if (!profile) {
        return profile.error();
    }
    Seat seat{.number = record.number,
              .pupil_id = record.pupil_id,
              .name = record.name,
              .token_digest = record.token_digest,
              .claimed = in->claimed,
              .last_command = in->last_command,
              .progress = profile->progress,
              .desk = {Random(in->random), profile->history, in->asks, in->run},
              .commanded_at = in->commanded_at,
              .wrong_tries_at_task = in->wrong_tries_at_task};
    read_lesson(*in, seat);
    for (const auto& receipt : in->receipts) {
        seat.receipts.push_back(from_stored(*receipt));
    }
    if (in->match >= 0) {
        seat.place = Place{static_cast<std::uint32_t>(in->match), in->slot};
    }
    if (in->asked) {
        seat.desk.asked = from_stored(*in->asked);
    }
    if (in->held) {
        seat.held = from_stored(*in->held);
    }
    if (const auto& held = in->held_try) {
        seat.held_try =
            HeldTry{held->command, held->payload, held->correct, held->try_number, held->step};
    }
    if (in->asked && !seat.desk.asked) {
        return seat_format.damaged();
    }
    return seat;
}

Result<Bytes> profile_in(const SeatRecord& record) {
    const auto in = unpack_seat(record);
    if (!in) {
        return in.error();
    }
    return in->profile;
}

} // namespace chalkade

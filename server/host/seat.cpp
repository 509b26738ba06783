#include "server/host/seat.hpp"

#include "common/core/buffer.hpp"
#include "common/core/enums.hpp"
#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "common/questions/stored_question.hpp"
#include "schemas/room_generated.h"
#include "server/host/profile.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace chalkade {
namespace {

constexpr StoredFormat seat_format{"CKST", 1, "seat"};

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
                 .entry = {in.index, in.revision, in.skill},
                 .question = *question,
                 .values = in.values,
                 .order = in.order,
                 .wrong_boards = in.wrong_boards,
                 .chosen_board = board_from(in.chosen_board),
                 .state = enum_up_to(CardState::revealed, in.state),
                 .tries = in.tries,
                 .feedback = in.feedback,
                 .asked_at = in.asked_at,
                 .tried_at = in.tried_at};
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
                                                                     held.grade.feedback});
}

HeldAnswer from_stored(const stored::HeldAnswerT& in) {
    return {in.command,
            {{in.correct, in.settled, in.try_number, in.ms}, board_from(in.board), in.feedback}};
}

Receipt from_stored(const stored::ReceiptT& in) {
    return {in.id,
            in.refusal_code.empty() ? std::nullopt
                                    : std::optional(Error{in.refusal_code, in.refusal_message}),
            in.graded ? std::optional(in.correct) : std::nullopt};
}

bool is_invisible(char32_t point) {
    constexpr std::u32string_view blanks = U" \u00AD\u2800\u3164\uFEFF\uFFA0";
    return blanks.find(point) != std::u32string_view::npos ||
           (point >= 0x200B && point <= 0x200F) || (point >= 0x2060 && point <= 0x2064);
}

} // namespace

SeatRecord to_record(const Seat& seat) {
    stored::SeatT out;
    out.profile = encode_profile({seat.progress, seat.desk.history});
    out.claimed = seat.claimed;
    out.last_command = seat.last_command;
    for (const Receipt& receipt : seat.receipts) {
        const Error refusal = receipt.refusal.value_or(Error{});
        append(out.receipts) = {{},
                                receipt.id,
                                refusal.code,
                                refusal.message,
                                receipt.correct.has_value(),
                                receipt.correct.value_or(false)};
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
    out.questions_tried = seat.tally.questions_tried;
    out.first_tries_right = seat.tally.first_tries_right;
    out.runs_finished = seat.tally.runs_finished;
    out.runs_won = seat.tally.runs_won;
    out.last_finished_run = seat.tally.last_finished_run;
    if (const std::optional<HeldTry>& held = seat.held_try) {
        out.held_try = std::make_unique<stored::HeldTryT>(
            stored::HeldTryT{{}, held->command, held->payload, held->correct, held->try_number});
    }
    out.commanded_at = seat.commanded_at;
    out.wrong_tries_at_task = seat.wrong_tries_at_task;
    return {seat.number, seat.pupil_id, seat.name, seat.token_digest,
            pack_stored(std::move(out), seat_format)};
}

Result<Seat> from_record(const SeatRecord& record) {
    const auto in = unpack_stored<stored::SeatT>(record.save, seat_format);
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
              .tally = {in->questions_tried, in->first_tries_right, in->runs_finished, in->runs_won,
                        in->last_finished_run},
              .commanded_at = in->commanded_at,
              .wrong_tries_at_task = in->wrong_tries_at_task};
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
        seat.held_try = HeldTry{held->command, held->payload, held->correct, held->try_number};
    }
    if (((in->asked || in->held) && !seat.desk.asked) ||
        ((in->held || in->held_try) && !seat.place)) {
        return seat_format.damaged();
    }
    return seat;
}

Result<Bytes> profile_in(const SeatRecord& record) {
    const auto in = unpack_stored<stored::SeatT>(record.save, seat_format);
    if (!in) {
        return in.error();
    }
    return in->profile;
}

Result<std::string> tidy_name(std::string_view typed) {
    std::string name = collapse_spaces(typed);
    const std::u32string points = to_code_points(name);
    if (!is_valid_utf8(typed) || has_control_characters(name) ||
        points.size() > limits::name_characters ||
        std::all_of(points.begin(), points.end(), is_invisible)) {
        return Error{"bad_name", fmt::format("A name has 1 to {} visible characters.",
                                             limits::name_characters)};
    }
    return name;
}

} // namespace chalkade

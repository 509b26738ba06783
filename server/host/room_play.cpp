// Commands, answers and inputs, and what pupils hear of them.
#include "server/host/room.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace chalkade {
namespace {

using Kind = JournalEntry::Kind;

Error not_running() {
    return {"room_not_running", "The game isn't running just now."};
}

std::optional<Error> refusal_in(const Verdict& verdict) {
    return verdict ? std::nullopt : std::optional(verdict.error());
}

/// A card is shown before it is stored, so after a crash another question can take its turn. With
/// the room's ownership in its number, an answer to the one is never graded as the other's.
std::uint32_t ask_number(std::uint32_t turn, std::uint64_t ownership) {
    return static_cast<std::uint32_t>((ownership - RoomWrite::new_room) << 16U) | (turn & 0xFFFFU);
}

/// As `Attempt::card` holds it.
Bytes card_after(const Asked& asked, const Grade& grade, const Bank& bank) {
    Desk desk{.random = Random(), .asked = asked};
    desk.asked->sealed = false;
    desk.accept(grade, true);
    return message::encode(message::FromServer(
        message::Update{.card_changed = true, .card = desk.card(bank, desk.asked->tried_at)}));
}

} // namespace

void Room::receive(Guest& guest, message::FromClient message) {
    Seat& seat = seats_[guest.seat.value()];
    if (guest.welcome || !afford(seat, message)) {
        return;
    }
    end_if_overdue();
    note_return(seat);
    if (const std::shared_ptr<Guest> displaced = std::exchange(seat.displaced, nullptr)) {
        displaced->refuse(seat_taken_over());
    }
    if (const auto* ack = std::get_if<message::Ack>(&message)) {
        guest.feed.acknowledge(ack->snapshot);
        to_update_.push_back(seat.number);
    } else if (auto* input = std::get_if<message::Input>(&message)) {
        hold_input(seat, std::move(*input));
    } else if (auto* command = std::get_if<message::Command>(&message)) {
        guest.waiting_orders.emplace_back(std::move(*command));
    } else if (auto* answer = std::get_if<message::Answer>(&message)) {
        guest.waiting_orders.emplace_back(std::move(*answer));
    } else {
        return;
    }
    claim(seat);
    take_orders(seat);
    if (guest.waiting_orders.size() > Seat::receipts_kept) {
        guest.refuse({"too_many_messages", "Too many commands are waiting for their receipts."},
                     true);
    }
    settle();
}

bool Room::afford(Seat& seat, const message::FromClient& message) {
    const auto* command = std::get_if<message::Command>(&message);
    const auto* answer = std::get_if<message::Answer>(&message);
    const auto* input = std::get_if<message::Input>(&message);
    const std::size_t bytes = command != nullptr ? command->payload.size()
                              : input != nullptr ? input->payload.size()
                                                 : 0;
    if (!seat.can_leap_to(command != nullptr ? command->id : answer != nullptr ? answer->id : 0)) {
        seat.guest->refuse({"bad_message", "That id is too far beyond the seat's last."});
    } else if (!seat.payload_bytes.spend(bytes, context_.services.clock.now())) {
        seat.guest->refuse(
            {"too_many_messages",
             fmt::format("A seat can send at most {} KB of commands and inputs a second.",
                         limits::seat_bytes_per_second / limits::kilobyte)},
            true);
    }
    return seat.guest->open();
}

void Room::take_orders(Seat& seat) {
    while (seat.guest && !seat.held && !seat.held_try && !seat.guest->waiting_orders.empty()) {
        std::deque<Order>& orders = seat.guest->waiting_orders;
        const std::uint32_t id = std::visit([](const auto& one) { return one.id; }, orders.front());
        // The pupil couldn't know of the hold, so what they did waits for its end.
        if (id > seat.last_command && hold_ != Hold::none) {
            return;
        }
        const Order order = std::move(orders.front());
        orders.pop_front();
        if (id > seat.last_command) {
            seat.last_command = id;
            std::visit([&](const auto& one) { obey(seat, one); }, order);
            continue;
        }
        const auto kept = std::find_if(seat.receipts.begin(), seat.receipts.end(),
                                       [id](const Receipt& receipt) { return receipt.id == id; });
        seat.guest->feed.tell(kept != seat.receipts.end()
                                  ? *kept
                                  : Receipt{id, Error{"old_command", "That id has been used."}});
        to_update_.push_back(seat.number);
    }
}

void Room::obey(Seat& seat, const message::Command& command) {
    if (record_.state != RoomState::running || !seat.place || command.game != record_.game) {
        give_receipt(seat, {command.id, not_running()});
        return;
    }
    const Place place = *seat.place;
    step_.matches.bring_up_to_date(place.match, tick(), date());
    // Those ticks may have ended a run, which this command could replace unrecorded.
    follow_match(seat);
    const Match& match = step_.matches.at(place);
    std::optional<Attempt> attempt = match.check(place.slot, command.payload)
                                         ? match.attempt_in(place.slot, command.payload)
                                         : std::nullopt;
    if (!attempt) {
        give_receipt(seat, {command.id, refusal_in(apply_command(seat, command.payload))});
        return;
    }
    attempt->ms = std::max<Millis>(clock() - seat.commanded_at, 0);
    seat.held_try =
        HeldTry{command.id, command.payload, attempt->correct, attempt->try_number, step_.number};
    if (attempt->try_number == 1) {
        // A bank's questions on the same skill then come back in other games.
        const std::uint64_t skill = skill_key(attempt->category, attempt->skill);
        seat.desk.history.record_first_try(skill, attempt->correct);
        if (!attempt->correct) {
            seat.note_miss({attempt->revision, skill});
        }
    }
    store_attempt(seat, command.id, std::move(*attempt));
}

Verdict Room::apply_command(Seat& seat, Bytes payload) {
    Verdict verdict = apply(seat, {.kind = Kind::command, .payload = std::move(payload)});
    if (verdict) {
        seat.commanded_at = clock();
        seat.wrong_tries_at_task = 0;
    }
    return verdict;
}

void Room::obey(Seat& seat, const message::Answer& answer) {
    if (record_.state != RoomState::running || !seat.place) {
        give_receipt(seat, {answer.id, not_running()});
        return;
    }
    const auto request = step_.matches.at(*seat.place).question_for(seat.place->slot);
    const Desk& desk = seat.desk;
    const bool current = request && request->open && desk.asked && answer.ask == desk.asks &&
                         answer.tries == desk.asked->tries;
    Result<GradedTry> graded =
        current ? desk.grade(answer.response, clock(), request->one_try) : stale_answer();
    if (!graded) {
        give_receipt(seat, {answer.id, graded.error()});
        return;
    }
    const Asked& asked = *desk.asked;
    Attempt& attempt = graded->attempt;
    attempt.retry = step_.pace() == quiz::Pace::retry;
    attempt.card = card_after(asked, graded->grade, step_.bank.bank());
    if (attempt.try_number == 1 && !attempt.correct) {
        seat.note_miss({asked.entry.revision, asked.entry.skill, right_board(asked)});
    } else if (attempt.retry) {
        seat.put_right(asked.entry, step_.bank);
    }
    seat.held = HeldAnswer{answer.id, std::move(graded->grade), step_.number, attempt.retry,
                           request->sealed};
    store_attempt(seat, answer.id, std::move(attempt));
}

void Room::store_attempt(Seat& seat, std::uint32_t command, Attempt attempt) {
    attempt.seat = seat.number;
    attempt.command = command;
    attempt.game = record_.game;
    attempt.at = date();
    attempt.step = step_.number;
    attempt.run += seat.tally.runs_before;
    seat.tally.note_pace(attempt);
    unwritten_.attempts.push_back(std::move(attempt));
    changed(seat);
    seat.awaited_write = write_within(0);
    checkpoint_homework();
}

/// An upgrade can follow a crash days later, and then only checkpoints are of use.
void Room::checkpoint_homework() {
    checkpoints_wanted_ = checkpoints_wanted_ || record_.kind == RoomKind::homework;
}

void Room::release_held(Seat& seat) {
    if (seat.held || seat.held_try) {
        checkpoint_homework();
    }
    if (seat.held) {
        release_answer(seat);
    } else if (seat.held_try) {
        release_try(seat);
    }
}

/// A teammate may have moved the match on meanwhile. The try is then refused, but stays on record.
void Room::release_try(Seat& seat) {
    HeldTry held = *std::exchange(seat.held_try, std::nullopt);
    const Verdict verdict =
        held.step == step_.number ? apply_command(seat, std::move(held.payload)) : not_running();
    seat.tally.count_try(held.try_number, held.correct);
    if (verdict) {
        seat.wrong_tries_at_task = held.correct ? 0 : held.try_number;
    }
    give_receipt(seat, {held.command, refusal_in(verdict), held.correct});
}

void Room::release_answer(Seat& seat) {
    const HeldAnswer held = *std::exchange(seat.held, std::nullopt);
    Mark mark = held.grade.mark;
    if (!held.retry) {
        seat.tally.count_try(mark.try_number, mark.correct);
    }
    if (held.step == step_.number) {
        seat.desk.accept(held.grade, held.retry);
        tell_card(seat);
        mark.ms = seat.supports.no_clock ? 0 : mark.ms;
        // A game in motion may have dropped the question while the answer was being stored.
        const auto request = step_.matches.at(*seat.place).question_for(seat.place->slot);
        if (!request || request->serial != seat.desk.asked->serial ||
            !apply(seat, {.kind = Kind::mark, .mark = mark})) {
            follow_match(seat);
        }
    } else if (seat.place) {
        follow_match(seat);
    }
    give_receipt(seat, {.id = held.command,
                        .correct = held.sealed ? std::nullopt : std::optional(mark.correct),
                        .sealed = held.sealed});
}

void Room::hold_input(Seat& seat, message::Input input) {
    if (seat.place && started() && input.game == record_.game &&
        input.sequence > seat.guest->last_input) {
        seat.guest->last_input = input.sequence;
        seat.guest->last_input_tick = tick();
        seat.guest->held_input = input.payload;
        const TickMeter::Micros began = fine_time();
        static_cast<void>(step_.matches.apply(
            *seat.place, {.kind = Kind::input, .payload = std::move(input.payload)}, tick()));
        ticked_early_ += ticks_due_ ? fine_time() - began : 0;
        write_at_leisure();
        // A tick looks at every match, so an input that moves nothing mustn't bring one about.
        if (step_.matches.at(*seat.place).moving()) {
            await_ticks();
        } else if (ticking()) {
            follow_match(seat);
        }
    }
}

void Room::give_receipt(Seat& seat, Receipt receipt) {
    // A guest that isn't welcomed yet asks again for the receipts that it lacks.
    if (seat.guest && !seat.guest->welcome) {
        seat.guest->feed.tell(receipt);
        to_update_.push_back(seat.number);
    }
    seat.receipts.push_back(std::move(receipt));
    if (seat.receipts.size() > Seat::receipts_kept) {
        seat.receipts.pop_front();
    }
    changed(seat);
}

Verdict Room::apply(Seat& seat, JournalEntry entry) {
    Verdict verdict = step_.matches.apply(*seat.place, std::move(entry), tick());
    if (verdict) {
        changed(seat);
        follow_match(seat.place->match);
    }
    if (verdict && step_.matches.at(*seat.place).moving()) {
        await_ticks();
    }
    return verdict;
}

void Room::follow_match(std::uint32_t match) {
    for (const std::uint32_t seat : players_[match]) {
        follow_match(seats_[seat]);
    }
}

void Room::follow_match(Seat& seat) {
    const Place place = *seat.place;
    const Match& match = step_.matches.at(place);
    const std::uint32_t asks = seat.desk.asks;
    if (!seat.held && seat.desk.follow(match.question_for(place.slot), step_.bank, clock(),
                                       {seat.list, &voided_})) {
        if (seat.desk.asks != asks) {
            seat.desk.asks = ask_number(seat.desk.asks, ownership_);
        }
        changed(seat);
        if (seat.desk.asked) {
            static_cast<void>(step_.matches.apply(
                place, {.kind = Kind::ask, .revision = seat.desk.asked->entry.revision}, tick()));
        }
        tell_card(seat);
    }
    Outcome outcome = match.outcome(place.slot);
    seat.tally.furthest = std::max(seat.tally.furthest, outcome.steps_done);
    if (outcome.finished && outcome.run > seat.tally.last_finished_run) {
        seat.tally.last_finished_run = outcome.run;
        ++seat.tally.runs_finished;
        seat.tally.runs_won += outcome.won ? 1 : 0;
        record_outcome(seat, std::move(outcome));
    }
    if (seat.guest) {
        seat.guest->feed.invalidate();
        to_update_.push_back(seat.number);
    }
}

void Room::tell_card(Seat& seat) {
    if (seat.guest) {
        seat.guest->feed.tell(seat.desk.card(step_.bank.bank(), clock()));
        to_update_.push_back(seat.number);
    }
}

} // namespace chalkade

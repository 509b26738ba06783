// Commands, answers, inputs and ticks, and what pupils hear of them.
#include "server/host/room.hpp"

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

} // namespace

void Room::receive(Guest& guest, message::FromClient message) {
    Seat& seat = seats_[guest.seat.value()];
    if (guest.welcome) {
        return;
    }
    note_return(seat);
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

void Room::take_orders(Seat& seat) {
    while (seat.guest && !seat.held && !seat.held_try && !seat.guest->waiting_orders.empty()) {
        const Order order = std::move(seat.guest->waiting_orders.front());
        seat.guest->waiting_orders.pop_front();
        const std::uint32_t id = std::visit([](const auto& one) { return one.id; }, order);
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
    if (record_.state != RoomState::running || command.game != record_.game) {
        give_receipt(seat, {command.id, not_running()});
        return;
    }
    const Place place = *seat.place;
    matches_.bring_up_to_date(place.match, tick(), date());
    // Those ticks may have ended a run, which this command could replace unrecorded.
    follow_match(seat);
    const Match& match = matches_.at(place);
    std::optional<Attempt> attempt = match.check(place.slot, command.payload)
                                         ? match.attempt_in(place.slot, command.payload)
                                         : std::nullopt;
    if (!attempt) {
        give_receipt(seat, {command.id, refusal_in(apply_command(seat, command.payload))});
        return;
    }
    attempt->ms = std::max<Millis>(clock() - seat.commanded_at, 0);
    seat.held_try = HeldTry{command.id, command.payload, attempt->correct, attempt->try_number};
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
    if (record_.state != RoomState::running) {
        give_receipt(seat, {answer.id, not_running()});
        return;
    }
    const auto request = matches_.at(*seat.place).question_for(seat.place->slot);
    const Desk& desk = seat.desk;
    const bool current = request && request->open && desk.asked && answer.ask == desk.asks &&
                         answer.tries == desk.asked->tries;
    Result<GradedTry> graded =
        current ? desk.grade(answer.response, clock(), request->one_try) : stale_answer();
    if (!graded) {
        give_receipt(seat, {answer.id, graded.error()});
        return;
    }
    seat.held = HeldAnswer{answer.id, std::move(graded->grade)};
    store_attempt(seat, answer.id, std::move(graded->attempt));
}

void Room::store_attempt(Seat& seat, std::uint32_t command, Attempt attempt) {
    attempt.seat = seat.number;
    attempt.command = command;
    attempt.game = record_.game;
    attempt.at = date();
    new_attempts_.push_back(std::move(attempt));
    changed(seat);
    seat.awaited_write = write_within(0);
}

void Room::release_held(Seat& seat) {
    if (seat.held) {
        release_answer(seat);
    } else if (seat.held_try) {
        release_try(seat);
    }
}

/// A teammate may have moved the match on meanwhile. The try is then refused, but stays on record.
void Room::release_try(Seat& seat) {
    HeldTry held = *std::exchange(seat.held_try, std::nullopt);
    const Verdict verdict = apply_command(seat, std::move(held.payload));
    if (verdict) {
        seat.tally.count_try(held.try_number, held.correct);
        seat.wrong_tries_at_task = held.correct ? 0 : held.try_number;
    }
    give_receipt(seat, {held.command, refusal_in(verdict), held.correct});
}

void Room::release_answer(Seat& seat) {
    const HeldAnswer held = *std::exchange(seat.held, std::nullopt);
    const Mark& mark = held.grade.mark;
    seat.desk.accept(held.grade);
    seat.tally.count_try(mark.try_number, mark.correct);
    if (seat.guest) {
        seat.guest->feed.tell(seat.desk.card(bank_.bank(), clock()));
    }
    // A game in motion may have dropped the question while the answer was being stored.
    const auto request = matches_.at(*seat.place).question_for(seat.place->slot);
    if (!request || request->serial != seat.desk.asked->serial ||
        !apply(seat, {.kind = Kind::mark, .mark = mark})) {
        follow_match(seat);
    }
    give_receipt(seat, {.id = held.command, .correct = mark.correct});
}

void Room::hold_input(Seat& seat, message::Input input) {
    if (seat.place && input.game == record_.game && input.sequence > seat.guest->last_input) {
        seat.guest->last_input = input.sequence;
        seat.guest->last_input_tick = tick();
        seat.guest->held_input = input.payload;
        // The next tick shows what came of it.
        static_cast<void>(matches_.apply(
            *seat.place, {.kind = Kind::input, .payload = std::move(input.payload)}, tick()));
        await_ticks();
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
    Verdict verdict = matches_.apply(*seat.place, std::move(entry), tick());
    if (verdict) {
        changed(seat);
        follow_match(seat.place->match);
    }
    if (verdict && matches_.at(*seat.place).moving()) {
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
    const Match& match = matches_.at(place);
    if (!seat.held && seat.desk.follow(match.question_for(place.slot), bank_, clock())) {
        changed(seat);
        if (seat.desk.asked) {
            static_cast<void>(matches_.apply(
                place, {.kind = Kind::ask, .revision = seat.desk.asked->entry.revision}, tick()));
        }
        if (seat.guest) {
            seat.guest->feed.tell(seat.desk.card(bank_.bank(), clock()));
        }
    }
    if (Outcome outcome = match.outcome(place.slot);
        outcome.finished && outcome.run > seat.tally.last_finished_run) {
        seat.tally.last_finished_run = outcome.run;
        ++seat.tally.runs_finished;
        seat.tally.runs_won += outcome.won ? 1 : 0;
        new_outcomes_.push_back({seat.number, record_.game, std::move(outcome), date()});
        changed(seat);
        write_within(0);
    }
    if (seat.guest) {
        seat.guest->feed.invalidate();
        to_update_.push_back(seat.number);
    }
}

void Room::play_ticks() {
    const bool was_moving = std::exchange(ticks_due_, std::nullopt).has_value();
    if (was_moving) {
        matches_.advance_to(tick());
        for (std::uint32_t match = 0; match < players_.size(); ++match) {
            follow_match(match);
        }
        note_silences();
        write_within(context_.limits.store_within);
    }
    if (matches_.any_moving()) {
        await_ticks();
    }
}

/// Ticks are taken just before each snapshot, and before anything is applied between two.
void Room::await_ticks() {
    if (ticks_due_ || record_.state != RoomState::running) {
        return;
    }
    const Millis rate = matches_.game().info().snapshots_per_second;
    const Millis next_snapshot = ((clock() * rate / 1000 + 1) * 1000 + rate - 1) / rate;
    ticks_due_ = context_.services.clock.now() + next_snapshot - clock();
}

void Room::send_update(Seat& seat) {
    if (!seat.guest || seat.guest->welcome) {
        return;
    }
    Guest& guest = *seat.guest;
    if (seat.place && guest.feed.wants_rows()) {
        guest.feed.show({tick(), guest.last_input, guest.last_input_tick}, [&](Rows& rows) {
            matches_.at(*seat.place).project(seat.place->slot, rows);
        });
    }
    guest.flush();
}

} // namespace chalkade

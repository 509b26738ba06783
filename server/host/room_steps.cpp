// Going from one game to the next, and pacing questions from the front.
#include "server/host/room.hpp"

#include "common/quiz/rules.hpp"

#include <fmt/core.h>

#include <utility>

namespace chalkade {

using Kind = JournalEntry::Kind;

Result<void> Room::follow(const StepRequest& request) {
    if (step_.number + 1 >= limits::steps_per_room) {
        return Error{"too_many_steps", fmt::format("A room can play {} games. Open a new one.",
                                                   limits::steps_per_room)};
    }
    const Result<Game> game = context_.catalogue->find(request.game);
    const Step::Start start{step_.number + 1, step_.matches.end(),
                            context_.services.secrets.random(), PlayMode::room, voided_};
    Result<Step> next = game ? Step::plan(request, *game, start) : game.error();
    if (Result<void> fit = next ? next->suits(record_.kind) : next.error(); !fit) {
        return fit;
    }
    play_ticks();
    for (Seat& seat : seats_) {
        leave_step(seat);
    }
    step_.matches.collect(unwritten_, true);
    players_.clear();
    ticks_due_.reset();
    // Nothing has been played in a lobby, so its game is replaced and not followed.
    next->number = started() ? next->number : step_.number;
    next->lesson_step = next->lesson_step ? next->lesson_step : step_.lesson_step;
    step_ = *std::move(next);
    stored_setup_ = step_.stored_setup();
    record_.game = step_.info().id;
    record_.bank_id = request.bank_id;
    record_.bank_revision = request.bank_revision;
    record_step();
    set_state(started() ? RoomState::running : RoomState::lobby);
    return {};
}

void Room::record_step() {
    unwritten_.steps.push_back({step_.number, record_.game, record_.bank_id, record_.bank_revision,
                                stored_setup_, date()});
}

void Room::leave_step(Seat& seat) {
    if (!seat.place) {
        return;
    }
    record_unfinished_run(seat);
    note_progress(seat);
    const std::uint32_t runs = step_.matches.at(*seat.place).outcome(seat.place->slot).run;
    const Tally& before = seat.tally;
    seat.tally = {before.questions_tried, before.first_tries_right, before.runs_before + runs};
    seat.place.reset();
    seat.kept.borrowed = false;
    seat.desk.asked.reset();
    seat.desk.run = 0;
    seat.list.clear();
    seat.wrong_tries_at_task = 0;
    if (seat.guest) {
        seat.guest->held_input.clear();
        seat.guest->away = false;
        seat.guest->feed.invalidate();
    }
    // A card always brings its rows with it, so the new game never meets the old one's.
    tell_card(seat);
    changed(seat);
}

void Room::record_outcome(Seat& seat, Outcome outcome) {
    outcome.run += seat.tally.runs_before;
    unwritten_.outcomes.push_back(
        {seat.number, record_.game, std::move(outcome), date(), step_.number});
    changed(seat);
    write_within(0);
}

void Room::record_unfinished_run(Seat& seat) {
    if (!seat.place) {
        return;
    }
    Outcome outcome = step_.matches.at(*seat.place).outcome(seat.place->slot);
    if (!outcome.finished && outcome.run > seat.tally.last_finished_run) {
        record_outcome(seat, std::move(outcome));
    }
}

void Room::enter_match(Seat& seat) {
    // In homework a game waits for its pupil, even if the teacher has changed it meanwhile.
    const bool absent = record_.kind == RoomKind::homework && !seat.guest;
    if (seat.place || !started() || seat.erased() || seat.removed || seat.kept.awaited || absent) {
        return;
    }
    const auto kept = seat.progress.find(record_.game);
    Bytes brought = kept == seat.progress.end() ? Bytes() : kept->second;
    if (step_.pace()) {
        seat.list = step_.list_for(seat, voided_);
        step_.share_numbers(seat);
        brought = quiz::retry_of(seat.list.size());
    }
    seat.place = step_.matches.join(brought, record_.kind == RoomKind::homework, tick(), date());
    seat.commanded_at = clock();
    unwritten_.places.push_back({step_.number, seat.number, seat.place->match, seat.place->slot});
    list_player(seat);
    if (seat.supports.no_clock) {
        cue_clock(seat);
    }
    static_cast<void>(apply(seat, {seat.guest ? Kind::connect : Kind::disconnect}));
}

void Room::list_player(const Seat& seat) {
    players_[seat.place->match].push_back(seat.number);
}

void Room::note_progress(Seat& seat) {
    if (seat.place && !seat.kept.borrowed && !step_.pace()) {
        seat.progress[record_.game] = step_.matches.at(*seat.place).progress(seat.place->slot);
    }
}

Verdict Room::cue(std::string_view word) {
    Matches& matches = step_.matches;
    if (matches.first() == matches.end()) {
        matches.add(tick());
    }
    const ByteView payload = as_bytes(word);
    Verdict verdict =
        matches.apply({matches.first()},
                      {.kind = Kind::cue, .payload = {payload.begin(), payload.end()}}, tick());
    follow_match(matches.first());
    if (matches.any_moving()) {
        await_ticks();
    }
    write_at_leisure();
    return verdict;
}

void Room::cue_clock(const Seat& seat) {
    if (step_.together() && seat.place) {
        // It is refused only when it would change nothing.
        static_cast<void>(cue(quiz::no_clock_cue(seat.place->slot, seat.supports.no_clock)));
    }
}

quiz::Scene Room::front_scene() const {
    const Matches& matches = step_.matches;
    if (matches.first() == matches.end()) {
        return {.pace = quiz::Pace::together,
                .questions = number_of(step_.settings(), "questions"),
                .seconds = number_of(step_.settings(), "seconds")};
    }
    Rows rows;
    matches.at({matches.first()}).project(quiz::front, rows);
    return quiz::read_scene(rows);
}

Result<void> Room::follow(const direction::Cue& wanted) {
    if (!step_.together() || !started()) {
        return Error{"wrong_state", "The class isn't doing questions together just now."};
    }
    const quiz::Scene scene = front_scene();
    const bool done_already =
        wanted.number < scene.number || scene.phase == quiz::Phase::finished ||
        (wanted.reveal && wanted.number == scene.number && scene.phase == quiz::Phase::revealed);
    if (done_already) {
        return {};
    }
    if (wanted.number != scene.number) {
        return Error{"wrong_state", fmt::format("The class is at question {}.", scene.number)};
    }
    Verdict verdict = cue(wanted.reveal ? quiz::reveal_cue : quiz::next_cue);
    if (verdict && !wanted.reveal) {
        showing_ = {};
        set_state(RoomState::running);
    }
    return verdict;
}

} // namespace chalkade

// A room as its teacher sees it.
#include "server/host/room.hpp"

#include <algorithm>

namespace chalkade {
namespace {

/// One wrong try is a slip.
constexpr std::uint32_t wrong_tries_when_stuck = 2;
constexpr Millis silence_when_stuck = 90'000;

bool is_open(const std::optional<Asked>& asked) {
    return asked && asked->state == CardState::open;
}

bool has_answered(const Seat& seat) {
    return !seat.removed && seat.desk.asked && seat.desk.asked->tries > 0;
}

} // namespace

RoomOverview Room::overview() const {
    RoomOverview overview{.room = record_,
                          .settings = step_.settings(),
                          .storage_problem = storage_problem_,
                          .level_file = step_.matches.setup().level_file,
                          .topics = step_.topics,
                          .bank_title = step_.bank.bank().title,
                          .bank_language = step_.bank.bank().language,
                          .class_view = step_.info().class_view,
                          .step = step_.number,
                          .lesson_step = step_.lesson_step,
                          .options = options_,
                          .showing = showing_,
                          .voided = voided_,
                          .absent = {roster_.title, roster_.language},
                          .hold = hold_};
    std::set<std::string_view> present;
    for (const Seat& seat : seats_) {
        if (!seat.erased()) {
            overview.pupils.push_back(overview_of(seat));
            present.insert(seat.pupil_id);
        }
    }
    for (const Roster::Pupil& pupil : roster_.pupils) {
        if (!present.contains(pupil.id)) {
            overview.absent.pupils.push_back({pupil.id, pupil.name});
        }
    }
    for (const Knock& one : knocks_) {
        if (one.guest->open()) {
            overview.knocks.push_back({one.id, one.arrival.name, *one.arrival.doubt});
        }
    }
    if (!step_.matches.setup().level_file.empty()) {
        overview.level_title = step_.level_title;
    }
    if (step_.together()) {
        overview.quiz = quiz_overview();
    }
    return overview;
}

PupilOverview Room::overview_of(const Seat& seat) const {
    const std::optional<Asked>& asked = seat.desk.asked;
    PupilOverview pupil{.id = seat.pupil_id,
                        .name = seat.name,
                        .connected = seat.guest != nullptr,
                        .questions_tried = seat.tally.questions_tried,
                        .first_tries_right = seat.tally.first_tries_right,
                        .wrong_tries_now = is_open(asked) ? asked->tries : seat.wrong_tries_at_task,
                        .runs_finished = seat.tally.runs_finished,
                        .runs_won = seat.tally.runs_won,
                        .seat = seat.number,
                        .supports = seat.supports,
                        .furthest = seat.tally.furthest,
                        .misses = static_cast<std::uint32_t>(step_.retry_for(seat, voided_).size()),
                        .answered = step_.together() && has_answered(seat)};
    if (seat.place) {
        pupil.latest_run = step_.matches.at(*seat.place).outcome(seat.place->slot);
        pupil.match = seat.place->match - step_.matches.first();
    }
    pupil.status = status_of(seat, pupil);
    return pupil;
}

PupilStatus Room::status_of(const Seat& seat, const PupilOverview& figures) const {
    // Somebody who did their homework and then began another run for fun has still done it.
    const bool done = figures.latest_run.finished ||
                      (record_.kind == RoomKind::homework && figures.runs_finished > 0);
    if (seat.removed || done) {
        return seat.removed ? PupilStatus::removed : PupilStatus::done;
    }
    if (!seat.guest || seat.guest->away) {
        return PupilStatus::offline;
    }
    // Only a wrong answer makes a guesser, so before the reveal this would give its verdict away.
    if (seat.tally.guessing() && !(seat.desk.asked && seat.desk.asked->sealed)) {
        return PupilStatus::guessing;
    }
    const bool silent = is_open(seat.desk.asked) && !step_.together() &&
                        clock() - seat.desk.asked->tried_at >= silence_when_stuck;
    return silent || figures.wrong_tries_now >= wrong_tries_when_stuck ? PupilStatus::stuck
                                                                       : PupilStatus::playing;
}

QuizOverview Room::quiz_overview() const {
    QuizOverview quiz{.scene = front_scene(),
                      .leaderboard = choice_of(step_.settings(), "leaderboard") == "on"};
    if (quiz.scene.number == 0 || quiz.scene.phase == quiz::Phase::finished) {
        return quiz;
    }
    const auto place = static_cast<std::size_t>(quiz.scene.number - 1);
    Random boards = Random::stream(step_.numbers_seed(place), 0);
    const Asked example =
        pose({.index = step_.list[place], .numbers_seed = step_.numbers_seed(place)}, step_.bank,
             boards);
    quiz.question = example.question;
    for (std::size_t board = 0; board < example.order.size(); ++board) {
        quiz.question->options[board] = example.question.options[example.order[board]];
    }
    quiz.revision = example.entry.revision;
    quiz.own_numbers = example.entry.generated && choice_of(step_.settings(), "numbers") == "own";
    for (const Seat& seat : seats_) {
        quiz.answered += has_answered(seat) ? 1 : 0;
    }
    return quiz;
}

std::vector<Question> Room::open_questions() const {
    std::vector<Question> questions;
    for (const Seat& seat : seats_) {
        if (is_open(seat.desk.asked)) {
            questions.push_back(seat.desk.asked->question);
        }
    }
    return questions;
}

} // namespace chalkade

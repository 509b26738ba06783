#include "common/games/bloom/rules/questions.hpp"

#include "common/games/bloom/rules/refusals.hpp"

namespace chalkade::bloom::rules {

void ask_questions(Realm& realm) {
    if (realm.lesson->shelves.empty()) {
        return;
    }
    for (Strategist& player : realm.players) {
        player.quiz = Quiz{realm.random.between(0, largest_count)};
        ++player.questions_asked;
    }
}

std::optional<QuestionRequest> question_for(const Realm& realm, Slot slot) {
    const Strategist& player = realm.players[slot];
    if (!player.quiz) {
        return std::nullopt;
    }
    const BankOutline::Shelf& shelf =
        shelf_drawn(realm.lesson->shelves, static_cast<std::uint32_t>(player.quiz->draw));
    return QuestionRequest{.serial = static_cast<std::uint32_t>(player.questions_asked),
                           .run = static_cast<std::uint32_t>(realm.runs_started),
                           .grade = shelf.grade,
                           .category = shelf.category,
                           .open = !player.quiz->settled,
                           .any_category = true};
}

void take_mark(Realm& realm, Slot slot, const Mark& mark) {
    std::optional<Quiz>& quiz = realm.players[slot].quiz;
    if (!quiz || quiz->settled) {
        return;
    }
    quiz->settled = mark.settled;
    if (mark.correct && mark.try_number == 1) {
        gain(realm.run->board.flowers, realm.tuning().question_flowers);
    }
}

Verdict check(const Realm& realm, Slot slot, const CloseQuestion& /*command*/) {
    if (const std::optional<Quiz>& quiz = realm.players[slot].quiz; !quiz || !quiz->settled) {
        return refuse(Refusal::not_now);
    }
    return {};
}

void apply(Realm& realm, Slot slot, const CloseQuestion& /*command*/) {
    realm.players[slot].quiz.reset();
}

} // namespace chalkade::bloom::rules

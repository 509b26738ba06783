#include "common/questions/answer_key.hpp"

#include <algorithm>

namespace chalkade {
namespace {

std::optional<Response> answer_as(const Question& question, const QuestionCard& card) {
    if (question.kind != card.kind || question.picture != card.picture) {
        return std::nullopt;
    }
    if (is_typed(card.kind)) {
        const std::vector<std::string> answers = correct_answers(question);
        return answers.empty() ? std::nullopt : std::optional(Response{.typed = answers.front()});
    }
    Response response;
    for (std::size_t place = 0; place < card.boards.size(); ++place) {
        const Board& board = card.boards[place];
        const auto option =
            std::find_if(question.options.begin(), question.options.end(), [&](const Option& one) {
                return one.text == board.text && one.picture == board.picture;
            });
        if (option == question.options.end()) {
            return std::nullopt;
        }
        const bool room_for_it = card.kind == QuestionKind::multiple || response.boards.empty();
        if (option->correct && board.state == BoardState::open && room_for_it) {
            response.boards.push_back(static_cast<std::uint8_t>(place));
        }
    }
    const bool same_boards = question.options.size() == card.boards.size();
    return same_boards && !response.boards.empty() ? std::optional(response) : std::nullopt;
}

} // namespace

void AnswerKey::add(const Question& question) {
    by_text_[question.text].push_back(question);
}

std::optional<Response> AnswerKey::look_up(const QuestionCard& card) const {
    const auto found = by_text_.find(card.text);
    if (found == by_text_.end()) {
        return std::nullopt;
    }
    std::vector<Response> candidates;
    for (const Question& question : found->second) {
        const std::optional<Response> response = answer_as(question, card);
        if (response && std::count(candidates.begin(), candidates.end(), *response) == 0) {
            candidates.push_back(*response);
        }
    }
    if (candidates.empty()) {
        return std::nullopt;
    }
    return candidates[card.tries % candidates.size()];
}

Response guess(const QuestionCard& card, Random& random) {
    std::vector<std::uint8_t> open;
    for (std::size_t place = 0; place < card.boards.size(); ++place) {
        if (card.boards[place].state == BoardState::open) {
            open.push_back(static_cast<std::uint8_t>(place));
        }
    }
    if (open.empty()) {
        return {.typed = std::to_string(random.between(0, 20))};
    }
    random.shuffle(open);
    const bool many = card.kind == QuestionKind::multiple;
    open.resize(many ? 1 + random.below(static_cast<std::uint32_t>(open.size())) : 1);
    return {.boards = open};
}

} // namespace chalkade

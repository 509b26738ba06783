#include "server/bots/pupil_bot.hpp"

#include "common/quiz/rules.hpp"

#include <utility>

namespace chalkade {
namespace {

constexpr Millis rest_after_refusal = 250;
/// With an acknowledgement for each, this keeps well under the server's limit on messages.
constexpr Millis least_between_orders = 25;

} // namespace

PupilBot::PupilBot(Dialer dialer, const Catalogue& catalogue, BotTraits traits)
    : catalogue_(&catalogue), traits_(std::move(traits)), random_(traits_.seed),
      session_(std::move(dialer), {.name = traits_.name, .picture = traits_.picture}) {}

bool PupilBot::awaiting_receipt() const {
    return session_.pending() && session_.status() != Session::Status::failed;
}

void PupilBot::reload(Dialer dialer) {
    Session::Identity identity{traits_.name, session_.token(), session_.unacknowledged_orders(),
                               traits_.picture};
    session_ = joined() ? Session::returning(std::move(dialer), std::move(identity))
                        : Session(std::move(dialer), std::move(identity));
    player_ = nullptr;
    played_rows_ = 0;
}

void PupilBot::update(Millis now) {
    session_.update(now);
    read_receipts(now);
    if (stopped_ || session_.status() != Session::Status::seated || session_.pending() ||
        session_.room().state != RoomState::running || now < rest_until_) {
        return;
    }
    const auto& card = session_.card();
    const bool asked = card && card->state == CardState::open && !card->sealed;
    if (session_.rows_version() != played_rows_ && !(asked && card_in_the_way_)) {
        play(now);
    }
    if (asked && !session_.pending()) {
        answer_when_ready(*card, now);
    }
    if (session_.pending()) {
        rest_until_ = now + least_between_orders;
    }
}

void PupilBot::read_receipts(Millis now) {
    for (const Receipt& receipt : session_.take_receipts()) {
        std::optional<AcknowledgedAnswer> answer = std::exchange(in_flight_, std::nullopt);
        card_in_the_way_ = receipt.refusal && answer && answer->try_number == 0;
        if (answer && (receipt.correct || receipt.sealed)) {
            answer->correct = receipt.correct.value_or(false);
            answer->sealed = receipt.sealed;
            answer->command = receipt.id;
            answer->wait = now - sent_at_;
            rest_until_ = answer->try_number == 0 ? now + traits_.rest_after_task : rest_until_;
            acknowledged_.push_back(std::move(*answer));
        }
        if (receipt.refusal) {
            rest_until_ = now + rest_after_refusal;
            played_rows_ = 0;
        }
    }
}

void PupilBot::answer_when_ready(const QuestionCard& card, Millis now) {
    if (!answer_at_) {
        const auto spread = static_cast<std::uint32_t>(traits_.think);
        answer_at_ = now + traits_.think / 2 + random_.below(spread + 1);
    }
    if (now < *answer_at_) {
        return;
    }
    answer_at_.reset();
    const bool knows = traits_.knows_percent >= 100 || random_.chance(traits_.knows_percent);
    const auto known = traits_.key != nullptr && knows ? traits_.key->look_up(card) : std::nullopt;
    const Response response = known ? *known : guess(card, random_);
    in_flight_ = {.pupil = session_.name(), .question = card.text, .try_number = card.tries + 1};
    for (const std::uint8_t board : response.boards) {
        in_flight_->given.push_back(card.boards[board].text);
    }
    if (response.boards.empty()) {
        in_flight_->given.push_back(response.typed);
    }
    sent_at_ = now;
    session_.answer(response);
}

void PupilBot::play(Millis now) {
    played_rows_ = session_.rows_version();
    if (session_.rows().empty()) {
        return;
    }
    if (std::exchange(step_, session_.room().step) != step_ || !player_) {
        player_ = nullptr;
        const std::string& id = session_.room().game;
        const Result<Game> game = id == quiz::id ? quiz::game() : catalogue_->find(id);
        if (!game) {
            return;
        }
        player_ = game->rules->make_bot(traits_.skill, random_.next());
    }
    Bot::Move move = player_->play(session_.rows());
    if (move.input) {
        session_.hold(std::move(*move.input));
    }
    if (move.command) {
        // Its receipt is graded if it was a try at a task of the game's own.
        in_flight_ = {.pupil = session_.name()};
        sent_at_ = now;
        session_.command(std::move(*move.command));
    }
}

} // namespace chalkade

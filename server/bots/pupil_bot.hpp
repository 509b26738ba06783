#pragma once

#include "client/link/session.hpp"
#include "common/core/random.hpp"
#include "common/questions/answer_key.hpp"
#include "common/sim/catalogue.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace chalkade {

/// An answer whose receipt said that it was stored, as the bot saw it. A try at a task of the
/// game's own has no question, texts or try number.
struct AcknowledgedAnswer {
    std::string pupil;
    std::string question;
    /// The texts of the boards that it picked, in its own order; or what it typed.
    std::vector<std::string> given;
    bool correct = false;
    std::uint32_t try_number = 0;
    /// From sending it to its receipt.
    Millis wait = 0;
    /// Its verdict waited for the teacher, so `correct` says nothing.
    bool sealed = false;
    std::uint32_t command = 0;
};

struct BotTraits {
    std::string name;
    std::uint64_t seed = 0;
    /// The average time over each try; one takes from half to one and a half times this.
    Millis think = 0;
    /// Null for a bot that guesses.
    const AnswerKey* key = nullptr;
    /// A game's own tasks are answered at once, by its bot. This much time passes after each.
    Millis rest_after_task = 0;
    BotSkill skill = BotSkill::expert;
    /// How often it takes an answer from the key, and doesn't guess.
    std::uint32_t knows_percent = 100;
    /// Its picture password, or empty.
    std::string picture;
};

/// A pretend pupil, who sees and sends only what a real client does.
class PupilBot {
public:
    /// The catalogue, and the key if any, outlive the bot.
    PupilBot(Dialer dialer, const Catalogue& catalogue, BotTraits traits);

    void update(Millis now);
    /// It starts nothing more, but still collects the receipts that it is owed.
    void stop() { stopped_ = true; }
    /// As when its page is loaded again: only its token and its unsent orders are left.
    void reload(Dialer dialer);

    const Session& session() const { return session_; }
    bool joined() const { return !session_.token().empty(); }
    bool awaiting_receipt() const;
    const std::vector<AcknowledgedAnswer>& acknowledged() const { return acknowledged_; }

private:
    void read_receipts(Millis now);
    void answer_when_ready(const QuestionCard& card, Millis now);
    void play(Millis now);

    const Catalogue* catalogue_;
    BotTraits traits_;
    Random random_;
    Session session_;
    std::unique_ptr<Bot> player_;
    /// The room's step that `player_` was made for.
    std::uint32_t step_ = 0;
    bool stopped_ = false;

    std::uint32_t played_rows_ = 0;
    /// After a refusal it rests, as a pupil would, and doesn't hammer the server.
    Millis rest_until_ = 0;
    /// The game has just refused a command, so an open card is answered before the next.
    bool card_in_the_way_ = false;
    Millis sent_at_ = 0;
    std::optional<Millis> answer_at_;
    std::optional<AcknowledgedAnswer> in_flight_;
    std::vector<AcknowledgedAnswer> acknowledged_;
};

} // namespace chalkade

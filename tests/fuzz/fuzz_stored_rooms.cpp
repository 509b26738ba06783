// A stored room, seat, checkpoint, journal, profile, bank or graph of any content is refused, or
// is used as the host would use it.
#include "common/core/hash.hpp"
#include "common/questions/desk.hpp"
#include "common/questions/stored_plot.hpp"
#include "common/sim/formats.hpp"
#include "server/host/profile.hpp"
#include "server/host/seat.hpp"
#include "tests/fuzz/exercise.hpp"

#include <spdlog/spdlog.h>

#include <functional>
#include <vector>

namespace chalkade::test {
namespace {

/// A bot plays, and comes back after a crash to a store that `harm` has changed. It takes as long
/// as a hundred other inputs, so only some get it.
void play_through(ByteView input, const std::function<void(MemoryStore::StoredRoom&)>& harm) {
    static const Classroom::Plan plan{.bank = mixed_bank()};
    if (Hasher().add(as_text(input)).value() % 16 != 0) {
        return;
    }
    spdlog::set_level(spdlog::level::off);
    Classroom room(plan);
    room.add_bot({"Bot", 1, 100});
    room.pass(100);
    harm(room.stored());
    room.crash();
    room.pass(1'500, 250);
    static_cast<void>(room.describe());
}

void run_in(const Game& game, Journal journal) {
    // A moving match would take every tick up to an entry's.
    for (JournalEntry& entry : journal) {
        entry.tick %= 64;
    }
    JournaledMatch played(*game.rules, game.rules->start(setup_for(game)), 0);
    static_cast<void>(played.apply({JournalEntry::Kind::join}));
    static_cast<void>(played.rerun(journal));
    Rows rows;
    played.match().project(0, rows);
}

void answer_at(Desk& desk, const Bank& bank) {
    const std::optional<QuestionCard> card = desk.card(bank, 0);
    if (!card || card->state != CardState::open) {
        return;
    }
    if (const Result<GradedTry> graded = desk.grade(guess(*card, desk.random), 1)) {
        desk.accept(graded->grade);
        static_cast<void>(desk.card(bank, 1));
    }
}

/// The question that is up, and then one that the history chooses.
void go_on_at(Desk desk) {
    static const IndexedBank bank(mixed_bank());
    answer_at(desk, bank.bank());
    desk.follow(QuestionRequest{.serial = 99, .run = 99, .open = true}, bank, 2);
    answer_at(desk, bank.bank());
}

void ask_each_question(Bank bank) {
    const IndexedBank indexed(std::make_shared<const Bank>(std::move(bank)));
    Desk desk{Random(1)};
    for (const IndexedBank::Entry& entry : indexed.entries()) {
        desk.asked = pose({entry.index}, indexed, desk.random);
        answer_at(desk, indexed.bank());
    }
}

} // namespace
} // namespace chalkade::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace chalkade;
    const Bytes bytes(data, data + size);
    static_cast<void>(decode_plot(bytes));
    static_cast<void>(decode_setup(bytes));
    if (const Result<Bank> bank = decode_bank(bytes)) {
        test::ask_each_question(*bank);
    } else if (const Result<Journal> journal = decode_journal(bytes)) {
        const std::vector<Game>& games = test::games_and_quiz().games;
        test::run_in(games[size % games.size()], *journal);
    } else if (const Result<Profile> profile = decode_profile(bytes)) {
        test::go_on_at({Random(1), profile->history});
    } else if (decode_checkpoint(bytes)) {
        test::play_through(bytes, [&](auto& stored) { stored.checkpoints.at(0).save = bytes; });
    } else if (const Result<Seat> seat = from_record({.pupil_id = "pupil", .save = bytes})) {
        test::go_on_at(seat->desk);
        test::play_through(bytes, [&](auto& stored) { stored.seats.at(0).save = bytes; });
    } else if (size > 8 && as_text(bytes).substr(4, 4) == "CKRM") {
        test::play_through(bytes, [&](auto& stored) { stored.room.save = bytes; });
    }
    return 0;
}

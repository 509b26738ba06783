#include "tests/e2e/api/small_class.hpp"

#include "common/core/hash.hpp"
#include "common/wire/messages.hpp"
#include "server/store/banks.hpp"
#include "server/store/database.hpp"
#include "server/store/postgres_connection.hpp"
#include "server/store/room_writes.hpp"

#include <nlohmann/json.hpp>

#include <stdexcept>
#include <utility>
#include <vector>

namespace chalkade::test {
namespace {

using enum SmallClass::Asked;

constexpr std::array<const char*, 4> names{"Anu", "Ben", "Cleo", "Dan"};
enum Seat : std::uint8_t { anu, ben, cleo };

constexpr UnixMillis first_of_september = 1'788'249'600'000;
constexpr UnixMillis week = UnixMillis{7} * 24 * 3'600'000;
constexpr std::uint64_t bloom_task = 77;

class Script {
public:
    Script(const OpenedRoom& room, RoomKind kind, UnixMillis at, const SmallClass& group,
           const store::BankEntry& bank) {
        write.room = {.id = room.id,
                      .code = room.code,
                      .game = "quiz",
                      .bank_id = bank.id,
                      .bank_revision = bank.revision,
                      .state = RoomState::ended,
                      .created_at = at,
                      .kind = kind,
                      .class_id = group.id,
                      .deadline = kind == RoomKind::homework ? at + week : 0};
        for (const Seat seat : {anu, ben, cleo}) {
            write.seats.push_back({seat, group.pupils.at(seat), names.at(seat)});
        }
    }

    void step(const char* game, bool retry = false) {
        const auto number = static_cast<std::uint32_t>(write.steps.size());
        write.steps.push_back({.number = number,
                               .game = game,
                               .bank_id = write.room.bank_id,
                               .bank_revision = write.room.bank_revision,
                               .started_at = write.room.created_at + UnixMillis{number} * 60'000});
        retry_ = retry;
    }

    void answer(Seat seat, SmallClass::Asked asked, const std::string& given,
                const char* misconception = "", std::uint32_t try_number = 1) {
        const Question question = SmallClass::bank().questions[asked];
        Attempt& attempt = add(seat, given, misconception, try_number);
        attempt.question_index = asked;
        attempt.revision = revision_of(question);
        attempt.question = asked == sum ? "17 + 5 = ?" : question.text;
        attempt.category = question.category;
        attempt.skill = question.skill;
        attempt.expected = asked == sum ? "22" : correct_answers(question).front();
        attempt.correct = given == attempt.expected;
        if (asked == sum && attempt.correct) {
            const QuestionCard card{.text = attempt.question,
                                    .boards = {{"12"}, {"22", "", BoardState::right}, {"23"}},
                                    .state = CardState::solved,
                                    .feedback = "17 + 3 + 2 = 22."};
            attempt.card = message::encode(
                message::FromServer(message::Update{.card_changed = true, .card = card}));
        }
    }

    void aim(Seat seat, const std::string& given, const char* misconception = "") {
        Attempt& attempt = add(seat, given, misconception, 1);
        attempt.revision = bloom_task;
        attempt.question = "Write the formula.";
        attempt.category = "linear_functions";
        attempt.skill = "write_formula";
        attempt.expected = "y = 2x + 1";
        attempt.correct = given == attempt.expected;
    }

    void run(Seat seat, Outcome outcome) {
        outcome.run = static_cast<std::uint32_t>(write.outcomes.size() + 1);
        const StepRecord& step = write.steps.back();
        write.outcomes.push_back({seat, step.game, outcome, step.started_at, step.number});
    }

    RoomWrite write;

private:
    Attempt& add(Seat seat, const std::string& given, const char* slip, std::uint32_t try_number) {
        const auto command = static_cast<std::uint32_t>(write.attempts.size() + 1);
        const StepRecord& step = write.steps.back();
        return write.attempts.emplace_back(Attempt{.seat = seat,
                                                   .command = command,
                                                   .game = step.game,
                                                   .answer = given,
                                                   .try_number = try_number,
                                                   .at = step.started_at + command,
                                                   .misconception = slip,
                                                   .step = step.number,
                                                   .retry = retry_});
    }

    bool retry_ = false;
};

void play_lesson(Script& room) {
    room.step("doors");
    room.answer(anu, capital, "Tallinn");
    room.answer(anu, sum, "22");
    room.answer(anu, faulty, "No", "believed_it");
    room.answer(ben, capital, "Tartu", "second_city");
    room.answer(ben, capital, "Tallinn", "", 2);
    room.answer(ben, sum, "12", "forgot_carry");
    room.answer(ben, sum, "22", "", 2);
    room.answer(ben, faulty, "Yes");
    room.answer(cleo, capital, "Tallinn");
    room.answer(cleo, sum, "12", "forgot_carry");
    room.answer(cleo, sum, "23", "off_by_one", 2);
    room.answer(cleo, sum, "30");
    room.run(anu, {.finished = true, .score = 300});
    room.run(ben, {.finished = true, .won = true, .score = 900, .stats = {{"lives", 2}}});
    room.run(ben, {.score = 100, .stats = {{"lives", 5}}});
    room.run(cleo, {.score = 50, .steps_done = 2, .steps = 10});

    room.step("quiz", true);
    room.answer(ben, capital, "Tallinn");
    room.answer(ben, sum, "12", "forgot_carry");
    room.answer(anu, faulty, "Yes");

    room.step("bloom");
    room.aim(anu, "y = x - 2", "a_and_b_swapped | b_sign");
    room.aim(anu, "y = 2x + 1");
    room.aim(ben, "y = 2x + 1");

    room.step("quiz");
    room.answer(anu, product, "42");
    room.answer(ben, product, "=6*7");
    room.answer(ben, sum, "12", "forgot_carry");
    room.answer(cleo, product, "42");
    room.write.voided = {{revision_of(SmallClass::bank().questions[faulty])}};
}

void play_homework(Script& room) {
    room.write.seats.pop_back();
    room.step("quiz");
    room.answer(anu, sum, "22");
    room.answer(anu, faulty, "Yes");
    room.run(anu, {.finished = true, .score = 2});
    room.answer(ben, sum, "22");
    room.run(ben, {.score = 1});
}

template <typename T>
T value_of(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().message);
    }
    return std::move(*result);
}

} // namespace

Bank SmallClass::bank() {
    return {
        .title = "Mixed",
        .questions = {{.text = "The capital of Estonia?",
                       .options = {{"Tallinn", true},
                                   {.text = "Tartu", .misconception = "second_city"},
                                   {"Narva"}},
                       .category = "Geography",
                       .skill = "Capitals",
                       .explanation = "It is on the north coast."},
                      {.text = "{a} + {b} = ?",
                       .options = {{"{answer}", true}, {"{wrong1}"}, {"{wrong2}"}},
                       .category = "Maths",
                       .skill = "Adding",
                       .generator = "add 100"},
                      {.kind = QuestionKind::text,
                       .text = "=6*7?",
                       .options = {{"42", true}},
                       .category = "Maths",
                       .skill = "Times tables"},
                      {.text = "Is Riga in Estonia?",
                       .options = {{"Yes", true}, {.text = "No", .misconception = "believed_it"}},
                       .category = "Geography",
                       .skill = "Capitals"}}};
}

std::string SmallClass::id_of(Asked question) {
    return to_hex(revision_of(bank().questions[question]));
}

std::string SmallClass::path(std::string_view rest) const {
    return "/api/v1/classes/" + id + std::string(rest);
}

SmallClass::SmallClass(const ServerUnderTest& server) {
    const Json made =
        server.teacher().post("/api/v1/classes", {{"name", "8\"Ä"}, {"pupils", names}}).json();
    id = made.at("id");
    for (std::size_t place = 0; place < pupils.size(); ++place) {
        pupils.at(place) = made.at("pupils").at(place).at("id");
    }
    const auto database =
        value_of(testing_postgres() ? store::Database::connect({server.postgres_url(), "test"}, 1)
                                    : store::Database::open(server.data_folder() / "chalkade.db"));
    const std::int64_t teacher =
        value_of(database->read_for<std::int64_t>([&](store::Connection& sql) {
            std::int64_t owner = 0;
            sql.fetch("SELECT teacher FROM classes WHERE id = $1", {id}, owner);
            return owner;
        }));
    const store::BankEntry entry = value_of(store::Banks(*database).add(teacher, bank(), 0));

    std::vector<Script> rooms{
        {lesson, RoomKind::lesson, first_of_september, *this, entry},
        {homework, RoomKind::homework, first_of_september + week, *this, entry},
        // A real rehearsal has no class. This one has, so that only its kind keeps it out.
        {rehearsal, RoomKind::rehearsal, first_of_september + 5'000 * week, *this, entry}};
    play_lesson(rooms[0]);
    play_homework(rooms[1]);
    rooms[2].step("doors");
    rooms[2].answer(anu, capital, "Narva");
    for (Script& room : rooms) {
        room.write.room.teacher = teacher;
        const Result<void> stored = database->write(
            [&](store::Connection& sql) { return store::apply_write(sql, room.write); });
        if (!stored) {
            throw std::runtime_error(stored.error().message);
        }
    }
}

} // namespace chalkade::test

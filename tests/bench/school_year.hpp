#pragma once

#include "common/questions/desk.hpp"
#include "common/wire/messages.hpp"
#include "server/secrets/secrets.hpp"
#include "server/shipped/shipped.hpp"
#include "server/store/banks.hpp"
#include "server/store/database.hpp"
#include "server/store/room_writes.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <memory>
#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

namespace chalkade::test {

/// A year of one class, stored as rooms store it. Its questions are the built-in pack's, posed and
/// graded by the real question service, and pupils' tries are interleaved as in a lesson.
class SchoolYear {
public:
    static constexpr std::uint32_t pupil_count = 30;
    static constexpr std::size_t room_count = 180;
    static constexpr std::size_t least_attempts = 100'000;

    explicit SchoolYear(const ServerUnderTest& server)
        : pack_(std::make_shared<const Bank>(*load_shipped_pack("en"))) {
        std::vector<std::string> names;
        for (std::uint32_t pupil = 1; pupil <= pupil_count; ++pupil) {
            names.push_back(fmt::format("Pupil {}", pupil));
        }
        class_ =
            server.teacher().post("/api/v1/classes", {{"name", "2A"}, {"pupils", names}}).json();
        const auto database = *store::Database::open(server.data_folder() / "chalkade.db");
        const std::int64_t teacher = *database->read_for<std::int64_t>([](store::Connection& sql) {
            std::int64_t owner = 0;
            sql.fetch("SELECT teacher FROM classes", {}, owner);
            return owner;
        });
        const store::BankEntry bank = *store::Banks(*database).add(teacher, pack_.bank(), 0);
        for (std::size_t number = 0; number < room_count; ++number) {
            const RoomWrite write = played_room(number, teacher, bank);
            const Result<void> stored = database->write(
                [&](store::Connection& sql) { return store::apply_write(sql, write); });
            if (!stored) {
                throw std::runtime_error(stored.error().message);
            }
        }
    }

    std::string class_id() const { return class_.at("id"); }

    std::size_t attempts = 0;
    std::size_t first_tries = 0;
    std::size_t first_tries_right = 0;

private:
    static UnixMillis opening_of(std::size_t room) {
        using namespace std::chrono;
        const auto days_ago = static_cast<int>((room_count - room) * 7 / 5);
        const auto time = system_clock::now() - days(days_ago);
        return duration_cast<milliseconds>(time.time_since_epoch()).count();
    }

    RoomWrite played_room(std::size_t number, std::int64_t teacher, const store::BankEntry& bank) {
        RoomWrite write{.room = {.id = secrets::random_hex(16),
                                 .code = std::to_string(100'000 + number),
                                 .teacher = teacher,
                                 .game = "doors",
                                 .bank_id = bank.id,
                                 .bank_revision = bank.revision,
                                 .state = RoomState::ended,
                                 .created_at = opening_of(number),
                                 .class_id = class_id()}};
        write.steps = {{0, "doors", bank.id, bank.revision, {}, write.room.created_at}};
        for (const Json& pupil : class_.at("pupils")) {
            const auto seat = static_cast<std::uint32_t>(write.seats.size());
            write.seats.push_back(
                {seat, pupil.at("id"), pupil.at("name"), secrets::random_hex(32)});
            const Outcome run{.run = 1,
                              .finished = random_.chance(70),
                              .score = random_.between(0, 2'000),
                              .stats = {{"grade", 2}, {"bonus", 3}}};
            write.outcomes.push_back({seat, "doors", run, write.room.created_at});
        }
        const std::size_t due = least_attempts * (number + 1) / room_count;
        for (std::uint32_t turn = 0; attempts < due; ++turn) {
            const std::uint32_t seat = turn % pupil_count;
            ask(write, seat, static_cast<std::uint32_t>(45 + seat + number / 9));
        }
        return write;
    }

    void ask(RoomWrite& write, std::uint32_t seat, std::uint32_t percent_known) {
        Desk desk{.random = Random(0),
                  .run = 1,
                  .asked = pose({random_.pick(pack_.entries()).index}, pack_, random_)};
        std::vector<std::uint8_t> untried(desk.asked->order.size());
        std::iota(untried.begin(), untried.end(), std::uint8_t{0});
        while (desk.asked->state == CardState::open) {
            const std::uint8_t board = random_.chance(percent_known)
                                           ? right_board(*desk.asked).value()
                                           : random_.pick(untried);
            std::erase(untried, board);
            const GradedTry graded = *desk.grade({.boards = {board}}, 4'000);
            desk.accept(graded.grade);
            Attempt& attempt = write.attempts.emplace_back(graded.attempt);
            attempt.seat = seat;
            attempt.command = static_cast<std::uint32_t>(write.attempts.size());
            attempt.game = "doors";
            attempt.at = write.room.created_at + UnixMillis{1'000} * attempt.command;
            attempt.card = message::encode(message::FromServer(
                message::Update{.card_changed = true, .card = desk.card(pack_.bank(), 4'000)}));
            ++attempts;
            first_tries += attempt.try_number == 1 ? 1 : 0;
            first_tries_right += attempt.try_number == 1 && attempt.correct ? 1 : 0;
        }
    }

    IndexedBank pack_;
    Random random_{1};
    Json class_;
};

} // namespace chalkade::test

#include "server/store/given_answers.hpp"

#include "server/store/database.hpp"

namespace chalkade::store {

Result<std::vector<GivenAnswer>> given_answers(Database& database, const std::string& room,
                                               std::uint64_t revision) {
    return database.read_for<std::vector<GivenAnswer>>([&](Connection& sql) {
        std::vector<GivenAnswer> answers;
        sql.each("SELECT seat, step, answer, correct, misconception FROM attempts WHERE room = $1 "
                 "AND revision = $2 AND try_number = 1 AND retry = 0 "
                 "ORDER BY answered_at, seat, command",
                 {room, revision}, [&](SqlRow& row) {
                     GivenAnswer& given = answers.emplace_back();
                     row.read(given.seat, given.step, given.text, given.correct,
                              given.misconception);
                 });
        return answers;
    });
}

Result<std::size_t> count_attempts(Database& database, const std::string& room) {
    return database.read_for<std::size_t>([&](Connection& sql) {
        std::size_t count = 0;
        sql.fetch("SELECT COUNT(*) FROM attempts WHERE room = $1", {room}, count);
        return count;
    });
}

} // namespace chalkade::store

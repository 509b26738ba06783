#include "server/reports/question_spreads.hpp"

#include "server/reports/question_tallies.hpp"
#include "server/store/database.hpp"

namespace chalkade::reports {

Result<std::vector<QuestionSpread>> question_spreads(store::Database& database, store::Banks& banks,
                                                     std::int64_t teacher,
                                                     const SpreadScope& scope) {
    using Spreads = std::vector<QuestionSpread>;
    return database.read_for<Spreads>([&](store::Connection& sql) -> Result<Spreads> {
        const Result<store::ReportedRoom> room = store::reported_room(sql, teacher, scope.room);
        if (!room) {
            return room.error();
        }
        QuestionTallies tallies;
        store::each_opening_try(sql, room->id, [&](const store::OpeningTry& one) {
            if (!one.retry && scope.step.value_or(one.step) == one.step &&
                scope.revision.value_or(one.revision) == one.revision) {
                tallies.add(*room, one);
            }
        });
        return tallies.spreads(sql, banks);
    });
}

} // namespace chalkade::reports

#include "server/store/pupil_file.hpp"

#include "server/store/classes.hpp"
#include "server/store/database.hpp"

#include <optional>
#include <utility>

namespace chalkade::store {
namespace {

using enum PupilTable::Kind;

struct Query {
    std::string_view name;
    /// All that follows FROM. `$1` is the pupil's id.
    std::string_view from;
    std::vector<PupilTable::Column> columns;
};

std::vector<Query> queries_about_the_pupil() {
    return {
        {"roster",
         "pupils JOIN classes ON classes.id = class WHERE pupils.id = $1",
         {{"name", text, "pupils.name"},
          {"class"},
          {"class_name", text, "classes.name"},
          {"picture"},
          {"read_aloud", flag, "pupils.read_aloud"},
          {"no_clock", flag},
          {"large_text", flag},
          {"added_at", instant, "pupils.created_at"}}},
        {"seats",
         "seats JOIN rooms ON id = room WHERE pupil_id = $1 ORDER BY created_at, id",
         {{"room"},
          {"room_kind", text, "kind"},
          {"room_opened_at", instant, "created_at"},
          {"seat", number},
          {"name"},
          {"has_token", flag, "token_digest <> ''"},
          {"save", bytes, "seats.save"}}},
        {"progress",
         "progress WHERE pupil = $1 ORDER BY part",
         {{"part"}, {"room"}, {"content", bytes}, {"earlier", bytes}}},
        {"homework_links",
         "passes WHERE pupil = $1 GROUP BY room ORDER BY room",
         {{"room"}, {"links", number, "COUNT(*)"}}},
    };
}

std::vector<Query> queries_about_their_play() {
    return {
        {"attempts",
         "attempts JOIN seats USING (room, seat) WHERE pupil_id = $1 ORDER BY answered_at, command",
         {{"room"},
          {"step", number},
          {"command", number},
          {"game"},
          {"run", number},
          {"question_index", number},
          {"question_id", question_id, "revision"},
          {"question"},
          {"values", text, "filled_values"},
          {"category"},
          {"skill"},
          {"answer"},
          {"expected"},
          {"correct", flag},
          {"try", number, "try_number"},
          {"ms", number},
          {"answered_at", instant},
          {"misconception"},
          {"assisted", flag},
          {"retry", flag},
          {"plot", bytes},
          {"card", bytes}}},
        {"outcomes",
         "outcomes JOIN seats USING (room, seat) WHERE pupil_id = $1 ORDER BY ended_at, run",
         {{"room"},
          {"step", number},
          {"game"},
          {"run", number},
          {"level"},
          {"finished", flag},
          {"won", flag},
          {"score", number},
          {"steps_done", number},
          {"steps", number},
          {"ended_at", instant}}},
        {"outcome_stats",
         "outcome_stats JOIN seats USING (room, seat) WHERE pupil_id = $1 ORDER BY room, run, stat",
         {{"room"}, {"game"}, {"run", number}, {"stat"}, {"amount", number}}},
        {"places",
         "places JOIN seats USING (room, seat) WHERE pupil_id = $1 ORDER BY room, step",
         {{"room"}, {"step", number}, {"match", number, "match_number"}, {"slot", number}}},
        {"kept_replays",
         "kept_replays JOIN seats USING (room, seat) WHERE pupil_id = $1 AND whole = 1 "
         "ORDER BY room, step, first_part",
         {{"room"}, {"step", number}, {"bytes", number}}},
    };
}

PupilTable::Cell read_cell(SqlRow& row, PupilTable::Kind kind) {
    if (kind == text || kind == bytes) {
        std::string value;
        row.read(value);
        return value;
    }
    std::optional<std::int64_t> value;
    row.read(value);
    return value ? PupilTable::Cell(*value) : PupilTable::Cell();
}

PupilTable read_table(Connection& sql, const Query& query, const std::string& pupil) {
    std::string statement;
    for (const PupilTable::Column& column : query.columns) {
        statement += statement.empty() ? "SELECT " : ", ";
        statement += column.source.empty() ? column.name : column.source;
    }
    PupilTable table{query.name, query.columns};
    sql.each(statement.append(" FROM ").append(query.from), {pupil}, [&](SqlRow& row) {
        std::vector<PupilTable::Cell>& cells = table.rows.emplace_back();
        for (const PupilTable::Column& column : query.columns) {
            cells.push_back(read_cell(row, column.kind));
        }
    });
    return table;
}

} // namespace

Result<std::vector<PupilTable>> read_pupil_file(Database& database, std::int64_t teacher,
                                                const std::string& pupil) {
    using Tables = std::vector<PupilTable>;
    return database.read_for<Tables>([&](Connection& sql) -> Result<Tables> {
        if (const Result<void> own = require_pupil(sql, teacher, pupil); !own) {
            return own.error();
        }
        Tables tables;
        for (const auto& queries : {queries_about_the_pupil(), queries_about_their_play()}) {
            for (const Query& query : queries) {
                tables.push_back(read_table(sql, query, pupil));
            }
        }
        return tables;
    });
}

} // namespace chalkade::store

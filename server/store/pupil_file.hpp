#pragma once

#include "common/core/result.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace chalkade::store {

class Database;

/// The rows of one table that are about one pupil.
struct PupilTable {
    enum class Kind : std::uint8_t { text, number, flag, instant, question_id, bytes };

    struct Column {
        std::string_view name;
        Kind kind = Kind::text;
        /// Where the table has no column of that name.
        std::string_view source;
    };

    /// A string for text and bytes, and otherwise a number or null.
    using Cell = std::variant<std::monostate, std::int64_t, std::string>;

    std::string_view name;
    std::vector<Column> columns;
    std::vector<std::vector<Cell>> rows;
};

/// Everything that is stored about a pupil of a roster or an open room, but for the digests of
/// their tokens. Kept replays are only listed, as each has a download of its own. It blocks. Fails
/// with `no_such_pupil`, also for another teacher's.
Result<std::vector<PupilTable>> read_pupil_file(Database& database, std::int64_t teacher,
                                                const std::string& pupil);

} // namespace chalkade::store

#pragma once

namespace chalkade::store {

/// Reports count from this index alone, and so never page through questions' texts and cards.
inline constexpr const char* report_tables = R"sql(
CREATE INDEX opening_tries ON attempts (room, seat, command, try_number, step, question_index,
                                        revision, correct, retry, category, skill, misconception)
WHERE try_number = 1;
)sql";

} // namespace chalkade::store

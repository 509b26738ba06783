#pragma once

#include "common/core/result.hpp"
#include "server/import/rows.hpp"

#include <optional>
#include <string>
#include <vector>

namespace chalkade::importer {

inline constexpr std::size_t most_named_columns = 256;
inline constexpr std::size_t most_rows_above_header = 5'000;

/// What a column holds.
enum class Role {
    question,
    correct,
    wrong,
    option,
    correct_picture,
    wrong_picture,
    option_picture,
    option_feedback,
    type,
    tolerance,
    picture,
    category,
    skill,
    grade,
    hint,
    explanation,
    read_aloud,
    generator,
    /// "Answer": the right one, unless another column is.
    answer,
    /// The category, unless another column is; then the skill.
    topic,
    time_limit,
    ignored,
    unknown,
    unnamed,
};

/// How a right answer points at an option.
enum class KeyStyle { text, letter, position };

struct Column {
    Role role = Role::unnamed;
    /// 2 for "Wrong answer 2" and "Option B". Where the name gives none, one more than the last.
    std::size_t index = 0;
    /// Its place in a row, from 0.
    std::size_t cell = 0;
    std::string name;
    /// "Wrong answers": one cell may list them all.
    bool plural = false;
};

/// The quiz sites whose sheets have habits of their own.
enum class Vendor {
    none,
    /// Blooket and Kahoot: right answers are positions, and any of them is accepted.
    blooket_or_kahoot,
    /// Right answers are positions.
    quizizz,
    /// An answer with no wrong ones beside it is text, even if it is a number.
    gimkit,
    /// Our own export: every cell means exactly what it says.
    chalkade,
};

struct Header {
    std::size_t row = 0;
    /// The columns that are read, sorted by role and then by index.
    std::vector<Column> columns;
    /// The others, up to the last that has a name.
    std::vector<Column> unread;
    /// Cells from this one on are under no name.
    std::size_t width = 0;
    /// With the empty ones at the end of the header's row.
    std::size_t cells = 0;
    /// Set when the right answer's column says so in its name.
    std::optional<KeyStyle> key_style;
    Vendor vendor = Vendor::none;
    /// Under `Vendor::chalkade`, the row that describes the bank.
    std::vector<std::string> bank_row;
    /// The teacher has said what each column holds.
    bool chosen = false;

    std::size_t count(Role role) const;
    /// Whether there are columns for the question and its right answer.
    bool complete() const { return count(Role::question) > 0 && count(Role::correct) > 0; }
};

/// Nothing unless the row names at least two columns, one of them for a question or an answer.
std::optional<Header> read_header(const Row& row);

/// The first complete header, or else the first that lacks something.
std::optional<Header> find_header(Rows& rows);

/// Fails when questions can't be read under this header.
Result<void> check_header(const Header& header);

} // namespace chalkade::importer

#pragma once

#include "server/import/collector.hpp"
#include "server/import/table_header.hpp"

#include <array>
#include <set>

/// Which options a table's "Correct answer" cell points at. With the options 3, 2 and 1, a "1" is
/// both the text of the third and the position of the first, so a row can't always be read alone.
namespace chalkade::importer {

/// A filled cell of a numbered column, with the picture that belongs to it.
struct AnswerCell {
    /// The column's number, which stays the same when a column before it is empty.
    std::size_t index = 0;
    std::string text;
    std::string picture;
    std::string feedback;
};

/// The `index` of each option that is pointed at.
using Picks = std::set<std::size_t>;

/// What the keys mean in each `KeyStyle`; empty where they mean nothing.
using KeyReadings = std::array<Picks, 3>;

KeyReadings read_keys(const std::vector<AnswerCell>& keys, const std::vector<AnswerCell>& options);

/// Whether the key could point at one of so many options by letter or position.
bool is_option_label(std::string_view key, std::size_t options);

/// How a table names its right answers, going by the rows that can be read in only one way.
class KeyHabit {
public:
    void observe(const KeyReadings& readings, std::string_view key, std::size_t last_option);

    /// Empty, with a fault, if the key points at nothing or its meaning can't be settled.
    Picks settle(const KeyReadings& readings, const Header& header, std::string_view key,
                 Remarks& remarks) const;

private:
    /// One of `styles`, or nothing, with a fault.
    std::optional<std::size_t> choose(const std::vector<std::size_t>& styles, std::string_view key,
                                      Remarks& remarks) const;

    /// Rows, by `KeyStyle`.
    std::array<std::size_t, 3> seen_{};
    /// Rows whose key points at nothing.
    std::size_t unmatched_ = 0;
    bool zero_seen_ = false;
    bool last_position_seen_ = false;
};

} // namespace chalkade::importer

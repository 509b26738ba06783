#pragma once

#include "server/import/roster.hpp"

#include <string>
#include <string_view>
#include <vector>

/// The three stages of reading a roster: cells, then names, then labels.
namespace chalkade::importer {

using RosterRow = std::vector<std::string>;

struct RosterTable {
    /// None is empty. Cells are tidy, and have lost any list number or bullet.
    std::vector<RosterRow> rows;
    bool encoding_guessed = false;
};

Result<RosterTable> read_roster_table(std::string_view content);

struct ListedName {
    std::string listed;
    /// Never empty.
    std::string given;
    std::string surname;
    /// The "surname" may well be a second given name, so it stays unless namesakes need an initial.
    bool keep_whole = false;
};

struct ListedNames {
    std::vector<ListedName> names;
    std::vector<std::string> headings;
    bool order_unknown = false;
};

ListedNames find_names(std::vector<RosterRow> rows, const RosterChoices& choices);

std::vector<RosterEntry> label_names(const std::vector<ListedName>& names,
                                     const std::vector<std::string>& in_class);

Error roster_too_long();

} // namespace chalkade::importer

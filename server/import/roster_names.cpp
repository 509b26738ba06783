#include "common/core/text.hpp"
#include "server/import/plain_text.hpp"
#include "server/import/roster_parts.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

namespace chalkade::importer {
namespace {

// As `keyword_of` gives them. A row is a heading only by these words, never by its looks.
constexpr std::string_view given_headings =
    "firstname firstnames first givenname givennames forename forenames preferredname eesnimi "
    "eesnimed opilaseeesnimi studentfirstname vorname etunimi имя";
constexpr std::string_view surname_headings =
    "lastname last surname familyname perekonnanimi perenimi opilaseperekonnanimi "
    "studentlastname nachname sukunimi фамилия";
constexpr std::string_view whole_headings =
    "name names fullname pupil pupils pupilname pupilsname student students studentname "
    "studentsname nimi nimed opilane opilased opilasenimi lapsenimi taisnimi eesjaperekonnanimi "
    "eesjaperenimi firstandlastname firstnamelastname ученик";
constexpr std::string_view reversed_headings =
    "lastfirst lastnamefirstname surnamefirstname surnameforename perekonnanimieesnimi "
    "perekonnajaeesnimi perejaeesnimi фио";
constexpr std::string_view surname_particles =
    "van von der den de del della di da dos du la le ter ten af al el bin";

/// How far down a heading can be.
constexpr std::size_t most_title_rows = 10;

/// Where the names are. With no `surname`, `given` holds the whole name.
struct Columns {
    std::size_t given = 0;
    std::optional<std::size_t> surname;
    bool order_known = false;
    bool surname_first = false;
};

std::string joined(std::span<const std::string> parts, std::string_view between = " ") {
    std::string text;
    for (const std::string& part : parts) {
        text.append(text.empty() || part.empty() ? "" : between).append(part);
    }
    return text;
}

std::string cell_at(const RosterRow& row, std::size_t column) {
    return column < row.size() ? row[column] : "";
}

std::optional<std::size_t> column_headed(const RosterRow& row, std::string_view headings) {
    const auto found = std::ranges::find_if(row, [&](const std::string& cell) {
        const std::string keyword = keyword_of(cell);
        return !keyword.empty() && is_among(keyword, headings);
    });
    return found == row.end() ? std::nullopt : std::optional<std::size_t>(found - row.begin());
}

std::optional<Columns> read_heading(const RosterRow& row) {
    const auto given = column_headed(row, given_headings);
    const auto surname = column_headed(row, surname_headings);
    const auto whole = column_headed(row, whole_headings);
    if (surname && (given || whole)) {
        return Columns{.given = given ? *given : *whole, .surname = surname, .order_known = true};
    }
    if (const auto reversed = column_headed(row, reversed_headings)) {
        return Columns{.given = *reversed, .order_known = true, .surname_first = true};
    }
    // "First" alone is somebody's surname.
    if (whole || (given && keyword_of(row[*given]) != "first")) {
        return Columns{.given = whole ? *whole : *given};
    }
    return std::nullopt;
}

/// Takes the heading off `rows`, with any title above it.
std::optional<Columns> take_heading(std::vector<RosterRow>& rows, std::vector<std::string>& taken) {
    for (std::size_t at = 0; at < std::min(rows.size(), most_title_rows); ++at) {
        const std::optional<Columns> columns = read_heading(rows[at]);
        const auto is_title = [&](const RosterRow& row) {
            return row.size() < rows[at].size() || std::ranges::any_of(joined(row), is_digit) ||
                   contains(keyword_of(joined(row)), "klass");
        };
        if (columns && std::ranges::all_of(std::span(rows).first(at), is_title)) {
            for (const RosterRow& row : std::span(rows).first(at + 1)) {
                taken.push_back(joined(row, " · "));
            }
            rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(at + 1));
            return columns;
        }
    }
    return std::nullopt;
}

/// Of an alphabet. A character of three bytes, such as 李, can be a whole name.
bool is_one_letter(const std::string& word) {
    return word.size() <= 2 && count_characters(word) == 1;
}

/// Not a number, a date, a class, an address or the one letter of a gender.
bool could_be_a_name(const std::string& cell) {
    return !cell.empty() && !is_one_letter(cell) && !is_digit(cell.front()) &&
           !contains(cell, "@") && std::ranges::count_if(cell, is_digit) * 2 < std::ssize(cell);
}

Columns guess_columns(const std::vector<RosterRow>& rows) {
    const auto mostly = [&](std::size_t column, auto fits) {
        std::size_t filled = 0;
        std::size_t fitting = 0;
        for (const RosterRow& row : rows) {
            const std::string cell = cell_at(row, column);
            filled += cell.empty() ? 0 : 1;
            fitting += fits(cell) ? 1 : 0;
        }
        return fitting * 2 > filled;
    };
    std::vector<std::size_t> found;
    const std::size_t width = std::ranges::max(rows, {}, &RosterRow::size).size();
    for (std::size_t column = 0; column < width && found.size() < 2; ++column) {
        if (mostly(column, could_be_a_name)) {
            found.push_back(column);
        }
    }
    if (found.empty()) {
        return {.given = width - 1};
    }
    const bool whole = found.size() == 1 || mostly(found[0], [](const std::string& cell) {
                           return contains(cell, " ");
                       });
    return {.given = found[0], .surname = whole ? std::nullopt : std::optional(found[1])};
}

/// "Maria K." and "Maria 2" are labels already.
bool ends_like_a_label(const std::string& last_word) {
    return last_word.ends_with('.') || std::ranges::any_of(last_word, is_digit) ||
           is_one_letter(last_word);
}

ListedName split_name(const std::string& whole, bool surname_first) {
    if (const std::size_t comma = whole.find(','); comma != nowhere) {
        const std::string surname(trim(std::string_view(whole).substr(0, comma)));
        const std::string given(trim(std::string_view(whole).substr(comma + 1)));
        if (given.empty()) {
            return {whole, surname.empty() ? whole : surname};
        }
        return {whole, given, surname};
    }
    const std::vector<std::string_view> pieces = split(whole, " ", whole.size());
    const std::vector<std::string> all(pieces.begin(), pieces.end());
    const std::span words(all);
    if (words.size() < 2 || ends_like_a_label(words.back())) {
        return {whole, whole};
    }
    std::size_t cut = surname_first ? 1 : words.size() - 1;
    if (surname_first) {
        while (cut + 1 < words.size() && is_among(ascii_lower(words[cut - 1]), surname_particles)) {
            ++cut;
        }
        return {whole, joined(words.subspan(cut)), joined(words.first(cut))};
    }
    while (cut > 1 && is_among(ascii_lower(words[cut - 1]), surname_particles)) {
        --cut;
    }
    return {whole, joined(words.first(cut)), joined(words.subspan(cut))};
}

std::optional<ListedName> name_in(const RosterRow& row, const Columns& columns) {
    std::string given = cell_at(row, columns.given);
    std::string surname = columns.surname ? cell_at(row, *columns.surname) : "";
    if (given.empty() || surname.empty()) {
        std::string whole = given + surname;
        // In a list that is only partly numbered, a name can stand in the numbers' column.
        if (whole.empty() && row.size() == 1) {
            whole = row.front();
        }
        if (whole.empty()) {
            return std::nullopt;
        }
        return split_name(whole, columns.surname_first);
    }
    std::string listed =
        columns.given < *columns.surname ? given + " " + surname : surname + " " + given;
    if (columns.surname_first) {
        std::swap(given, surname);
    }
    return ListedName{std::move(listed), std::move(given), std::move(surname)};
}

/// "Anna, Uku, Mari" on one line is three pupils.
void stand_upright(std::vector<RosterRow>& rows) {
    if (rows.size() == 1 && rows.front().size() > 2 &&
        std::ranges::all_of(rows.front(), could_be_a_name)) {
        const RosterRow line = std::move(rows.front());
        rows.clear();
        for (const std::string& cell : line) {
            rows.push_back({cell});
        }
    }
}

} // namespace

ListedNames find_names(std::vector<RosterRow> rows, const RosterChoices& choices) {
    ListedNames found;
    const auto headed = choices.no_heading ? std::nullopt : take_heading(rows, found.headings);
    if (rows.empty()) {
        return found;
    }
    if (!headed) {
        stand_upright(rows);
    }
    Columns columns = headed ? *headed : guess_columns(rows);
    columns.surname_first = columns.order_known ? columns.surname_first : choices.surname_first;
    for (const RosterRow& row : rows) {
        if (std::optional<ListedName> name = name_in(row, columns)) {
            found.names.push_back(*std::move(name));
        }
    }
    const auto bare = std::ranges::count_if(found.names, [](const ListedName& name) {
        return name.surname.empty() && !contains(name.listed, " ");
    });
    const bool given_names_only = !columns.surname && bare * 2 > std::ssize(found.names);
    for (ListedName& name : found.names) {
        const bool unsettled =
            !columns.order_known && !name.surname.empty() && !contains(name.listed, ",");
        name.keep_whole = unsettled && given_names_only && !columns.surname_first;
        found.order_unknown |= unsettled;
    }
    return found;
}

} // namespace chalkade::importer

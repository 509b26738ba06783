#include "server/import/separators.hpp"

#include "common/core/text.hpp"
#include "server/import/csv_rows.hpp"
#include "server/import/plain_text.hpp"

#include <algorithm>
#include <set>

namespace chalkade::importer {
namespace {

constexpr std::size_t sample_bytes = 64 * std::size_t{1024};
constexpr std::size_t sample_cards = 200;

/// What one pair of separators makes of the text.
struct Tally {
    /// From the first that has a separator: what stands above that is a title.
    std::size_t cards = 0;
    std::size_t divided = 0;
    std::size_t in_two = 0;
    std::size_t titles = 0;
    std::set<std::string> first_sides;

    void count(std::size_t sides, std::string_view first) {
        if (sides > 0) {
            ++(sides > 1 || cards > 0 ? cards : titles);
        }
        if (sides > 1) {
            ++divided;
            in_two += sides == 2 ? 1 : 0;
            first_sides.emplace(trim(first));
        }
    }

    bool runs_through() const { return divided > 1 && divided * 4 >= cards * 3 && titles <= 5; }
    /// Lines that open with "Q:" and "A:" by turns are no cards.
    bool is_cards() const {
        return runs_through() && in_two * 2 > divided && first_sides.size() * 2 > divided;
    }
    bool is_table() const { return runs_through() && in_two * 2 < divided; }
};

Tally tally_cells(std::string_view text, char separator) {
    Tally tally;
    CsvRows rows(text, separator);
    for (Row row; tally.cards < sample_cards && rows.next(row);) {
        std::erase(row.cells, "");
        tally.count(row.cells.size(), row.cells.empty() ? "" : row.cells.front());
    }
    return tally;
}

Tally tally_of(std::string_view text, std::string_view within, std::string_view between) {
    if (between == "\n" && is_cell_separator(within)) {
        return tally_cells(text, within.front());
    }
    Tally tally;
    while (!text.empty() && tally.cards < sample_cards) {
        const std::size_t end = std::min(text.find(between), text.size());
        const std::string_view card = trim(text.substr(0, end));
        text.remove_prefix(std::min(end + between.size(), text.size()));
        const std::size_t at = card.find(within);
        const bool again = at != nowhere && card.find(within, at + within.size()) != nowhere;
        tally.count(card.empty()               ? 0
                    : at == nowhere || at == 0 ? 1
                    : again                    ? 3
                                               : 2,
                    card.substr(0, at));
    }
    return tally;
}

/// People choose separators of their own, such as `###` or `=>`.
std::vector<std::string> runs_of_signs(std::string_view text) {
    constexpr std::string_view signs = "#$%&*+-/:;<=>@\\^_|~";
    std::vector<std::string> runs;
    for (std::size_t at = text.find_first_of(signs); at != nowhere && runs.size() < 6;) {
        const std::size_t end = text.find_first_not_of(signs, at);
        const std::string run(text.substr(at, end - at));
        if (run.size() > 1 && run.size() <= 16 && std::ranges::count(runs, run) == 0) {
            runs.push_back(run);
        }
        at = text.find_first_of(signs, end);
    }
    return runs;
}

/// Programs put no space after a separator, and writers do.
bool is_written_by_a_program(std::string_view text, char separator) {
    const std::string spaced{separator, ' '};
    const std::size_t all = static_cast<std::size_t>(std::ranges::count(text, separator));
    const std::size_t bare = all - (text.size() - replaced(text, spaced, " ").size());
    return bare * 4 >= static_cast<std::size_t>(std::ranges::count(trim(text), '\n') + 1);
}

/// The likeliest first.
std::vector<std::string> side_separators(std::string_view text) {
    std::vector<std::string> all{"\t"};
    for (const char separator : {';', ','}) {
        if (is_written_by_a_program(text, separator)) {
            all.emplace_back(1, separator);
        }
    }
    const std::vector<std::string> runs = runs_of_signs(text);
    all.insert(all.end(), runs.begin(), runs.end());
    all.insert(all.end(), {" - ", " – ", " — ", "|", "=", "→", ";", ":", ",", "–", "-", "\n"});
    return all;
}

std::string rival_of(std::string_view text, const Separators& found) {
    for (const std::string& other : side_separators(text)) {
        if (found.within != "\t" && !contains(found.within, other) &&
            !contains(other, found.within) && other != found.between &&
            tally_of(text, other, found.between).is_cards()) {
            return other;
        }
    }
    return {};
}

} // namespace

std::optional<Separators> find_separators(std::string_view text, const ImportChoices& choices) {
    text = text.substr(0, sample_bytes);
    std::vector<std::string> betweens = runs_of_signs(text);
    betweens.insert(betweens.begin(), {"\n", "\n\n", ";"});
    betweens.insert(betweens.end(), {"|", ","});
    const auto chosen_or = [](const std::string& chosen, const std::vector<std::string>& all) {
        return chosen.empty() ? all : std::vector{chosen};
    };
    const std::vector<std::string> withins = chosen_or(choices.separator, side_separators(text));
    const bool one_line = !contains(trim(text), "\n");
    for (const std::string& between : chosen_or(choices.card_separator, betweens)) {
        for (const std::string& within : withins) {
            const bool cells = between == "\n" && is_cell_separator(within);
            // Prose has commas and semicolons too, but doesn't keep to one line.
            if (within == between || (between.size() == 1 && between != "\n" && !one_line &&
                                      within != "\t" && choices.card_separator.empty())) {
                continue;
            }
            const Tally tally = tally_of(text, within, between);
            if (choices.format != "flashcards" && cells &&
                (choices.format == "table" ? tally.runs_through() : tally.is_table())) {
                return Separators{"table", within};
            }
            if (choices.format != "table" && tally.is_cards()) {
                Separators found{"flashcards", within, between};
                found.rival = choices.separator.empty() ? rival_of(text, found) : "";
                return found;
            }
        }
    }
    return std::nullopt;
}

std::string name_of_separator(std::string_view separator) {
    return separator == "\t" ? "a tab" : separator == "\n" ? "a line break" : in_quotes(separator);
}

} // namespace chalkade::importer

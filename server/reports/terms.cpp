#include "server/reports/terms.hpp"

#include "common/sim/catalogue.hpp"

#include <algorithm>
#include <cctype>
#include <span>

namespace chalkade::reports {
namespace {

struct Term {
    const char* id;
    const char* en;
    const char* et;
};

/// Those of the linear-function pack that BLOOM doesn't have.
constexpr Term skills[] = {
    {"graph_from_formula", "Matching a graph to a formula", "Valemile vastava graafiku valimine"},
    {"point_on_line", "Telling which point is on a line", "Sirgel asuva punkti leidmine"},
    {"read_intercept", "Reading the y-intercept", "Vabaliikme b leidmine"},
    {"read_slope", "Reading the slope from a formula", "Tõusu leidmine valemist"},
    {"value_at_x", "Finding y for a given x", "Funktsiooni väärtuse arvutamine"},
};

constexpr Term slips[] = {
    {"added_a_and_b", "Added the starting value to the rate", "Liitis algväärtuse tõusule"},
    {"added_digits", "Added the digits instead of using their places",
     "Liitis numbrid, arvestamata nende järku"},
    {"all_sides_equal", "Took all the sides to be equal", "Pidas kõiki külgi võrdseks"},
    {"area_for_perimeter", "Found the area instead of the perimeter",
     "Leidis ümbermõõdu asemel pindala"},
    {"compared_wrong_way", "Mixed up greater and smaller", "Ajas suurema ja väiksema segi"},
    {"coordinate_sign", "Gave a coordinate the wrong sign", "Eksis koordinaadi märgiga"},
    {"copied_a_number", "Copied a number from the question", "Vastas ülesandes antud arvuga"},
    {"counted_coins", "Counted the coins instead of their worth",
     "Loendas münte, mitte nende väärtust"},
    {"counted_in_ones", "Counted on in ones", "Loendas edasi ühekaupa"},
    {"counted_in_tens", "Counted on in tens", "Loendas edasi kümnekaupa"},
    {"counted_one_twice", "Counted one twice", "Luges ühte kaks korda"},
    {"counted_unshaded", "Counted the unshaded parts", "Loendas värvimata osi"},
    {"counted_wrong_way", "Counted in the wrong direction", "Loendas vales suunas"},
    {"dropped_b", "Left out b", "Jättis vabaliikme b ära"},
    {"dropped_zero", "Left out a zero", "Jättis nulli kirjutamata"},
    {"forgot_borrow", "Forgot the borrowed ten", "Unustas laenatud kümnelise"},
    {"forgot_carry", "Forgot to carry the ten", "Unustas kümnelise üle kanda"},
    {"ignored_brackets", "Ignored the brackets", "Ei arvestanud sulge"},
    {"ignored_units", "Added without converting the units", "Liitis ühikuid teisendamata"},
    {"left_to_right", "Worked from left to right, whatever the operation",
     "Arvutas vasakult paremale, arvestamata tehete järjekorda"},
    {"miscounted", "Miscounted by two steps", "Eksis loendamisel kahe sammuga"},
    {"miscounted_parts", "Miscounted the parts of the whole", "Loendas terviku osi valesti"},
    {"misjudged_size", "Misjudged the size of a number", "Hindas arvu suurust valesti"},
    {"missed_a_side", "Left out a side", "Jättis ühe külje liitmata"},
    {"missed_equality", "Didn’t see that the numbers are equal",
     "Ei märganud, et arvud on võrdsed"},
    {"mixed_up_coins", "Mixed up the coins", "Ajas mündid segi"},
    {"mixed_up_shapes", "Mixed up the shapes", "Ajas kujundid segi"},
    {"neighbouring_fact", "Gave the next fact in the times table",
     "Võttis korrutustabelist kõrvaloleva vastuse"},
    {"off_by_hundred", "Was out by a hundred", "Eksis saja võrra"},
    {"off_by_one", "Was out by one", "Eksis ühe võrra"},
    {"off_by_ten", "Was out by ten", "Eksis kümne võrra"},
    {"one_line_only", "Chose a point that is on only one of the lines",
     "Valis punkti, mis asub ainult ühel sirgel"},
    {"one_of_each", "Added only one coin of each kind", "Liitis kummastki liigist vaid ühe mündi"},
    {"part_to_part", "Compared a part with the rest, not the whole",
     "Võrdles osa ülejäänud osaga, mitte tervikuga"},
    {"past_for_to", "Mixed up “past” and “to” on the clock", "Luges minuteid vales suunas"},
    {"point_height_for_b", "Took a point’s y-coordinate for b",
     "Võttis vabaliikmeks b punkti y-koordinaadi"},
    {"rise_for_slope", "Took the rise for the slope, without dividing by the run",
     "Võttis tõusuks y-i muudu, jagamata seda x-i muuduga"},
    {"skipped_one", "Skipped one when counting", "Jättis loendamisel ühe vahele"},
    {"smaller_from_larger", "Took the smaller digit from the larger in each column",
     "Lahutas igas järgus suuremast numbrist väiksema"},
    {"stopped_early", "Stopped after one operation", "Tegi ainult ühe tehte"},
    {"swapped_digits", "Swapped the digits", "Vahetas numbrid ära"},
    {"swapped_hands", "Mixed up the clock’s hands", "Ajas kella osutid segi"},
    {"two_sides_only", "Added only two sides", "Liitis ainult kaks külge"},
    {"wrong_hour", "Read the wrong hour", "Luges tunni valesti"},
    {"wrong_minutes", "Read the wrong minutes", "Luges minutid valesti"},
    {"wrong_operation", "Used the wrong operation", "Valis vale tehte"},
    {"wrong_place", "Put a digit in the wrong place value", "Eksis numbri järguga"},
    {"wrong_unit_size", "Converted the units by the wrong number", "Teisendas ühikuid vale arvuga"},
};

} // namespace

Terms::Terms(const Catalogue& catalogue) {
    for (const Game& game : catalogue.games) {
        labels_.insert(game.info().terms.begin(), game.info().terms.end());
    }
    for (const std::span<const Term> list : {std::span<const Term>(skills), {slips}}) {
        for (const Term& term : list) {
            labels_.try_emplace(term.id, Label{term.en, term.et});
        }
    }
}

const Label* Terms::find(const std::string& id) const {
    const auto found = labels_.find(id);
    return found == labels_.end() ? nullptr : &found->second;
}

Label Terms::of_misconception(const std::string& id) const {
    if (const Label* label = find(id)) {
        return *label;
    }
    std::string words = id;
    std::replace(words.begin(), words.end(), '_', ' ');
    if (!words.empty()) {
        words.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(words.front())));
    }
    return {words, words};
}

std::vector<std::string> misconceptions_in(std::string_view joined) {
    constexpr std::string_view separator = " | ";
    std::vector<std::string> ids;
    while (!joined.empty()) {
        ids.emplace_back(joined.substr(0, joined.find(separator)));
        joined.remove_prefix(std::min(joined.size(), ids.back().size() + separator.size()));
    }
    return ids;
}

} // namespace chalkade::reports

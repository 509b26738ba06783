#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "server/import/roster_parts.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace chalkade::importer {
namespace {

using Doubt = RosterEntry::Doubt;

/// `ending` is kept whole, and the rest gives way.
std::string fitted(const std::string& name, const std::string& ending = "") {
    const std::size_t room = limits::name_characters - count_characters(ending);
    return std::string(trim(to_utf8(to_code_points(name).substr(0, room)))) + ending;
}

/// " K.", or as many more letters as tell this surname from those of its namesakes.
std::string initial_of(const std::string& surname, const std::vector<std::u32string>& namesakes) {
    const std::u32string letters = to_code_points(surname);
    const std::u32string folded = to_code_points(fold_for_comparison(surname));
    std::size_t needed = 1;
    for (const std::u32string& other : namesakes) {
        if (other != folded) {
            const auto shared = std::ranges::mismatch(folded, other).in1 - folded.begin();
            needed = std::max(needed, static_cast<std::size_t>(shared) + 1);
        }
    }
    needed = std::min(needed, limits::name_characters / 2);
    return needed >= letters.size() ? " " + surname
                                    : " " + to_utf8(letters.substr(0, needed)) + ".";
}

/// Whether `label`, which is folded, could have been made for this pupil before.
bool could_stand_for(std::string_view label, const ListedName& name) {
    const std::string given = fold_for_comparison(name.given);
    const std::string whole = fold_for_comparison(name.given + " " + name.surname);
    if (label == given || label == whole) {
        return true;
    }
    return label.starts_with(given + " ") && label.ends_with('.') &&
           whole.starts_with(label.substr(0, label.size() - 1));
}

class Labeller {
public:
    Labeller(const std::vector<ListedName>& names, const std::vector<std::string>& in_class) {
        for (const ListedName& name : names) {
            surnames_[fold_for_comparison(name.given)].push_back(
                to_code_points(fold_for_comparison(name.surname)));
        }
        for (const std::string& label : in_class) {
            const std::string folded = fold_for_comparison(label);
            in_class_.insert(folded);
            // "maria k." is a Maria too.
            const std::size_t space = folded.ends_with('.') ? folded.rfind(' ') : std::string::npos;
            given_in_class_.insert(folded.substr(0, space));
        }
    }

    RosterEntry propose(const ListedName& name) const {
        const std::string given = fold_for_comparison(name.given);
        const std::vector<std::u32string>& namesakes = surnames_.at(given);
        const bool shared = namesakes.size() > 1 || given_in_class_.contains(given);
        const std::string start = name.keep_whole && !shared ? name.listed : name.given;
        const std::string ending =
            shared && !name.surname.empty() ? initial_of(name.surname, namesakes) : "";
        RosterEntry entry{name.listed, fitted(start, ending)};
        if (std::ranges::any_of(in_class_, [&](const std::string& label) {
                return label.starts_with(given) && could_stand_for(label, name);
            })) {
            entry.doubt = Doubt::in_class;
        } else if (entry.label != start + ending) {
            entry.doubt = Doubt::shortened;
        }
        return entry;
    }

    /// Numbers those whose labels are still the same.
    void settle(std::vector<RosterEntry>& entries) const {
        std::multiset<std::string> proposed;
        for (const RosterEntry& entry : entries) {
            proposed.insert(fold_for_comparison(entry.label));
        }
        std::set<std::string> taken = in_class_;
        for (RosterEntry& entry : entries) {
            const std::string wanted = entry.label;
            std::string key = fold_for_comparison(wanted);
            if (entry.doubt != Doubt::in_class &&
                (proposed.count(key) > 1 || taken.contains(key))) {
                entry.doubt = Doubt::clash;
            }
            for (int number = 2; taken.contains(key) || (number > 2 && proposed.contains(key));
                 ++number) {
                entry.label = fitted(wanted, " " + std::to_string(number));
                key = fold_for_comparison(entry.label);
            }
            taken.insert(key);
        }
    }

private:
    /// All are folded. The surnames are by given name.
    std::map<std::string, std::vector<std::u32string>> surnames_;
    std::set<std::string> in_class_;
    std::set<std::string> given_in_class_;
};

} // namespace

std::vector<RosterEntry> label_names(const std::vector<ListedName>& names,
                                     const std::vector<std::string>& in_class) {
    const Labeller labeller(names, in_class);
    std::vector<RosterEntry> entries;
    entries.reserve(names.size());
    for (const ListedName& name : names) {
        entries.push_back(labeller.propose(name));
    }
    labeller.settle(entries);
    return entries;
}

} // namespace chalkade::importer

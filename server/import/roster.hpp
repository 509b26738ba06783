#pragma once

#include "common/core/result.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// Turns a class list, pasted or in a file, into the short names that pupils tap.
namespace chalkade {

/// What the list itself can't settle.
struct RosterChoices {
    /// "Tamm Maria", or the surnames' column first. A heading or "Tamm, Maria" overrides it.
    bool surname_first = false;
    /// Even a row that reads like a heading is a pupil.
    bool no_heading = false;
};

struct RosterEntry {
    /// Why the teacher should look at the label.
    enum class Doubt : std::uint8_t {
        none,
        /// Nothing in the list tells namesakes apart, so they are numbered.
        clash,
        /// The class may have this pupil already.
        in_class,
        shortened,
    };

    /// The name as the list has it.
    std::string listed;
    /// Unique among the entries and the class, and short enough.
    std::string label;
    Doubt doubt = Doubt::none;
};

struct RosterPreview {
    std::vector<RosterEntry> entries;
    /// The rows that were read as a title or a heading.
    std::vector<std::string> headings;
    /// Whether `surname_first` makes any difference to this list.
    bool order_unknown = false;
    bool encoding_guessed = false;
};

/// `in_class` has the labels that are taken. Fails with `bad_roster`, `too_many_pupils`,
/// `unsupported_format`, `unreadable_file` or `file_too_large`.
Result<RosterPreview> preview_roster(std::string_view content, const RosterChoices& choices,
                                     const std::vector<std::string>& in_class);

} // namespace chalkade

#include "server/import/roster.hpp"

#include "common/core/limits.hpp"
#include "server/import/roster_parts.hpp"

#include <fmt/core.h>

#include <utility>

namespace chalkade {

Error importer::roster_too_long() {
    return {"too_many_pupils", fmt::format("The list is too long: a class has at most {} pupils.",
                                           limits::pupils_per_class)};
}

Result<RosterPreview> preview_roster(std::string_view content, const RosterChoices& choices,
                                     const std::vector<std::string>& in_class) {
    Result<importer::RosterTable> table = importer::read_roster_table(content);
    if (!table) {
        return table.error();
    }
    importer::ListedNames found = importer::find_names(std::move(table->rows), choices);
    if (found.names.empty()) {
        return Error{"bad_roster", "The list has no names. Put one pupil on each line."};
    }
    if (found.names.size() > limits::pupils_per_class) {
        return importer::roster_too_long();
    }
    return RosterPreview{.entries = importer::label_names(found.names, in_class),
                         .headings = std::move(found.headings),
                         .order_unknown = found.order_unknown,
                         .encoding_guessed = table->encoding_guessed};
}

} // namespace chalkade

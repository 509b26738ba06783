#pragma once

#include "server/import/remarks.hpp"

namespace chalkade::importer {

/// Turns the stand-ins for found pictures into items of the notation, with their files on the
/// shelf. Remarks on each picture that must be left out.
void shelve_pictures(Question& question, Remarks& remarks, PictureShelf& shelf);

/// Drops the items that can't be drawn, with a remark.
void check_pictures(Question& question, Remarks& remarks);

} // namespace chalkade::importer

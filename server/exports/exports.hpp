#pragma once

#include "common/questions/bank.hpp"
#include "server/pictures/pictures.hpp"

/// A bank as a file that imports back the same. `pictures` must hold all that it shows.
namespace chalkade::exports {

/// Moodle reads it too, without what GIFT has no place for.
std::string gift_file(const Bank& bank, const PictureFiles& pictures);
Result<std::string> workbook_file(const Bank& bank, const PictureFiles& pictures);
Result<std::string> archive_file(const Bank& bank, const PictureFiles& pictures);

/// A workbook to fill in, with an example of each kind. `language` is "en" or "et".
Result<std::string> template_file(std::string_view language);

Error too_large_to_import();

} // namespace chalkade::exports

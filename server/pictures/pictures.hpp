#pragma once

#include "common/core/result.hpp"
#include "common/questions/picture_file.hpp"
#include "common/questions/question.hpp"

#include <functional>
#include <map>
#include <set>
#include <span>

/// Teachers' own pictures. What was uploaded is never kept or served: only what it decodes to.
namespace chalkade {

/// PNG and JPEG files, by id.
using PictureFiles = std::map<std::string, std::string, std::less<>>;

struct PreparedPicture {
    PictureFile file;
    std::string content;
};

/// From the header of a PNG, JPEG, GIF or WebP file, with nothing decoded. Fails with
/// `picture_too_large` or `bad_picture`.
Result<PictureFile> inspect_picture(std::string_view content);

/// Upright, on white, scaled to suit a pupil's screen, and with nothing in it but its pixels.
/// Preparing the result again changes nothing. Fails as `inspect_picture` does.
Result<PreparedPicture> prepare_picture(std::string_view content);

std::string picture_id_of(std::string_view content);
/// "png" or "jpeg", for a prepared picture.
std::string_view picture_type_of(std::string_view content);

std::vector<PictureFile> picture_files_in(std::string_view notation);
std::set<std::string> picture_ids_of(std::span<const Question> questions);

/// The refusal of a bank whose pictures together pass their limit.
Error too_many_pictures();

} // namespace chalkade

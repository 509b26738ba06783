#pragma once

#include "server/import/picture_shelf.hpp"

#include <string>
#include <vector>

namespace chalkade::importer {

/// A picture that a text or a cell showed.
struct FoundPicture {
    /// The address that the text gave, if any.
    std::string source;
    std::string description;
    /// Null where the file doesn't hold it.
    SharedFile content;
    bool placed = false;
};

/// What came up while one question was read.
struct Remarks {
    std::vector<std::string> warnings;
    /// The first reason to skip the question, or empty.
    std::string fault;
    std::vector<FoundPicture> pictures;

    void warn(std::string warning);
    void fail(std::string reason);
    void fail_too_long();
    void fail_too_many_answers();

    void find_picture(FoundPicture picture);
    /// Adds to `notation` a stand-in for each picture found since there were `since`, for the
    /// `Collector` to replace.
    void place_pictures(std::size_t since, std::string& notation);
};

/// How `place_pictures` begins an item. The picture's place in `pictures` follows.
inline constexpr std::string_view found_picture_mark = "found:";

/// 20,000 for 20000.
std::string grouped(std::size_t number);

} // namespace chalkade::importer

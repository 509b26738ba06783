#include "server/import/remarks.hpp"

#include "common/core/limits.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chalkade::importer {

void Remarks::warn(std::string warning) {
    if (std::ranges::find(warnings, warning) == warnings.end()) {
        warnings.push_back(std::move(warning));
    }
}

void Remarks::fail(std::string reason) {
    if (fault.empty()) {
        fault = std::move(reason);
    }
}

void Remarks::fail_too_long() {
    fail(fmt::format("A text is longer than the limit of {} characters.",
                     grouped(limits::question_characters)));
}

void Remarks::fail_too_many_answers() {
    fail(fmt::format("The question has more than the limit of {} answers.",
                     limits::options_per_question));
}

void Remarks::find_picture(FoundPicture picture) {
    constexpr std::size_t most_pictures = 64;
    if (pictures.size() < most_pictures) {
        pictures.push_back(std::move(picture));
    } else {
        fail(fmt::format("The question has more than {} pictures.", most_pictures));
    }
}

void Remarks::place_pictures(std::size_t since, std::string& notation) {
    for (std::size_t at = since; at < pictures.size(); ++at) {
        pictures[at].placed = true;
        notation += fmt::format("{}{}{}", notation.empty() ? "" : " ", found_picture_mark, at);
    }
}

std::string grouped(std::size_t number) {
    return number < 1000 ? std::to_string(number)
                         : fmt::format("{},{:03}", number / 1000, number % 1000);
}

} // namespace chalkade::importer

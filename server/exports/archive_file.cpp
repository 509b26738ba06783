#include "common/core/limits.hpp"
#include "server/exports/bank_head.hpp"
#include "server/exports/exports.hpp"
#include "server/import/question_source.hpp"
#include "server/unpack/zip.hpp"

#include <fmt/core.h>

namespace chalkade::exports {

Error too_large_to_import() {
    return {"file_too_large",
            fmt::format("In this format the bank would pass the limit of {} MB, and couldn't be "
                        "imported again. Choose another format, or split the bank.",
                        limits::upload_bytes / limits::megabyte)};
}

Result<std::string> archive_file(const Bank& bank, const PictureFiles& pictures) {
    nlohmann::json index = head_of(bank);
    nlohmann::json& questions = index["questions"] = nlohmann::json::array();
    for (const Question& question : bank.questions) {
        questions.push_back(source_of(question));
    }
    const std::string text = index.dump();
    if (text.size() > limits::upload_bytes) {
        return too_large_to_import();
    }
    std::map<std::string, std::string_view> files{{own_formats::archive_index, text}};
    for (const auto& [id, content] : pictures) {
        files[fmt::format("{}{}.{}", own_formats::archive_pictures, id, picture_type_of(content))] =
            content;
    }
    return unpack::zipped(files);
}

} // namespace chalkade::exports

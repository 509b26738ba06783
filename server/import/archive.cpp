#include "server/import/archive.hpp"

#include "common/core/limits.hpp"
#include "server/import/own_formats.hpp"
#include "server/import/question_source.hpp"
#include "server/unpack/json.hpp"
#include "server/unpack/zip.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace chalkade::importer {
namespace {

using Json = nlohmann::json;

Error damaged() {
    return {"unreadable_file", "The file's description of its bank is damaged. Export it again."};
}

std::string text_in(const Json& head, const char* key) {
    return head.contains(key) && head[key].is_string() ? head[key].get<std::string>() : "";
}

Result<void> shelve_files(const Question& question, unpack::Zip& zip, std::set<std::string>& seen,
                          PictureShelf& shelf) {
    for (const std::string& id : picture_ids_of({&question, 1})) {
        for (const char* type : {".png", ".jpeg"}) {
            const std::string name = std::string(own_formats::archive_pictures) + id + type;
            if (!zip.has(name) || !seen.insert(name).second) {
                continue;
            }
            Result<std::string> content = zip.read(name);
            const Result<PictureFile> added =
                content ? shelf.add(std::make_shared<const std::string>(*std::move(content)))
                        : content.error();
            if (!added) {
                return added.error();
            }
        }
    }
    return {};
}

} // namespace

Result<void> read_bank_head(const Json& head, Collector& collector) {
    if (!head.contains("version") || !head["version"].is_number_unsigned()) {
        return damaged();
    }
    return collector.describe(head["version"].get<std::size_t>(),
                              {.title = text_in(head, "title"),
                               .language = text_in(head, "language"),
                               .graded = head.contains("graded") && head["graded"] == true});
}

Result<void> read_archive(unpack::Zip& zip, Collector& collector) {
    const Result<std::string> text = zip.read(own_formats::archive_index);
    if (text && text->size() > limits::upload_bytes) {
        return file_too_large();
    }
    const Result<Json> index = text ? unpack::read_json(*text) : text.error();
    if (Result<void> known = index ? read_bank_head(*index, collector) : index.error(); !known) {
        return known;
    }
    const auto sources = index->find("questions");
    if (sources == index->end() || !sources->is_array()) {
        return damaged();
    }
    if (sources->size() > limits::questions_per_bank) {
        return too_many_questions();
    }
    std::set<std::string> seen;
    std::size_t number = 0;
    for (const Json& source : *sources) {
        Question question;
        Remarks remarks;
        read_source(source, question, remarks);
        if (Result<void> shelved = shelve_files(question, zip, seen, collector.shelf()); !shelved) {
            return shelved;
        }
        collector.add("question " + std::to_string(++number), std::move(question),
                      std::move(remarks));
    }
    return {};
}

} // namespace chalkade::importer

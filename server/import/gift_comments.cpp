#include "server/import/gift_comments.hpp"

#include "common/core/text.hpp"
#include "server/import/archive.hpp"
#include "server/import/markup.hpp"
#include "server/import/own_formats.hpp"
#include "server/import/plain_text.hpp"
#include "server/import/question_source.hpp"
#include "server/pictures/base64.hpp"
#include "server/unpack/json.hpp"

#include <nlohmann/json.hpp>

namespace chalkade::importer {

using Json = nlohmann::json;

bool is_own_gift(std::string_view text) {
    return trim(text).starts_with(own_formats::gift_bank_mark);
}

Result<void> read_gift_head(std::string_view text, Collector& collector) {
    text = trim(text).substr(own_formats::gift_bank_mark.size());
    const Result<Json> head = unpack::read_json(take_line(text));
    return head ? read_bank_head(*head, collector) : head.error();
}

void take_picture_comment(std::string_view comment, Collector& collector) {
    if (comment.starts_with(own_formats::gift_picture_mark)) {
        const std::string_view base64 = comment.substr(own_formats::gift_picture_mark.size());
        const Result<PictureFile> added = collector.shelf().add(
            std::make_shared<const std::string>(from_base64(base64).value_or("")));
        if (!added) {
            collector.warn("", added.error().message + " It was left out.");
        }
    }
}

void apply_gift_extras(std::string_view extras, Question& question, Remarks& remarks) {
    Result<Json> source = unpack::read_json(extras);
    if (!source || !source->is_object()) {
        remarks.fail("The chalkade comment above the question is damaged. Mend it or remove it.");
        return;
    }
    if (const auto pictures = source->find("option_pictures"); pictures != source->end()) {
        if (!pictures->is_array() || pictures->size() != question.options.size()) {
            remarks.fail("The chalkade comment above the question has pictures for another number "
                         "of options.");
            return;
        }
        for (std::size_t at = 0; at < pictures->size(); ++at) {
            const Json& item = (*pictures)[at];
            question.options[at].picture = readable_text(
                item.is_string() ? item.get<std::string>() : "", Markup::plain, remarks);
        }
        source->erase(pictures);
    }
    read_source(*source, question, remarks);
}

} // namespace chalkade::importer

#include "common/core/limits.hpp"
#include "server/api/handlers.hpp"
#include "server/api/own_bank.hpp"
#include "server/exports/exports.hpp"
#include "server/exports/sheet_writer.hpp"

#include <fmt/core.h>

#include <cctype>

namespace chalkade::api {
namespace {

/// The title is the teacher's text, so nothing of it but letters and digits reaches a header bare.
std::string attachment_named(std::string_view title, std::string_view ending) {
    std::string encoded;
    for (const char character : title) {
        const auto byte = static_cast<unsigned char>(character);
        const bool unfit = std::string_view(R"(/\:*?"<>|)").find(character) != title.npos;
        encoded += std::isalnum(byte) != 0 ? std::string(1, character)
                   : unfit                 ? "-"
                                           : fmt::format("%{:02X}", byte);
    }
    return fmt::format(R"(attachment; filename="questions{0}"; filename*=UTF-8''{1}{0})", ending,
                       encoded);
}

Reply download(Result<std::string> file, const char* type, std::string disposition) {
    if (!file) {
        return file.error();
    }
    if (file->size() > limits::upload_bytes) {
        return exports::too_large_to_import();
    }
    net::HttpResponse response = net::response_of(200, type, *std::move(file));
    response.headers["Content-Disposition"] = std::move(disposition);
    return response;
}

} // namespace

Reply export_bank(const Call& call) {
    const Result<OwnBank> found = own_bank(call, call.argument);
    const Result<PictureFiles> pictures =
        found ? call.services.pictures.find(picture_ids_of(found->content->questions))
              : found.error();
    if (!pictures) {
        return pictures.error();
    }
    const Bank& bank = *found->content;
    if (bank.questions.empty()) {
        return Error{"no_questions", "The bank has no questions to export yet."};
    }
    const std::string format = call.request.parameter("format");
    if (format == "gift") {
        return download(exports::gift_file(bank, *pictures), "text/plain; charset=utf-8",
                        attachment_named(bank.title, ".gift.txt"));
    }
    if (format == "xlsx") {
        return download(exports::workbook_file(bank, *pictures), exports::workbook_type,
                        attachment_named(bank.title, ".xlsx"));
    }
    if (format == "archive") {
        return download(exports::archive_file(bank, *pictures), "application/zip",
                        attachment_named(bank.title, ".chalkade.zip"));
    }
    return Error{"bad_request", "The format must be gift, xlsx or archive."};
}

Reply download_template(const Call& call) {
    const bool estonian = call.request.parameter("language") == "et";
    return download(exports::template_file(estonian ? "et" : "en"), exports::workbook_type,
                    attachment_named(estonian ? "Küsimused" : "Questions", ".xlsx"));
}

} // namespace chalkade::api

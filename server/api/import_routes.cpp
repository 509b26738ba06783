#include "server/api/handlers.hpp"
#include "server/api/json.hpp"
#include "server/import/import.hpp"
#include "server/import/question_source.hpp"
#include "server/net/event_loop.hpp"

#include <nlohmann/json.hpp>

namespace chalkade::api {
namespace {

Result<ImportPreview> read_upload(const Call& call) {
    const Result<ImportChoices> choices =
        parse_import_choices([&](const char* name) { return call.request.parameter(name); });
    if (!choices) {
        return choices.error();
    }
    ImportPreview preview = preview_import(call.body, call.request.parameter("filename"), *choices);
    const Result<void> kept =
        preview.report ? call.services.pictures.keep(preview.report->pictures, net::wall_now())
                       : Result<void>();
    return kept ? Result(std::move(preview)) : kept.error();
}

Json layout_json(const ImportLayout& layout) {
    const ImportChoices& used = layout.used;
    Json samples = Json::array();
    for (const ImportLayout::Sample& sample : layout.samples) {
        samples.push_back({{"row", sample.row}, {"cells", sample.cells}});
    }
    return {{"format", used.format},
            {"separator", used.separator},
            {"card_separator", used.card_separator},
            {"swap_sides", used.swap_sides},
            {"sheet", used.sheet},
            {"header_row", used.header_row.value_or(0)},
            {"columns", used.columns},
            {"keys", used.keys},
            {"sheets", layout.sheets},
            {"samples", std::move(samples)}};
}

/// A large report is dear to parse again only to add to it.
std::string report_with(const ImportReport& report, const Json& fields) {
    std::string text = report_json(report);
    text.back() = ',';
    return text + fields.dump(-1, ' ', false, Json::error_handler_t::replace).substr(1);
}

} // namespace

Reply preview_upload(const Call& call) {
    const Result<ImportPreview> preview = read_upload(call);
    if (!preview) {
        return preview.error();
    }
    const Result<ImportReport>& report = preview->report;
    Json fields{{"layout", layout_json(preview->layout)}};
    if (!report) {
        fields["problem"] = {{"code", report.error().code}, {"message", report.error().message}};
        return json_response(200, fields);
    }
    fields["title"] = report->bank.title;
    return json_text_response(200, report_with(*report, fields));
}

Reply upload_bank(const Call& call) {
    Result<ImportPreview> preview = read_upload(call);
    if (!preview || !preview->report) {
        return preview ? preview->report.error() : preview.error();
    }
    ImportReport& report = *preview->report;
    if (std::string title = tidy_title(call.request.parameter("title")); !title.empty()) {
        report.bank.title = std::move(title);
    }
    const Result<store::BankEntry> entry =
        call.services.banks.add(call.teacher.id, report.bank, net::wall_now());
    if (!entry) {
        return entry.error();
    }
    net::HttpResponse response =
        json_text_response(201, report_with(report, {{"id", entry->id}, {"title", entry->title}}));
    response.headers["Location"] = "/api/v1/banks/" + entry->id;
    return response;
}

} // namespace chalkade::api

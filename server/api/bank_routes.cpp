#include "server/api/handlers.hpp"
#include "server/api/json.hpp"
#include "server/import/import.hpp"
#include "server/reports/iso_time.hpp"

#include <nlohmann/json.hpp>

namespace chalkade::api {
namespace {

Json entry_json(const store::BankEntry& entry) {
    Json fields = {
        {"id", entry.id},         {"title", entry.title},       {"built_in", entry.built_in},
        {"graded", entry.graded}, {"language", entry.language}, {"questions", entry.questions}};
    if (!entry.built_in) {
        fields["created_at"] = reports::iso_time(entry.created_at);
    }
    return fields;
}

} // namespace

Reply list_banks(const Call& call) {
    const Result<std::vector<store::BankEntry>> entries = call.services.banks.list(call.teacher.id);
    if (!entries) {
        return entries.error();
    }
    Json list = Json::array();
    for (const store::BankEntry& entry : *entries) {
        list.push_back(entry_json(entry));
    }
    return json_response(200, list);
}

Reply upload_bank(const Call& call) {
    const Result<ImportReport> report =
        import_questions(call.body, call.request.parameter("filename"));
    if (!report) {
        return report.error();
    }
    const Result<store::BankEntry> entry =
        call.services.banks.add(call.teacher.id, report->bank, net::wall_now());
    if (!entry) {
        return entry.error();
    }
    Json fields = Json::parse(report_json(*report));
    fields["id"] = entry->id;
    fields["title"] = entry->title;
    net::HttpResponse response = json_response(201, fields);
    response.headers["Location"] = "/api/v1/banks/" + entry->id;
    return response;
}

Reply show_bank(const Call& call) {
    const Result<store::BankEntry> entry = call.services.banks.find(call.teacher.id, call.argument);
    if (!entry) {
        return entry.error();
    }
    const Result<std::shared_ptr<const Bank>> bank = call.services.banks.content(entry->revision);
    if (!bank) {
        return bank.error();
    }
    Json fields = entry_json(*entry);
    fields["questions"] = Json::parse(questions_json((*bank)->questions));
    return json_response(200, fields);
}

Reply remove_bank(const Call& call) {
    const Result<void> removed = call.services.banks.remove(call.teacher.id, call.argument);
    if (!removed) {
        return removed.error();
    }
    return net::HttpResponse{.status = 204};
}

} // namespace chalkade::api

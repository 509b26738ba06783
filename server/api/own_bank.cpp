#include "server/api/own_bank.hpp"

#include "server/reports/iso_time.hpp"

#include <nlohmann/json.hpp>

namespace chalkade::api {

Result<OwnBank> own_bank(const Call& call, const std::string& id) {
    const Result<store::BankEntry> entry = call.services.banks.find(call.teacher.id, id);
    if (!entry) {
        return entry.error();
    }
    const Result<std::shared_ptr<const Bank>> bank = call.services.banks.content(entry->revision);
    return bank ? Result(OwnBank{*entry, *bank}) : bank.error();
}

Json entry_json(const store::BankEntry& entry) {
    Json fields = {{"id", entry.id},
                   {"title", entry.title},
                   {"built_in", entry.built_in},
                   {"graded", entry.graded},
                   {"language", entry.language},
                   {"questions", entry.questions},
                   {"revision", entry.revision}};
    if (!entry.built_in) {
        fields["created_at"] = reports::iso_time(entry.created_at);
    }
    return fields;
}

} // namespace chalkade::api

#include "common/questions/topics.hpp"
#include "server/api/handlers.hpp"
#include "server/api/own_bank.hpp"
#include "server/import/bank_edits.hpp"
#include "server/import/import.hpp"
#include "server/net/event_loop.hpp"
#include "server/reports/terms.hpp"

#include <nlohmann/json.hpp>

namespace chalkade::api {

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

Reply show_bank(const Call& call) {
    const Result<OwnBank> bank = own_bank(call, call.argument);
    if (!bank) {
        return bank.error();
    }
    Json fields = entry_json(bank->entry);
    fields["questions"] = Json::parse(questions_json(bank->content->questions));
    return json_response(200, fields);
}

Reply list_topics(const Call& call) {
    const Result<OwnBank> bank = own_bank(call, call.argument);
    if (!bank) {
        return bank.error();
    }
    const reports::Terms terms(call.services.catalogue);
    const auto label_of = [&](const std::string& id) {
        const Label* known = terms.find(id);
        return Json{{"en", known != nullptr ? known->en : id},
                    {"et", known != nullptr ? known->et : id}};
    };
    Json list = Json::array();
    for (const Topic& topic : topics_of(*bank->content)) {
        list.push_back({{"id", topic.id},
                        {"grade", topic.grade},
                        {"category", topic.category},
                        {"skill", topic.skill},
                        {"category_label", label_of(topic.category)},
                        {"skill_label", label_of(topic.skill)},
                        {"questions", topic.questions},
                        {"generated", topic.generated}});
    }
    return json_response(200, list);
}

Reply make_bank(const Call& call) {
    const Result<Json> body = parse_object(call.body, {"title", "copy_of"});
    const Result<std::string> title = body ? text_field(*body, "title") : body.error();
    const Result<std::string> original = title ? text_field(*body, "copy_of", "") : title;
    if (!original) {
        return original.error();
    }
    Bank bank;
    if (!original->empty()) {
        const Result<OwnBank> found = own_bank(call, *original);
        if (!found) {
            return found.error();
        }
        bank = *found->content;
    }
    if (const Result<void> named = set_title(bank, *title); !named) {
        return named.error();
    }
    const Result<store::BankEntry> entry =
        call.services.banks.add(call.teacher.id, bank, net::wall_now());
    if (!entry) {
        return entry.error();
    }
    net::HttpResponse response = json_response(201, entry_json(*entry));
    response.headers["Location"] = "/api/v1/banks/" + entry->id;
    return response;
}

Reply remove_bank(const Call& call) {
    const Result<void> removed = call.services.banks.remove(call.teacher.id, call.argument);
    if (!removed) {
        return removed.error();
    }
    return net::HttpResponse{.status = 204};
}

} // namespace chalkade::api

#include "server/api/handlers.hpp"
#include "server/api/own_bank.hpp"
#include "server/import/bank_edits.hpp"
#include "server/import/question_source.hpp"
#include "server/net/event_loop.hpp"
#include "server/pictures/base64.hpp"
#include "server/unpack/json.hpp"

#include <nlohmann/json.hpp>

namespace chalkade::api {
namespace {

using Sources = nlohmann::json;

Result<Sources> read_body(const Call& call) {
    Result<Sources> body = unpack::read_json(call.body);
    return body ? std::move(body) : Error{"bad_request", body.error().message};
}

Sources sources_of(const std::vector<Question>& questions) {
    Sources list = Sources::array();
    for (const Question& question : questions) {
        list.push_back(source_of(question));
    }
    return list;
}

} // namespace

Reply show_bank_source(const Call& call) {
    const Result<OwnBank> bank = own_bank(call, call.argument);
    if (!bank) {
        return bank.error();
    }
    Sources fields = entry_json(bank->entry);
    fields["questions"] = sources_of(bank->content->questions);
    return json_text_response(200, fields.dump());
}

Reply change_bank(const Call& call) {
    const Result<OwnBank> bank = own_bank(call, call.argument);
    const Result<Sources> changes = bank ? read_body(call) : bank.error();
    if (!changes) {
        return changes.error();
    }
    if (!changes->contains("revision") || !(*changes)["revision"].is_string()) {
        return Error{"bad_request", R"("revision" must name the revision that is being changed.)"};
    }
    if ((*changes)["revision"] != bank->entry.revision) {
        return store::bank_changed();
    }
    const Result<EditedBank> edited = edit_bank(*bank->content, *changes);
    const Result<store::BankEntry> entry =
        edited ? call.services.banks.replace(call.teacher.id, bank->entry, edited->bank,
                                             net::wall_now())
               : edited.error();
    if (!entry) {
        return entry.error();
    }
    Sources fields = entry_json(*entry);
    fields["inserted"] = Sources::array();
    for (const std::vector<Question>& questions : edited->inserted) {
        fields["inserted"].push_back(sources_of(questions));
    }
    return json_text_response(200, fields.dump());
}

Reply check_draft(const Call& call) {
    const Result<Sources> source = read_body(call);
    const Result<CheckedQuestion> checked = source ? check_question(*source) : source.error();
    if (!checked) {
        return checked.error();
    }
    const std::string language = call.request.parameter("language");
    const Bank alone{.language = language == "en" || language == "et" ? language : "",
                     .questions = {checked->question}};
    const Sources fields{{"question", source_of(checked->question)},
                         {"warnings", checked->warnings},
                         {"preview", to_base64(as_text(encode_bank(alone)))}};
    return json_text_response(200, fields.dump());
}

} // namespace chalkade::api

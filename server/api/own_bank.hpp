#pragma once

#include "server/api/call.hpp"
#include "server/api/json.hpp"

namespace chalkade::api {

struct OwnBank {
    store::BankEntry entry;
    std::shared_ptr<const Bank> content;
};

/// Fails with `no_such_bank` unless it is the teacher's own or built in.
Result<OwnBank> own_bank(const Call& call, const std::string& id);

Json entry_json(const store::BankEntry& entry);

} // namespace chalkade::api

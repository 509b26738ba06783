#pragma once

#include "common/questions/bank.hpp"
#include "server/import/own_formats.hpp"

#include <nlohmann/json.hpp>

namespace chalkade::exports {

/// What a file of ours says about its bank.
inline nlohmann::json head_of(const Bank& bank) {
    return {{"version", own_formats::version},
            {"title", bank.title},
            {"language", bank.language},
            {"graded", bank.graded}};
}

} // namespace chalkade::exports

#include "common/sim/tuning_file.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace chalkade {

TuningFile::TuningFile(std::string_view path, std::string_view text, std::int32_t version)
    : path_(path) {
    try {
        const nlohmann::json leaves = nlohmann::json::parse(text.begin(), text.end()).flatten();
        for (const auto& leaf : leaves.items()) {
            if (leaf.value().is_number_integer()) {
                fields_[leaf.key()] = leaf.value().get<std::int64_t>();
            } else if (leaf.value().is_string()) {
                fields_[leaf.key()] = leaf.value().get<std::string>();
            }
        }
    } catch (const nlohmann::json::exception& error) {
        complaint_ = {"bad_content", fmt::format("{}: {}", path_, error.what())};
    }
    const auto stated = fields_.find("/version");
    const auto* given =
        stated != fields_.end() ? std::get_if<std::int64_t>(&stated->second) : nullptr;
    if (given != nullptr && *given > version) {
        complain("version", fmt::format("at most {}: it comes from a newer Chalkade", version));
    }
    number("version", 1, version);
}

std::int32_t TuningFile::number(const std::string& field, std::int32_t least, std::int32_t most) {
    const auto found = fields_.find("/" + field);
    const auto* value =
        found != fields_.end() ? std::get_if<std::int64_t>(&found->second) : nullptr;
    if (value == nullptr || *value < least || *value > most) {
        complain(field, fmt::format("a whole number from {} to {}", least, most));
        return least;
    }
    return static_cast<std::int32_t>(*value);
}

std::string TuningFile::text(const std::string& field) const {
    const auto found = fields_.find("/" + field);
    const auto* value = found != fields_.end() ? std::get_if<std::string>(&found->second) : nullptr;
    return value != nullptr ? *value : std::string();
}

void TuningFile::complain(const std::string& field, const std::string& wanted) {
    if (!complaint_) {
        complaint_ = {"bad_content", fmt::format("{}: {} must be {}.", path_, field, wanted)};
    }
}

} // namespace chalkade

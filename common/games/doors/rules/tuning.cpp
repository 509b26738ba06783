#include "common/games/doors/rules/tuning.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace chalkade::doors {
namespace {

constexpr std::int32_t tuning_version = 1;
constexpr std::int32_t most_coins = 10'000;

Result<void> read_number(const nlohmann::json& root, const std::string& field, std::int32_t least,
                         std::int32_t most, std::int32_t& out) {
    const nlohmann::json::json_pointer pointer("/" + field);
    if (!root.contains(pointer) || !root[pointer].is_number_integer() ||
        root[pointer].get<std::int64_t>() < least || root[pointer].get<std::int64_t>() > most) {
        return Error{"bad_content", fmt::format("{}: {} must be a whole number from {} to {}.",
                                                tuning_path, field, least, most)};
    }
    out = root[pointer].get<std::int32_t>();
    return {};
}

} // namespace

Result<Tuning> parse_tuning(std::string_view text) {
    nlohmann::json root;
    try {
        root = nlohmann::json::parse(text.begin(), text.end());
    } catch (const nlohmann::json::exception& error) {
        return Error{"bad_content", fmt::format("{}: {}", tuning_path, error.what())};
    }
    std::int32_t version = 0;
    if (const auto read = read_number(root, "version", 1, tuning_version, version); !read) {
        return read.error();
    }
    Tuning tuning;
    std::map<std::string, std::int32_t*> amounts{{"rewards/first_pass", &tuning.first_pass_reward},
                                                 {"rewards/later_pass", &tuning.later_pass_reward}};
    for (const ItemInfo& info : all_items) {
        amounts["prices/" + std::string(info.name)] = &tuning.prices[info.item];
    }
    for (const auto& [field, amount] : amounts) {
        if (const auto read = read_number(root, field, 0, most_coins, *amount); !read) {
            return read.error();
        }
    }
    return tuning;
}

} // namespace chalkade::doors

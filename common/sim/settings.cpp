#include "common/sim/settings.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace chalkade {
namespace {

template <typename Items, typename Name>
std::string listed(const Items& items, Name name) {
    std::string list;
    for (const auto& item : items) {
        list += (list.empty() ? "" : ", ") + item.*name;
    }
    return list;
}

Result<void> check_value(const SettingSpec& spec, const SettingValue& value) {
    if (spec.choices.empty()) {
        const auto* number = std::get_if<std::int64_t>(&value);
        if (number != nullptr && *number >= spec.least && *number <= spec.most) {
            return {};
        }
        return Error{"bad_setting",
                     fmt::format("The setting \"{}\" must be a whole number from {} to {}.",
                                 spec.key, spec.least, spec.most)};
    }
    for (const SettingSpec::Choice& choice : spec.choices) {
        if (value == SettingValue(choice.value)) {
            return {};
        }
    }
    return Error{"bad_setting", fmt::format("The setting \"{}\" must be one of: {}.", spec.key,
                                            listed(spec.choices, &SettingSpec::Choice::value))};
}

} // namespace

Result<Settings> resolve_settings(const std::vector<SettingSpec>& specs, const Settings& given,
                                  PlayMode mode) {
    Settings resolved = given;
    for (const auto& setting : given) {
        const auto spec = std::find_if(specs.begin(), specs.end(), [&](const SettingSpec& one) {
            return one.key == setting.first;
        });
        if (spec == specs.end()) {
            return Error{"bad_setting",
                         fmt::format("This game has no setting \"{}\". It has: {}.", setting.first,
                                     listed(specs, &SettingSpec::key))};
        }
        if (const Result<void> checked = check_value(*spec, setting.second); !checked) {
            return checked.error();
        }
    }
    for (const SettingSpec& spec : specs) {
        resolved.emplace(spec.key, mode == PlayMode::solo ? spec.in_solo : spec.in_room);
    }
    return resolved;
}

const std::string& choice_of(const Settings& settings, const std::string& key) {
    return std::get<std::string>(settings.at(key));
}

std::int32_t number_of(const Settings& settings, const std::string& key) {
    return static_cast<std::int32_t>(std::get<std::int64_t>(settings.at(key)));
}

} // namespace chalkade

#pragma once

#include "common/core/label.hpp"
#include "common/core/result.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace chalkade {

using SettingValue = std::variant<std::int64_t, std::string>;
using Settings = std::map<std::string, SettingValue>;

/// One thing that a teacher can set, described so that the console can draw it.
struct SettingSpec {
    struct Choice {
        std::string value;
        Label label;
    };
    /// Which banks it matters for; the console hides it for the others.
    enum class Applies : std::uint8_t { always, graded_banks, own_banks };

    std::string key;
    Label label;
    /// Empty for a whole number from `least` to `most`.
    std::vector<Choice> choices;
    std::int64_t least = 0;
    std::int64_t most = 0;
    SettingValue in_room;
    SettingValue in_solo;
    Applies applies = Applies::always;
};

enum class PlayMode : std::uint8_t { room, solo };

/// Fills in the defaults. Fails with `bad_setting`, naming the key and what it may be.
Result<Settings> resolve_settings(const std::vector<SettingSpec>& specs, const Settings& given,
                                  PlayMode mode);

/// Read settings that `resolve_settings` returned.
const std::string& choice_of(const Settings& settings, const std::string& key);
std::int32_t number_of(const Settings& settings, const std::string& key);

} // namespace chalkade

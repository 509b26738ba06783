#pragma once

#include "common/core/result.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace chalkade {

/// A game's JSON tuning, read by paths such as "prices/crown" or "minutes/0/spawns". It keeps the
/// first complaint and goes on with harmless values, so that a reader needs to test only once.
class TuningFile {
public:
    /// `version` is the newest that the reader knows.
    TuningFile(std::string_view path, std::string_view text, std::int32_t version);

    std::int32_t number(const std::string& field, std::int32_t least, std::int32_t most);
    /// Empty unless the field holds text.
    std::string text(const std::string& field) const;
    /// `wanted` completes "<field> must be".
    void complain(const std::string& field, const std::string& wanted);

    /// Its code is `bad_content`, and it names the file and the field.
    const std::optional<Error>& complaint() const { return complaint_; }

private:
    std::string path_;
    std::map<std::string, std::variant<std::int64_t, std::string>> fields_;
    std::optional<Error> complaint_;
};

} // namespace chalkade

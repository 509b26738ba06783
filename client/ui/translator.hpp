#pragma once

#include "common/core/bytes.hpp"
#include "common/core/result.hpp"

#include <cstdint>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

namespace chalkade {

/// The strings of one language, by key: `tr("shell.lobby.hello", {{"name", name}})`. Keys start
/// with their domain, and live in assets/translations/<domain>/<language>.po.
class Translator {
public:
    /// Fills `{name}`. Its text is put in as it is, and never searched for further names.
    struct Value {
        Value(std::string_view key, std::string_view words) : name(key), text(words) {}
        Value(std::string_view key, std::int64_t number)
            : name(key), text(std::to_string(number)) {}

        std::string_view name;
        std::string text;
    };
    using Values = std::initializer_list<Value>;

    /// Reads a catalogue that gettext's msgfmt compiled.
    static Result<Translator> parse(std::string language, ByteView catalogue);

    /// "en" or "et".
    const std::string& language() const { return language_; }
    bool has(std::string_view key) const { return strings_.find(key) != strings_.end(); }

    /// A key with no string comes back as it is.
    std::string operator()(std::string_view key, Values values = {}) const;
    /// The singular or the plural of an entry that has both, with `{count}` filled in.
    std::string count(std::string_view key, std::int64_t number, Values values = {}) const;

private:
    std::string language_;
    /// Plural forms are separated by a zero byte.
    std::map<std::string, std::string, std::less<>> strings_;
};

} // namespace chalkade

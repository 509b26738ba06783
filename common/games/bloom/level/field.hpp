#pragma once

#include "common/core/result.hpp"

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Strict reading of a level file's JSON, with errors that name the field.
namespace chalkade::bloom {

struct JsonValue {
    /// `other` is null, or a number that isn't whole or is huge.
    enum class Kind : std::uint8_t { other, whole, flag, text, list, object };

    Kind kind = Kind::other;
    /// Its name in the object that holds it.
    std::string key;
    std::int64_t number = 0;
    std::string text;
    std::vector<JsonValue> children;
};

/// Fails with `bad_level` on bad syntax or UTF-8, a repeated key, or nesting that is too deep.
Result<JsonValue> parse_json(std::string_view file);

/// A place in the file, which may be missing. The first complaint is kept, and reading goes on with
/// harmless values, so that a reader needs to test only once.
class Field {
public:
    /// The whole file. Both arguments must outlive every field that comes from it.
    Field(const JsonValue& root, std::optional<Error>& complaint)
        : value_(&root), complaint_(&complaint) {}

    bool present() const { return value_ != nullptr; }
    bool is(JsonValue::Kind kind) const { return present() && value_->kind == kind; }
    Field operator[](std::string_view key) const;

    /// It must be an object with no other keys.
    void allow_only(std::initializer_list<std::string_view> keys) const;
    std::int32_t whole(std::int32_t least, std::int32_t most) const;
    bool flag() const;
    std::string text() const;
    std::vector<Field> list(std::size_t most) const;

    /// `wish` completes a sentence that starts with the field's name: "must be a list".
    void complain(std::string_view wish) const;

private:
    Field(const JsonValue* value, std::string path, std::optional<Error>* complaint)
        : value_(value), path_(std::move(path)), complaint_(complaint) {}

    const JsonValue* value_;
    std::string path_;
    std::optional<Error>* complaint_;
};

} // namespace chalkade::bloom

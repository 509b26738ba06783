#include "common/games/bloom/level/field.hpp"

#include "common/core/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>

namespace chalkade::bloom {
namespace {

using Kind = JsonValue::Kind;

/// A level needs five: the file, its waves, a wave, its groups, a group.
constexpr std::size_t deepest = 8;
constexpr std::size_t longest_key_shown = 32;

std::string path_to(const std::string& parent, std::string_view key) {
    const bool showable =
        !key.empty() && count_characters(key) <= longest_key_shown && !has_control_characters(key);
    return fmt::format("{}{}{}", parent, parent.empty() ? "" : ".", showable ? key : "?");
}

Error bad_level(const std::string& path, std::string_view wish) {
    return {"bad_level", fmt::format("{} {}.", path.empty() ? "The level file" : path, wish)};
}

/// Takes the events of nlohmann's parser, and always knows which field it is in.
class TreeBuilder {
public:
    explicit TreeBuilder(std::string_view file) : file_(file) {}

    bool null() { return add({}); }
    bool boolean(bool on) { return add({.kind = Kind::flag, .number = on ? 1 : 0}); }
    bool number_integer(std::int64_t number) {
        return add({.kind = Kind::whole, .number = number});
    }
    bool number_unsigned(std::uint64_t number) {
        const bool fits = number <= std::uint64_t{std::numeric_limits<std::int64_t>::max()};
        return fits ? number_integer(static_cast<std::int64_t>(number)) : add({});
    }
    bool number_float(double /*number*/, const std::string& /*text*/) { return add({}); }
    bool string(const std::string& text) { return add({.kind = Kind::text, .text = text}); }
    bool binary(const nlohmann::json::binary_t& /*bytes*/) { return add({}); }
    bool start_object(std::size_t /*size*/) { return open(Kind::object); }
    bool start_array(std::size_t /*size*/) { return open(Kind::list); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(const std::string& name) {
        key_ = name;
        const std::vector<JsonValue>& siblings = open_.back().value.children;
        const bool repeated = std::any_of(siblings.begin(), siblings.end(),
                                          [&](const JsonValue& one) { return one.key == name; });
        return !repeated || fail("is given twice");
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) {
        const std::string_view read = file_.substr(0, position);
        const auto line = 1 + std::count(read.begin(), read.end(), '\n');
        const std::string_view to_line_end = file_.substr(0, file_.find('\n', position));
        return fail(fmt::format("isn't valid {} (line {})",
                                is_valid_utf8(to_line_end) ? "JSON" : "UTF-8", line));
    }

    Result<JsonValue> result() && {
        return error_ ? Result<JsonValue>(*error_) : Result<JsonValue>(std::move(root_));
    }

private:
    struct Open {
        JsonValue value;
        std::string path;
    };

    std::string next_path() const {
        if (open_.empty()) {
            return {};
        }
        const Open& parent = open_.back();
        if (parent.value.kind == Kind::list) {
            return fmt::format("{}[{}]", parent.path, parent.value.children.size());
        }
        return key_ ? path_to(parent.path, *key_) : parent.path;
    }

    bool fail(std::string_view wish) {
        error_ = bad_level(next_path(), wish);
        return false;
    }

    bool add(JsonValue value) {
        if (key_) {
            value.key = *std::exchange(key_, std::nullopt);
        }
        (open_.empty() ? root_ : open_.back().value.children.emplace_back()) = std::move(value);
        return true;
    }

    bool open(Kind kind) {
        if (open_.size() == deepest) {
            return fail("is nested too deeply");
        }
        open_.push_back({{.kind = kind, .key = key_.value_or("")}, next_path()});
        key_.reset();
        return true;
    }

    bool close() {
        JsonValue value = std::move(open_.back().value);
        open_.pop_back();
        return add(std::move(value));
    }

    std::string_view file_;
    JsonValue root_;
    std::vector<Open> open_;
    std::optional<std::string> key_;
    std::optional<Error> error_;
};

} // namespace

Result<JsonValue> parse_json(std::string_view file) {
    // The parser would take a zero byte for the end of the file.
    if (file.find('\0') != std::string_view::npos) {
        return bad_level("", "isn't UTF-8 text");
    }
    TreeBuilder builder(file);
    nlohmann::json::sax_parse(file.begin(), file.end(), &builder);
    return std::move(builder).result();
}

Field Field::operator[](std::string_view key) const {
    const JsonValue* found = nullptr;
    if (is(Kind::object)) {
        for (const JsonValue& child : value_->children) {
            found = child.key == key ? &child : found;
        }
    } else {
        complain("must be an object, in { }");
    }
    return {found, path_to(path_, key), complaint_};
}

void Field::allow_only(std::initializer_list<std::string_view> keys) const {
    if (!is(Kind::object)) {
        complain("must be an object, in { }");
        return;
    }
    for (const JsonValue& child : value_->children) {
        if (std::find(keys.begin(), keys.end(), child.key) == keys.end()) {
            (*this)[child.key].complain("isn't a known field");
        }
    }
}

std::int32_t Field::whole(std::int32_t least, std::int32_t most) const {
    if (!is(Kind::whole) || value_->number < least || value_->number > most) {
        complain(fmt::format("must be a whole number from {} to {}", least, most));
        return least;
    }
    return static_cast<std::int32_t>(value_->number);
}

bool Field::flag() const {
    if (!is(Kind::flag)) {
        complain("must be true or false");
        return false;
    }
    return value_->number != 0;
}

std::string Field::text() const {
    if (!is(Kind::text)) {
        complain("must be text, in quotes");
        return {};
    }
    return value_->text;
}

std::vector<Field> Field::list(std::size_t most) const {
    if (!is(Kind::list) || value_->children.size() > most) {
        complain(fmt::format("must be a list of at most {}, in [ ]", most));
        return {};
    }
    std::vector<Field> items;
    for (const JsonValue& child : value_->children) {
        items.push_back({&child, fmt::format("{}[{}]", path_, items.size()), complaint_});
    }
    return items;
}

void Field::complain(std::string_view wish) const {
    if (!*complaint_) {
        *complaint_ = bad_level(path_, present() ? wish : "is missing");
    }
}

} // namespace chalkade::bloom

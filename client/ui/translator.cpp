#include "client/ui/translator.hpp"

#include <optional>

namespace chalkade {
namespace {

/// The layout of a little-endian .mo file.
constexpr std::uint32_t magic = 0x950412DE;
constexpr std::size_t count_at = 8;
constexpr std::size_t keys_at = 12;
constexpr std::size_t strings_at = 16;
constexpr std::size_t header_bytes = 28;
constexpr std::size_t entry_bytes = 8;

std::uint32_t word_at(ByteView bytes, std::size_t at) {
    std::uint32_t word = 0;
    for (std::size_t byte = 4; byte-- > 0;) {
        word = word << 8U | bytes[at + byte];
    }
    return word;
}

std::optional<std::string_view> entry_of(ByteView bytes, std::size_t table, std::uint64_t index) {
    const std::uint64_t at = word_at(bytes, table) + index * entry_bytes;
    if (at + entry_bytes > bytes.size()) {
        return std::nullopt;
    }
    const std::uint64_t length = word_at(bytes, at);
    const std::uint64_t start = word_at(bytes, at + 4);
    if (start + length > bytes.size()) {
        return std::nullopt;
    }
    return as_text(bytes.subspan(start, length));
}

std::string_view first_form(std::string_view forms) {
    return forms.substr(0, forms.find('\0'));
}

std::string filled(std::string_view pattern, Translator::Values values,
                   Translator::Values more = {}) {
    std::string result;
    while (!pattern.empty()) {
        const std::size_t open = pattern.find('{');
        const std::size_t close = pattern.find('}', open);
        if (close == std::string_view::npos) {
            break;
        }
        std::string_view text = pattern.substr(open, close - open + 1);
        for (const Translator::Values list : {more, values}) {
            for (const Translator::Value& value : list) {
                if (value.name == pattern.substr(open + 1, close - open - 1)) {
                    text = value.text;
                }
            }
        }
        result.append(pattern.substr(0, open)).append(text);
        pattern.remove_prefix(close + 1);
    }
    return result.append(pattern);
}

} // namespace

Result<Translator> Translator::parse(std::string language, ByteView catalogue) {
    const Error damaged{"translations_damaged", "The " + language + " translations are damaged."};
    if (catalogue.size() < header_bytes || word_at(catalogue, 0) != magic) {
        return damaged;
    }
    Translator translator;
    translator.language_ = std::move(language);
    for (std::uint32_t index = 0; index < word_at(catalogue, count_at); ++index) {
        const std::optional<std::string_view> key = entry_of(catalogue, keys_at, index);
        const std::optional<std::string_view> forms = entry_of(catalogue, strings_at, index);
        if (!key || !forms) {
            return damaged;
        }
        if (!key->empty()) {
            translator.strings_.emplace(first_form(*key), *forms);
        }
    }
    return translator;
}

std::string Translator::operator()(std::string_view key, Values values) const {
    const auto found = strings_.find(key);
    return found != strings_.end() ? filled(first_form(found->second), values) : std::string(key);
}

/// English and Estonian both keep the singular for 1 alone.
std::string Translator::count(std::string_view key, std::int64_t number, Values values) const {
    const auto found = strings_.find(key);
    if (found == strings_.end()) {
        return std::string(key);
    }
    const std::string_view forms = found->second;
    const std::string_view form =
        number == 1 ? first_form(forms) : forms.substr(forms.find('\0') + 1);
    return filled(form, values, {{"count", number}});
}

} // namespace chalkade

#include "common/questions/generators/template.hpp"

#include "common/core/text.hpp"

#include <optional>
#include <vector>

namespace chalkade::generators {
namespace {

constexpr auto none = std::string_view::npos;

/// Plain text, or what stands between a pair of braces.
struct Piece {
    std::string_view text;
    bool is_slot = false;

    std::string_view name() const { return trim(text.substr(0, text.find('|'))); }
};

Result<std::vector<Piece>> split(std::string_view whole) {
    std::vector<Piece> pieces;
    std::string_view rest = whole;
    for (auto brace = rest.find_first_of("{}"); brace != none; brace = rest.find_first_of("{}")) {
        const auto next = rest.find_first_of("{}", brace + 1);
        if (next == brace + 1 && rest[next] == rest[brace]) {
            pieces.push_back({rest.substr(0, next)});
        } else if (rest[brace] == '{' && next != none && rest[next] == '}') {
            pieces.push_back({rest.substr(0, brace)});
            pieces.push_back({rest.substr(brace + 1, next - brace - 1), true});
        } else {
            return Error{"bad_template", "The braces in \"" + std::string(whole) +
                                             "\" don't pair up. Write {{ or }} for a plain one."};
        }
        rest.remove_prefix(next + 1);
    }
    pieces.push_back({rest});
    return pieces;
}

/// `slot` is `name|key=wording|…|wording for the rest`.
Result<std::string> choose_wording(std::string_view slot, std::string_view key) {
    std::optional<std::string_view> chosen;
    std::string_view rest = slot.substr(slot.find('|') + 1);
    for (auto bar = rest.find('|'); bar != none; bar = rest.find('|')) {
        const std::string_view choice = rest.substr(0, bar);
        // The search starts after the first character, which can be the sign = itself.
        const auto equals = choice.find('=', 1);
        if (equals == none) {
            return Error{"bad_template", "In {" + std::string(slot) +
                                             "}, every wording but the last needs its value, as "
                                             "in {a|1=apple|apples}."};
        }
        if (!chosen && trim(choice.substr(0, equals)) == key) {
            chosen = choice.substr(equals + 1);
        }
        rest.remove_prefix(bar + 1);
    }
    if (rest.find('=') != none) {
        return Error{"bad_template", "In {" + std::string(slot) +
                                         "}, the last wording is for all other values, so it "
                                         "takes no =, as in {a|1=apple|apples}."};
    }
    return std::string(chosen.value_or(rest));
}

Result<std::string> fill_slot(const Piece& slot, const NamedValues& values,
                              const Notation& notation) {
    for (const NamedValue& named : values) {
        if (named.name != slot.name()) {
            continue;
        }
        if (slot.text.find('|') == none) {
            return write(named.value, notation);
        }
        return choose_wording(slot.text, write(named.value, {.fraction_mark = '/'}));
    }
    std::string known;
    for (const NamedValue& named : values) {
        known += (known.empty() ? "{" : ", {") + std::string(named.name) + "}";
    }
    return Error{"unknown_template_value", "The generator gives no {" + std::string(slot.name()) +
                                               "}. It gives " + known + "."};
}

} // namespace

Result<std::string> fill_template(std::string_view text, const NamedValues& values,
                                  const Notation& notation) {
    const auto pieces = split(text);
    if (!pieces) {
        return pieces.error();
    }
    std::string filled;
    for (const Piece& piece : *pieces) {
        if (!piece.is_slot) {
            filled += piece.text;
            continue;
        }
        const auto wording = fill_slot(piece, values, notation);
        if (!wording) {
            return wording.error();
        }
        filled += *wording;
    }
    return filled;
}

bool template_uses(std::string_view text, std::string_view name) {
    const auto pieces = split(text);
    if (!pieces) {
        return false;
    }
    for (const Piece& piece : *pieces) {
        if (piece.is_slot && piece.name() == name) {
            return true;
        }
    }
    return false;
}

} // namespace chalkade::generators

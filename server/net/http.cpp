#include "server/net/http.hpp"

#include "common/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace chalkade::net {
namespace {

/// The first value of `name` in a list such as "a=1&b=2".
std::string_view find_pair(std::string_view list, char separator, std::string_view name) {
    while (!list.empty()) {
        const std::size_t end = std::min(list.find(separator), list.size());
        const std::string_view pair = trim(list.substr(0, end));
        if (pair.starts_with(name) && pair.substr(name.size()).starts_with('=')) {
            return pair.substr(name.size() + 1);
        }
        list.remove_prefix(std::min(end + 1, list.size()));
    }
    return {};
}

std::string percent_decode(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char* digits = text.data() + at + 1;
        std::uint8_t byte = 0;
        if (text[at] == '%' && at + 2 < text.size() &&
            std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            decoded += static_cast<char>(byte);
            at += 2;
        } else {
            decoded += text[at] == '+' ? ' ' : text[at];
        }
    }
    return decoded;
}

std::string mend_utf8(std::string_view text) {
    return to_utf8(to_code_points(text));
}

std::string json_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : mend_utf8(text)) {
        if (letter == '"' || letter == '\\' || static_cast<unsigned char>(letter) < 0x20) {
            quoted += letter < ' ' ? fmt::format("\\u{:04x}", static_cast<int>(letter))
                                   : std::string{'\\', letter};
        } else {
            quoted += letter;
        }
    }
    return quoted + '"';
}

} // namespace

std::string_view HttpRequest::header(std::string_view name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? std::string_view() : found->second;
}

std::string_view HttpRequest::cookie(std::string_view name) const {
    return find_pair(header("cookie"), ';', name);
}

std::string HttpRequest::parameter(std::string_view name) const {
    return mend_utf8(percent_decode(find_pair(query, '&', name)));
}

HttpResponse response_of(int status, std::string content_type, std::string body) {
    return {status,
            {{"Content-Type", std::move(content_type)}},
            std::make_shared<const std::string>(std::move(body))};
}

HttpResponse error_response(int status, const Error& error) {
    return response_of(status, "application/json",
                       fmt::format(R"({{"error":{{"code":{},"message":{}}}}})",
                                   json_string(error.code), json_string(error.message)));
}

std::string to_lower_ascii(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

} // namespace chalkade::net

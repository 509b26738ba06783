#pragma once

#include "common/core/bytes.hpp"

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

/// The only way between the client and its page. page/protocol.ts lists the messages.
namespace chalkade::page {

using Json = nlohmann::json;

struct Message {
    Json head;
    Bytes body;
};

/// Broken UTF-8 becomes U+FFFD.
std::string text_of(const Json& json);

/// The page acts on it before this returns, and doesn't call the client meanwhile.
void tell(const Json& head, ByteView body = {});
/// The same, for a head that is JSON already.
void tell_text(std::string_view head, ByteView body = {});
Message ask(const Json& head, ByteView body = {});
/// What the page has just called the client with.
Message take_message();

} // namespace chalkade::page

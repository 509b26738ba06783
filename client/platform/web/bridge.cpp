#include "client/platform/web/bridge.hpp"

#include <emscripten/emscripten.h>

// clang-format off
EM_JS(void, page_call, (const void* head, int head_size, const void* body, int body_size), {
    Module["call"](HEAPU8.subarray(head, head + head_size), HEAPU8.subarray(body, body + body_size));
})
EM_JS(int, page_inbox_size, (int part), { return Module["inbox"][part].length; })
EM_JS(void, page_inbox_copy, (int part, void* to), { HEAPU8.set(Module["inbox"][part], to); })
// clang-format on

namespace chalkade::page {
namespace {

Bytes inbox_part(int part) {
    Bytes bytes(page_inbox_size(part));
    page_inbox_copy(part, bytes.data());
    return bytes;
}

} // namespace

std::string text_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void tell(const Json& head, ByteView body) {
    tell_text(text_of(head), body);
}

void tell_text(std::string_view head, ByteView body) {
    page_call(head.data(), static_cast<int>(head.size()), body.data(),
              static_cast<int>(body.size()));
}

Message ask(const Json& head, ByteView body) {
    tell(head, body);
    return take_message();
}

Message take_message() {
    return {Json::parse(as_text(inbox_part(0))), inbox_part(1)};
}

} // namespace chalkade::page

#include "client/platform/web/messages.hpp"

#include <fmt/core.h>

#include <array>

namespace chalkade::page {
namespace {

/// Each in the order of its enumeration.
constexpr std::array pointer_kinds{"move", "down", "up", "cancel"};
constexpr std::array widget_kinds{"press", "focus", "adjust"};
constexpr std::array text_kinds{"words", "digits", "number", "address", "formula"};
constexpr std::array roles{"none",   "group",  "dialog",   "heading", "text",   "image",
                           "status", "button", "checkbox", "radio",   "slider", "textbox"};
static_assert(roles.size() == static_cast<std::size_t>(Role::textbox) + 1);

template <typename Kind>
Kind kind_of(const Json& event, std::span<const char* const> names) {
    const std::string name = event.at("kind");
    return static_cast<Kind>(std::find(names.begin(), names.end(), name) - names.begin());
}

Vec2 position_of(const Json& event) {
    return {event.at("x"), event.at("y")};
}

InputEvent read_event(const Json& event) {
    const std::string type = event.at("type");
    if (type == "key") {
        return KeyEvent{event.at("key"), event.at("down"), event.at("repeat"), event.at("shift")};
    }
    if (type == "pointer") {
        return PointerEvent{kind_of<PointerEvent::Kind>(event, pointer_kinds), position_of(event),
                            event.at("finger")};
    }
    if (type == "wheel") {
        return WheelEvent{position_of(event), event.at("distance")};
    }
    if (type == "text") {
        return TextEvent{event.at("text"), event.at("caret")};
    }
    return WidgetEvent{kind_of<WidgetEvent::Kind>(event, widget_kinds), event.at("id"),
                       event.value("step", 0)};
}

std::string describe(const Rect& rect) {
    return fmt::format("[{},{},{},{}]", std::lround(rect.x), std::lround(rect.y),
                       std::lround(rect.width), std::lround(rect.height));
}

std::string in_quotes(const std::string& text) {
    return text.empty() ? R"("")" : text_of(text);
}

} // namespace

FrameInput read_frame(const Json& head) {
    FrameInput input{head.at("now"), {head.at("width"), head.at("height"), head.at("density")}};
    for (const Json& event : head.at("events")) {
        input.events.push_back(read_event(event));
    }
    if (const Json& pad = head.at("gamepad"); !pad.is_null()) {
        input.gamepad = {true, position_of(pad.at("left")), position_of(pad.at("right")),
                         pad.at("buttons")};
    }
    return input;
}

void describe(const AccessibleNode& node, std::string& out) {
    const char* checked = !node.checked ? "null" : *node.checked ? "true" : "false";
    out += fmt::format(
        R"({{"role":"{}","id":{},"label":{},"value":{},"language":{},"checked":{},"step":{},)"
        R"("steps":{},"textKind":"{}","mostCharacters":{},"enabled":{},"focused":{},"rect":{},)"
        R"("visible":{},"children":[)",
        roles.at(static_cast<std::size_t>(node.role)), in_quotes(node.id), in_quotes(node.label),
        in_quotes(node.value), in_quotes(node.language), checked, node.step, node.steps,
        text_kinds.at(static_cast<std::size_t>(node.text_kind)), node.most_characters, node.enabled,
        node.focused, describe(node.rect), describe(node.visible));
    for (const AccessibleNode& child : node.children) {
        out += &child == node.children.data() ? "" : ",";
        describe(child, out);
    }
    out += "]}";
}

} // namespace chalkade::page

#include "client/platform/web/messages.hpp"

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

Json describe(const Rect& rect) {
    return {std::lround(rect.x), std::lround(rect.y), std::lround(rect.width),
            std::lround(rect.height)};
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

Json describe(const AccessibleNode& node) {
    Json described;
    described["role"] = roles.at(static_cast<std::size_t>(node.role));
    described["id"] = node.id;
    described["label"] = node.label;
    described["value"] = node.value;
    described["language"] = node.language;
    described["checked"] = node.checked ? Json(*node.checked) : Json();
    described["step"] = node.step;
    described["steps"] = node.steps;
    described["textKind"] = text_kinds.at(static_cast<std::size_t>(node.text_kind));
    described["mostCharacters"] = node.most_characters;
    described["enabled"] = node.enabled;
    described["focused"] = node.focused;
    described["rect"] = describe(node.rect);
    described["visible"] = describe(node.visible);
    Json& children = described["children"] = Json::array();
    for (const AccessibleNode& child : node.children) {
        children.push_back(describe(child));
    }
    return described;
}

} // namespace chalkade::page

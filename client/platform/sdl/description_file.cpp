#include "client/platform/sdl/description_file.hpp"

#include <nlohmann/json.hpp>

#include <fstream>
#include <iostream>
#include <utility>

namespace chalkade {
namespace {

using Json = nlohmann::json;

constexpr int format_version = 1;

const char* name_of(Role role) {
    switch (role) {
    case Role::none:
    case Role::group:
        break;
    case Role::dialog:
        return "dialog";
    case Role::heading:
        return "heading";
    case Role::text:
        return "text";
    case Role::image:
        return "image";
    case Role::status:
        return "status";
    case Role::button:
        return "button";
    case Role::checkbox:
        return "checkbox";
    case Role::radio:
        return "radio";
    case Role::slider:
        return "slider";
    case Role::textbox:
        return "textbox";
    }
    return "group";
}

Json json_of(const Rect& rect) {
    return {std::lround(rect.x), std::lround(rect.y), std::lround(rect.width),
            std::lround(rect.height)};
}

Json json_of(const AccessibleNode& node) {
    Json json{{"role", name_of(node.role)}, {"id", node.id},
              {"label", node.label},        {"value", node.value},
              {"enabled", node.enabled},    {"focused", node.focused},
              {"rect", json_of(node.rect)}, {"visible", json_of(node.visible)},
              {"children", Json::array()}};
    if (node.checked) {
        json["checked"] = *node.checked;
    }
    if (!node.language.empty()) {
        json["language"] = node.language;
    }
    for (const AccessibleNode& child : node.children) {
        json["children"].push_back(json_of(child));
    }
    return json;
}

} // namespace

void DescriptionFile::write(const AccessibleNode& root) {
    worker_.add([this, root] {
        const Json json{{"version", format_version}, {"root", json_of(root)}};
        const std::string draft = path_.string() + ".new";
        std::ofstream file(draft);
        file << json.dump(1, ' ', false, Json::error_handler_t::replace) << '\n';
        file.close();
        std::error_code problem;
        if (file) {
            std::filesystem::rename(draft, path_, problem);
        }
        if ((!file || problem) && !std::exchange(complained_, true)) {
            std::cerr << "Can't write " << path_.string() << ".\n";
        }
        return Worker::Sequel();
    });
}

} // namespace chalkade

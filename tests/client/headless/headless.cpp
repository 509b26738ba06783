#include "tests/client/headless/headless.hpp"

#include "server/files/files.hpp"
#include "tests/support/places.hpp"

#include <stdexcept>

namespace chalkade::test {
namespace {

Result<Bytes> read_built(const std::string& path) {
    const Result<std::string> file = read_file(build_folder() / "share" / "chalkade" / path);
    if (!file) {
        return file.error();
    }
    return Bytes(file->begin(), file->end());
}

const ui::Widget* find_in(const ui::Widget& widget, const std::string& id) {
    for (const ui::Widget& child : widget.children) {
        if (const ui::Widget* found = find_in(child, id)) {
            return found;
        }
    }
    return widget.id == id ? &widget : nullptr;
}

} // namespace

void BuiltAssets::load_bytes(const std::string& path, std::function<void(Result<Bytes>)> done) {
    asked_for.push_back(path);
    waiting_.emplace_back([this, path, done] {
        const auto found = made_up.find(path);
        done(found != made_up.end() ? Bytes(found->second.begin(), found->second.end())
                                    : read_built(path));
    });
}

void BuiltAssets::load_image(const std::string& path, std::function<void(Result<Image>)> done) {
    asked_for.push_back(path);
    waiting_.emplace_back([this, done] {
        done(pictures_fail ? Result<Image>(Error{"file_missing", ""}) : Image{256, 256, {}});
    });
}

void BuiltAssets::deliver() {
    while (!waiting_.empty()) {
        for (const std::function<void()>& load : std::exchange(waiting_, {})) {
            load();
        }
    }
}

Translator built_translator(const std::string& language) {
    return *Translator::parse(language, *read_built("translations/" + language + ".mo"));
}

void Headless::show(std::function<ui::Widget()> build) {
    builder = std::move(build);
    refresh();
}

bool Headless::send(const InputEvent& event) {
    const ui::Reaction reaction = tree.handle(event);
    if (reaction.action) {
        reaction.action();
    }
    refresh();
    return reaction.taken;
}

void Headless::drag(Vec2 from, Vec2 to, std::int64_t finger) {
    send(PointerEvent{PointerEvent::Kind::down, from, finger});
    send(PointerEvent{PointerEvent::Kind::move, to, finger});
    send(PointerEvent{PointerEvent::Kind::up, to, finger});
}

const ui::Widget& Headless::widget(const std::string& id) const {
    const ui::Widget* found = find_in(tree.root(), id);
    if (found == nullptr) {
        throw std::runtime_error("No widget has the id " + id);
    }
    return *found;
}

} // namespace chalkade::test

#include "client/platform/sdl/line_editor.hpp"

#include "common/core/text.hpp"

namespace chalkade {

void LineEditor::follow(const std::optional<TextEntry>& entry) {
    if (!entry) {
        id_.clear();
        return;
    }
    std::u32string text = to_code_points(entry->text);
    if (entry->id != id_ || text != text_) {
        id_ = entry->id;
        text_ = std::move(text);
        caret_ = text_.size();
    }
    most_characters_ = entry->most_characters;
}

void LineEditor::insert(std::string_view text) {
    for (const char32_t character : to_code_points(text)) {
        const bool control = character < U' ' || (character >= 0x7F && character <= 0x9F);
        if (!control && text_.size() < most_characters_) {
            text_.insert(caret_++, 1, character);
        }
    }
}

void LineEditor::erase_before() {
    if (caret_ > 0) {
        text_.erase(--caret_, 1);
    }
}

void LineEditor::erase_after() {
    text_.erase(caret_, 1);
}

void LineEditor::clear() {
    text_.clear();
    caret_ = 0;
}

void LineEditor::move_caret(int characters) {
    caret_ = std::clamp(static_cast<int>(caret_) + characters, 0, static_cast<int>(text_.size()));
}

TextEvent LineEditor::state() const {
    return {to_utf8(text_), caret_};
}

} // namespace chalkade

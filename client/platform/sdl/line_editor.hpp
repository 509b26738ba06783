#pragma once

#include "client/platform/input.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace chalkade {

/// The content and the caret of the text field that is being edited.
class LineEditor {
public:
    /// Follows the widget: another field, or a text that was changed from outside.
    void follow(const std::optional<TextEntry>& entry);
    bool active() const { return !id_.empty(); }

    /// Control characters, and whatever passes the field's limit, are left out.
    void insert(std::string_view text);
    void erase_before();
    void erase_after();
    void clear();
    /// Stops at either end.
    void move_caret(int characters);

    TextEvent state() const;

private:
    std::string id_;
    std::u32string text_;
    std::size_t caret_ = 0;
    std::size_t most_characters_ = 0;
};

} // namespace chalkade

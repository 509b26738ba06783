#include "client/gfx/wrap.hpp"

#include "common/core/text.hpp"

#include <algorithm>

namespace chalkade {
namespace {

/// Text that was measured at a width must still fit it after rounding.
constexpr float slack = 0.002F;

bool is_space(char32_t character) {
    return character == U' ' || character == U'\t' || character == U'\r';
}

bool is_letter(char32_t character) {
    return character >= U'A' && character != U'_';
}

std::size_t word_length(std::u32string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is_space(text[at]) || text[at] == U'\n') {
            return at;
        }
        if (text[at] == U'-' && at > 1 && at + 1 < text.size() && is_letter(text[at - 1]) &&
            is_letter(text[at + 1])) {
            return at + 1;
        }
    }
    return text.size();
}

class Lines {
public:
    Lines(float width, const std::function<float(char32_t)>& advance)
        : limit_(width + slack), advance_(advance) {}

    void add_word(std::u32string_view word, bool after_space) {
        float width = 0;
        for (const char32_t character : word) {
            width += advance_(character);
        }
        done_.widest_word = std::max(done_.widest_word, width);
        if (!line_.empty() && used_ + (after_space ? advance_(U' ') : 0) + width > limit_) {
            end_line();
        }
        if (!line_.empty() && after_space) {
            add(U' ');
        }
        for (const char32_t character : word) {
            add(character);
        }
    }

    void end_line() {
        done_.lines.push_back(to_utf8(line_));
        done_.width = std::max(done_.width, used_);
        line_.clear();
        used_ = 0;
    }

    Wrapped finish() {
        end_line();
        return std::move(done_);
    }

private:
    void add(char32_t character) {
        const float width = advance_(character);
        if (!line_.empty() && width > 0 && used_ + width > limit_) {
            end_line();
        }
        line_ += character;
        used_ += width;
    }

    float limit_;
    const std::function<float(char32_t)>& advance_;
    Wrapped done_;
    std::u32string line_;
    float used_ = 0;
};

} // namespace

Wrapped wrap_text(std::u32string_view text, float width,
                  const std::function<float(char32_t)>& advance) {
    Lines lines(width, advance);
    bool after_space = false;
    while (!text.empty()) {
        const std::size_t length = word_length(text);
        if (length > 0) {
            lines.add_word(text.substr(0, length), after_space);
        } else if (text.front() == U'\n') {
            lines.end_line();
        }
        after_space = length == 0;
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return lines.finish();
}

} // namespace chalkade

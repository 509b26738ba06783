#include "server/workbook/sheet.hpp"

#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "server/workbook/number_format.hpp"
#include "server/workbook/rich_text.hpp"

#include <fmt/core.h>

#include <deque>

namespace chalkade::workbook {
namespace {

constexpr std::size_t most_columns = 256;

/// 27 for "AB12"; nothing where there are no letters.
std::optional<std::size_t> column_of(std::string_view reference) {
    std::size_t column = 0;
    for (const char letter : reference.substr(0, 4)) {
        if (letter >= 'A' && letter <= 'Z') {
            column = column * 26 + static_cast<std::size_t>(letter - 'A' + 1);
        }
    }
    return column == 0 ? std::nullopt : std::optional(column - 1);
}

} // namespace

class SheetReader::Listener final : public unpack::XmlListener {
public:
    explicit Listener(const Sheet& sheet) : shared_(*sheet.shared), reader_(sheet.xml, *this) {}

    Result<bool> next(SheetRow& row) {
        while (ready_.empty() && !overfull()) {
            if (Result<bool> more = reader_.read_some(); !more || !*more) {
                return more;
            }
        }
        if (overfull()) {
            return Error{"file_too_large",
                         fmt::format("A sheet holds more text than the limit of {} MB. Split it "
                                     "into smaller files.",
                                     limits::upload_bytes / limits::megabyte)};
        }
        row = std::move(ready_.front());
        ready_.pop_front();
        return true;
    }

    void open(std::string_view name, const unpack::XmlAttributes& attributes) override {
        in_value_ = name == "v";
        if (name == "c") {
            column_ = column_of(attributes["r"]).value_or(next_column_);
            next_column_ = column_ + 1;
            type_ = attributes["t"];
            style_ = count_in(attributes["s"]);
            row_.has_cell_picture |= type_ == "e" && !attributes["vm"].empty();
            value_.clear();
            has_formula_ = false;
        } else if (name == "row") {
            const std::size_t stated = count_in(attributes["r"]);
            row_ = {.number = stated > 0 ? stated : row_.number + 1};
            next_column_ = 0;
        } else {
            has_formula_ |= name == "f";
            inline_text_.open(name, attributes);
        }
    }

    void text(std::string_view piece) override {
        if (in_value_ && value_.size() < most_cell_bytes) {
            value_ += piece;
        }
        inline_text_.text(piece);
    }

    void close(std::string_view name) override {
        in_value_ = false;
        inline_text_.close(name);
        if (name == "c" && !overfull()) {
            keep(shown());
        } else if (name == "row" && (!row_.cells.empty() || row_.lacks_result)) {
            ready_.push_back(std::exchange(row_, {.number = row_.number}));
        }
    }

private:
    /// Shared texts let a small file stand for a great deal of text.
    bool overfull() const { return text_bytes_ > limits::upload_bytes; }

    std::string shown() {
        std::string typed = inline_text_.take();
        if (value_.empty()) {
            row_.lacks_result |= has_formula_ && typed.empty() && type_ != "str";
            return typed;
        }
        if (type_ == "s") {
            const std::size_t place = count_in(value_);
            const std::vector<std::uint32_t>& ends = shared_.text_ends;
            const std::size_t start = place == 0 || place >= ends.size() ? 0 : ends[place - 1];
            return place < ends.size() ? shared_.texts.substr(start, ends[place] - start) : "#REF!";
        }
        if (type_ == "b") {
            return trim(value_) == "0" || trim(value_) == "false" ? "FALSE" : "TRUE";
        }
        if (!type_.empty() && type_ != "n") {
            row_.has_date |= type_ == "d";
            return without_cell_escapes(value_);
        }
        const std::uint32_t id = style_ < shared_.styles.size() ? shared_.styles[style_] : 0;
        const auto own = shared_.formats.find(id);
        ShownNumber number = show_number(
            trim(value_), own == shared_.formats.end() ? built_in_format(id) : own->second,
            shared_.counts_from_1904);
        row_.has_date |= number.is_date;
        return std::move(number.text);
    }

    void keep(const std::string& text) {
        text_bytes_ += text.size();
        if (trim(text).empty()) {
            return;
        }
        row_.too_wide |= column_ >= most_columns;
        if (column_ < most_columns) {
            const std::size_t width = std::max(row_.cells.size(), column_ + 1);
            text_bytes_ += width - row_.cells.size();
            row_.cells.resize(width);
            row_.cells[column_] = trim(text);
        }
    }

    const SharedParts& shared_;
    unpack::XmlReader reader_;
    std::deque<SheetRow> ready_;
    std::size_t text_bytes_ = 0;

    SheetRow row_;
    std::size_t column_ = 0;
    std::size_t next_column_ = 0;
    std::string type_;
    std::size_t style_ = 0;
    std::string value_;
    RichText inline_text_;
    bool in_value_ = false;
    bool has_formula_ = false;
};

SheetReader::SheetReader(const Sheet& sheet) : listener_(std::make_unique<Listener>(sheet)) {}

SheetReader::~SheetReader() = default;

Result<bool> SheetReader::next(SheetRow& row) {
    return listener_->next(row);
}

} // namespace chalkade::workbook

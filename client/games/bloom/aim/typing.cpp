#include "client/games/bloom/aim/typing.hpp"

#include "common/core/text.hpp"

#include <algorithm>

namespace chalkade::bloom::aim {
namespace {

template <typename T>
std::variant<Reply, Typing::Fault> whole_reply(const Reading<T>& reading) {
    if (const auto* unreadable = std::get_if<Unreadable>(&reading)) {
        return Typing::Fault{0, *unreadable};
    }
    return Reply(std::get<T>(reading));
}

} // namespace

Typing::Typing(const Task& task)
    : mode_(task.mode),
      fields_(task.mode == AimMode::table ? std::max<std::size_t>(task.xs.size(), 1) : 1) {}

bool Typing::blank() const {
    return std::all_of(fields_.begin(), fields_.end(),
                       [](const std::string& field) { return trim(field).empty(); });
}

void Typing::replace(std::size_t field, std::string text) {
    if (fields_[field] != text) {
        fault_.reset();
    }
    fields_[field] = std::move(text);
    current_ = field;
    caret_at_end_ = false;
}

void Typing::append(const std::string& signs) {
    if (count_characters(fields_[current_] + signs) <= most_characters) {
        replace(current_, fields_[current_] + signs);
        caret_at_end_ = true;
    }
}

/// The space that the keypad puts after a comma goes with it.
void Typing::erase() {
    std::u32string text = to_code_points(fields_[current_]);
    const std::size_t last = text.find_last_not_of(U' ');
    text.resize(last == std::u32string::npos ? 0 : last);
    replace(current_, to_utf8(text));
    caret_at_end_ = true;
}

std::variant<Reply, Typing::Fault> Typing::read() const {
    if (mode_ == AimMode::write) {
        return whole_reply(read_line(fields_.front()));
    }
    if (mode_ != AimMode::table) {
        return whole_reply(read_point(fields_.front()));
    }
    FillTable table;
    for (const std::string& field : fields_) {
        const Reading<Rational> reading = read_number(field);
        if (const auto* unreadable = std::get_if<Unreadable>(&reading)) {
            return Fault{table.ys.size(), *unreadable};
        }
        table.ys.push_back(std::get<Rational>(reading));
    }
    return Reply(std::move(table));
}

void Typing::point_out(const Fault& fault) {
    fault_ = fault;
    current_ = fault.field;
}

} // namespace chalkade::bloom::aim

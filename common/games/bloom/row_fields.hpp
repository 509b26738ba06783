#pragma once

#include "common/core/enums.hpp"
#include "common/games/bloom/numbering.hpp"
#include "common/wire/rows.hpp"

#include <algorithm>
#include <array>
#include <type_traits>

/// Values as the fields of one row. The writer and the reader are called alike, so that one list
/// of fields serves both.
namespace chalkade::bloom {

class FieldWriter {
public:
    template <typename... Values>
    void operator()(const Values&... values) {
        (put(values), ...);
    }

    /// A flag, and then the fields of the value or of a default one, so that later fields keep
    /// their places.
    template <typename Value, typename Layout>
    void maybe(const std::optional<Value>& value, Layout layout) {
        put(value.has_value());
        const Value shown = value.value_or(Value{});
        layout(*this, shown);
    }

    std::span<const std::int32_t> fields() const { return {fields_.data(), count_}; }

private:
    template <typename Number>
        requires std::is_integral_v<Number> || std::is_enum_v<Number>
    void put(Number number) {
        fields_.at(count_++) = static_cast<std::int32_t>(number);
    }
    void put(Point point) { (*this)(point.x, point.y); }
    void put(Spot spot) { (*this)(spot.x, spot.y); }
    void put(const Rational& number) { (*this)(number.numerator(), number.denominator()); }
    void put(const Line& line) { (*this)(line.a, line.b); }
    void put(const Stretch& stretch) { (*this)(stretch.from, stretch.to); }
    void put(const Reply& reply) { (*this)(reply.index(), numbers_in(reply)); }
    void put(const std::variant<Stretch, Line>& meets) {
        put(meets.index());
        std::visit([this](const auto& figure) { this->put(figure); }, meets);
    }
    template <typename Value>
    void put(const std::optional<Value>& value) {
        (*this)(value.has_value(), value.value_or(Value{}));
    }
    template <typename Value>
    void put(const std::vector<Value>& values) {
        put(values.size());
        for (const Value& value : values) {
            put(value);
        }
    }

    std::array<std::int32_t, Rows::most_fields> fields_;
    std::size_t count_ = 0;
};

class FieldReader {
public:
    explicit FieldReader(const Row& row) : row_(row) {}

    template <typename... Values>
    void operator()(Values&... values) {
        (take(values), ...);
    }

    template <typename Value, typename Layout>
    void maybe(std::optional<Value>& value, Layout layout) {
        const bool present = next() != 0;
        layout(*this, value.emplace());
        if (!present) {
            value.reset();
        }
    }

private:
    /// No point of any board is further from the origin.
    static constexpr std::int32_t reach = board_width;
    static constexpr auto longest_list = static_cast<std::int32_t>(Rows::most_fields);

    std::int32_t next() { return row_[index_++]; }
    std::int32_t next_within(std::int32_t most) { return std::clamp(next(), -most, most); }

    template <typename Number>
        requires std::is_integral_v<Number>
    void take(Number& number) {
        number = static_cast<Number>(next());
    }
    template <typename Enum>
        requires std::is_enum_v<Enum>
    void take(Enum& kind) {
        kind = enum_up_to(last_of<Enum>, next());
    }
    void take(Point& point) {
        point.x = next_within(reach);
        point.y = next_within(reach);
    }
    void take(Spot& spot) { (*this)(spot.x, spot.y); }
    void take(Rational& number) {
        const std::int32_t numerator = next_within(largest_part);
        number = Rational::of(numerator, next_within(largest_part)).value_or(Rational{});
    }
    void take(Line& line) { (*this)(line.a, line.b); }
    void take(Stretch& stretch) { (*this)(stretch.from, stretch.to); }
    void take(Reply& reply) {
        std::size_t form = 0;
        std::vector<Rational> numbers;
        (*this)(form, numbers);
        reply = reply_of(form, numbers).value_or(Accept{});
    }
    void take(std::variant<Stretch, Line>& meets) {
        if (next() == 0) {
            take(meets.emplace<Stretch>());
        } else {
            take(meets.emplace<Line>());
        }
    }
    template <typename Value>
    void take(std::optional<Value>& value) {
        maybe(value, [](FieldReader& fields, Value& inner) { fields(inner); });
    }
    template <typename Value>
    void take(std::vector<Value>& values) {
        values.resize(static_cast<std::size_t>(std::clamp(next(), 0, longest_list)));
        for (Value& value : values) {
            take(value);
        }
    }

    Row row_;
    std::size_t index_ = 0;
};

} // namespace chalkade::bloom

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace chalkade {

/// 64-bit FNV-1a over logical fields, so that padding, byte order and integer width play no part.
/// It tells accidents apart, and keeps no secrets.
class Hasher {
public:
    template <typename T>
        requires std::is_integral_v<T> || std::is_enum_v<T>
    Hasher& add(T field) {
        const auto bits = static_cast<std::uint64_t>(field);
        for (unsigned shift = 0; shift < 64; shift += 8) {
            mix(static_cast<std::uint8_t>(bits >> shift));
        }
        return *this;
    }

    Hasher& add(std::string_view text);

    /// The count of the items, then each of them.
    template <typename Items>
    Hasher& add_all(const Items& items) {
        add(items.size());
        for (const auto& item : items) {
            add(item);
        }
        return *this;
    }

    std::uint64_t value() const { return value_; }

private:
    void mix(std::uint8_t byte) { value_ = (value_ ^ byte) * 0x100000001B3ULL; }

    std::uint64_t value_ = 0xCBF29CE484222325ULL;
};

/// Sixteen lower-case hexadecimal digits.
std::string to_hex(std::uint64_t value);

} // namespace chalkade

#pragma once

#include "common/core/buffer.hpp"
#include "common/core/enums.hpp"
#include "common/core/hash.hpp"

#include <array>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

/// The two ways through a save. For each struct, one `link(pass, value, stored)` lists the fields
/// with their limits, so that writing, hashing, reading and checking can't drift apart. `State`
/// is any type of the namespace in which those `link` functions are to be found.
namespace chalkade {

/// Far more than play can earn, and far enough from overflow for as much again to be added.
inline constexpr std::int32_t largest_saved = 1'000'000'000;

/// Copies into the stored tables, and hashes what it copies.
template <typename State>
struct SavePassOver {
    Hasher hash;

    template <typename Value>
    void any(Value& value, Value& stored) {
        stored = value;
        // The plus makes a small signed number a number, and not a character.
        hash.add(+value);
    }

    void number(std::int32_t& value, std::int32_t& stored, std::int32_t /*least*/ = 0,
                std::int32_t /*most*/ = largest_saved) {
        any(value, stored);
    }

    template <std::size_t Count>
    void numbers(std::array<std::int32_t, Count>& values, std::vector<std::int32_t>& stored,
                 std::int32_t least = 0, std::int32_t most = largest_saved) {
        stored.resize(Count);
        for (std::size_t index = 0; index < Count; ++index) {
            number(values[index], stored[index], least, most);
        }
    }

    template <typename Enum>
    void choice(Enum& value, std::uint8_t& stored, Enum /*last*/) {
        stored = number_in(value);
        hash.add(value);
    }

    template <typename Value, typename Table>
    void part(Value& value, std::unique_ptr<Table>& stored) {
        stored = std::make_unique<Table>();
        link(*this, value, *stored);
    }

    template <typename Value, typename Table>
    void maybe(std::optional<Value>& value, std::unique_ptr<Table>& stored) {
        hash.add(value.has_value());
        if (value) {
            part(*value, stored);
        }
    }

    template <typename Value, typename Table>
    void list(std::vector<Value>& values, std::vector<std::unique_ptr<Table>>& stored,
              std::size_t /*most*/) {
        hash.add(values.size());
        for (Value& value : values) {
            link(*this, value, append(stored));
        }
    }
};

/// Copies out of the stored tables. Once it isn't `sound`, what it has read must not be used.
template <typename State>
struct LoadPassOver {
    bool sound = true;

    void require(bool condition) { sound = sound && condition; }

    template <typename Value>
    void any(Value& value, Value& stored) {
        value = stored;
    }

    void number(std::int32_t& value, std::int32_t& stored, std::int32_t least = 0,
                std::int32_t most = largest_saved) {
        require(stored >= least && stored <= most);
        value = stored;
    }

    /// A stored list from an earlier release may be shorter.
    template <std::size_t Count>
    void numbers(std::array<std::int32_t, Count>& values, std::vector<std::int32_t>& stored,
                 std::int32_t least = 0, std::int32_t most = largest_saved) {
        stored.resize(Count);
        for (std::size_t index = 0; index < Count; ++index) {
            number(values[index], stored[index], least, most);
        }
    }

    template <typename Enum>
    void choice(Enum& value, std::uint8_t& stored, Enum last) {
        require(stored <= number_in(last));
        value = enum_up_to(last, stored);
    }

    template <typename Value, typename Table>
    void part(Value& value, std::unique_ptr<Table>& stored) {
        require(stored != nullptr);
        if (sound) {
            link(*this, value, *stored);
        }
    }

    template <typename Value, typename Table>
    void maybe(std::optional<Value>& value, std::unique_ptr<Table>& stored) {
        if (stored) {
            part(value.emplace(), stored);
        }
    }

    template <typename Value, typename Table>
    void list(std::vector<Value>& values, std::vector<std::unique_ptr<Table>>& stored,
              std::size_t most) {
        require(stored.size() <= most);
        values.clear();
        for (std::size_t index = 0; sound && index < stored.size(); ++index) {
            part(values.emplace_back(), stored[index]);
        }
    }
};

/// A value that is stored whole, as the root `Table` of a format.
template <typename State, typename Table>
struct LinkedFormat {
    StoredFormat format;

    template <typename Value>
    Bytes encode(Value& value) const {
        SavePassOver<State> pass;
        Table kept;
        link(pass, value, kept);
        return pack_stored(std::move(kept), format);
    }

    /// Fills in `blank`, which brings whatever isn't stored.
    template <typename Value>
    Result<Value> decode(ByteView bytes, Value blank) const {
        Result<Table> kept = unpack_stored<Table>(bytes, format);
        if (!kept) {
            return kept.error();
        }
        LoadPassOver<State> pass;
        link(pass, blank, *kept);
        if (!pass.sound) {
            return format.damaged();
        }
        return blank;
    }

    template <typename Value>
    std::uint64_t hash(Value& value) const {
        SavePassOver<State> pass;
        Table kept;
        link(pass, value, kept);
        return pass.hash.value();
    }
};

} // namespace chalkade

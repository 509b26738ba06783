#pragma once

#include "common/core/bytes.hpp"
#include "common/core/result.hpp"

#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

namespace chalkade {

/// One thing that a viewer sees. A game gives `type` and `fields` their meaning, and may add types
/// and append fields in later releases: readers skip what they don't know.
struct Row {
    std::uint16_t type = 0;
    std::uint32_t id = 0;
    std::span<const std::int32_t> fields;

    bool operator==(const Row& other) const;

    /// Rows are ordered by this.
    std::uint64_t key() const { return (std::uint64_t{type} << 32U) | id; }
    /// 0 for a field that the sender doesn't have.
    std::int32_t operator[](std::size_t index) const {
        return index < fields.size() ? fields[index] : 0;
    }
};

/// A projection: rows of integers, ordered by type and then id. Clearing keeps its memory.
class Rows {
public:
    static constexpr std::size_t most_fields = 64;

    /// Replaces a row of the same type and id. Adding in order is the fast path.
    void add(std::uint16_t type, std::uint32_t id, std::span<const std::int32_t> fields);
    void add(std::uint16_t type, std::uint32_t id, std::initializer_list<std::int32_t> fields) {
        add(type, id, std::span(fields.begin(), fields.size()));
    }
    void clear();

    std::size_t size() const { return entries_.size(); }
    bool empty() const { return entries_.empty(); }
    /// Valid until the next change.
    Row operator[](std::size_t index) const;

    bool operator==(const Rows& other) const;

private:
    struct Entry {
        std::uint64_t key = 0;
        std::uint32_t first_field = 0;
        std::uint32_t field_count = 0;
    };

    std::vector<Entry> entries_;
    std::vector<std::int32_t> fields_;
};

/// What turns `base` into `next`. Empty when they are equal.
Bytes encode_delta(const Rows& base, const Rows& next);
Result<Rows> apply_delta(const Rows& base, ByteView delta);

} // namespace chalkade

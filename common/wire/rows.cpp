// Rows and their deltas are compiled together, so that going through rows costs no calls. The
// deltas' format is described in docs/protocol.md.
#include "common/wire/rows.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <optional>

namespace chalkade {
namespace {

enum class Change : std::uint8_t { remove, edit, put };

constexpr unsigned change_bits = 2;
constexpr std::uint64_t past_last_key = std::uint64_t{1} << 48U;

void put_varint(Bytes& out, std::uint64_t value) {
    for (; value >= 0x80; value >>= 7U) {
        out.push_back(static_cast<std::uint8_t>(value | 0x80U));
    }
    out.push_back(static_cast<std::uint8_t>(value));
}

std::optional<std::uint64_t> take_varint(ByteView& in) {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && !in.empty(); shift += 7) {
        const std::uint8_t byte = in.front();
        in = in.subspan(1);
        value |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) {
            return value;
        }
    }
    return std::nullopt;
}

/// The wrapping difference, zigzagged so that small steps either way are small numbers.
std::uint32_t difference(std::int32_t from, std::int32_t to) {
    const std::uint32_t step = static_cast<std::uint32_t>(to) - static_cast<std::uint32_t>(from);
    return (step << 1U) ^ (0U - (step >> 31U));
}

std::int32_t add_difference(std::int32_t from, std::uint32_t zigzag) {
    const std::uint32_t step = (zigzag >> 1U) ^ (0U - (zigzag & 1U));
    return static_cast<std::int32_t>(static_cast<std::uint32_t>(from) + step);
}

void put_fields(Bytes& out, const Row& before, const Row& after) {
    std::uint64_t changed = 0;
    for (std::size_t field = 0; field < after.fields.size(); ++field) {
        changed |= std::uint64_t{before[field] != after[field]} << field;
    }
    put_varint(out, changed);
    for (; changed != 0; changed &= changed - 1) {
        const auto field = static_cast<std::size_t>(std::countr_zero(changed));
        put_varint(out, difference(before[field], after[field]));
    }
}

bool take_row(ByteView& in, std::uint64_t key, const Row& before, std::size_t count, Rows& out) {
    const std::optional<std::uint64_t> changed = take_varint(in);
    if (!changed || count > Rows::most_fields) {
        return false;
    }
    std::array<std::int32_t, Rows::most_fields> fields{};
    for (std::size_t field = 0; field < count; ++field) {
        const std::optional<std::uint64_t> step = (*changed >> field & 1U) ? take_varint(in) : 0;
        if (!step) {
            return false;
        }
        fields[field] = add_difference(before[field], static_cast<std::uint32_t>(*step));
    }
    out.add(static_cast<std::uint16_t>(key >> 32U), static_cast<std::uint32_t>(key),
            std::span(fields.data(), count));
    return true;
}

/// Goes through rows in order.
class Cursor {
public:
    explicit Cursor(const Rows& rows) : rows_(rows) {}

    /// `past_last_key` at the end.
    std::uint64_t key() const {
        return index_ < rows_.size() ? rows_[index_].key() : past_last_key;
    }
    Row take() { return rows_[index_++]; }

private:
    const Rows& rows_;
    std::size_t index_ = 0;
};

} // namespace

void Rows::add(std::uint16_t type, std::uint32_t id, std::span<const std::int32_t> fields) {
    assert(fields.size() <= most_fields);
    const Entry entry{Row{type, id}.key(), static_cast<std::uint32_t>(fields_.size()),
                      static_cast<std::uint32_t>(fields.size())};
    fields_.insert(fields_.end(), fields.begin(), fields.end());
    if (entries_.empty() || entries_.back().key < entry.key) {
        entries_.push_back(entry);
        return;
    }
    const auto place =
        std::partition_point(entries_.begin(), entries_.end(),
                             [&](const Entry& other) { return other.key < entry.key; });
    if (place->key == entry.key) {
        *place = entry;
    } else {
        entries_.insert(place, entry);
    }
}

void Rows::clear() {
    entries_.clear();
    fields_.clear();
}

Row Rows::operator[](std::size_t index) const {
    const Entry& entry = entries_[index];
    return {static_cast<std::uint16_t>(entry.key >> 32U), static_cast<std::uint32_t>(entry.key),
            std::span(fields_.data() + entry.first_field, entry.field_count)};
}

bool Row::operator==(const Row& other) const {
    return key() == other.key() &&
           std::equal(fields.begin(), fields.end(), other.fields.begin(), other.fields.end());
}

bool Rows::operator==(const Rows& other) const {
    if (size() != other.size()) {
        return false;
    }
    for (std::size_t index = 0; index < size(); ++index) {
        if ((*this)[index] != other[index]) {
            return false;
        }
    }
    return true;
}

[[gnu::flatten]] Bytes encode_delta(const Rows& base, const Rows& next) {
    Bytes out;
    out.reserve(next.size());
    std::uint64_t least_key = 0;
    const auto put_header = [&](std::uint64_t key, Change change) {
        put_varint(out, ((key - least_key) << change_bits) | static_cast<unsigned>(change));
        least_key = key + 1;
    };
    for (Cursor old(base), now(next); std::min(old.key(), now.key()) < past_last_key;) {
        if (old.key() < now.key()) {
            put_header(old.take().key(), Change::remove);
            continue;
        }
        const bool known = old.key() == now.key();
        const Row before = known ? old.take() : Row{};
        const Row after = now.take();
        if (!known || before.fields.size() != after.fields.size()) {
            put_header(after.key(), Change::put);
            put_varint(out, after.fields.size());
            put_fields(out, Row{}, after);
        } else if (before != after) {
            put_header(after.key(), Change::edit);
            put_fields(out, before, after);
        }
    }
    return out;
}

Result<Rows> apply_delta(const Rows& base, ByteView delta) {
    const auto broken = [] { return Error{"bad_snapshot", "A snapshot doesn't fit the last."}; };
    Rows next;
    Cursor old(base);
    const auto keep_rows_before = [&](std::uint64_t key) {
        while (old.key() < key) {
            const Row kept = old.take();
            next.add(kept.type, kept.id, kept.fields);
        }
    };
    for (std::uint64_t key = 0; !delta.empty(); ++key) {
        const std::optional<std::uint64_t> header = take_varint(delta);
        key += header.value_or(0) >> change_bits;
        if (!header || key >= past_last_key) {
            return broken();
        }
        keep_rows_before(key);
        const bool known = old.key() == key;
        const Row before = known ? old.take() : Row{};
        bool fits = false;
        switch (static_cast<Change>(*header & ((1U << change_bits) - 1))) {
        case Change::remove:
            fits = known;
            break;
        case Change::edit:
            fits = known && take_row(delta, key, before, before.fields.size(), next);
            break;
        case Change::put:
            const std::optional<std::uint64_t> count = take_varint(delta);
            fits = count && take_row(delta, key, Row{}, static_cast<std::size_t>(*count), next);
            break;
        }
        if (!fits) {
            return broken();
        }
    }
    keep_rows_before(past_last_key);
    return next;
}

} // namespace chalkade

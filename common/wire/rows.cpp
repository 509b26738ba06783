#include "common/wire/rows.hpp"

#include <algorithm>
#include <cassert>

namespace chalkade {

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

} // namespace chalkade

#pragma once

#include "common/core/buffer.hpp"

#include <cstdint>

namespace chalkade {

/// `unpack_stored` for a table with lists of 8-byte numbers, or of structs that hold them, whose
/// accessors are `lists`. FlatBuffers' verifier doesn't check that such a list is aligned.
template <typename Object, typename... Lists>
Result<Object> unpack_with_wide_lists(ByteView bytes, const StoredFormat& format, Lists... lists) {
    using Table = typename Object::TableType;
    if (bytes.size() < 2 * sizeof(flatbuffers::uoffset_t) ||
        bytes.size() >= FLATBUFFERS_MAX_BUFFER_SIZE) {
        return format.damaged();
    }
    const Bytes aligned(bytes.begin(), bytes.end());
    if (!flatbuffers::Verifier(aligned.data(), aligned.size())
             .VerifyBuffer<Table>(format.identifier)) {
        return format.damaged();
    }
    const auto* root = flatbuffers::GetRoot<Table>(aligned.data());
    const auto in_line = [&](const auto* list) {
        return list == nullptr || list->size() == 0 ||
               (list->Data() - aligned.data()) % sizeof(std::uint64_t) == 0;
    };
    if (!(in_line((root->*lists)()) && ...)) {
        return format.damaged();
    }
    return unpack_stored<Object>(aligned, format);
}

} // namespace chalkade

#pragma once

#include "common/core/bytes.hpp"
#include "common/core/result.hpp"

#include <flatbuffers/flatbuffers.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

/// The one way into and out of FlatBuffers. `Object` is a table's generated `…T` struct.
namespace chalkade {

template <typename Object>
Bytes pack(const Object& object, const char* identifier = nullptr) {
    // The most that the C library hands out by its fastest way. Few buffers need more.
    flatbuffers::FlatBufferBuilder builder(1024);
    builder.Finish(Object::TableType::Pack(builder, &object), identifier);
    return {builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize()};
}

/// Nothing for bytes that fail verification. A buffer can point at one part many times over, so
/// `most_tables` is what bounds the memory that unpacking takes.
template <typename Object>
std::optional<Object> unpack(ByteView bytes, const char* identifier = nullptr,
                             std::uint32_t most_tables = 10'000'000) {
    constexpr std::uint32_t most_depth = 16;
    if (bytes.size() < 2 * sizeof(flatbuffers::uoffset_t) ||
        bytes.size() >= FLATBUFFERS_MAX_BUFFER_SIZE) {
        return std::nullopt;
    }
    Bytes aligned;
    if (reinterpret_cast<std::uintptr_t>(bytes.data()) % alignof(std::uint64_t) != 0) {
        aligned.assign(bytes.begin(), bytes.end());
        bytes = aligned;
    }
    flatbuffers::Verifier verifier(bytes.data(), bytes.size(), most_depth, most_tables);
    if (!verifier.VerifyBuffer<typename Object::TableType>(identifier)) {
        return std::nullopt;
    }
    Object object;
    flatbuffers::GetRoot<typename Object::TableType>(bytes.data())->UnPackTo(&object);
    return object;
}

/// A kind of buffer that is kept, and whose root table has a `version`.
struct StoredFormat {
    const char* identifier;
    std::uint32_t version;
    /// Starts the error codes: `<name>_damaged` and `<name>_too_new`.
    std::string_view name;

    Error damaged() const {
        return {std::string(name) + "_damaged",
                "The " + std::string(name) + " is damaged, or is some other kind of data."};
    }
    Error too_new() const {
        return {std::string(name) + "_too_new",
                "The " + std::string(name) + " comes from a newer Chalkade. Update to open it."};
    }
};

template <typename Object>
Bytes pack_stored(Object object, const StoredFormat& format) {
    object.version = format.version;
    return pack(object, format.identifier);
}

template <typename Object>
Result<Object> unpack_stored(ByteView bytes, const StoredFormat& format) {
    std::optional<Object> object = unpack<Object>(bytes, format.identifier);
    if (!object || object->version == 0) {
        return format.damaged();
    }
    if (object->version > format.version) {
        return format.too_new();
    }
    return std::move(*object);
}

/// Adds a table to a list of them, for the caller to fill in.
template <typename Object>
Object& append(std::vector<std::unique_ptr<Object>>& tables) {
    return *tables.emplace_back(std::make_unique<Object>());
}

} // namespace chalkade

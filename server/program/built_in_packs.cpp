#include "server/program/built_in_packs.hpp"

#include "server/net/log.hpp"
#include "server/shipped/shipped.hpp"

#include <array>

namespace chalkade::program {
namespace {

struct Pack {
    /// Stored with rooms and lessons, so it never changes.
    const char* bank_id;
    const char* file_name;
};

/// In the order in which they are listed.
constexpr std::array<Pack, 4> packs{{
    {"pack-en", "en"},
    {"pack-et", "et"},
    {"linear-en", "linear-en"},
    {"linear-et", "linear-et"},
}};

} // namespace

Result<void> offer_packs(store::Banks& banks) {
    for (const Pack& pack : packs) {
        const Result<Bank> bank = load_shipped_pack(pack.file_name);
        if (!bank) {
            log::warn("A built-in pack is left out. " + bank.error().message);
        } else if (Result<void> added = banks.add_built_in(pack.bank_id, *bank); !added) {
            return added;
        }
    }
    return {};
}

} // namespace chalkade::program

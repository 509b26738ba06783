#pragma once

#include "common/core/bytes.hpp"
#include "common/core/result.hpp"
#include "common/questions/question.hpp"

#include <string>
#include <vector>

namespace chalkade {

/// A set of questions. It never changes once a room uses it.
struct Bank {
    std::string title;
    /// "en" or "et" for read-aloud and number formats; empty when unknown.
    std::string language;
    /// A built-in pack, whose questions are sorted into grades 1 to 3.
    bool graded = false;
    std::vector<Question> questions;

    bool operator==(const Bank&) const = default;
};

/// The versioned form that the database and the built-in packs' `.bank` files hold.
Bytes encode_bank(const Bank& bank);
Result<Bank> decode_bank(ByteView bytes);

} // namespace chalkade

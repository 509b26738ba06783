#pragma once

#include "common/core/label.hpp"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade {
struct Catalogue;
}

namespace chalkade::reports {

/// The words for the ids of skills, categories and misconceptions: the games' own, and those of the
/// built-in packs and generators.
class Terms {
public:
    explicit Terms(const Catalogue& catalogue);

    /// Null for a teacher's own words, which are shown as they are.
    const Label* find(const std::string& id) const;
    /// One that has no words is spelt out from its id: "Mixed up halves".
    Label of_misconception(const std::string& id) const;

private:
    std::map<std::string, Label> labels_;
};

/// The ids in an attempt's `misconception`.
std::vector<std::string> misconceptions_in(std::string_view joined);

} // namespace chalkade::reports

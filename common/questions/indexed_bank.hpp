#pragma once

#include "common/questions/asking.hpp"
#include "common/questions/bank.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace chalkade {

/// A bank, sorted for choosing from.
class IndexedBank {
public:
    struct Entry {
        /// The position in the bank.
        std::uint32_t index = 0;
        std::uint64_t revision = 0;
        /// Shared by the questions of a skill. A question with none is a skill of its own.
        std::uint64_t skill = 0;
        bool generated = false;

        bool operator==(const Entry&) const = default;
    };

    explicit IndexedBank(std::shared_ptr<const Bank> bank);

    const Bank& bank() const { return *bank_; }
    const BankOutline& outline() const { return outline_; }
    /// Empty when the outline has no such shelf.
    std::span<const Entry> shelf(std::uint8_t grade, std::uint16_t category) const;
    /// In the bank's order.
    const std::vector<Entry>& entries() const { return entries_; }
    /// In the bank's order; empty for a skill that it doesn't have.
    std::span<const Entry> of_skill(std::uint64_t skill) const;

private:
    std::shared_ptr<const Bank> bank_;
    BankOutline outline_;
    /// In the order of the outline's shelves.
    std::vector<std::vector<Entry>> shelves_;
    std::vector<Entry> entries_;
    std::vector<Entry> by_skill_;
};

/// `Entry::skill` for a skill that has a name.
std::uint64_t skill_key(std::string_view category, std::string_view skill);

} // namespace chalkade

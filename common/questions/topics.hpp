#pragma once

#include "common/core/result.hpp"
#include "common/questions/bank.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace chalkade {

/// The questions of a bank that share a grade, a subject and a skill.
struct Topic {
    /// It stays the same when the bank's questions are edited.
    std::string id;
    std::uint8_t grade = 0;
    std::string category;
    std::string skill;
    std::uint32_t questions = 0;
    bool generated = false;
};

/// In order of first appearance.
std::vector<Topic> topics_of(const Bank& bank);

/// Only these topics' questions, as a bank with no grades. Generated ones are repeated so that even
/// one topic fills a run. Topics that the bank has lost are passed over; with none left, it fails
/// with `bad_topic`.
Result<Bank> narrowed_to(const Bank& bank, const std::vector<std::string>& topic_ids);

} // namespace chalkade

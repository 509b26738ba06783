#include "common/questions/indexed_bank.hpp"

#include "common/core/hash.hpp"

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>

namespace chalkade {
namespace {

bool skill_before(const IndexedBank::Entry& one, const IndexedBank::Entry& other) {
    return one.skill < other.skill;
}

} // namespace

std::uint64_t skill_key(std::string_view category, std::string_view skill) {
    return Hasher().add(category).add(skill).value();
}

IndexedBank::IndexedBank(std::shared_ptr<const Bank> bank) : bank_(std::move(bank)) {
    outline_.graded = bank_->graded;
    std::map<std::string_view, std::uint16_t> categories;
    std::map<std::pair<std::uint8_t, std::uint16_t>, std::size_t> places;
    for (std::uint32_t index = 0; index < bank_->questions.size(); ++index) {
        const Question& question = bank_->questions[index];
        const auto [named, new_category] = categories.emplace(question.category, categories.size());
        if (new_category) {
            outline_.categories.push_back(question.category);
        }
        const std::uint8_t grade = bank_->graded ? question.grade : 0;
        const auto [place, new_shelf] =
            places.emplace(std::pair(grade, named->second), places.size());
        if (new_shelf) {
            outline_.shelves.push_back({grade, named->second});
            shelves_.emplace_back();
        }
        const std::uint64_t revision = revision_of(question);
        const std::uint64_t skill =
            question.skill.empty() ? revision : skill_key(question.category, question.skill);
        ++outline_.shelves[place->second].questions;
        entries_.push_back({index, revision, skill, !question.generator.empty()});
        shelves_[place->second].push_back(entries_.back());
    }
    by_skill_ = entries_;
    std::stable_sort(by_skill_.begin(), by_skill_.end(), skill_before);
}

std::span<const IndexedBank::Entry> IndexedBank::of_skill(std::uint64_t skill) const {
    const auto [first, end] =
        std::equal_range(by_skill_.begin(), by_skill_.end(), Entry{.skill = skill}, skill_before);
    return std::span(by_skill_).subspan(static_cast<std::size_t>(first - by_skill_.begin()),
                                        static_cast<std::size_t>(end - first));
}

std::span<const IndexedBank::Entry> IndexedBank::shelf(std::uint8_t grade,
                                                       std::uint16_t category) const {
    for (std::size_t place = 0; place < shelves_.size(); ++place) {
        const BankOutline::Shelf& shelf = outline_.shelves[place];
        if (shelf.grade == grade && shelf.category == category) {
            return shelves_[place];
        }
    }
    return {};
}

} // namespace chalkade

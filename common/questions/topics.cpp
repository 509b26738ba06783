#include "common/questions/topics.hpp"

#include "common/core/hash.hpp"

#include <map>
#include <set>

namespace chalkade {
namespace {

constexpr std::size_t questions_for_a_run = 15;

std::uint8_t grade_of(const Question& question, const Bank& bank) {
    return bank.graded ? question.grade : 0;
}

std::string topic_id(const Question& question, const Bank& bank) {
    return to_hex(
        Hasher().add(grade_of(question, bank)).add(question.category).add(question.skill).value());
}

} // namespace

std::vector<Topic> topics_of(const Bank& bank) {
    std::vector<Topic> topics;
    std::map<std::string, std::size_t> places;
    for (const Question& question : bank.questions) {
        const auto [place, is_new] = places.emplace(topic_id(question, bank), topics.size());
        if (is_new) {
            topics.push_back(
                {place->first, grade_of(question, bank), question.category, question.skill});
        }
        Topic& topic = topics[place->second];
        ++topic.questions;
        topic.generated = topic.generated || !question.generator.empty();
    }
    return topics;
}

Result<Bank> narrowed_to(const Bank& bank, const std::vector<std::string>& topic_ids) {
    const std::set<std::string> wanted(topic_ids.begin(), topic_ids.end());
    Bank part{bank.title, bank.language};
    std::vector<const Question*> generated;
    for (const Question& question : bank.questions) {
        if (wanted.contains(topic_id(question, bank))) {
            part.questions.push_back(question);
            generated.insert(generated.end(), question.generator.empty() ? 0 : 1, &question);
        }
    }
    if (part.questions.empty()) {
        return Error{"bad_topic", "The bank has none of those topics."};
    }
    for (std::size_t turn = 0; !generated.empty() && part.questions.size() < questions_for_a_run;
         ++turn) {
        part.questions.push_back(*generated[turn % generated.size()]);
    }
    return part;
}

} // namespace chalkade

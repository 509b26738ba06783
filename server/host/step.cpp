#include "server/host/step.hpp"

#include "common/quiz/rules.hpp"
#include "common/sim/formats.hpp"

#include <algorithm>
#include <map>

namespace chalkade {
namespace {

using Entries = std::vector<IndexedBank::Entry>;

/// Apart from the streams of the step's matches, which go by their numbers.
constexpr std::uint64_t list_stream = std::uint64_t{1} << 32U;

/// The questions that may be asked, once each, by skill. All is in random order.
std::vector<Entries> by_skill(const IndexedBank& bank, const std::string& grade,
                              std::set<std::uint64_t> left_out, Random& random) {
    std::map<std::uint64_t, Entries> skills;
    for (const IndexedBank::Entry& entry : bank.entries()) {
        const bool of_grade = !bank.bank().graded || grade == "any" ||
                              grade == std::to_string(bank.bank().questions[entry.index].grade);
        if (of_grade && left_out.insert(entry.revision).second) {
            skills[entry.skill].push_back(entry);
        }
    }
    std::vector<Entries> groups;
    for (auto& skill : skills) {
        random.shuffle(skill.second);
        groups.push_back(std::move(skill.second));
    }
    random.shuffle(groups);
    return groups;
}

/// Skills take turns, so that a short check covers as many as it can. With `repeats`, generated
/// questions come again once all have been used. The list is in the bank's order.
std::vector<std::uint32_t> draw_list(const std::vector<Entries>& skills, std::size_t wanted,
                                     bool repeats) {
    std::vector<std::uint32_t> list;
    std::vector<std::uint32_t> generated;
    for (std::size_t turn = 0; turn < wanted; ++turn) {
        for (const Entries& skill : skills) {
            if (turn < skill.size() && list.size() < wanted) {
                list.push_back(skill[turn].index);
                generated.insert(generated.end(), skill[turn].generated ? 1 : 0, list.back());
            }
        }
    }
    for (std::size_t turn = 0; repeats && !generated.empty() && list.size() < wanted; ++turn) {
        list.push_back(generated[turn % generated.size()]);
    }
    std::sort(list.begin(), list.end());
    return list;
}

} // namespace

Result<Step> Step::plan(const StepRequest& request, const Game& game, const Start& start) {
    Result<Settings> settings =
        resolve_settings(game.info().settings, request.settings, start.mode);
    if (!settings) {
        return settings.error();
    }
    IndexedBank bank(request.bank);
    std::vector<std::uint32_t> list;
    if (game.info().id == quiz::id && quiz::pace_of(*settings) != quiz::Pace::retry) {
        Random random = Random::stream(start.seed, list_stream);
        list = draw_list(by_skill(bank, choice_of(*settings, "grade"), start.voided, random),
                         static_cast<std::size_t>(number_of(*settings, "questions")),
                         quiz::pace_of(*settings) == quiz::Pace::own);
        if (list.empty()) {
            return Error{"no_questions", "Every question that could be asked is void."};
        }
        (*settings)["questions"] = static_cast<std::int64_t>(list.size());
    }
    Matches matches(game, {*settings, start.seed, bank.outline(), request.level.file},
                    start.first_match);
    return Step{start.number,       request.lesson_step, request.level.title, std::move(bank),
                std::move(matches), std::move(list),     request.topics};
}

std::optional<quiz::Pace> Step::pace() const {
    return info().id == quiz::id ? std::optional(quiz::pace_of(settings())) : std::nullopt;
}

Result<void> Step::suits(RoomKind kind) const {
    if (kind == RoomKind::homework && together()) {
        return Error{"bad_setting", R"(In homework, "pace" can't be "together".)"};
    }
    return {};
}

Bytes Step::stored_setup() const {
    const MatchSetup& setup = matches.setup();
    return encode_setup({setup.settings, setup.seed, {}, setup.level_file});
}

std::vector<Listed> Step::list_for(Seat& seat, const std::set<std::uint64_t>& voided) const {
    std::vector<Listed> own =
        pace() == quiz::Pace::retry ? retry_for(seat, voided) : std::vector<Listed>();
    for (const std::uint32_t index : list) {
        own.push_back({index});
    }
    if (!together()) {
        seat.desk.random.shuffle(own);
    }
    return own;
}

std::uint64_t Step::numbers_seed(std::size_t place) const {
    return Random::stream(matches.setup().seed, list_stream + 1 + place).next();
}

void Step::share_numbers(Seat& seat) const {
    if (together() && choice_of(settings(), "numbers") == "same") {
        for (std::size_t place = 0; place < seat.list.size(); ++place) {
            seat.list[place].numbers_seed = numbers_seed(place);
        }
    }
}

std::vector<Listed> Step::retry_for(const Seat& seat, const std::set<std::uint64_t>& voided) const {
    std::vector<Listed> own;
    std::set<std::uint64_t> used = voided;
    for (const Miss& miss : seat.misses) {
        const auto entries = bank.of_skill(miss.skill);
        auto found = std::find_if(entries.begin(), entries.end(), [&](const auto& entry) {
            return entry.revision == miss.revision;
        });
        const bool same = found != entries.end();
        if (!same) {
            found = std::find_if(entries.begin(), entries.end(),
                                 [&](const auto& entry) { return !used.contains(entry.revision); });
        }
        if (!voided.contains(miss.revision) && found != entries.end() &&
            used.insert(found->revision).second) {
            own.push_back({found->index, same ? miss.right_board : std::nullopt});
        }
    }
    return own;
}

} // namespace chalkade

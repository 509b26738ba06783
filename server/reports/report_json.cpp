#include "server/reports/report_json.hpp"

#include "common/core/hash.hpp"
#include "server/reports/iso_time.hpp"

#include <nlohmann/json.hpp>

#include <cstddef>
#include <vector>

namespace chalkade::reports {
namespace {

using Json = nlohmann::ordered_json;

std::string dump(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <typename Items, typename Write>
Json list_of(const Items& items, Write write) {
    Json list = Json::array();
    for (const auto& item : items) {
        list.push_back(write(item));
    }
    return list;
}

Json count_json(const Count& count) {
    return {{"asked", count.asked}, {"right", count.right}};
}

/// A year has thousands of these, so they have no keys.
Json pair_json(const Count& count) {
    return Json::array({count.asked, count.right});
}

Json room_json(const store::ReportedRoom& room) {
    return {{"id", room.id},
            {"code", room.code},
            {"kind", room.kind},
            {"state", room.state},
            {"created_at", iso_time(room.created_at)},
            {"deadline", room.deadline == 0 ? Json() : Json(iso_time(room.deadline))}};
}

Json part_json(const Report& report, const PartReport& part) {
    const store::ReportedRoom& room = report.rooms[part.room];
    return {{"room", room.id},
            {"kind", room.kind},
            {"step", report.scope.is_room() ? Json(part.step.number) : Json()},
            {"games", part.games},
            {"bank", part.step.bank_id},
            {"bank_title", part.step.bank_title},
            {"at", iso_time(part.at)},
            {"first_tries", count_json(part.first_tries)},
            {"retries", count_json(part.retries)}};
}

Json pupils_json(const Report& report) {
    Json list = Json::array();
    for (std::size_t place = 0; place < report.pupils.size(); ++place) {
        const PupilReport& pupil = report.pupils[place];
        const auto own_pair = [&](const SkillReport& skill) {
            return pair_json(skill.pupils[place]);
        };
        list.push_back({{"id", pupil.id},
                        {"name", pupil.name},
                        {"rooms_joined", pupil.rooms_joined},
                        {"rooms_finished", pupil.rooms_finished},
                        {"first_tries", count_json(pupil.first_tries)},
                        {"retries", count_json(pupil.retries)},
                        {"skills", list_of(report.skills, own_pair)},
                        {"parts", list_of(pupil.parts, pair_json)}});
    }
    return list;
}

Json skill_json(const SkillReport& skill) {
    Json parts = Json::array();
    for (std::size_t part = 0; part < skill.parts.size(); ++part) {
        if (const Count& count = skill.parts[part]; count.asked > 0) {
            parts.push_back(Json::array({part, count.asked, count.right}));
        }
    }
    return {{"category", skill.category},
            {"skill", skill.skill},
            {"first_tries", count_json(skill.first_tries)},
            {"parts", std::move(parts)}};
}

Json misconception_json(const Report& report, const MisconceptionReport& misconception) {
    const auto holder = [&](const auto& entry) -> Json {
        return {{"id", report.pupils[entry.first].id}, {"first_tries", entry.second}};
    };
    return {{"id", misconception.id},
            {"first_tries", misconception.first_tries},
            {"pupils", list_of(misconception.pupils, holder)}};
}

Json share_json(const AnswerShare& share) {
    return {{"answer", share.answer},
            {"picture", share.picture},
            {"correct", share.correct},
            {"misconceptions", misconceptions_in(share.misconception)},
            {"count", share.count}};
}

Json question_json(const QuestionSpread& question) {
    const QuestionExample& example = question.example;
    const auto option = [](const QuestionExample::Choice& choice) -> Json {
        return {{"text", choice.text}, {"picture", choice.picture}, {"correct", choice.correct}};
    };
    return {{"id", question.id},
            {"kind", example.kind ? kind_name(*example.kind) : "task"},
            {"generated", question.generated},
            {"voided", question.voided},
            {"category", question.category},
            {"skill", question.skill},
            {"text", example.text},
            {"picture", example.picture},
            {"options", list_of(example.options, option)},
            {"expected", example.expected},
            {"explanation", example.explanation},
            {"first_tries", count_json({question.asked, question.right})},
            {"answers", list_of(question.answers, share_json)}};
}

Json game_json(const Report& report, const GameReport& game) {
    const auto play_json = [&](const auto& entry) -> Json {
        const Play& play = entry.second;
        const Outcome& best = play.best;
        return {{"id", report.pupils[entry.first].id},
                {"runs", play.runs},
                {"won", play.won},
                {"cut_short", play.cut_short},
                {"best",
                 {{"run", best.run},
                  {"level", best.level},
                  {"finished", best.finished},
                  {"won", best.won},
                  {"score", best.score},
                  {"steps_done", best.steps_done},
                  {"steps", best.steps},
                  {"stats", best.stats}}}};
    };
    return {{"game", game.game},
            {"step", game.step ? Json(*game.step) : Json()},
            {"pupils", list_of(game.plays, play_json)}};
}

Json terms_json(const Report& report, const Terms& terms) {
    Json words = Json::object();
    const auto add = [&](const std::string& id, const Label& label) {
        words[id] = {{"en", label.en}, {"et", label.et}};
    };
    const auto add_skill = [&](const auto& item) {
        for (const std::string& id : {item.category, item.skill}) {
            if (const Label* label = terms.find(id)) {
                add(id, *label);
            }
        }
    };
    for (const SkillReport& skill : report.skills) {
        add_skill(skill);
    }
    for (const MisconceptionReport& misconception : report.misconceptions) {
        add(misconception.id, terms.of_misconception(misconception.id));
    }
    for (const QuestionSpread& question : report.questions) {
        add_skill(question);
        for (const AnswerShare& share : question.answers) {
            for (const std::string& id : misconceptions_in(share.misconception)) {
                add(id, terms.of_misconception(id));
            }
        }
    }
    return words;
}

Json try_json(const ListedTry& listed) {
    const Attempt& attempt = listed.attempt;
    return {{"room", listed.room->id},
            {"step", attempt.step},
            {"game", attempt.game},
            {"question_id", to_hex(attempt.revision)},
            {"question", attempt.question},
            {"answer", attempt.answer},
            {"expected", attempt.expected},
            {"correct", attempt.correct},
            {"try", attempt.try_number},
            {"counted", listed.counted},
            {"retry", attempt.retry},
            {"voided", listed.voided},
            {"misconceptions", misconceptions_in(attempt.misconception)},
            {"ms", attempt.ms},
            {"at", iso_time(attempt.at)}};
}

} // namespace

std::string report_json(const Report& report, const Terms& terms) {
    const store::ReportedClass& group = report.school_class;
    Json fields;
    fields["room"] = report.scope.is_room() ? room_json(report.rooms.front()) : Json();
    fields["class"] = group.id.empty() ? Json() : Json{{"id", group.id}, {"name", group.name}};
    fields["step"] = report.scope.step ? Json(*report.scope.step) : Json();
    fields["first_tries"] = count_json(report.first_tries);
    fields["retries"] = count_json(report.retries);
    fields["parts"] =
        list_of(report.parts, [&](const PartReport& part) { return part_json(report, part); });
    fields["skills"] = list_of(report.skills, skill_json);
    fields["pupils"] = pupils_json(report);
    fields["misconceptions"] = list_of(report.misconceptions, [&](const MisconceptionReport& one) {
        return misconception_json(report, one);
    });
    fields["questions"] = list_of(report.questions, question_json);
    fields["question_count"] = report.question_count;
    fields["games"] =
        list_of(report.games, [&](const GameReport& game) { return game_json(report, game); });
    fields["terms"] = terms_json(report, terms);
    return dump(fields);
}

std::string answers_json(const PupilAnswers& answers) {
    return dump({{"answers", list_of(answers.tries, try_json)}, {"complete", answers.complete}});
}

} // namespace chalkade::reports

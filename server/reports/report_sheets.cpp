#include "server/reports/report_sheets.hpp"

#include "common/sim/catalogue.hpp"
#include "server/reports/iso_time.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace chalkade::reports {
namespace {

using exports::SheetTable;
using Cells = std::vector<std::string>;
using enum exports::SheetColumn::Holds;
using std::to_string;

/// Never rounds up to 100 or down to 0: those mean all and none.
std::string percent_of(const Count& count) {
    if (count.asked == 0) {
        return "";
    }
    const std::size_t rounded = (200 * count.right + count.asked) / (2 * count.asked);
    return to_string(std::clamp<std::size_t>(rounded, count.right > 0 ? 1 : 0,
                                             count.right < count.asked ? 99 : 100));
}

void add_count(Cells& row, const Count& count) {
    row.insert(row.end(), {to_string(count.asked), to_string(count.right), percent_of(count)});
}

/// "2026-09-01 08:05", which sorts as text.
std::string minute_of(UnixMillis time) {
    return iso_time(time).substr(0, 16).replace(10, 1, " ");
}

void append(std::string& list, const std::string& item) {
    list += list.empty() ? item : "; " + item;
}

} // namespace

std::string ReportSheets::term(const std::string& id) const {
    const Label* label = terms_.find(id);
    return label != nullptr ? say(*label) : id;
}

std::string ReportSheets::slips(std::string_view joined) const {
    std::string list;
    for (const std::string& id : misconceptions_in(joined)) {
        append(list, say(terms_.of_misconception(id)));
    }
    return list;
}

std::string ReportSheets::game_title(const std::string& id) const {
    if (const Result<Game> game = catalogue_.find(id)) {
        return say(game->info().title);
    }
    return id == "quiz" ? say("Questions", "Küsimused") : id;
}

std::string ReportSheets::skill_title(const SkillReport& skill) const {
    if (skill.skill.empty() || skill.category.empty()) {
        const std::string& either = skill.skill.empty() ? skill.category : skill.skill;
        return either.empty() ? say("Other questions", "Muud küsimused") : term(either);
    }
    return term(skill.category) + ": " + term(skill.skill);
}

std::string ReportSheets::share_title(const QuestionSpread& question,
                                      const AnswerShare& share) const {
    if (question.example.kind == QuestionKind::true_false) {
        return share.answer == "true" ? say("True", "Tõene") : say("False", "Väär");
    }
    if (!question.generated) {
        return share.answer;
    }
    return share.correct ? say("Right answer", "Õige vastus") : say("Wrong answer", "Vale vastus");
}

void ReportSheets::add_count_columns(SheetTable& table) const {
    table.columns.insert(table.columns.end(), {{say("First tries", "Esimesi katseid"), 11, number},
                                               {say("Right", "Õigeid"), 9, number},
                                               {say("Right, %", "Õigeid, %"), 11, mastery}});
}

SheetTable ReportSheets::pupils() const {
    SheetTable table{.name = say("Pupils", "Õpilased"), .columns = {{say("Pupil", "Õpilane"), 24}}};
    add_count_columns(table);
    table.columns.push_back({say("Retries", "Kordamisi"), 11, number});
    table.columns.push_back({say("Retries right", "Kordamisel õigeid"), 12, number});
    for (const SkillReport& skill : report_.skills) {
        table.columns.push_back({skill_title(skill) + ", %", 18, mastery});
    }
    for (std::size_t place = 0; place < report_.pupils.size(); ++place) {
        const PupilReport& pupil = report_.pupils[place];
        Cells& row = table.rows.emplace_back(Cells{pupil.name});
        add_count(row, pupil.first_tries);
        row.insert(row.end(), {to_string(pupil.retries.asked), to_string(pupil.retries.right)});
        for (const SkillReport& skill : report_.skills) {
            row.push_back(percent_of(skill.pupils[place]));
        }
    }
    return table;
}

SheetTable ReportSheets::skills() const {
    SheetTable table{.name = say("Skills", "Oskused"),
                     .columns = {{say("Subject", "Aine"), 22},
                                 {say("Skill", "Oskus"), 40},
                                 {say("Pupil", "Õpilane"), 24}}};
    add_count_columns(table);
    for (const SkillReport& skill : report_.skills) {
        for (std::size_t place = 0; place < report_.pupils.size(); ++place) {
            if (skill.pupils[place].asked > 0) {
                Cells& row = table.rows.emplace_back(
                    Cells{term(skill.category), term(skill.skill), report_.pupils[place].name});
                add_count(row, skill.pupils[place]);
            }
        }
    }
    return table;
}

SheetTable ReportSheets::questions() const {
    SheetTable table{.name = say("Questions", "Küsimused"),
                     .columns = {{say("Question", "Küsimus"), 48}, {say("Skill", "Oskus"), 28}}};
    add_count_columns(table);
    table.columns.insert(table.columns.end(), {{say("Answer", "Vastus"), 24},
                                               {say("Correct", "Õige"), 10},
                                               {say("Misconception", "Väärarusaam"), 36},
                                               {say("Times given", "Vastatud kordi"), 10, number},
                                               {say("Numbers vary", "Arvud muutuvad"), 11},
                                               {say("Void", "Tühistatud"), 12}});
    for (const QuestionSpread& question : report_.questions) {
        Cells start{question.example.text,
                    term(question.skill.empty() ? question.category : question.skill)};
        add_count(start, {question.asked, question.right});
        for (const AnswerShare& share : question.answers) {
            Cells& row = table.rows.emplace_back(start);
            row.insert(row.end(), {share_title(question, share), yes_or_no(share.correct),
                                   slips(share.misconception), to_string(share.count),
                                   yes_or_no(question.generated), yes_or_no(question.voided)});
        }
    }
    return table;
}

SheetTable ReportSheets::misconceptions() const {
    SheetTable table{.name = say("Misconceptions", "Väärarusaamad"),
                     .columns = {{say("Misconception", "Väärarusaam"), 48},
                                 {say("Pupil", "Õpilane"), 24},
                                 {say("First tries", "Esimesi katseid"), 11, number}}};
    for (const MisconceptionReport& misconception : report_.misconceptions) {
        for (const auto& [pupil, times] : misconception.pupils) {
            table.rows.push_back(
                {slips(misconception.id), report_.pupils[pupil].name, to_string(times)});
        }
    }
    return table;
}

SheetTable ReportSheets::over_time() const {
    SheetTable table{.name = say("Over time", "Muutus ajas"),
                     .columns = {{say("Began (UTC)", "Algus (UTC)")},
                                 {say("Game", "Mäng"), 28},
                                 {say("Questions", "Küsimused"), 28}}};
    add_count_columns(table);
    for (const PupilReport& pupil : report_.pupils) {
        table.columns.push_back({pupil.name + ", %", 13, mastery});
    }
    for (std::size_t place = 0; place < report_.parts.size(); ++place) {
        const PartReport& part = report_.parts[place];
        std::string games;
        for (const std::string& game : part.games) {
            append(games, game_title(game));
        }
        Cells& row =
            table.rows.emplace_back(Cells{minute_of(part.at), games, part.step.bank_title});
        add_count(row, part.first_tries);
        for (const PupilReport& pupil : report_.pupils) {
            row.push_back(percent_of(pupil.parts[place]));
        }
    }
    return table;
}

SheetTable ReportSheets::games() const {
    SheetTable table{.name = say("Games", "Mängud"),
                     .columns = {{say("Game", "Mäng"), 28},
                                 {say("Step", "Samm"), 8, number},
                                 {say("Pupil", "Õpilane"), 24},
                                 {say("Best score", "Parim tulemus"), 12, number},
                                 {say("Runs", "Mänge"), 9, number},
                                 {say("Won", "Võite"), 9, number},
                                 {say("Cut short", "Pooleli jäi"), 10, number}}};
    for (const GameReport& game : report_.games) {
        for (const auto& [pupil, play] : game.plays) {
            table.rows.push_back({game_title(game.game), game.step ? to_string(*game.step + 1) : "",
                                  report_.pupils[pupil].name, to_string(play.best.score),
                                  to_string(play.runs), to_string(play.won),
                                  to_string(play.cut_short)});
        }
    }
    return table;
}

SheetTable ReportSheets::answers(const std::vector<ListedTry>& tries) const {
    SheetTable table{.name = say("Answers", "Vastused"),
                     .columns = {{say("Pupil", "Õpilane"), 24},
                                 {say("Step", "Samm"), 8, number},
                                 {say("Question", "Küsimus"), 48},
                                 {say("Answer", "Vastus")},
                                 {say("Right answer", "Õige vastus")},
                                 {say("Correct", "Õige"), 10},
                                 {say("Try", "Katse"), 8, number},
                                 {say("Counts as a first try", "Loeb esimese katsena"), 14},
                                 {say("Retry", "Kordamine"), 12},
                                 {say("Void", "Tühistatud"), 12},
                                 {say("Misconception", "Väärarusaam"), 36},
                                 {say("Seconds", "Sekundeid"), 12, number},
                                 {say("Time (UTC)", "Aeg (UTC)")}}};
    for (const ListedTry& listed : tries) {
        const Attempt& attempt = listed.attempt;
        table.rows.push_back({listed.pupil, to_string(attempt.step + 1), attempt.question,
                              attempt.answer, attempt.expected, yes_or_no(attempt.correct),
                              to_string(attempt.try_number), yes_or_no(listed.counted),
                              yes_or_no(attempt.retry), yes_or_no(listed.voided),
                              slips(attempt.misconception), to_string((attempt.ms + 500) / 1000),
                              minute_of(attempt.at)});
    }
    return table;
}

} // namespace chalkade::reports

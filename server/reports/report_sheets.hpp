#pragma once

#include "server/exports/sheet_writer.hpp"
#include "server/reports/answers.hpp"
#include "server/reports/report.hpp"
#include "server/reports/terms.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace chalkade::reports {

/// A report as tables for a spreadsheet. All that it is given must outlive it.
class ReportSheets {
public:
    /// `language` is "en" or "et".
    ReportSheets(const Report& report, const Catalogue& catalogue, std::string_view language)
        : report_(report), catalogue_(catalogue), terms_(catalogue), estonian_(language == "et") {}

    /// A row for each pupil, with their share right in each skill.
    exports::SheetTable pupils() const;
    exports::SheetTable skills() const;
    exports::SheetTable questions() const;
    exports::SheetTable misconceptions() const;
    exports::SheetTable over_time() const;
    exports::SheetTable games() const;
    exports::SheetTable answers(const std::vector<ListedTry>& tries) const;

private:
    std::string say(const Label& label) const { return estonian_ ? label.et : label.en; }
    std::string say(const char* en, const char* et) const { return estonian_ ? et : en; }
    std::string yes_or_no(bool yes) const { return yes ? say("yes", "jah") : say("no", "ei"); }
    std::string term(const std::string& id) const;
    std::string slips(std::string_view joined) const;
    std::string game_title(const std::string& id) const;
    std::string skill_title(const SkillReport& skill) const;
    std::string share_title(const QuestionSpread& question, const AnswerShare& share) const;
    /// Adds the columns for first tries, those right, and their share.
    void add_count_columns(exports::SheetTable& table) const;

    const Report& report_;
    const Catalogue& catalogue_;
    Terms terms_;
    bool estonian_;
};

} // namespace chalkade::reports

#pragma once

#include "server/import/import.hpp"

#include <map>
#include <string>
#include <vector>

namespace chalkade::importer {

/// What came up while one question was read.
struct Remarks {
    std::vector<std::string> warnings;
    /// The first reason to skip the question, or empty.
    std::string fault;

    void warn(std::string warning);
    void fail(std::string reason);
    void fail_too_long();
    void fail_too_many_answers();
};

/// Takes questions from the reader of any format, holds them all to the same rules, and makes the
/// report.
class Collector {
public:
    /// Keeps the question, or lists it as skipped.
    void add(const std::string& where, Question question, Remarks remarks);
    /// An empty `where` stands for the whole file.
    void warn(const std::string& where, const std::string& warning);

    /// The limit on questions is passed, so there is no use in reading on.
    bool overflowed() const;

    Result<ImportReport> finish(std::string format, std::string title) &&;

private:
    /// One warning, however many questions it is about.
    struct Warning {
        std::string text;
        std::vector<std::string> places;
    };

    ImportReport report_;
    std::vector<Warning> warnings_;
    std::map<std::string, std::size_t> warning_positions_;
};

Error too_many_questions();

} // namespace chalkade::importer

#pragma once

#include "server/import/import.hpp"
#include "server/import/remarks.hpp"

#include <map>
#include <string>
#include <vector>

namespace chalkade::importer {

/// Takes questions from the reader of any format, holds them all to the same rules, and makes the
/// report.
class Collector {
public:
    /// Keeps the question, or lists it as skipped.
    void add(const std::string& where, Question question, Remarks remarks);
    /// An empty `where` stands for the whole file.
    void warn(const std::string& where, const std::string& warning);

    /// For a file of our own, which says what its bank is. Fails for a later `version`.
    Result<void> describe(std::size_t version, const Bank& head);
    PictureShelf& shelf() { return shelf_; }

    /// The limit on questions is passed, so there is no use in reading on.
    bool overflowed() const;

    Result<ImportReport> finish(std::string format, std::string title) &&;

private:
    /// One warning, however many questions it is about.
    struct Warning {
        std::string text;
        std::vector<std::string> places;
    };

    Result<void> settle_pictures();

    ImportReport report_;
    /// Of each question that is kept.
    std::vector<std::string> places_;
    PictureShelf shelf_;
    std::vector<Warning> warnings_;
    std::map<std::string, std::size_t> warning_positions_;
};

Error file_too_large();
Error too_many_questions();

} // namespace chalkade::importer

#pragma once

#include "server/import/remarks.hpp"

namespace chalkade::importer {

struct MoodleElement {
    std::string name;
    std::string format;
    /// A question's type, an answer's fraction or a file's name.
    std::string label;
    std::string text;
    std::vector<MoodleElement> children;

    /// The first child of that name, or an empty element.
    const MoodleElement& operator[](std::string_view child) const;
    /// Its `<text>`, or where it has none, what it holds itself.
    const std::string& words() const;
};

Question read_moodle_question(const MoodleElement& source, Remarks& remarks);

} // namespace chalkade::importer

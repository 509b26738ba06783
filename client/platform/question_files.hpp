#pragma once

#include "common/questions/bank.hpp"

#include <memory>
#include <string>
#include <vector>

namespace chalkade {

/// A question file that a solo player has opened.
struct OpenedQuestions {
    std::string name;
    Result<std::shared_ptr<const Bank>> bank;
    std::size_t skipped = 0;
    /// Why each was skipped, and then the warnings, in English.
    std::vector<std::string> remarks;
};

/// The user's own question files, in any format that a teacher can upload. One can also be dropped
/// on the window, while `allow_drop` is called each frame.
class QuestionFiles {
public:
    struct Entry {
        std::string name;
        std::string path;
        bool is_folder = false;
    };
    struct Folder {
        std::string path;
        /// Empty at the top.
        std::string parent;
        /// Its folders, and then the files that may hold questions.
        std::vector<Entry> entries;
    };

    virtual ~QuestionFiles() = default;

    /// An empty path stands for where downloads go.
    virtual Folder list(const std::string& path) const = 0;
    virtual void open(const std::string& path) = 0;
    virtual void allow_drop() = 0;
    virtual bool opening() const = 0;
    /// The latest to be opened, well or badly. Null before any, and after `close`.
    virtual std::shared_ptr<const OpenedQuestions> opened() const = 0;
    /// The latest that opened well, which games play with.
    virtual std::shared_ptr<const Bank> in_use() const = 0;
    virtual void close() = 0;
};

} // namespace chalkade
